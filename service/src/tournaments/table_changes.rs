//! Changing one table by itself: another day, a deciding game, and who goes through.

use db::Day;
use db::tournaments::TournamentId;
use db::tournaments::sessions::{self, Table};
use rules::ledger::Status;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{organise, status_of};
use super::meetings::MOST_GAMES;
use super::tables::{Laying, move_tables};
use super::view::SessionView;
use crate::store::Transaction;
use crate::{Error, Result};

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentTableChange, examples(json!({"day": "2026-03-14"})))]
pub struct TableChange {
    /// Puts what is still to be played off, or brings it forward.
    day: Option<Day>,
    /// In a knock-out's meeting that has no winner: the start number of the one who goes through.
    through: Option<u32>,
}

pub fn update(
    transaction: &mut Transaction,
    (id, session, number): (TournamentId, u32, u32),
    TableChange { day, through }: TableChange,
) -> Result<SessionView> {
    let evening = organise(transaction, id)?;
    let (meeting, usual_day) =
        (evening.meeting(session, number)?, evening.day_of(evening.session(session)?));
    if let Some(through) = through {
        let is_open = evening.terms.knockout.is_some() && session == evening.drawn();
        if !meeting.first().entrants.contains(&through) {
            return Err(Error::invalid(
                "/through",
                text!("entrant-not-at-table", number = through),
            ));
        } else if !is_open || meeting.is_playing() || meeting.winner().is_some() {
            return Err(Error::conflict("meeting_not_level", text!("meeting-not-level")));
        }
    }
    if let Some(day) = day {
        if !meeting.is_open() {
            return Err(Error::conflict("table_has_result", text!("put-off-too-late")));
        }
        let unplayed = meeting.games.iter().filter(|game| status_of(game) == Status::Playing);
        move_tables(transaction, &evening, &unplayed.cloned().collect::<Vec<_>>(), day)?;
    }
    for game in meeting.games {
        let day = day.map_or(game.day, |day| (day != usual_day).then_some(day));
        let table = Table { day, through: through.or(game.through), ..game.clone() };
        sessions::update_table(transaction.connection, &table)?;
    }
    super::sessions::get(transaction, id, session)
}

/// Only while the meeting is undecided, so a request that is sent twice adds one.
pub fn add_game(
    transaction: &mut Transaction,
    (id, number, table): (TournamentId, u32, u32),
) -> Result<SessionView> {
    let evening = organise(transaction, id)?;
    let (session, meeting) = (evening.session(number)?, evening.meeting(number, table)?);
    if !meeting.is_undecided() {
        return Err(Error::conflict("no_game_due", text!("no-game-due")));
    } else if meeting.games.len() >= MOST_GAMES {
        return Err(Error::conflict("too_many_games", text!("games-too-many", most = MOST_GAMES)));
    }
    let Table { day, entrants, .. } = meeting.first().clone();
    let laying =
        Laying::new(transaction, &evening, day.unwrap_or(evening.day_of(session)), session.length)?;
    let game = laying.open(transaction, (table, meeting.games.len() as u32 + 1), entrants)?;
    sessions::add_table(transaction.connection, id, number, &Table { day, ..game })?;
    super::sessions::get(transaction, id, number)
}
