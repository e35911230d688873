//! What an import adds counts only while the import is whole.

use diesel::backend::Backend;
use diesel::dsl::count_star;
use diesel::expression::ValidGrouping;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::sql_types::Bool;

use super::ImportStatus;
use crate::schema::club_imports as imports;
use crate::{ClubId, Connection, Result};

/// Rises whenever one of the club's imports begins to count or ceases to. That changes no row of
/// its results, so whoever keeps those in memory reads them anew.
pub fn turns(connection: &mut Connection, club: ClubId) -> Result<i64> {
    let by_status = (imports::table.filter(imports::club_id.eq(club)))
        .group_by(imports::status)
        .select((imports::status, count_star()));
    let turns = |(status, count): (ImportStatus, i64)| match status {
        ImportStatus::Storing | ImportStatus::Failed => 0,
        ImportStatus::Stored => count,
        ImportStatus::TakingBack | ImportStatus::TakenBack => 2 * count,
    };
    Ok(query!(connection => by_status.load(connection))?.into_iter().map(turns).sum())
}

/// A filter on the id of a match or a tournament: no import holds it that is half stored or half
/// taken back. There is seldom one, so the outer search ends at once.
#[derive(Clone, Copy, QueryId, ValidGrouping)]
pub(crate) struct Counts<Id>(pub Id);

impl<Id> Expression for Counts<Id> {
    type SqlType = Bool;
}

impl<Id: AppearsOnTable<Source>, Source> AppearsOnTable<Source> for Counts<Id> {}

impl<Id: QueryFragment<DB>, DB: Backend> QueryFragment<DB> for Counts<Id> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        // With `OFFSET 0`, PostgreSQL keeps the searches in this order too.
        out.push_sql(
            "NOT EXISTS (SELECT 1 FROM club_imports half
             WHERE half.status IN ('storing', 'taking_back') AND EXISTS (
                 SELECT 1 FROM import_items item
                 WHERE item.club_id = half.club_id AND item.number = half.number
                     AND item.kind IN ('match', 'tournament') AND item.id = ",
        );
        self.0.walk_ast(out.reborrow())?;
        out.push_sql(" LIMIT 1 OFFSET 0) LIMIT 1 OFFSET 0)");
        Ok(())
    }
}
