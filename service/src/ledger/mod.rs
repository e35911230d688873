//! Between the rules' events and the database's rows. Every ledger is written and read here.

mod cache;

use std::sync::Arc;

pub use cache::MatchCache;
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

/// Appends the entries after event `last`, and gives their length as stored.
pub(crate) fn append(
    connection: &mut Connection,
    match_id: MatchId,
    last: i64,
    entries: Vec<Entry>,
) -> Result<usize> {
    let mut bytes = 0;
    for (seq, Entry { mut event, by, at }) in (last + 1..).zip(entries) {
        let free_text = Some(event.take_free_text()).filter(|text| !text.is_empty()).map(Json);
        let body = serde_json::to_string(&event).map_err(Error::internal)?;
        let (kind, author, format) = (event.kind().into(), by, FORMAT);
        let row = db::events::Event { match_id, seq, kind, at, author, format, body, free_text };
        bytes += length(&row);
        db::events::append(connection, &row)?;
    }
    Ok(bytes)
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
    let (state, stored_bytes) = fold(connection, row.id, version)?;
    Ok(LoadedMatch {
        version_base: db::restores::version_base(connection)?,
        players: db::players::seated_at(connection, row.id)?.into(),
        grants: db::grants::of_match(connection, row.id)?.into(),
        neighbours: db::sequels::neighbours(connection, row.id)?,
        state: Arc::new(state),
        stored_bytes,
        shown: Default::default(),
        row,
    })
}

pub(crate) fn replay(connection: &mut Connection, id: MatchId) -> Result<Match> {
    Ok(fold(connection, id, i64::MAX)?.0)
}

/// Also gives the length of those events as stored.
fn fold(connection: &mut Connection, id: MatchId, until: i64) -> Result<(Match, usize)> {
    let rows = db::events::after(connection, id, 0, until)?;
    let bytes = rows.iter().map(length).sum();
    let events = rows.into_iter().map(|row| Ok(decode(row)?.event)).collect::<Result<Vec<_>>>()?;
    let state = Match::replay(events).map_err(|broken| format!("match {id}: {broken}"));
    Ok((state.map_err(Error::internal)?, bytes))
}
