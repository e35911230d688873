//! The ranking of one tournament.

mod rules;
mod scores;

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
pub use rules::{AbsencePoints, Criterion, MatchPoints, RankBy, RankingRules, TableOutcome};
pub use scores::{Outing, Scorecard, SessionScore};
use scores::{SessionResults, scores};
use serde::{Deserialize, Serialize};

use crate::Entrant;
use crate::order::in_order;

/// All that decides a ranking, beside the results.
#[derive(Clone, Copy, Debug)]
pub struct Ranking<'a> {
    pub rules: &'a RankingRules,
    /// By session: sitting out is worth its average, whatever the `rules` give.
    pub averaged: &'a [bool],
    /// Then penalties are added, `difference` is the opponents' points less one's own, and the
    /// best session is the lowest.
    pub lowest_wins: bool,
    /// As a release that stored no ranking showed it at the closing: a no-show stands where their
    /// points put them, and a walkover at a session's only table is worth 0.
    pub by_earlier_release: bool,
    /// Decides the lots that nobody has entered.
    pub seed: u64,
}

/// A closed tournament's are stored, so a later release must still read them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// In the pool, from 1. Level entrants share a rank, and the next is skipped: 1, 2, 2, 4.
    pub rank: usize,
    /// The rank among the entrants of all pools.
    pub overall_rank: usize,
    pub pool: Option<u32>,
    pub entrant: Entrant,
    pub points: i64,
    pub match_points: i64,
    /// The counted sessions at a table, walkovers too.
    pub played: usize,
    pub too_few: bool,
    pub stayed_away: bool,
    pub struck_off: bool,
    pub wins: usize,
    pub draws: usize,
    pub difference: i64,
    pub best_session: Option<i32>,
    pub all_tricks: u32,
    /// The rank by `all_tricks` alone, of those who have any.
    pub all_tricks_rank: Option<usize>,
    pub penalties: i64,
    pub sessions: Vec<SessionScore>,
    /// The tie-break that put this entrant behind the one above, if it took one.
    pub tie_break: Option<Criterion>,
}

impl Standing {
    /// Points for each session played, to two decimals.
    pub fn average(&self) -> Option<f64> {
        average(self.points, self.played)
    }
}

/// To two decimals, which is also how finely it ranks. `None` without a match.
pub fn average(points: i64, played: usize) -> Option<f64> {
    (played > 0).then(|| (100.0 * points as f64 / played as f64).round() / 100.0 + 0.0)
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// Who stands behind the others whatever they scored.
    Eligibility,
    Reached,
    By(Criterion),
    EnteredLot,
}

impl Ranking<'_> {
    /// Pool by pool, best first; those who share a rank are in the order of `cards`.
    pub fn of(&self, cards: &[Scorecard]) -> Vec<Standing> {
        let sessions = cards.iter().map(|card| card.sessions.len()).max().unwrap_or(0);
        let results = |session| SessionResults::of(cards, session, self);
        let results: Vec<_> = (0..sessions).map(results).collect();
        let sums: Vec<_> = cards.iter().map(|card| self.add_up(card, &results)).collect();
        let mut lengths = BTreeMap::new();
        for Standing { pool, sessions, .. } in &sums {
            let held = sessions.iter().filter(|session| session.outing != Outing::Free);
            let (all, counted) = lengths.entry(*pool).or_insert((1, 1));
            *all = (held.clone().count() as i64).max(*all);
            *counted = (held.filter(|session| !session.dropped).count() as i64).max(*counted);
        }
        let field = Field {
            ranking: self,
            cards,
            sums,
            lengths,
            index: cards.iter().map(|card| card.entrant).zip(0..).collect(),
        };
        let mut steps = vec![Step::Eligibility];
        match cards.iter().any(|card| card.reached.is_some()) {
            true => steps.push(Step::Reached),
            false => steps.extend(self.rules.criteria().map(Step::By)),
        }
        steps.push(Step::EnteredLot);
        let order = |entrants| {
            in_order(entrants, steps.clone(), |step, one, level| field.measure(step, one, level))
        };

        let everyone = 0..cards.len();
        let overall = order(everyone.clone().collect()).into_iter();
        let overall: BTreeMap<_, _> = overall.map(|placed| (placed.index, placed.rank)).collect();
        let all_tricks =
            |one: usize| field.sums[one].all_tricks * u32::from(!cards[one].struck_off);
        let pools: BTreeSet<_> = cards.iter().map(|card| card.pool).collect();
        let in_pool = |pool| order(everyone.clone().filter(|&i| cards[i].pool == pool).collect());
        let standings = pools.into_iter().flat_map(in_pool).map(|placed| {
            let own = all_tricks(placed.index);
            let ahead = everyone.clone().filter(|other| all_tricks(*other) > own);
            Standing {
                rank: placed.rank,
                overall_rank: overall[&placed.index],
                all_tricks_rank: (own > 0).then(|| 1 + ahead.count()),
                tie_break: match placed.parted_by {
                    Some(Step::By(criterion)) if criterion != self.rules.by.into() => {
                        Some(criterion)
                    }
                    Some(Step::EnteredLot) => Some(Criterion::Lot),
                    _ => None,
                },
                ..field.sums[placed.index].clone()
            }
        });
        standings.collect()
    }

    /// Multiply points by this, and higher is always better.
    fn sign(&self) -> i64 {
        if self.lowest_wins { -1 } else { 1 }
    }

    fn add_up(&self, card: &Scorecard, results: &[SessionResults]) -> Standing {
        let sessions = scores(self.rules, card, results, self.sign());
        let merit = |points: i32| self.sign() * i64::from(points);
        let counted = || sessions.iter().filter(|session| !session.dropped);
        let ended_in = |outcome| counted().filter(|s| s.outcome == Some(outcome)).count();
        let at_tables = || {
            counted().filter_map(|session| match session.outing {
                Outing::Played { points, against, .. } => Some((points, against)),
                _ => None,
            })
        };
        let points: i64 = counted().map(|session| i64::from(session.points)).sum();
        let played = counted().filter(|session| session.is_played()).count();
        let sat_out = sessions.iter().filter(|s| s.outing == Outing::SatOut && s.outcome.is_some());
        let for_sitting_out = u32::from(self.rules.sit_out_all_tricks.unwrap_or(0));
        Standing {
            rank: 1,
            overall_rank: 1,
            pool: card.pool,
            entrant: card.entrant,
            points: points.saturating_sub(card.penalties.saturating_mul(self.sign())),
            match_points: counted().map(|session| i64::from(session.match_points)).sum(),
            played,
            too_few: played < self.rules.min_played.unwrap_or(0) as usize,
            stayed_away: card.stayed_away(),
            struck_off: card.struck_off,
            wins: ended_in(TableOutcome::Win),
            draws: ended_in(TableOutcome::Draw),
            difference: at_tables().map(|(own, against)| merit(own) - merit(against)).sum(),
            best_session: at_tables().map(|(own, _)| own).max_by_key(|own| merit(*own)),
            all_tricks: card.all_tricks + for_sitting_out * sat_out.count() as u32,
            all_tricks_rank: None,
            penalties: card.penalties,
            tie_break: None,
            sessions,
        }
    }
}

/// The entrants with their sums, each by its place in `cards`.
struct Field<'a> {
    ranking: &'a Ranking<'a>,
    cards: &'a [Scorecard],
    sums: Vec<Standing>,
    /// How many sessions each pool gives an entrant: in all, and counted.
    lengths: BTreeMap<Option<u32>, (i64, i64)>,
    index: BTreeMap<Entrant, usize>,
}

/// Fine enough that two different averages never come out the same.
const MILLIONTHS: i64 = 1_000_000;

impl Field<'_> {
    /// More is better, and `None` is worst.
    fn measure(&self, step: Step, one: usize, level: &[usize]) -> Option<i64> {
        let (card, sums) = (&self.cards[one], &self.sums[one]);
        match step {
            Step::Eligibility => {
                // Where the lowest wins, no score is bad enough for a no-show: others have penalties.
                let Ranking { lowest_wins, by_earlier_release, .. } = *self.ranking;
                let no_show = lowest_wins && !by_earlier_release && sums.stayed_away;
                let behind = [card.struck_off, no_show, sums.too_few];
                behind.iter().position(|is| *is).or(Some(behind.len())).map(|at| at as i64)
            }
            Step::Reached => card.reached.map(|place| -(place as i64)),
            Step::EnteredLot => card.lot.map(|lot| -i64::from(lot)),
            Step::By(criterion) => {
                let value = self.by(criterion, one, level)?;
                let average = |count| value.saturating_mul(MILLIONTHS).div_euclid(count);
                Some(self.summands(criterion, card.pool).map_or(value, average))
            }
        }
    }

    /// How many results a sum has in this pool. A larger pool plays more, which is no merit.
    fn summands(&self, criterion: Criterion, pool: Option<u32>) -> Option<i64> {
        use Criterion::*;
        let (all, counted) = self.lengths[&pool];
        match criterion {
            Points | Wins | MatchPoints | Difference => Some(counted),
            GamesWon | AllTricks | AllSessions => Some(all),
            Opponents => Some(all * self.summands(self.ranking.rules.by.into(), pool).unwrap_or(1)),
            Average | BestSession | HeadToHead | Lot => None,
        }
    }

    fn by(&self, criterion: Criterion, one: usize, level: &[usize]) -> Option<i64> {
        let (card, sums, sign) = (&self.cards[one], &self.sums[one], self.ranking.sign());
        let opponents = card.opponents.iter();
        let opponents =
            opponents.filter_map(|(who, outcome)| Some((self.index.get(who)?, outcome)));
        Some(match criterion {
            Criterion::Points => sums.points.saturating_mul(sign),
            Criterion::Wins => (2 * sums.wins + sums.draws) as i64,
            Criterion::MatchPoints => sums.match_points,
            Criterion::Difference => sums.difference,
            Criterion::Average => sign * (100.0 * sums.average()?).round() as i64,
            Criterion::BestSession => sign * i64::from(sums.best_session?),
            Criterion::GamesWon => card.games_won.into(),
            Criterion::AllTricks => sums.all_tricks.into(),
            Criterion::AllSessions => {
                let dropped = sums.sessions.iter().filter(|session| session.dropped);
                sign * (sums.points + dropped.map(|one| i64::from(one.points)).sum::<i64>())
            }
            Criterion::HeadToHead => (opponents.filter(|(other, _)| level.contains(other)))
                .map(|(_, outcome)| *outcome as i64 - TableOutcome::Draw as i64)
                .sum(),
            Criterion::Opponents => {
                let first = self.ranking.rules.by.into();
                opponents.filter_map(|(other, _)| self.by(first, *other, level)).sum()
            }
            Criterion::Lot => card.lot.map_or_else(
                || {
                    let mut rng = ChaCha8Rng::seed_from_u64(self.ranking.seed);
                    rng.set_stream(card.entrant.into());
                    rng.random_range(i64::MIN..-i64::from(u32::MAX))
                },
                |entered| -i64::from(entered),
            ),
        })
    }
}
