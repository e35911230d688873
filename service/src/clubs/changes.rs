//! What has lately been changed, ruled or confirmed in a club's matches, and what waits for that.

use std::cmp::Reverse;

use db::club_acts::{self, Act};
use db::club_changes::{self, Place};
use db::tournaments::Tournament;
use db::tournaments::penalties::Penalty;
use db::{ClubId, Connection, MatchId, PlayerId};
use rules::ledger::{Event, Status};
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::acts::{self, ClubAct};
use super::players::PlayerName;
use super::{ClubRight, open_club};
use crate::input::{Cursor, PageSize};
use crate::matches::events::LedgerEntry;
use crate::matches::people::{Person, person};
use crate::matches::{MatchSummary, no_such_match};
use crate::store::Transaction;
use crate::{Result, ledger};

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
    /// Those whom the entry gives a seat or takes one from, unless they have been deleted since.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reseated: Vec<PlayerName>,
}

#[derive(Serialize, ToSchema)]
pub struct RecentChanges {
    /// The oldest 100 results that wait to be confirmed.
    unconfirmed: Vec<MatchSummary>,
    /// Newest first.
    items: Vec<RecentChange>,
    /// Closings, changes to closed tables, and tournaments' penalties. Newest first; a page holds
    /// `limit` of these and `items` together.
    acts: Vec<ClubAct>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<Place>>,
}

enum Row {
    Event(db::events::Event),
    Act(Act),
    Penalty(Penalty, Tournament),
}

impl Row {
    /// Newest first, and at least `limit` unless there are no more.
    fn before(
        connection: &mut Connection,
        club: ClubId,
        place: Option<Place>,
        limit: i64,
    ) -> Result<Vec<Self>> {
        let events = club_changes::before(connection, club, place, limit)?.into_iter();
        let acts = club_acts::before(connection, club, place, limit)?.into_iter();
        let penalties = club_acts::penalties_before(connection, club, place, limit)?.into_iter();
        let mut rows: Vec<_> = (events.map(Self::Event).chain(acts.map(Self::Act)))
            .chain(penalties.map(|(penalty, tournament)| Self::Penalty(penalty, tournament)))
            .collect();
        rows.sort_by_key(|row| Reverse(row.place()));
        rows.truncate(limit as usize);
        Ok(rows)
    }

    fn place(&self) -> Place {
        match self {
            Self::Event(event) => (event.at, event.match_id, event.seq),
            Self::Act(act) => (act.at, MatchId(act.id.0), 0),
            Self::Penalty(penalty, _) => (penalty.given_at, MatchId(penalty.id.0), 0),
        }
    }
}

impl RecentChange {
    fn of(
        transaction: &mut Transaction,
        club: ClubId,
        row: db::events::Event,
        wording: Wording,
    ) -> Result<Self> {
        let loaded = transaction.load_match(row.match_id)?.ok_or_else(no_such_match)?;
        let mut reseated = Vec::new();
        if let Event::MatchAmended(amendment) = ledger::decode(row.clone())?.event {
            let ids = amendment.reseated.iter().flat_map(|seat| [&seat.from, &seat.to]);
            reseated.extend(ids.filter_map(|id| id.parse::<PlayerId>().ok()));
        }
        Ok(Self {
            r#match: MatchSummary::of(transaction.connection, loaded.row.clone())?,
            by: person(transaction.connection, Some(club), row.author)?,
            reseated: acts::names(transaction.connection, &reseated)?,
            entry: LedgerEntry::of(row, &loaded, wording)?,
        })
    }
}

pub fn list(
    transaction: &mut Transaction,
    club: ClubId,
    ClubChangesQuery { limit, cursor }: ClubChangesQuery,
    wording: Wording,
) -> Result<RecentChanges> {
    open_club(transaction, club, ClubRight::Belong)?;
    let mut rows = Row::before(
        transaction.connection,
        club,
        cursor.map(|cursor| cursor.0),
        limit.rows_to_load(),
    )?;
    let next_cursor = limit.cut(&mut rows, Row::place);
    let (mut items, mut acts) = (Vec::new(), Vec::new());
    for row in rows {
        match row {
            Row::Event(event) => items.push(RecentChange::of(transaction, club, event, wording)?),
            Row::Act(act) => acts.push(ClubAct::of(transaction.connection, act)?),
            Row::Penalty(penalty, tournament) => {
                acts.push(ClubAct::of_penalty(transaction.connection, penalty, &tournament)?);
            }
        }
    }
    let (connection, finished) = (&mut *transaction.connection, Status::Finished.as_str());
    let waiting = club_changes::uncounted(connection, club, finished, MOST_UNCONFIRMED)?;
    let unconfirmed = waiting.into_iter().map(|row| MatchSummary::of(connection, row));
    Ok(RecentChanges { unconfirmed: unconfirmed.collect::<Result<_>>()?, items, acts, next_cursor })
}
