//! Between the rules' events and the database's rows. Every change to a ledger passes here.

use std::sync::Arc;

use db::grants::{self, Grant, MatchRole};
use db::matches::Projection;
use db::players::Player;
use db::{AccountId, ClubId, Connection, Json, MatchId, Time};
use rules::ledger::{Decision, Event, Match, Rejection};
use rules::text::Wording;

use super::{LoadedMatch, MatchView};
use crate::clubs::keep_result;
use crate::http::{Problem, Result, Transaction};

/// The version of the JSON in which events are stored.
const FORMAT: i32 = 1;

/// An event with its author and time.
pub struct Entry {
    pub event: Event,
    pub by: AccountId,
    pub at: Time,
}

/// A match before its first event is stored.
pub struct Opening {
    pub id: MatchId,
    pub club: Option<ClubId>,
    /// By seat.
    pub players: Vec<Player>,
    pub played_at: Time,
    /// Tells a retry from another match under the same id.
    pub request_hash: String,
}

impl Transaction<'_> {
    pub fn entries(&self, events: impl IntoIterator<Item = Event>) -> Vec<Entry> {
        events.into_iter().map(|event| Entry { event, by: self.account, at: self.now }).collect()
    }

    /// Stores a new match, which the caller owns, with its ledger so far.
    pub fn create_match(&mut self, opening: Opening, entries: Vec<Entry>) -> Result<LoadedMatch> {
        let Opening { id, club, players, played_at, request_hash } = opening;
        let state =
            Match::replay(entries.iter().map(|entry| &entry.event)).map_err(Problem::internal)?;
        let mut row = db::matches::Match {
            id,
            club_id: club,
            game: state.setup().game.clone(),
            played_at,
            created_at: self.now,
            created_by: self.account,
            request_hash,
            revision: 0,
            projection: project(&state, entries.len() as i64),
        };
        db::matches::insert(self.connection, &mut row)?;
        db::players::seat(self.connection, &row, &players)?;
        let seated = players.iter().filter_map(|player| player.account_id);
        let grants: Arc<[Grant]> = (seated.filter(|account| *account != self.account))
            .map(|account_id| Grant { account_id, role: MatchRole::Player })
            .chain([Grant { account_id: self.account, role: MatchRole::Owner }])
            .collect();
        for grant in grants.iter() {
            grants::set(self.connection, &row, *grant)?;
        }
        store(self.connection, id, 0, entries)?;
        let (players, replies) = (players.into(), Default::default());
        let created = LoadedMatch { row, players, grants, state, replies };
        keep_result(self.connection, None, &created)?;
        Ok(created)
    }

    /// Appends what a command has decided, and gives the match after it and the decision less its
    /// events. A conflict comes back with the current match.
    pub fn decide(
        &mut self,
        before: Arc<LoadedMatch>,
        command: impl FnOnce(&Match) -> Result<Decision, Rejection>,
    ) -> Result<Decided> {
        let mut decision =
            command(&before.state).map_err(|rejection| before.explain(rejection, self.wording))?;
        let repeat = decision.is_repeat();
        let entries = self.entries(std::mem::take(&mut decision.events));
        let loaded = if repeat { before } else { self.append(&before, entries)? };
        Ok(Decided { loaded, decision, repeat })
    }

    fn append(&mut self, before: &LoadedMatch, entries: Vec<Entry>) -> Result<Arc<LoadedMatch>> {
        let mut after = LoadedMatch {
            row: before.row.clone(),
            players: before.players.clone(),
            grants: before.grants.clone(),
            state: before.state.clone(),
            replies: Default::default(),
        };
        for entry in &entries {
            after.state.apply(&entry.event).map_err(Problem::internal)?;
        }
        after.row.projection = project(&after.state, before.version() + entries.len() as i64);
        store(self.connection, before.row.id, before.version(), entries)?;
        db::matches::update(self.connection, &mut after.row)?;
        keep_result(self.connection, Some(before), &after)?;
        Ok(self.app.matches.keep(after))
    }
}

pub struct Decided {
    pub loaded: Arc<LoadedMatch>,
    pub decision: Decision,
    /// The ledger held this already, and nothing was appended.
    pub repeat: bool,
}

impl LoadedMatch {
    fn explain(&self, rejection: Rejection, wording: Wording) -> Problem {
        let is_conflict = matches!(rejection, Rejection::Conflict { .. });
        let problem = Problem::from(rejection);
        if is_conflict { problem.with_match(MatchView::whole(self, wording)) } else { problem }
    }
}

impl From<Rejection> for Problem {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Refused(refusal) => refusal.into(),
            Rejection::Conflict { code, text } => Self::conflict(code, text),
            Rejection::NotFound(text) => Self::not_found(text),
        }
    }
}

pub fn project(state: &Match, version: i64) -> Projection {
    Projection {
        version,
        status: state.status().as_str().into(),
        totals: Json(state.totals().to_vec()),
        winner: state.winner().map(i32::from),
        next_round: i32::try_from(state.next_round()).unwrap_or(i32::MAX),
        disputed: state.disputed(),
    }
}

fn store(
    connection: &mut Connection,
    match_id: MatchId,
    last: i64,
    entries: Vec<Entry>,
) -> Result<()> {
    for (seq, Entry { mut event, by, at }) in (last + 1..).zip(entries) {
        let free_text = Some(event.take_free_text()).filter(|text| !text.is_empty()).map(Json);
        let body = serde_json::to_string(&event).map_err(Problem::internal)?;
        let kind = event.kind().into();
        let row = db::events::Event {
            match_id,
            seq,
            kind,
            at,
            author: by,
            format: FORMAT,
            body,
            free_text,
        };
        db::events::append(connection, &row)?;
    }
    Ok(())
}

pub fn decode(row: db::events::Event) -> Result<Entry> {
    let unreadable =
        |cause| Problem::internal(format!("event {} of match {}: {cause}", row.seq, row.match_id));
    if row.format != FORMAT {
        return Err(unreadable(format!("unknown format {}", row.format)));
    }
    let mut event: Event =
        serde_json::from_str(&row.body).map_err(|error| unreadable(error.to_string()))?;
    event.restore_free_text(row.free_text.unwrap_or_default().0);
    Ok(Entry { event, by: row.author, at: row.at })
}

pub fn replay(connection: &mut Connection, id: MatchId) -> Result<Match> {
    let rows = db::events::after(connection, id, 0, i64::MAX)?;
    let events = rows.into_iter().map(|row| Ok(decode(row)?.event)).collect::<Result<Vec<_>>>()?;
    Match::replay(events).map_err(|broken| Problem::internal(format!("match {id}: {broken}")))
}
