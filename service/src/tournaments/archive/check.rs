//! Nothing in a file is trusted.

use std::collections::{HashMap, HashSet};

use db::{MatchId, PlayerId};
use rules::ledger::limits;
use rules::text;

use super::{ArchivedEntrant, ArchivedPenalty, ArchivedSession, ArchivedTournament};
use crate::input::Name;
use crate::tournaments::draw::checked_seating;
use crate::tournaments::tables::by_seat;
use crate::tournaments::{entrants, marks, meetings, penalties};
use crate::{Error, Result};

/// Far above any start number that is given out.
const LARGEST_NUMBER: u32 = 1_000_000;

/// What else a file holds.
pub struct Listed {
    pub players: HashSet<PlayerId>,
    /// Game and players by seat, of each match that no table has named yet.
    pub matches: HashMap<MatchId, (&'static str, Vec<PlayerId>)>,
}

pub(super) fn under(pointer: String) -> impl FnOnce(Error) -> Error {
    move |problem| {
        let fault = problem.into_fault();
        Error::invalid(pointer + &fault.pointer, fault.text)
    }
}

impl ArchivedSession {
    /// The entrants of each table, who must be the same in all its games.
    fn meetings(&self) -> Result<Vec<Vec<u32>>> {
        let (mut all, mut games): (Vec<Vec<u32>>, _) = (Vec::new(), 0);
        for (index, table) in self.tables.iter().enumerate() {
            let game = self.game(index);
            games = if game.continues { games + 1 } else { 1 };
            all.extend((!game.continues).then(|| table.clone()));
            let is_same = |first: &Vec<u32>| {
                first.len() == table.len() && first.iter().all(|it| table.contains(it))
            };
            if !all.last().is_some_and(is_same)
                || games > meetings::MOST_GAMES
                || game.through.is_some_and(|through| !table.contains(&through))
            {
                return Err(Error::invalid(
                    format!("/games/{index}"),
                    text!("archived-table-differs"),
                ));
            }
        }
        Ok(all)
    }
}

impl ArchivedTournament {
    /// How much there is to store, beside its matches.
    pub fn rows(&self) -> usize {
        1 + self.entrants.len()
            + self.sessions.iter().map(|it| 1 + it.points.len()).sum::<usize>()
            + self.penalties.len()
            + self.sign_up.as_ref().map_or(0, |list| 1 + list.entries.len())
    }

    /// Refuses what no organiser could have entered.
    pub fn checked(mut self, listed: &mut Listed) -> Result<Self> {
        self.name = Name(Name::legible(&self.name.0).checked("/name")?);
        self.terms.check().map_err(under("/terms".into()))?;
        self.terms.options = self.terms.game()?.options();
        if self.sessions.len() > self.terms.planned_sessions as usize {
            let text = text!("all-sessions-drawn", planned = self.terms.planned_sessions);
            return Err(Error::invalid("/sessions", text));
        }
        self.check_entrants(listed)?;
        for (index, entrant) in self.entrants.iter().enumerate() {
            marks::check(&entrant.marks, &self.terms)
                .map_err(under(format!("/entrants/{index}/marks")))?;
        }
        for (index, session) in self.sessions.iter().enumerate() {
            self.check_session(session, listed).map_err(under(format!("/sessions/{index}")))?;
        }
        if self.penalties.len() > penalties::MOST {
            return Err(Error::invalid("/penalties", penalties::too_many()));
        }
        for (index, penalty) in self.penalties.iter().enumerate() {
            self.check_penalty(penalty).map_err(under(format!("/penalties/{index}")))?;
        }
        if let Some(list) = self.sign_up.take() {
            self.sign_up = Some(list.checked(&self).map_err(under("/sign_up".into()))?);
        }
        self.check_stored_ranking().map(|()| self)
    }

    /// An earlier release may have ranked otherwise, so the rows need only be possible.
    fn check_stored_ranking(&self) -> Result<()> {
        let (places, sessions) = (1..=self.entrants.len(), self.sessions.len());
        let mut ranked = HashSet::new();
        let mut is_possible = |row: &tournament::Standing| {
            let sums = [row.points, row.match_points, row.difference, row.penalties];
            self.players_of(row.entrant).is_some()
                && ranked.insert(row.entrant)
                && [row.rank, row.overall_rank].iter().all(|rank| places.contains(rank))
                && row.sessions.len() == sessions
                && [row.played, row.wins, row.draws].iter().all(|count| *count < 1 << 20)
                && sums.iter().all(|sum| sum.unsigned_abs() < 1 << 36)
        };
        match self.stored_ranking.iter().flatten().position(|row| !is_possible(row)) {
            Some(at) => Err(Error::invalid(
                format!("/stored_ranking/{at}"),
                text!("stored-table-impossible"),
            )),
            None => Ok(()),
        }
    }

    fn check_entrants(&self, listed: &Listed) -> Result<()> {
        if self.entrants.len() > entrants::MOST_ENTRANTS {
            return Err(Error::invalid("/entrants", entrants::too_many()));
        }
        let needed = self.terms.format.players_per_entrant();
        let (mut last, mut entered) = (0, HashSet::new());
        for (index, ArchivedEntrant { number, players, .. }) in self.entrants.iter().enumerate() {
            let rises = (last + 1..=LARGEST_NUMBER).contains(number);
            let fault = if players.len() != needed {
                text!("entrant-size", needed = needed)
            } else if !players.iter().all(|id| listed.players.contains(id)) {
                text!("import-player-unlisted")
            } else if !rises || !players.iter().all(|id| entered.insert(id)) {
                text!("archived-entrant-twice")
            } else {
                last = *number;
                continue;
            };
            return Err(Error::invalid(format!("/entrants/{index}"), fault));
        }
        Ok(())
    }

    pub(super) fn players_of(&self, number: u32) -> Option<&[PlayerId]> {
        let place = self.entrants.binary_search_by_key(&number, |entrant| entrant.number);
        Some(&self.entrants[place.ok()?].players)
    }

    /// The players of these entrants, by seat.
    pub(super) fn own_seats(&self, table: &[u32]) -> Vec<PlayerId> {
        by_seat(&table.iter().filter_map(|one| self.players_of(*one)).collect::<Vec<_>>())
    }

    fn check_session(&self, session: &ArchivedSession, listed: &mut Listed) -> Result<()> {
        let ArchivedSession { tables, matches, sitting_out, points, .. } = session;
        if !points.is_empty() || tables.is_empty() {
            let is_possible = |(entrant, points): &(u32, i32)| {
                self.players_of(*entrant).is_some()
                    && (-limits::TOTAL..=limits::TOTAL).contains(points)
            };
            let is_a_list = tables.len() + matches.len() + sitting_out.len() == 0
                && !points.is_empty()
                && points.is_sorted_by(|one, next| one.0 < next.0)
                && points.iter().all(is_possible);
            return is_a_list
                .then_some(())
                .ok_or_else(|| Error::invalid("/tables", text!("archived-table-differs")));
        }
        let entered: Vec<_> = self.entrants.iter().map(|entrant| entrant.number).collect();
        self.terms.check_length(session.length, "/length")?;
        checked_seating(self.terms.format, &entered, session.meetings()?, Some(sitting_out))?;
        let fits = |id: &MatchId, table: &Vec<u32>, listed: &mut Listed| {
            let own = self.own_seats(table);
            listed.matches.remove(id).is_some_and(|(game, seats)| {
                let is_substituted = session.substituted.contains(id) && seats.len() == own.len();
                game == self.terms.game && (seats == own || is_substituted)
            })
        };
        let differs = |index: &usize| {
            !matches
                .get(*index)
                .zip(tables.get(*index))
                .is_some_and(|(id, table)| fits(id, table, listed))
        };
        match (0..tables.len().max(matches.len())).find(differs) {
            Some(index) => {
                Err(Error::invalid(format!("/matches/{index}"), text!("archived-table-differs")))
            }
            None => Ok(()),
        }
    }

    /// A reason is empty once its author has deleted their account.
    fn check_penalty(&self, penalty: &ArchivedPenalty) -> Result<()> {
        if !penalty.reason.is_empty() {
            limits::reason(&penalty.reason)?;
        }
        let has_entered = self.players_of(penalty.entrant).is_some();
        penalties::check(penalty.entrant, has_entered, penalty.points)
    }
}
