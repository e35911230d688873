//! Opening a match, or uploading one that was played offline.

use std::sync::Arc;

use db::append::MatchWrite;
use db::grants::{Grant, MatchRole};
use db::players::Player;
use db::{ClubId, MatchId, Time};
use rules::ledger::{Author, Command, Event, FinalTotals, Match, Rejection, Setup};
use rules::{Options, Round, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Right;
use super::seating::PlayerChoice;
use crate::games::may_search;
use crate::ledger::{self, Entry};
use crate::secrets::digest;
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// More than these take the rules longer than other tables should wait.
const FEW_ROUNDS: usize = 50;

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
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    pub first_dealer: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    /// Now, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Time>,
    /// Rounds that were played offline: all are stored, or none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    pub rounds: Vec<Round>,
    /// By side, in place of `rounds`: the final totals of an old match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    pub totals: Option<Vec<i32>>,
    /// The side that won an old match. Without `totals` it counts for wins and ratings only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u8>,
    /// The match that this table has just ended. Its members, join code and watch links come
    /// along, and a name that has played this evening is the same player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows: Option<MatchId>,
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
    /// An import or a tournament's table.
    pub club_owned: bool,
}

/// A ledger that is not stored yet, and the match that it comes to.
#[derive(Clone)]
pub struct Played {
    pub state: Arc<Match>,
    pub events: Vec<Event>,
}

impl NewMatch {
    pub(crate) fn is_slow(&self) -> bool {
        self.rounds.len() > FEW_ROUNDS || self.rounds.iter().any(may_search)
    }

    /// Tells a retry from another match under the same id.
    pub(crate) fn request_hash(&self) -> Result<String> {
        Ok(digest(serde_json::to_vec(self).map_err(Error::internal)?))
    }

    /// The match that this request made before.
    pub(crate) fn earlier(
        &self,
        transaction: &mut Transaction,
        request_hash: &str,
    ) -> Result<Option<Arc<LoadedMatch>>> {
        let conflict = || Error::conflict("match_conflict", text!("match-id-taken")).at("/id");
        match self.id.map(|id| transaction.load_match(id)).transpose()?.flatten() {
            Some(other) if !other.allows(transaction, Right::Watch)? => Err(conflict()),
            Some(other) if other.row.request_hash != request_hash => {
                Err(conflict().in_match(&other))
            }
            earlier => Ok(earlier),
        }
    }

    /// Without a club's house rules.
    pub(crate) fn setup(&self) -> Setup {
        Setup {
            game: self.game.clone(),
            seats: u8::try_from(self.players.len()).unwrap_or(u8::MAX),
            options: self.options.clone().unwrap_or_default(),
            first_dealer: self.first_dealer,
        }
    }

    /// The ledger of an upload: what posting each round in turn would have written.
    pub(crate) fn play(&self, setup: Setup) -> Result<Played> {
        let (mut state, created) = Match::start(setup).map_err(|mut refusal| {
            for fault in refusal.faults.iter_mut().filter(|fault| fault.pointer == "/seats") {
                fault.pointer = "/players".into();
            }
            refusal
        })?;
        let mut events = vec![created];
        let rounds = self.rounds.iter().cloned().map(Command::Record).enumerate();
        let totals = (self.totals.is_some() || self.winner.is_some()).then(|| {
            let (totals, winner) = (self.totals.clone().unwrap_or_default(), self.winner);
            Command::Totals(FinalTotals { totals, winner, ..FinalTotals::default() })
        });
        let commands = rounds.map(|(index, round)| (format!("/rounds/{index}"), round));
        for (pointer, command) in commands.chain(totals.map(|totals| ("/totals".into(), totals))) {
            let decision = state.decide(command, &Author::default());
            let decision = decision.map_err(|rejection| match rejection {
                // There is no stored match to conflict with: the upload contradicts itself.
                Rejection::Conflict { code, text } => {
                    rules::Refusal::new(code, pointer, text).into()
                }
                Rejection::Refused(refusal) if pointer == "/totals" => Error::from(refusal),
                other => Error::from(other.under(&pointer)),
            })?;
            for event in decision.events {
                state.apply(&event).map_err(Error::internal)?;
                events.push(event);
            }
        }
        Ok(Played { state: Arc::new(state), events })
    }
}

/// A new match, which the caller owns, and the write that stores it. `state` is what the `entries`
/// come to.
pub(crate) fn prepare(
    transaction: &mut Transaction,
    Opening { id, club, players, played_at, request_hash, club_owned }: Opening,
    state: Arc<Match>,
    entries: Vec<Entry>,
) -> Result<(LoadedMatch, MatchWrite)> {
    let (connection, owner) = (&mut *transaction.connection, transaction.account);
    let row = db::matches::Match {
        id,
        club_id: club,
        game: state.setup().game.clone(),
        played_at,
        created_at: transaction.now,
        created_by: owner,
        request_hash,
        club_owned,
        revision: 0,
        projection: ledger::project(&state, 0),
    };
    // Claiming a player gives no right over what the club imports.
    let seated = players.iter().filter_map(|player| player.account_id).filter(|_| !club_owned);
    let grants: Arc<[Grant]> = (seated.filter(|account| *account != owner))
        .map(|account_id| Grant { account_id, role: MatchRole::Player })
        .chain([Grant { account_id: owner, role: MatchRole::Owner }])
        .collect();
    let seated = players.iter().map(|player| player.id).collect();
    let opening = Some(db::append::Opening { players: seated, grants: grants.to_vec() });
    let write = MatchWrite { opening, ..ledger::write(row, &state, entries)? };
    let created = LoadedMatch {
        row: write.row.clone(),
        version_base: db::restores::version_base(connection)?,
        players: players.into(),
        grants,
        neighbours: Default::default(),
        state,
        stored_bytes: ledger::length_of(&write.events),
        shown: Default::default(),
    };
    Ok((created, write))
}

/// The events as the caller's, written now.
pub(crate) fn entries(transaction: &Transaction, events: Vec<Event>) -> Vec<Entry> {
    let (by, at) = (transaction.account, transaction.now);
    events.into_iter().map(|event| Entry { event, by, at }).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::NewMatch;
    use crate::input::from_json;

    #[test]
    fn a_blank_field_is_left_out_unless_it_means_something() {
        let read = |json: &str| {
            let new = from_json::<NewMatch>(json.as_bytes());
            serde_json::to_value(new.unwrap()).unwrap()
        };
        let plain = json!({
            "game": "jass", "players": [], "first_dealer": 0, "rounds": [{"bids": [], "melds": []}]
        });
        // serde reads the first of these as it stands, and refuses the second.
        for dealer in ["0", "null"] {
            let filled_in = format!(
                r#"{{"game": "jass", "players": [], "first_dealer": {dealer}, "totals": [ ],
                    "rounds": [{{"roem": [], "bids": [], "hands": [], "melds": [], "piles": []}}]}}"#
            );
            assert_eq!(read(&filled_in), plain);
        }
    }
}
