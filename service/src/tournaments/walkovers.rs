//! A table that is not played, because someone has not come. Its match is abandoned, so it counts
//! in the tournament and in no rating.

use db::tournaments::TournamentId;
use db::tournaments::sessions::{self, Session, Table};
use rules::ledger::{Author, Command, Status};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{Evening, organise, status_of};
use super::meetings::Meeting;
use super::tables::match_of;
use super::view::SessionView;
use crate::matches::Effect;
use crate::store::Transaction;
use crate::{Error, Result, clubs};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"absent": [1]})))]
pub struct Walkover {
    /// The start numbers of those who did not come.
    #[schema(min_items = 1, max_items = 4)]
    absent: Vec<u32>,
}

/// `None` takes it back, and the table is played after all.
pub fn set(
    transaction: &mut Transaction,
    (id, session, number): (TournamentId, u32, u32),
    walkover: Option<Walkover>,
) -> Result<SessionView> {
    let evening = organise(transaction, id)?;
    let meeting = evening.meeting(session, number)?;
    match walkover {
        Some(Walkover { absent }) => give(transaction, meeting, &absent)?,
        None => {
            for game in meeting.games.iter().filter(|game| !game.absent.is_empty()) {
                mark(transaction, game, Vec::new())?;
            }
        }
    }
    super::sessions::get(transaction, id, session)
}

/// At tables of two, whoever has withdrawn or is disqualified loses the open meetings of these
/// sessions. At tables of four, the others may rather play with a substitute.
pub(super) fn for_leavers(
    transaction: &mut Transaction,
    evening: &Evening,
    sessions: &[Session],
) -> Result<()> {
    let has_left = |one: &u32| evening.entrant(*one).is_some_and(|it| !it.marks.status.is_active());
    for meeting in sessions.iter().flat_map(|session| evening.meetings(session)) {
        let left: Vec<_> = meeting.first().entrants.iter().copied().filter(has_left).collect();
        let is_open =
            meeting.is_playing() && meeting.games.iter().all(|game| !game.result.disputed);
        if evening.terms.is_one_on_one() && is_open && !left.is_empty() {
            give(transaction, meeting, &left)?;
        }
    }
    Ok(())
}

/// It takes the place of every game that has no result.
fn give(transaction: &mut Transaction, meeting: Meeting, absent: &[u32]) -> Result<()> {
    let mut unplayed: Vec<_> =
        meeting.games.iter().filter(|it| status_of(it) != Status::Finished).collect();
    if unplayed.is_empty() {
        unplayed.push(meeting.first());
    }
    unplayed.into_iter().try_for_each(|game| mark(transaction, game, checked(game, absent)?))
}

/// With nobody `absent`, the game is played after all.
fn mark(transaction: &mut Transaction, table: &Table, absent: Vec<u32>) -> Result<()> {
    let command =
        if absent.is_empty() { Command::Resume } else { Command::Abandon { may_be_late: true } };
    let before = match_of(transaction, table)?;
    let effect = Effect::of(&before.state, command, &Author::default())?;
    clubs::store_effect(transaction, &before, effect)?;
    Ok(sessions::update_table(transaction.connection, &Table { absent, ..table.clone() })?)
}

/// In the order of their seats.
fn checked(table: &Table, absent: &[u32]) -> Result<Vec<u32>> {
    if absent.is_empty() || absent.iter().any(|one| !table.entrants.contains(one)) {
        return Err(Error::invalid("/absent", text!("walkover-who")));
    }
    if status_of(table) == Status::Finished || table.result.disputed {
        return Err(Error::conflict("table_has_result", text!("walkover-too-late")));
    }
    Ok(table.entrants.iter().copied().filter(|one| absent.contains(one)).collect())
}
