//! Closing an evening, after which its players can only dispute, and opening it again.

use db::tournaments::TournamentId;
use db::tournaments::sessions::Table;
use db::{Connection, MatchId, Time};
use rules::text;

use super::evening::{Evening, TournamentStatus};
use super::view::TournamentView;
use crate::clubs::ClubRight;
use crate::store::Transaction;
use crate::{Error, Result};

/// What has happened to an evening's results since they were written down.
#[derive(Default)]
pub struct Afterwards {
    pub closed_at: Option<Time>,
    /// The tables at which a score or the end has been altered.
    pub changed: Vec<MatchId>,
}

impl Afterwards {
    pub fn read(connection: &mut Connection, id: TournamentId) -> Result<Self> {
        Ok(Self {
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
    }
    evening.view()
}
