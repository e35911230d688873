//! Opening a match, or uploading one that was played offline.

use db::{ClubId, MatchId, Time};
use rules::ledger::{Decision, Event, Match, Rejection, Setup};
use rules::{Options, Round, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ledger::Opening;
use super::seating::PlayerChoice;
use super::{LoadedMatch, MatchView, Right};
use crate::clubs::{ClubRight, house_rules};
use crate::http::{Problem, Reply, Result, Transaction, Write, digest};

/// Absent fields are not serialized, so that a field added later leaves old request hashes valid.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "klaberjass", "players": [{"name": "Müller"}, {"name": "Bjørn"}]})))]
pub struct NewMatch {
    /// A UUID made by the phone, which makes the request safe to send again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<MatchId>,
    pub game: String,
    /// House rules; the club's, then the game's defaults fill in the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Options>,
    /// By seat, in playing order.
    pub players: Vec<PlayerChoice>,
    #[serde(default)]
    pub first_dealer: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    /// Now, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Time>,
    /// Rounds that were played offline: all are stored, or none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<Round>,
    /// By side, in place of `rounds`: the final totals of an old match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<Vec<i32>>,
}

/// Create a match
#[utoipa::path(
    post, path = "/v1/matches", request_body = NewMatch,
    responses(
        (status = 201, description = "The new match.", body = MatchView),
        (status = 200, description = "The same request came before; the match as it is now.", body = MatchView),
        (status = 404, description = "There is no such club, or you do not belong to it."),
        (status = 409, description = "`match_conflict`: another match has this `id`."),
    ),
)]
pub async fn create_match(write: Write<NewMatch>) -> Result<Reply> {
    write.commit(create).await
}

pub fn create(transaction: &mut Transaction, new: NewMatch) -> Result<Reply> {
    let request_hash = digest(serde_json::to_vec(&new).map_err(Problem::internal)?);
    let earlier = match new.id {
        Some(id) => transaction.app.matches.load(transaction.connection, id)?,
        None => None,
    };
    let repeat = earlier.is_some();
    let loaded = match earlier {
        Some(earlier) => check_repeat(transaction, &earlier, &request_hash).map(|()| earlier)?,
        None => transaction.app.matches.keep(start(transaction, new, request_hash)?),
    };
    let view = MatchView::whole(&loaded, transaction.wording);
    Ok(Reply::created_unless(repeat, &view)?.at_version(loaded.version()))
}

fn check_repeat(
    transaction: &mut Transaction,
    earlier: &LoadedMatch,
    request_hash: &str,
) -> Result<()> {
    let conflict = || Problem::conflict("match_conflict", text!("match-id-taken")).at("/id");
    if !earlier.allows(transaction.connection, transaction.account, Right::Watch)? {
        Err(conflict())
    } else if earlier.row.request_hash != request_hash {
        Err(conflict().with_match(MatchView::whole(earlier, transaction.wording)))
    } else {
        Ok(())
    }
}

pub fn start(
    transaction: &mut Transaction,
    new: NewMatch,
    request_hash: String,
) -> Result<LoadedMatch> {
    let mut setup = Setup {
        game: new.game,
        seats: u8::try_from(new.players.len()).unwrap_or(u8::MAX),
        options: new.options.unwrap_or_default(),
        first_dealer: new.first_dealer,
    };
    if let Some(club) = new.club {
        house_rules::apply(&transaction.open_club(club, ClubRight::Belong)?.0, &mut setup);
    }
    let events = play(setup, new.rounds, new.totals)?;
    let opening = Opening {
        id: new.id.unwrap_or_else(MatchId::generate),
        club: new.club,
        players: transaction.seat_players(new.club, &new.players)?,
        played_at: new.played_at.unwrap_or(transaction.now),
        request_hash,
    };
    transaction.create_match(opening, transaction.entries(events))
}

/// The ledger of an upload: what posting each round in turn would have written.
fn play(setup: Setup, rounds: Vec<Round>, totals: Option<Vec<i32>>) -> Result<Vec<Event>> {
    let (mut state, created) = Match::start(setup).map_err(|mut refusal| {
        for fault in refusal.faults.iter_mut().filter(|fault| fault.pointer == "/seats") {
            fault.pointer = "/players".into();
        }
        refusal
    })?;
    let mut events = vec![created];
    let mut append = |state: &mut Match, decision: Result<Decision, Rejection>, pointer: &str| {
        let decision = decision.map_err(|rejection| match rejection {
            // There is no stored match to conflict with: the upload contradicts itself.
            Rejection::Conflict { code, text } => rules::Refusal::new(code, pointer, text).into(),
            Rejection::Refused(refusal) if pointer == "/totals" => Problem::from(refusal),
            other => Problem::from(other.under(pointer)),
        })?;
        for event in decision.events {
            state.apply(&event).map_err(Problem::internal)?;
            events.push(event);
        }
        Ok::<_, Problem>(())
    };
    for (index, round) in rounds.into_iter().enumerate() {
        let decision = state.record(round);
        append(&mut state, decision, &format!("/rounds/{index}"))?;
    }
    if let Some(totals) = totals {
        let decision = state.enter_totals(totals);
        append(&mut state, decision, "/totals")?;
    }
    Ok(events)
}
