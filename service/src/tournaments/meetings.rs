//! What a table's games come to. A meeting is one game, unless the terms say otherwise.

use db::tournaments::sessions::{Session, Table};
use rules::ledger::Status;
use rules::{Direction, text};
use serde::{Deserialize, Serialize};
use tournament::{Format, Outing, TableOutcome};
use utoipa::ToSchema;

use super::evening::{Evening, status_of};
use crate::{Error, Result};

const MOST_PLANNED: u32 = 5;
/// With deciding games, and those that nobody won.
pub(super) const MOST_GAMES: usize = 12;

/// One of the two. Whoever wins more games wins the meeting, and the points of all are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentMeeting)]
pub struct MeetingRules {
    /// Always so many, so that 1:1 is a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 5)]
    games: Option<u32>,
    /// Until one side has won so many. Deciding games are added when they are due.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 5)]
    first_to: Option<u32>,
}

impl MeetingRules {
    pub const ONE_GAME: Self = Self { games: Some(1), first_to: None };

    /// The games that every meeting takes.
    pub fn sure_games(self) -> u32 {
        self.games.or(self.first_to).unwrap_or(1)
    }

    pub fn check(self, format: Format) -> Result<()> {
        if self.games.is_some() == self.first_to.is_some()
            || !(1..=MOST_PLANNED).contains(&self.sure_games())
        {
            return Err(Error::invalid("/meeting", text!("meeting-range", most = MOST_PLANNED)));
        }
        match format.sides() {
            2 => Ok(()),
            _ => Err(Error::invalid("/meeting", text!("meeting-of-two-sides"))),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    /// At least one.
    pub games: &'a [Table],
    first_to: Option<u32>,
    needs_a_winner: bool,
}

impl Evening {
    pub fn meetings<'a>(
        &self,
        session: &'a Session,
    ) -> impl Iterator<Item = Meeting<'a>> + use<'a> {
        let first_to = self.terms.meeting.and_then(|meeting| meeting.first_to);
        let needs_a_winner = self.terms.knockout.is_some();
        let tables = session.tables.chunk_by(|one, next| one.number == next.number);
        tables.map(move |games| Meeting { games, first_to, needs_a_winner })
    }

    pub fn open_meetings<'a>(&self, session: &'a Session) -> impl Iterator<Item = Meeting<'a>> {
        self.meetings(session).filter(|meeting| meeting.is_open())
    }

    pub fn meeting(&self, session: u32, table: u32) -> Result<Meeting<'_>> {
        let found = self.meetings(self.session(session)?).find(|one| one.first().number == table);
        found.ok_or_else(|| Error::not_found(text!("no-such-table", number = table)))
    }
}

impl<'a> Meeting<'a> {
    pub fn first(&self) -> &'a Table {
        &self.games[0]
    }

    /// A correction can leave a deciding game needless.
    fn counted(&self) -> &'a [Table] {
        let is_last = |at: &usize| self.is_won(&self.games[..=*at]);
        &self.games[..(0..self.games.len()).find(is_last).map_or(self.games.len(), |at| at + 1)]
    }

    /// Whether these games win a meeting that is played until one side has enough.
    fn is_won(&self, games: &[Table]) -> bool {
        let most = self.first().entrants.iter().map(|entrant| won_by(games, *entrant)).max();
        self.first_to.is_some_and(|needed| most >= Some(needed))
    }

    fn walkover(&self) -> Option<&'a Table> {
        self.counted().iter().find(|game| !game.absent.is_empty())
    }

    pub fn is_playing(&self) -> bool {
        self.walkover().is_none()
            && self.counted().iter().any(|it| status_of(it) == Status::Playing)
    }

    /// Its games are over, and it has no winner although it needs one.
    pub fn is_undecided(&self) -> bool {
        let is_short =
            self.first_to.is_some() && self.walkover().is_none() && !self.is_won(self.counted());
        let is_level = self.needs_a_winner && self.winner().is_none();
        (is_short || is_level) && self.first().through.is_none() && !self.is_playing()
    }

    pub fn is_open(&self) -> bool {
        self.is_playing() || self.is_undecided()
    }

    pub fn games_won(&self, entrant: u32) -> u32 {
        won_by(self.counted(), entrant)
    }

    pub fn all_tricks(&self, entrant: u32) -> u32 {
        let of =
            |game: &Table| game.result.all_tricks.as_ref()?.0.get(side_of(game, entrant)).copied();
        self.counted().iter().filter(|game| game.absent.is_empty()).filter_map(of).sum()
    }

    /// Everyone on another side.
    pub fn opponents(&self, entrant: u32) -> impl Iterator<Item = u32> + use<'a> {
        let (table, own) = (self.first(), side_of(self.first(), entrant));
        table.entrants.iter().copied().filter(move |other| side_of(table, *other) != own)
    }

    /// Of a meeting of two entrants, by its result.
    pub fn winner(&self) -> Option<u32> {
        let has_won = |entrant: &u32| match self.walkover() {
            Some(game) => !game.absent.contains(entrant),
            None => {
                let is_over = self.first_to.is_none() || self.is_won(self.counted());
                is_over && !self.is_playing() && self.by_games(*entrant) == TableOutcome::Win
            }
        };
        self.first().entrants.iter().copied().find(has_won)
    }

    fn by_games(&self, entrant: u32) -> TableOutcome {
        let against = self.opponents(entrant).map(|other| self.games_won(other)).max();
        match Some(self.games_won(entrant)).cmp(&against) {
            std::cmp::Ordering::Less => TableOutcome::Loss,
            std::cmp::Ordering::Equal => TableOutcome::Draw,
            std::cmp::Ordering::Greater => TableOutcome::Win,
        }
    }

    pub fn outing(&self, entrant: u32, direction: Direction) -> Outing {
        if let Some(game) = self.walkover() {
            return after_walkover(game, entrant);
        } else if self.is_open() {
            return Outing::StillPlaying;
        }
        let games = self.counted().iter().map(|game| outing(game, entrant, direction));
        let add = |one, other| match (one, other) {
            (
                Outing::Played { points, against, .. },
                Outing::Played { points: more, against: too, .. },
            ) => {
                let (points, against) = (points.saturating_add(more), against.saturating_add(too));
                Outing::Played { points, against, outcome: self.by_games(entrant) }
            }
            (Outing::Absent, other) | (other, _) => other,
        };
        games.fold(Outing::Absent, add)
    }
}

fn side_of(game: &Table, entrant: u32) -> usize {
    let seat = game.entrants.iter().position(|one| *one == entrant).unwrap_or(0);
    rules::sides::side_of(seat, game.result.totals.0.len())
}

fn won_by(games: &[Table], entrant: u32) -> u32 {
    let is_won = |game: &&Table| {
        status_of(game) == Status::Finished
            && game.result.winner == Some(side_of(game, entrant) as i32)
    };
    games.iter().filter(is_won).count() as u32
}

/// A drawn partner of someone who stayed away has done no wrong, and sits out.
fn after_walkover(game: &Table, entrant: u32) -> Outing {
    if game.absent.contains(&entrant) {
        Outing::Walkover { won: false }
    } else if game.absent.iter().any(|away| side_of(game, *away) == side_of(game, entrant)) {
        Outing::SatOut
    } else {
        Outing::Walkover { won: true }
    }
}

/// Of a game that has ended. A voided one is missed. An abandoned one keeps its points, and nobody
/// wins it; where the lowest wins it counts as missed, since stopping early would otherwise pay.
fn outing(game: &Table, entrant: u32, direction: Direction) -> Outing {
    let (totals, side) = (&game.result.totals.0, side_of(game, entrant));
    let winner = game.result.winner.and_then(|side| u8::try_from(side).ok());
    let outcome = match (status_of(game), direction.places(totals, winner)[side]) {
        (Status::Abandoned, _)
            if totals.iter().all(|total| *total == 0) || direction == Direction::Lowest =>
        {
            return Outing::Absent;
        }
        (Status::Finished, 1) if winner.is_none() => TableOutcome::Draw,
        (Status::Finished, 1) => TableOutcome::Win,
        _ => TableOutcome::Loss,
    };
    let others =
        totals.iter().map(|total| i64::from(*total)).sum::<i64>() - i64::from(totals[side]);
    let against = others / (totals.len() as i64 - 1).max(1);
    Outing::Played { points: totals[side], against: against as i32, outcome }
}
