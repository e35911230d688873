//! What has lately been changed, ruled or confirmed in a club's matches, and what waits for that.

use db::club_changes::{self, Place};
use db::{ClubId, Connection};
use rules::ledger::Status;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClubRight, open_club};
use crate::input::{Cursor, PageSize};
use crate::matches::events::LedgerEntry;
use crate::matches::people::{Person, person};
use crate::matches::{MatchSummary, no_such_match};
use crate::store::Transaction;
use crate::{LoadedMatch, Result, ledger};

const MOST_UNCONFIRMED: i64 = 100;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubChangesQuery {
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Place>>,
}

#[derive(Serialize, ToSchema)]
pub struct RecentChange {
    r#match: MatchSummary,
    entry: LedgerEntry,
    by: Person,
}

#[derive(Serialize, ToSchema)]
pub struct RecentChanges {
    /// The oldest 100 results that wait to be confirmed.
    unconfirmed: Vec<MatchSummary>,
    /// Newest first.
    items: Vec<RecentChange>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<Place>>,
}

pub fn list(
    transaction: &mut Transaction,
    club: ClubId,
    ClubChangesQuery { limit, cursor }: ClubChangesQuery,
    wording: Wording,
) -> Result<RecentChanges> {
    open_club(transaction, club, ClubRight::Belong)?;
    let place = cursor.map(|cursor| cursor.0);
    let mut rows = club_changes::before(transaction.connection, club, place, limit.rows_to_load())?;
    let next_cursor = limit.cut(&mut rows, |row| (row.at, row.match_id, row.seq));
    let mut items = Vec::new();
    for row in rows {
        let loaded = transaction.load_match(row.match_id)?.ok_or_else(no_such_match)?;
        items.push(RecentChange {
            r#match: MatchSummary::of(transaction.connection, loaded.row.clone())?,
            by: person(transaction.connection, Some(club), row.author)?,
            entry: LedgerEntry::of(row, &loaded, wording)?,
        });
    }
    let (connection, finished) = (&mut *transaction.connection, Status::Finished.as_str());
    let waiting = club_changes::uncounted(connection, club, finished, MOST_UNCONFIRMED)?;
    let unconfirmed = waiting.into_iter().map(|row| MatchSummary::of(connection, row));
    Ok(RecentChanges { unconfirmed: unconfirmed.collect::<Result<_>>()?, items, next_cursor })
}

/// Lists the remarkable ones among the events that lead from `before` to `after`.
pub(super) fn note(
    connection: &mut Connection,
    club: ClubId,
    before: Option<&LoadedMatch>,
    after: &LoadedMatch,
) -> Result<()> {
    let known = before.map_or(0, |before| before.state.events());
    if after.state.last_remarkable() <= known {
        return Ok(());
    }
    // A sheet that takes over from a phone in mid-match strikes its rounds, and alters no result.
    let was_playing = before.is_some_and(|before| before.state.status() == Status::Playing);
    let takes_over = was_playing && after.state.totals_only();
    for row in db::events::after(connection, after.row.id, known as i64, i64::MAX)? {
        let event = ledger::decode(row.clone())?.event;
        if event.is_remarkable() {
            club_changes::note(connection, club, &row, event.alters() && !takes_over)?;
        }
    }
    Ok(())
}
