//! Where each import came from.

use diesel::prelude::*;

use super::ItemKind;
use crate::matches::Match;
use crate::schema::{import_items as items, import_origins as origins, matches};
use crate::{AccountId, ClubId, Connection, Json, Result};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = origins, treat_none_as_default_value = false)]
pub struct Origin {
    pub club_id: ClubId,
    pub number: i32,
    pub file_name: Option<String>,
    pub games: Json<Vec<String>>,
    /// `None` once the account is deleted.
    pub author: Option<AccountId>,
    /// The club's at that time.
    pub time_zone: String,
}

pub fn insert(connection: &mut Connection, origin: &Origin) -> Result<()> {
    let insert = diesel::insert_into(origins::table).values(origin);
    query!(connection => insert.execute(connection)).map(drop)
}

pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<Origin>> {
    let rows = origins::table.filter(origins::club_id.eq(club));
    query!(connection => rows.select(Origin::as_select()).load(connection))
}

/// The imported matches that have been changed since, or were read in another time zone than
/// `zone`. Each with the zone that it was read in.
pub fn altered_matches(
    connection: &mut Connection,
    club: ClubId,
    zone: &str,
) -> Result<Vec<(Match, String)>> {
    let same_import = origins::club_id.eq(items::club_id).and(origins::number.eq(items::number));
    let altered = items::table
        .inner_join(matches::table.on(matches::id.eq(items::id)))
        .inner_join(origins::table.on(same_import))
        .filter(items::club_id.eq(club).and(items::kind.eq(ItemKind::Match)))
        .filter(matches::club_id.eq(club))
        .filter(matches::version.ne(items::version).or(origins::time_zone.ne(zone)))
        .order((matches::played_at, matches::id));
    query!(connection => altered.select((Match::as_select(), origins::time_zone)).load(connection))
}
