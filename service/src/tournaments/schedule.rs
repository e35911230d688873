//! What follows from the field: its pools, a league's length, and a knock-out's rounds.

use db::tournaments::entrants::Entrant;
use db::tournaments::sessions::Session;
use serde::Serialize;
use tournament::{Bout, Knockout, KnockoutDraw, Outing, Round, Seed};
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in};
use super::terms::MOST_SESSIONS;

#[derive(Serialize, ToSchema)]
#[schema(as = KnockoutRound)]
pub struct RoundView {
    /// It may be yet to be drawn.
    session: u32,
    /// A lot says who meets whom, and not the place in the round before.
    by_lot: bool,
    /// From the top of the bracket to its foot.
    bouts: Vec<BoutView>,
}

/// A meeting or a bye.
#[derive(Serialize, ToSchema)]
#[schema(as = KnockoutBout)]
pub struct BoutView {
    /// Two, or one with a bye.
    sides: Vec<BoutSide>,
    /// The best and the worst place that those in this part of the bracket can end on.
    places: Vec<usize>,
    /// Among those who have lost once.
    second_life: bool,
    table: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = KnockoutSide)]
pub struct BoutSide {
    /// A start number, or `null` until it is known.
    entrant: Option<u32>,
    /// The points, or in a meeting of several games the games won.
    score: Option<i64>,
    through: bool,
}

impl Evening {
    /// Works the pools and a knock-out's sessions out again.
    pub(super) fn arrange(&mut self) {
        self.pools.clear();
        if let Some(pools) = self.terms.pools {
            let placed = self.entrants.iter().filter_map(|one| Some((one.number, one.marks.pool?)));
            let mut seeds = self.seeds(|entrant| match self.sessions.is_empty() {
                true => entrant.is_in_the_draw(),
                false => {
                    entrant.marks.pool.is_some() || (entrant.is_in_the_draw() && !self.terms.league)
                }
            });
            if self.terms.pools_by_lot {
                seeds = tournament::by_lot(seeds, self.terms.seed.unwrap_or(0).into());
            }
            self.pools = tournament::deal_pools(&seeds, pools, &placed.collect());
        }
        if let Some(knockout) = self.knockout() {
            self.terms.planned_sessions = (knockout.bracket().len() as u32).clamp(1, MOST_SESSIONS);
        }
    }

    /// Those from an earlier stage by their seed, and then the others by start number.
    fn seeds(&self, is_in: impl Fn(&Entrant) -> bool) -> Vec<Seed> {
        let mut field: Vec<_> = self.ranked().filter(|entrant| is_in(entrant)).collect();
        field.sort_by_key(|entrant| entrant.marks.qualified.map_or(u32::MAX, |from| from.seed));
        let seed = |entrant: &Entrant| Seed {
            entrant: entrant.number,
            origin: entrant.marks.qualified.and_then(|from| Some((from.source, from.pool?))),
        };
        field.into_iter().map(seed).collect()
    }

    /// These entrants pool by pool, in their order. Without pools, all are in one.
    pub(super) fn by_pool(&self, entrants: &[u32]) -> Vec<Vec<u32>> {
        let Some(pools) = self.terms.pools else { return vec![entrants.into()] };
        let of = |pool| {
            entrants.iter().copied().filter(|it| self.pools.get(it) == Some(&pool)).collect()
        };
        (1..=pools).map(of).collect()
    }

    /// A league's schedule holds whoever is away: their table is put off, or given as a walkover.
    pub(super) fn league_pools(&self) -> Vec<Vec<u32>> {
        let drawn: Vec<_> = self.sessions.iter().take(1).flat_map(everyone_in).collect();
        let is_in = |one: &&Entrant| one.marks.status.is_active() || drawn.contains(&one.number);
        self.by_pool(&self.ranked().filter(is_in).map(|entrant| entrant.number).collect::<Vec<_>>())
    }

    /// The sessions in which everyone meets everyone once.
    pub(super) fn league_length(&self) -> u32 {
        let largest = self.league_pools().iter().map(Vec::len).max().unwrap_or(0);
        tournament::league_length(largest).max(1) as u32
    }

    pub(super) fn knockout(&self) -> Option<Knockout> {
        let rules = self.terms.knockout?;
        let first: Option<Vec<_>> = self.sessions.first().map(|first| everyone_in(first).collect());
        let those = |are: fn(&Entrant) -> bool| {
            self.entrants.iter().filter(|one| are(one)).map(|one| one.number).collect()
        };
        Some(Knockout {
            rules,
            seeds: self.seeds(|entrant| match &first {
                Some(first) => first.contains(&entrant.number),
                None => entrant.is_in_the_draw(),
            }),
            second_lives: those(|entrant| entrant.marks.second_life),
            gone: those(|entrant| !entrant.is_in_the_draw()),
            rounds: self.sessions.iter().map(|session| self.round(session)).collect(),
        })
    }

    /// Once the next round is drawn, a correction no longer changes who went through.
    fn round(&self, session: &Session) -> Round {
        let meetings = self.meetings(session).filter_map(|meeting| {
            let (table, winner) = (meeting.first(), meeting.winner());
            let through = match session.number < self.drawn() {
                true => table.through.or(winner),
                false => winner.or(table.through).filter(|_| !meeting.is_open()),
            };
            Some((table.entrants[..].try_into().ok()?, through))
        });
        let lot = session.seed.unwrap_or(0).into();
        Round { lot, meetings: meetings.collect(), byes: session.sitting_out.clone() }
    }

    /// Empty, unless it is a knock-out.
    pub(super) fn bracket(&self) -> Vec<RoundView> {
        let direction = self.terms.direction();
        let shown = |session: u32, bout: Bout| {
            let meeting = self.session(session).ok().and_then(|drawn| {
                self.meetings(drawn)
                    .find(|it| bout.entrants.contains(&Some(it.first().entrants[0])))
            });
            let score = |entrant| match (meeting?.games, meeting?.outing(entrant, direction)) {
                ([_], Outing::Played { points, .. }) => Some(points.into()),
                ([_], _) | (_, Outing::Walkover { .. }) => None,
                _ => Some(meeting?.games_won(entrant).into()),
            };
            let side = |&entrant: &Option<u32>| BoutSide {
                entrant,
                score: entrant.and_then(score),
                through: entrant.is_some() && entrant == bout.winner,
            };
            BoutView {
                sides: bout.entrants.iter().map(side).collect(),
                places: bout.places.into(),
                second_life: bout.second_life,
                table: meeting.map(|meeting| meeting.first().number),
            }
        };
        let round = |(session, bouts): (u32, Vec<Bout>)| RoundView {
            session,
            by_lot: self.terms.knockout.is_some_and(|it| it.draw == KnockoutDraw::LotEachRound),
            bouts: bouts.into_iter().map(|bout| shown(session, bout)).collect(),
        };
        (1..).zip(self.knockout().iter().flat_map(Knockout::bracket)).map(round).collect()
    }
}
