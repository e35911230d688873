//! One player's page: contracts, melds, partners, opponents and the rating over time.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use db::players::Player;
use db::results::{Feats, Outcome};
use db::seasons::SeasonId;
use db::{AccountId, ClubId, PlayerId, Time};
use rules::Trump;
use rules::sides::side_of;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::cache::ResultsCache;
use super::careers::{MatchTally, Milestone, Stretch, places, rounded};
use super::players::{ClubPlayer, PlayerName, find_player};
use super::standings::PlayerRating;
use super::stored_standings::StoredStandings;
use super::{DayOrTime, Period};
use crate::Result;
use crate::store::Store;

const MOST_RATING_POINTS: usize = 500;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RecordQuery {
    /// Only this game, with a rating of its own.
    game: Option<String>,
    /// As for the standings.
    #[param(value_type = Option<String>, example = "2026-01-01")]
    from: Option<DayOrTime>,
    #[param(value_type = Option<String>, example = "2026-12-31")]
    to: Option<DayOrTime>,
    season: Option<SeasonId>,
}

#[derive(Serialize, ToSchema)]
pub struct PlayerRecord {
    player: ClubPlayer,
    #[serde(flatten)]
    tally: MatchTally,
    #[serde(flatten)]
    rating: PlayerRating,
    /// The rounds that count. A match kept as totals has none.
    rounds: u32,
    /// For each trump that the player has declared.
    contracts: Vec<ContractRecord>,
    melds: MeldRecord,
    /// The best first: by wins less losses together.
    partners: Vec<SharedRecord>,
    /// The most often met first. Won means placed ahead of that opponent.
    opponents: Vec<SharedRecord>,
    /// After each match; evenly thinned to 500 where there are more.
    ratings: Vec<RatingPoint>,
}

#[derive(Serialize, ToSchema)]
pub struct ContractRecord {
    trump: Trump,
    declared: u32,
    /// Where a declarer cannot fail: the side scored the most, or in Coiffeur had the better count.
    made: u32,
}

/// As announced, the beaten ones too.
#[derive(Serialize, ToSchema)]
pub struct MeldRecord {
    runs: u32,
    fours: u32,
    belas: u32,
}

/// The matches with, or against, one other player.
#[derive(Serialize, ToSchema)]
pub struct SharedRecord {
    player: PlayerName,
    #[serde(flatten)]
    tally: MatchTally,
}

#[derive(Serialize, ToSchema)]
pub struct RatingPoint {
    played_at: Time,
    rating: f64,
    uncertainty: f64,
}

#[derive(Default)]
struct Company {
    partners: HashMap<PlayerId, MatchTally>,
    opponents: HashMap<PlayerId, MatchTally>,
}

impl Company {
    fn add(&mut self, outcome: &Outcome, own_seat: usize, one_game: bool) {
        let sides = outcome.totals.len();
        let own = side_of(own_seat, sides);
        for (seat, player) in outcome.players.iter().enumerate() {
            let side = side_of(seat, sides);
            if side != own {
                self.opponents.entry(*player).or_default().add(
                    &duel(outcome, own, side),
                    0,
                    one_game,
                );
            } else if seat != own_seat {
                self.partners.entry(*player).or_default().add(outcome, own, one_game);
            }
        }
    }
}

/// The match as if only these two sides had played it.
fn duel(outcome: &Outcome, own: usize, other: usize) -> Outcome {
    let places = places(outcome);
    let winner = match places[own].cmp(&places[other]) {
        Ordering::Less => Some(0),
        Ordering::Equal => None,
        Ordering::Greater => Some(1),
    };
    let totals = [outcome.totals[own], outcome.totals[other]].into();
    Outcome { players: Box::default(), totals, winner, lowest_wins: outcome.lowest_wins }
}

fn ranked(
    everyone: &[Player],
    tallies: &HashMap<PlayerId, MatchTally>,
    merit: fn(&MatchTally) -> i64,
) -> Vec<SharedRecord> {
    let shared = |player: &Player| {
        Some(SharedRecord { tally: *tallies.get(&player.id)?, player: player.into() })
    };
    let mut records: Vec<_> = everyone.iter().filter_map(shared).collect();
    records.sort_by_key(|record| Reverse((merit(&record.tally), record.tally.won)));
    records
}

fn contracts(feats: &[&Feats]) -> Vec<ContractRecord> {
    let record = |trump: Trump| {
        let all = feats.iter().filter_map(|feats| feats.contracts.get(trump.as_str()));
        let declared = all.clone().map(|contracts| contracts.declared).sum();
        ContractRecord { trump, declared, made: all.map(|contracts| contracts.made).sum() }
    };
    Trump::EVERY.iter().copied().map(record).filter(|record| record.declared > 0).collect()
}

/// The last match is always among them.
fn rating_points(milestones: &[Milestone]) -> Vec<RatingPoint> {
    let step = milestones.len().div_ceil(MOST_RATING_POINTS).max(1);
    let point = |milestone: &Milestone| RatingPoint {
        played_at: milestone.played_at,
        rating: rounded(milestone.rating.rating),
        uncertainty: rounded(milestone.rating.uncertainty),
    };
    milestones.chunks(step).filter_map(<[_]>::last).map(point).collect()
}

pub async fn get(
    store: &Store,
    results: &ResultsCache,
    account: AccountId,
    (club, id): (ClubId, PlayerId),
    query: RecordQuery,
) -> Result<PlayerRecord> {
    let reading = results.read(
        store,
        super::Reader::Member(account),
        club,
        move |connection, results, club| {
            let player = find_player(connection, club.id, id)?;
            let period = Period::asked(connection, Some(club), query.from, query.to, query.season)?;
            let game = query.game.as_deref();
            let of_season;
            let stretch = &match StoredStandings::find(connection, period)? {
                None => results.careers(connection, club.id, game)?.stretch(player.id, period),
                Some(stored) => {
                    let mut careers = stored.careers(connection, club, period)?;
                    of_season = careers.remove(&query.game).unwrap_or_default();
                    let replayed = of_season.stretch(player.id, period);
                    match stored.stretches(game)?.remove(&player.id) {
                        Some(figures) => Stretch { milestones: replayed.milestones, ..figures },
                        None => replayed,
                    }
                }
            };
            let matches =
                super::Results::of_player(connection, (club.id, player.id), game, period.bounds())?;
            let everyone = db::players::of_club(connection, club.id)?;

            let mut company = Company::default();
            matches
                .iter()
                .for_each(|(seat, (outcome, _))| company.add(outcome, *seat, game.is_some()));
            let feats: Vec<_> =
                matches.iter().filter_map(|(seat, (_, all))| all.get(*seat)).collect();
            let sum = |count: fn(&Feats) -> u32| feats.iter().copied().map(count).sum();
            Ok(PlayerRecord {
                player: ClubPlayer::of(connection, player)?,
                tally: stretch.tally,
                rating: stretch.into(),
                rounds: sum(|feats| feats.rounds),
                contracts: contracts(&feats),
                melds: MeldRecord {
                    runs: sum(|feats| feats.runs),
                    fours: sum(|feats| feats.fours),
                    belas: sum(|feats| feats.belas),
                },
                partners: ranked(&everyone, &company.partners, |tally| {
                    i64::from(tally.won) - i64::from(tally.lost)
                }),
                opponents: ranked(&everyone, &company.opponents, |tally| tally.played.into()),
                ratings: rating_points(stretch.milestones),
            })
        },
    );
    reading.await
}
