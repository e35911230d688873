//! Between the rules' events and the database's rows. Every ledger is written and read here.

mod cache;
mod cold;

use std::sync::Arc;

pub use cache::MatchCache;
use db::append::MatchWrite;
use db::club_changes::Note;
use db::ledgers::Ledger;
use db::matches::Projection;
use db::{AccountId, Connection, Json, MatchId, Time};
use rules::ledger::{Event, Match};

use crate::{Error, LoadedMatch, Result};

/// The version of the JSON in which events are stored.
const FORMAT: i32 = 1;

/// An event with its author and time.
pub struct Entry {
    pub event: Event,
    pub by: AccountId,
    pub at: Time,
}

pub fn project(state: &Match, version: i64) -> Projection {
    Projection {
        version,
        status: state.status().as_str().into(),
        totals: Json(state.totals().to_vec()),
        winner: state.winner().map(i32::from),
        next_round: i32::try_from(state.next_round()).unwrap_or(i32::MAX),
        disputed: state.disputed(),
        all_tricks: Some(Json(state.all_tricks())),
    }
}

/// The write that adds the entries to the match of this `row`. `state` is what they come to.
pub(crate) fn write(
    mut row: db::matches::Match,
    state: &Match,
    entries: Vec<Entry>,
) -> Result<MatchWrite> {
    let (match_id, last) = (row.id, row.projection.version);
    let (mut events, mut noted) = (Vec::with_capacity(entries.len()), Vec::new());
    for (seq, Entry { mut event, by, at }) in (last + 1..).zip(entries) {
        if let Some(club_id) = row.club_id.filter(|_| event.is_remarkable()) {
            noted.push(Note { match_id, seq, club_id, at, alters: event.alters() });
        }
        let free_text = Some(event.take_free_text()).filter(|text| !text.is_empty()).map(Json);
        let body = serde_json::to_string(&event).map_err(Error::internal)?;
        let (kind, author, format) = (event.kind().into(), by, FORMAT);
        events.push(db::events::Event { match_id, seq, kind, at, author, format, body, free_text });
    }
    row.projection = project(state, last + events.len() as i64);
    row.revision = db::matches::revision_after(row.revision);
    Ok(MatchWrite { row, opening: None, events, noted, result: None })
}

/// As stored.
pub(crate) fn length_of(events: &[db::events::Event]) -> usize {
    events.iter().map(length).sum()
}

fn length(row: &db::events::Event) -> usize {
    row.body.len() + row.free_text.iter().flat_map(|texts| &texts.0).map(String::len).sum::<usize>()
}

pub fn decode(row: db::events::Event) -> Result<Entry> {
    let unreadable =
        |cause| Error::internal(format!("event {} of match {}: {cause}", row.seq, row.match_id));
    if row.format != FORMAT {
        return Err(unreadable(format!("unknown format {}", row.format)));
    }
    let mut event: Event =
        serde_json::from_str(&row.body).map_err(|error| unreadable(error.to_string()))?;
    event.restore_free_text(row.free_text.unwrap_or_default().0);
    // An account may have taken over the guest who signed. An imported signer is no account.
    if let Some(signer) = event.signer_mut().filter(|signer| signer.parse::<AccountId>().is_ok()) {
        *signer = row.author.to_string();
    }
    Ok(Entry { event, by: row.author, at: row.at })
}

/// Folds the ledger, and leaves the cache alone: for work that passes over many matches.
pub fn read(connection: &mut Connection, row: db::matches::Match) -> Result<LoadedMatch> {
    read_until(connection, row, i64::MAX)
}

/// The match as it was when its ledger had so many events, with the names and members of today.
pub(crate) fn read_at(
    connection: &mut Connection,
    row: db::matches::Match,
    version: i64,
) -> Result<LoadedMatch> {
    let mut earlier = read_until(connection, row, version)?;
    earlier.row.projection = project(&earlier.state, version.min(earlier.length()));
    Ok(earlier)
}

fn read_until(
    connection: &mut Connection,
    row: db::matches::Match,
    version: i64,
) -> Result<LoadedMatch> {
    let base = db::restores::version_base(connection)?;
    fold(db::ledgers::of(connection, row, version)?, base)
}

fn fold(ledger: Ledger, version_base: i64) -> Result<LoadedMatch> {
    let Ledger { row, events, players, grants, neighbours } = ledger;
    Ok(LoadedMatch {
        version_base,
        players: players.into(),
        grants: grants.into(),
        neighbours,
        stored_bytes: length_of(&events),
        state: Arc::new(state_of(row.id, events)?),
        shown: Default::default(),
        row,
    })
}

pub(crate) fn replay(connection: &mut Connection, id: MatchId) -> Result<Match> {
    state_of(id, db::events::after(connection, id, 0, i64::MAX)?)
}

fn state_of(id: MatchId, rows: Vec<db::events::Event>) -> Result<Match> {
    let events = rows.into_iter().map(|row| Ok(decode(row)?.event)).collect::<Result<Vec<_>>>()?;
    Match::replay(events).map_err(|broken| Error::internal(format!("match {id}: {broken}")))
}
