//! The matches behind a session's tables.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::TimeDelta;
use db::jobs::{self, Job};
use db::tournaments::TournamentId;
use db::tournaments::entrants::Entrant;
use db::tournaments::sessions::{self, Session, Table};
use db::{AccountId, ClubId, Connection, Day, MatchId, Time};
use rules::ledger::{FinalTotals, Match, Setup, Status};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::evening::{Evening, has_begun, status_of};
use super::meetings::MeetingRules;
use crate::clubs::{ClubRight, Period, amend_match, open_club, store_match, zone};
use crate::matches::amendment::Amending;
use crate::matches::create::{Opening, entries};
use crate::matches::no_such_match;
use crate::matches::sharing::join::join_code;
use crate::store::{Store, Transaction};
use crate::{Error, LoadedMatch, Result};

/// Sheets may be printed weeks ahead, and an evening may run past midnight.
const CODES_OUTLAST_THE_DAY: TimeDelta = TimeDelta::hours(12);
const LONGEST_CODE_LIFE: TimeDelta = TimeDelta::days(30);

/// Opens the matches of one day's tables.
pub(super) struct Laying<'a> {
    evening: &'a Evening,
    setup: Setup,
    played_at: Time,
    code_life: TimeDelta,
}

impl<'a> Laying<'a> {
    pub fn new(
        transaction: &mut Transaction,
        evening: &'a Evening,
        day: Day,
        length: Option<u32>,
    ) -> Result<Self> {
        let (club, _) = open_club(transaction, evening.row.club_id, ClubRight::Keep)?;
        let (morning, midnight) = Period::of_days(&club, Some(day), Some(day)).bounds();
        Ok(Self {
            evening,
            setup: evening.terms.at_length(length).setup(),
            // However early it is drawn or late it is entered, it is played on the session's day.
            played_at: transaction.now.min(midnight - TimeDelta::minutes(1)).max(morning),
            code_life: code_life(transaction.now, midnight),
        })
    }

    /// The games of each table of `seating`: those that are `kept`, or new ones.
    pub fn all(
        &self,
        transaction: &mut Transaction,
        seating: Vec<Vec<u32>>,
        kept: &[Table],
    ) -> Result<Vec<Table>> {
        let games = self.evening.terms.meeting.map_or(1, MeetingRules::sure_games);
        let mut tables = Vec::new();
        for (number, entrants) in (1..).zip(seating) {
            let (before, own) =
                (tables.len(), kept.iter().filter(|table| table.entrants == entrants));
            tables.extend(own.map(|table| Table { number, ..table.clone() }));
            for game in (tables.len() - before) as u32 + 1..=games {
                tables.push(self.open(transaction, (number, game), entrants.clone())?);
            }
        }
        Ok(tables)
    }

    pub fn open(
        &self,
        transaction: &mut Transaction,
        place: (u32, u32),
        entrants: Vec<u32>,
    ) -> Result<Table> {
        let table = open_table(transaction, self, place, entrants)?;
        join_code(transaction, table.match_id, self.code_life)?;
        Ok(table)
    }
}

/// Those of a session's matches that follow it to another day.
pub(super) fn still_to_play(session: &Session) -> Vec<Table> {
    let tables = session.tables.iter().filter(|table| table.day.is_none());
    tables.filter(|table| status_of(table) == Status::Playing).cloned().collect()
}

/// Those that follow the whole tournament to this day. Its date may have been entered wrongly, so
/// played matches follow too, but never into the future.
pub(super) fn moving(evening: &Evening, session: &Session, day: Day) -> Vec<Table> {
    match day > evening.today {
        true => still_to_play(session),
        false => session.tables.iter().filter(|table| table.day.is_none()).cloned().collect(),
    }
}

fn code_life(now: Time, midnight: Time) -> TimeDelta {
    let rest_of_day = (midnight.utc() - now.utc()).max(TimeDelta::zero());
    (rest_of_day + CODES_OUTLAST_THE_DAY).min(LONGEST_CODE_LIFE)
}

/// Has a job put the tables' matches on this day, beside those that it is moving already.
pub(super) fn move_tables(
    transaction: &mut Transaction,
    evening: &Evening,
    tables: &[Table],
    day: Day,
) -> Result<()> {
    // Check the storage allowance now, since the job's steps do not.
    transaction.charge(0)?;
    let job = Job::MoveTables { tournament: evening.row.id };
    let earlier: Option<TableMove> = jobs::state(transaction.connection, job)?;
    let mut left = earlier.map(|earlier| earlier.left).unwrap_or_default();
    left.extend(tables.iter().map(|table| (table.match_id, day)));
    let moving = TableMove { club: evening.row.club_id, by: transaction.account, left };
    Ok(jobs::start(transaction.connection, job, &moving)?)
}

/// How far that job has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct TableMove {
    club: ClubId,
    by: AccountId,
    left: BTreeMap<MatchId, Day>,
}

impl TableMove {
    /// Moves one match, which keeps its time of day. Says whether more are left.
    pub fn step(&mut self, store: &Store, connection: &mut Connection) -> Result<bool> {
        let Some(club) = db::clubs::find(connection, self.club)? else { return Ok(false) };
        let Some((id, day)) = self.left.pop_first() else { return Ok(false) };
        let transaction = &mut store.writing(connection, self.by);
        let Some(before) = transaction.load_match(id)? else { return Ok(true) };
        let (morning, midnight) = Period::of_days(&club, Some(day), Some(day)).bounds();
        let was = before.row.played_at;
        let days = day.0 - zone(&club).day(was);
        if !days.is_zero() {
            let played_at = Some((was + days).min(midnight - TimeDelta::minutes(1)).max(morning));
            let amending =
                Amending { played_at, is_a_plan: before.length() == 1, ..Amending::default() };
            // A ledger that is full takes no further entry, and must not hold up the others.
            let moved = transaction.savepoint(|it| amend_match(it, &before, amending));
            moved.map(drop).or_else(|error| error.is_refusal().then_some(()).ok_or(error))?;
        }
        if before.state.status() == Status::Playing {
            join_code(transaction, id, code_life(transaction.now, midnight))?;
        }
        Ok(true)
    }
}

pub(super) fn match_of(transaction: &mut Transaction, table: &Table) -> Result<Arc<LoadedMatch>> {
    transaction.load_match(table.match_id)?.ok_or_else(no_such_match)
}

/// Discards the tables that are not in `seating`, and gives the others.
pub(super) fn clear_tables(
    transaction: &mut Transaction,
    standing: Vec<Table>,
    seating: &[Vec<u32>],
) -> Result<Vec<Table>> {
    let mut kept = Vec::new();
    for table in standing {
        if seating.contains(&table.entrants) {
            kept.push(table);
        } else if has_begun(&table) {
            let text = text!("table-has-begun", number = table.number);
            return Err(Error::conflict("table_has_begun", text));
        } else {
            db::discard_match(transaction.connection, table.match_id)?;
        }
    }
    Ok(kept)
}

fn open_table(
    transaction: &mut Transaction,
    Laying { evening, setup, played_at, .. }: &Laying,
    (number, game): (u32, u32),
    entrants: Vec<u32>,
) -> Result<Table> {
    let seated = entrants.iter().filter_map(|&number| evening.entrant(number));
    let seated: Vec<_> = seated.map(Entrant::at_table).collect();
    let players = by_seat(&seated.iter().map(Vec::as_slice).collect::<Vec<_>>());
    // A merge can make one player of an entrant and a substitute.
    if let Some(seat) =
        (1..players.len()).find(|&at| players[..at].iter().any(|one| one.id == players[at].id))
    {
        return Err(super::substitutes::plays_already(&players[seat]));
    }
    let opening = Opening {
        id: MatchId::generate(),
        club: Some(evening.row.club_id),
        players,
        played_at: *played_at,
        request_hash: String::new(),
        club_owned: true,
    };
    let (state, created) = Match::start(setup.clone())?;
    let entries = entries(transaction, vec![created]);
    let LoadedMatch { row, players, version_base, .. } =
        Arc::unwrap_or_clone(store_match(transaction, opening, state.into(), entries)?);
    for account in players.iter().filter_map(|player| player.account_id) {
        db::grants::join(transaction.connection, &row, account)?;
    }
    Ok(Table {
        match_id: row.id,
        number,
        game,
        entrants,
        absent: Vec::new(),
        day: None,
        through: None,
        result: row.projection,
        version_base,
    })
}

/// The players of a table's entrants. The two of a fixed pair sit opposite each other.
pub fn by_seat<Player: Clone>(entrants: &[&[Player]]) -> Vec<Player> {
    let at = |place| entrants.iter().filter_map(move |players| players.get::<usize>(place));
    at(0).chain(at(1)).cloned().collect()
}

/// A tournament table's sheet must be possible. An old score book's is taken as it stands.
pub fn check_sheet(
    connection: &mut Connection,
    table: &LoadedMatch,
    sheet: &FinalTotals,
) -> Result<()> {
    let game = table.state.game();
    let totals = sheet.by_side(game.sides());
    if totals.len() == usize::from(game.sides())
        && sessions::place_of(connection, table.row.id)?.is_some()
    {
        game.check_sheet(&totals, sheet.winner)?;
    }
    Ok(())
}

/// Where a match is played in a tournament, as its printed sheet says.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlace)]
pub struct TablePlace {
    /// `null` unless you belong to the club.
    tournament: Option<TournamentId>,
    /// The tournament's.
    name: String,
    session: i32,
    table: i32,
    /// It was not played, because someone did not come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    walkover: bool,
}

impl TablePlace {
    pub fn of(connection: &mut Connection, id: MatchId, reader: AccountId) -> Result<Option<Self>> {
        let Some((tournament, session, table)) = sessions::place_of(connection, id)? else {
            return Ok(None);
        };
        let walkover = sessions::is_walkover(connection, id)?;
        let Some(row) = db::tournaments::find(connection, tournament)? else { return Ok(None) };
        let tournament = db::clubs::role(connection, row.club_id, reader)?.and(Some(tournament));
        Ok(Some(Self { tournament, name: row.name, session, table, walkover }))
    }
}
