//! Closing an evening stores its ranking, and a closed season or series does the same for each of
//! its tournaments. [`crate::closing`] has the one way in which that changes afterwards.

use db::closed_tables::{self, Closing};
use db::tournaments::sessions::Table;
use db::tournaments::{Tournament, TournamentId};
use db::{Connection, MatchId, Time};
use rules::text;
use tournament::Standing;

use super::evening::{Evening, TournamentStatus};
use super::view::TournamentView;
use crate::clubs::ClubRight;
use crate::clubs::acts::{ActKind, Deed};
use crate::store::Transaction;
use crate::{Error, Result};

/// What has happened to an evening's results since they were written down.
#[derive(Default)]
pub struct Afterwards {
    pub closed_at: Option<Time>,
    /// The tables at which a score or the end has been altered.
    pub changed: Vec<MatchId>,
    pub held: Option<Held>,
    /// It was closed by a release that stored no ranking, and is to be ranked as it was then.
    pub by_earlier_release: bool,
}

pub struct Held {
    /// The name of the closed evening, season or series.
    pub by: String,
    pub ranking: Vec<Standing>,
}

impl Afterwards {
    pub fn read(connection: &mut Connection, id: TournamentId) -> Result<Self> {
        let held = |(by, rows): (String, String)| {
            serde_json::from_str(&rows).map(|ranking| Held { by, ranking }).map_err(Error::internal)
        };
        Ok(Self {
            by_earlier_release: false,
            held: closed_tables::ranking(connection, id)?.map(held).transpose()?,
            closed_at: db::closing::of_evening(connection, id)?,
            changed: db::club_changes::altered_tables(connection, id)?,
        })
    }
}

impl Evening {
    /// A ruling can open a table again, even after the closing.
    pub fn is_final(&self) -> bool {
        let mut tables = self.sessions.iter().flat_map(|session| &session.tables);
        self.afterwards.closed_at.is_some()
            && self.status() == TournamentStatus::Finished
            && tables.all(|table| !table.result.disputed)
    }

    /// A walkover abandons its match, and alters no result.
    pub(super) fn is_changed(&self, table: &Table) -> bool {
        table.absent.is_empty() && self.afterwards.changed.contains(&table.match_id)
    }

    /// The start numbers of those who sat at a table whose result has been changed, or have a penalty.
    pub(super) fn changed_entrants(&self) -> Vec<u32> {
        let tables = self.sessions.iter().flat_map(|session| &session.tables);
        let changed = tables.filter(|table| self.is_changed(table));
        let fined = self.penalties.iter().map(|penalty| penalty.entrant.cast_unsigned());
        changed.flat_map(|table| table.entrants.iter().copied()).chain(fined).collect()
    }
}

pub(crate) fn store_ranking(
    connection: &mut Connection,
    id: TournamentId,
    rows: &[Standing],
) -> Result<()> {
    let rows = serde_json::to_string(rows).map_err(Error::internal)?;
    Ok(closed_tables::set_ranking(connection, id, &rows)?)
}

/// Makes the evening's ranking, as it is shown now, a part of the closing.
pub(crate) fn hold(
    connection: &mut Connection,
    closing: &Closing,
    evening: &Evening,
) -> Result<()> {
    closed_tables::add(connection, closing)?;
    store_ranking(connection, evening.row.id, &evening.standings())?;
    Ok(closed_tables::add_part(connection, closing.id, evening.row.id)?)
}

/// For a tournament from a file. That of an earlier release has no `ranking`.
pub(super) fn restore(
    connection: &mut Connection,
    row: Tournament,
    is_closed: bool,
    ranking: Option<Vec<Standing>>,
) -> Result<()> {
    let (id, closing) = (row.id, Closing::from(&row));
    match ranking {
        Some(ranking) => store_ranking(connection, id, &ranking)?,
        None if is_closed => {
            let mut evening = Evening::read_alone(connection, row)?;
            evening.afterwards.by_earlier_release = true;
            store_ranking(connection, id, &evening.standings())?;
        }
        None => {}
    }
    if is_closed {
        closed_tables::add(connection, &closing)?;
        closed_tables::add_part(connection, closing.id, id)?;
    }
    Ok(())
}

/// Lists the closing or the reopening. A reopened table follows its matches again.
pub(crate) fn note(transaction: &mut Transaction, closing: &Closing, closed: bool) -> Result<()> {
    let kind = if closed { ActKind::Closed } else { ActKind::Reopened };
    if !closed {
        closed_tables::remove(transaction.connection, closing.id)?;
    }
    Deed::on(kind, closing).note(transaction, closing.club_id)
}

pub fn set_closed(
    transaction: &mut Transaction,
    id: TournamentId,
    closed: bool,
) -> Result<TournamentView> {
    let mut evening = Evening::open(transaction, id, ClubRight::Decide)?;
    if evening.afterwards.closed_at.is_some() != closed {
        if closed && evening.status() != TournamentStatus::Finished {
            return Err(Error::conflict("evening_not_finished", text!("evening-not-finished")));
        }
        evening.afterwards.closed_at = closed.then_some(transaction.now);
        db::closing::set_evening(transaction.connection, id, evening.afterwards.closed_at)?;
        let closing = Closing::from(&evening.row);
        if closed {
            hold(transaction.connection, &closing, &evening)?;
        }
        note(transaction, &closing, closed)?;
    }
    evening.view()
}
