//! A knock-out's field between two rounds.
//!
//! It is a list of groups, best first, each of which shares a range of places. A round splits every
//! group that still plays into its winners and its losers.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Bout, Knockout, KnockoutDraw, KnockoutPlaces, Open, Round};
use crate::pools::{by_lot, part_origins};
use crate::{Entrant, Seed};

struct Group {
    /// In the order of the bracket.
    entrants: Vec<Entrant>,
    plays_on: bool,
}

pub(super) struct Field<'a> {
    knockout: &'a Knockout,
    seeds: Vec<Seed>,
    groups: Vec<Group>,
    /// Those who are on their second life.
    beaten: BTreeSet<Entrant>,
    byes: BTreeMap<Entrant, usize>,
    rounds: u64,
}

impl<'a> Field<'a> {
    pub fn new(knockout: &'a Knockout, lot: u64) -> Self {
        let seeds = match knockout.rules.draw {
            KnockoutDraw::Lot => by_lot(knockout.seeds.clone(), lot),
            _ => knockout.seeds.clone(),
        };
        let entrants = seeds.iter().map(|seed| seed.entrant).collect();
        let groups = vec![Group { entrants, plays_on: true }];
        Self { knockout, seeds, groups, beaten: BTreeSet::new(), byes: BTreeMap::new(), rounds: 0 }
    }

    /// Each group with its best and worst place.
    fn placed(&self) -> impl Iterator<Item = (&Group, [usize; 2])> {
        self.groups.iter().scan(0, |ahead, group| {
            let first = *ahead + 1;
            *ahead += group.entrants.len();
            Some((group, [first, *ahead]))
        })
    }

    fn playing(&self) -> impl Iterator<Item = (&[Entrant], [usize; 2])> {
        let playing = self.placed().filter(|(group, _)| group.plays_on && group.entrants.len() > 1);
        playing.map(|(group, places)| (&group.entrants[..], places))
    }

    pub fn still_playing(&self) -> Vec<Vec<Entrant>> {
        self.playing().map(|(entrants, _)| entrants.to_vec()).collect()
    }

    pub fn places(&self) -> Vec<(Entrant, usize)> {
        let placed = self.placed();
        placed
            .flat_map(|(group, [at, _])| group.entrants.iter().map(move |one| (*one, at)))
            .collect()
    }

    /// The next round.
    pub fn pair(&self, lot: u64, gone: &BTreeSet<Entrant>) -> Vec<Bout> {
        let mut rng = ChaCha8Rng::seed_from_u64(lot);
        rng.set_stream(self.rounds);
        let there = |entrants: &[Entrant]| -> Vec<_> {
            entrants.iter().copied().filter(|one| !gone.contains(one)).collect()
        };
        let mut bouts = Vec::new();
        for (entrants, places) in self.playing() {
            let pairs = if self.knockout.rules.draw == KnockoutDraw::LotEachRound {
                let mut pot = there(entrants);
                pot.shuffle(&mut rng);
                self.ends_meet(pot)
            } else if entrants.len() == 2 {
                vec![there(entrants)]
            } else if !self.has_two_trees()
                && entrants.iter().any(|one| self.beaten.contains(one))
                && places[0] == 1
            {
                // A few bought lives fill no tree of their own, and would wait for the final.
                let mut field = there(entrants);
                let bye = self.take_bye(&mut field);
                field.chunks(2).map(Vec::from).chain(bye).collect()
            } else {
                let is_beaten = |one: &Entrant| places[0] == 1 && self.beaten.contains(one);
                let (beaten, unbeaten): (Vec<_>, _) = entrants.iter().copied().partition(is_beaten);
                let tree = self.tree(&unbeaten).into_iter().map(|pair| there(&pair));
                tree.chain(self.ends_meet(there(&beaten))).collect()
            };
            let pairs = pairs.into_iter().filter(|pair| !pair.is_empty());
            bouts.extend(pairs.map(|pair| self.bout(&pair, places)));
        }
        bouts
    }

    /// Neighbours meet. A field that is new, or no power of two, is first laid out by its seeds.
    fn tree(&self, entrants: &[Entrant]) -> Vec<Vec<Entrant>> {
        if entrants.is_empty() || (self.rounds > 0 && entrants.len().is_power_of_two()) {
            return entrants.chunks(2).map(Vec::from).collect();
        }
        let is_in = |seed: &Seed| entrants.contains(&seed.entrant);
        let seeds: Vec<_> = self.seeds.iter().copied().filter(is_in).collect();
        // Each doubling gives every seed the opponent that makes their numbers add up alike.
        let mut slots = vec![0];
        while slots.len() < seeds.len() {
            let last = 2 * slots.len() - 1;
            slots = slots.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let filled = |pair: &[usize]| pair.iter().copied().filter(|at| *at < seeds.len()).collect();
        let mut pairs: Vec<Vec<_>> = slots.chunks(2).map(filled).collect();
        if self.knockout.rules.keep_apart {
            part_origins(&mut pairs, &seeds, |seed| seed >= slots.len() / 2);
        }
        pairs.iter().map(|pair| pair.iter().map(|seed| seeds[*seed].entrant).collect()).collect()
    }

    /// Whether those who have lost once play among themselves, until one is left for the final.
    fn has_two_trees(&self) -> bool {
        let rules = self.knockout.rules;
        rules.second_life && rules.draw != KnockoutDraw::LotEachRound
    }

    /// In an odd field, gives the bye to the last of those who have had the fewest byes.
    fn take_bye(&self, entrants: &mut Vec<Entrant>) -> Option<Vec<Entrant>> {
        let bye = (0..entrants.len()).rev().min_by_key(|at| self.byes.get(&entrants[*at]));
        bye.filter(|_| entrants.len() % 2 == 1).map(|at| vec![entrants.remove(at)])
    }

    /// The first meets the last, and so on inward.
    fn ends_meet(&self, mut entrants: Vec<Entrant>) -> Vec<Vec<Entrant>> {
        let bye = self.take_bye(&mut entrants);
        let (first, second) = entrants.split_at(entrants.len() / 2);
        let pairs = first.iter().zip(second.iter().rev());
        pairs.map(|(one, other)| vec![*one, *other]).chain(bye).collect()
    }

    fn bout(&self, entrants: &[Entrant], places: [usize; 2]) -> Bout {
        let has_two_trees = self.has_two_trees() && places[0] == 1 && places[1] > 2;
        Bout {
            entrants: entrants.iter().copied().map(Some).collect(),
            winner: if let [bye] = entrants { Some(*bye) } else { None },
            places,
            second_life: has_two_trees && entrants.iter().all(|one| self.beaten.contains(one)),
        }
    }

    /// The round in the order of the bracket. Where it was seated by hand, its tables give that
    /// order, and each bye waits for the winner of one of them.
    pub fn as_played(&self, round: &Round, gone: &BTreeSet<Entrant>) -> Vec<Bout> {
        let meeting_of = |bout: &Bout| {
            let is_it =
                |pair: &[Entrant; 2]| pair.iter().all(|it| bout.entrants.contains(&Some(*it)));
            round.meetings.iter().find(|(pair, _)| is_it(pair))
        };
        let mut bouts = self.pair(round.lot, gone);
        let planned = bouts.iter().filter(|bout| bout.entrants.len() == 2);
        if planned.clone().count() != round.meetings.len()
            || planned.clone().any(|bout| meeting_of(bout).is_none())
        {
            bouts.clear();
            for (entrants, places) in self.playing() {
                let mut byes = round.byes.iter().filter(|one| entrants.contains(one));
                for (pair, _) in &round.meetings {
                    if pair.iter().all(|one| entrants.contains(one)) {
                        bouts.extend(byes.next().map(|bye| self.bout(&[*bye], places)));
                        bouts.push(self.bout(pair, places));
                    }
                }
                bouts.extend(byes.map(|bye| self.bout(&[*bye], places)));
            }
        }
        for bout in &mut bouts {
            bout.winner = meeting_of(bout).map_or(bout.winner, |(_, winner)| *winner);
        }
        bouts
    }

    /// Goes past rounds in which so many have left that nobody meets.
    pub fn pass_byes(&mut self, gone: &BTreeSet<Entrant>) {
        while self.playing().next().is_some() {
            let bouts = self.pair(0, gone);
            if bouts.iter().any(|bout| bout.entrants.len() == 2) {
                return;
            }
            self.advance(&bouts, Open::BothStay);
        }
    }

    pub fn advance(&mut self, bouts: &[Bout], open: Open) {
        let Knockout { rules, second_lives, .. } = self.knockout;
        let places: Vec<_> = self.placed().map(|(_, places)| places).collect();
        for (group, places) in std::mem::take(&mut self.groups).into_iter().zip(places) {
            if !group.plays_on || group.entrants.len() < 2 {
                self.groups.push(group);
                continue;
            }
            let (mut through, mut spared, mut out) = (Vec::new(), Vec::new(), Vec::new());
            for bout in bouts.iter().filter(|bout| bout.places == places) {
                let winner = bout.winner.or(bout.entrants[0].filter(|_| open == Open::FirstWins));
                for &one in bout.entrants.iter().flatten() {
                    if bout.entrants.len() == 1 {
                        *self.byes.entry(one).or_default() += 1;
                    }
                    let has_two =
                        places[0] == 1 && (rules.second_life || second_lives.contains(&one));
                    if winner.is_none_or(|winner| winner == one) {
                        through.push(one);
                    } else if has_two && self.beaten.insert(one) {
                        spared.push(one);
                    } else {
                        out.push(one);
                    }
                }
            }
            through.append(&mut spared);
            let mut left = group.entrants;
            left.retain(|one| !through.contains(one) && !out.contains(one));
            let losers_play_on = match rules.places {
                KnockoutPlaces::First => false,
                KnockoutPlaces::Third => places[0] + through.len() == 3,
                KnockoutPlaces::All => true,
            };
            if !losers_play_on {
                left.append(&mut out);
            }
            let parts = [(through, true), (out, true), (left, false)].into_iter();
            let parts = parts.filter(|(entrants, _)| !entrants.is_empty());
            self.groups.extend(parts.map(|(entrants, plays_on)| Group { entrants, plays_on }));
        }
        self.rounds += 1;
    }
}
