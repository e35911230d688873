//! A knock-out: who meets whom next, how far each has come, and the bracket.
//!
//! All of it follows from the rounds that were played, so a round may also be seated by hand.

mod field;

use std::collections::BTreeSet;

use field::Field;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Entrant, Seating, Seed};

/// `seeded`: the first seed meets the last, and byes go to the best. `lot`: the same bracket,
/// filled by lot. `lot_each_round`: a new lot among those still in, and one bye in an odd field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KnockoutDraw {
    #[default]
    Seeded,
    Lot,
    LotEachRound,
}

/// Which places are played for: only the `first`, also the `third`, or `all`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KnockoutPlaces {
    #[default]
    First,
    Third,
    All,
}

/// `{}` is single elimination, seeded by start number or by the stage before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = Knockout)]
pub struct KnockoutRules {
    pub draw: KnockoutDraw,
    pub places: KnockoutPlaces,
    /// Everyone is out only at the second loss. Otherwise only entrants with a `second_life` are.
    pub second_life: bool,
    /// Two who come from one pool do not meet in the bracket's first round.
    pub keep_apart: bool,
}

/// A round that has been drawn.
#[derive(Clone, Debug, Default)]
pub struct Round {
    pub lot: u64,
    /// Each with the one who goes through, once that is known.
    pub meetings: Vec<([Entrant; 2], Option<Entrant>)>,
    pub byes: Vec<Entrant>,
}

impl Round {
    fn entrants(&self) -> impl Iterator<Item = Entrant> {
        self.meetings.iter().flat_map(|(pair, _)| *pair).chain(self.byes.iter().copied())
    }
}

/// A meeting or a bye in the bracket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Two, or one with a bye. `None` is not known yet.
    pub entrants: Vec<Option<Entrant>>,
    pub winner: Option<Entrant>,
    /// The best and the worst place that those in this part of the bracket can end on.
    pub places: [usize; 2],
    /// Among those who have lost once.
    pub second_life: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Knockout {
    pub rules: KnockoutRules,
    /// Those in the first round, the strongest first.
    pub seeds: Vec<Seed>,
    pub second_lives: BTreeSet<Entrant>,
    /// They have left, and their next opponent has a bye.
    pub gone: BTreeSet<Entrant>,
    pub rounds: Vec<Round>,
}

impl Knockout {
    /// The next round, which has no table once all is played. `None` while a meeting is open.
    pub fn next_round(&self, lot: u64) -> Option<Seating> {
        let (field, _) = self.replay(lot, Open::BothStay);
        let mut seating = Seating::default();
        for bout in field.pair(lot, &self.gone) {
            let entrants: Vec<_> = bout.entrants.into_iter().flatten().collect();
            match entrants[..] {
                [bye] => seating.sitting_out.push(bye),
                _ => seating.tables.push(entrants),
            }
        }
        (!self.has_open_meeting()).then_some(seating)
    }

    /// Those who may meet in the next round: each list plays for the same places.
    pub fn still_playing(&self) -> Vec<Vec<Entrant>> {
        self.replay(0, Open::BothStay).0.still_playing()
    }

    /// Each entrant's place. Those who fell in the same round, and do not play on, share one.
    pub fn places(&self) -> Vec<(Entrant, usize)> {
        self.replay(0, Open::BothStay).0.places()
    }

    /// Round by round, with those to come. With second lives, there may yet be one more.
    pub fn bracket(&self) -> Vec<Vec<Bout>> {
        let (mut field, mut rounds) = self.replay(0, Open::FirstWins);
        let open = self.rounds.iter().flat_map(|round| &round.meetings);
        let open = open.filter(|(_, winner)| winner.is_none());
        let mut unknown: BTreeSet<_> = open.flat_map(|(pair, _)| *pair).collect();
        let lot_decides = match self.rules.draw {
            KnockoutDraw::Seeded => false,
            KnockoutDraw::Lot => self.rounds.is_empty(),
            KnockoutDraw::LotEachRound => true,
        };
        loop {
            let mut bouts = field.pair(0, &self.gone);
            if bouts.is_empty() {
                return rounds;
            }
            field.advance(&bouts, Open::FirstWins);
            field.pass_byes(&self.gone);
            let meetings = bouts.iter().filter(|bout| bout.entrants.len() == 2);
            let meeting: Vec<_> = meetings.flat_map(|bout| bout.entrants.clone()).collect();
            for bout in &mut bouts {
                // Outside the main tree, who meets whom depends on all results of the round before.
                let is_fixed = unknown.is_empty()
                    || (bout.places[0] == 1 && !bout.second_life && self.second_lives.is_empty());
                for entrant in &mut bout.entrants {
                    entrant.take_if(|one| lot_decides || !is_fixed || unknown.contains(one));
                }
                bout.winner = None;
            }
            unknown.extend(meeting.into_iter().flatten());
            rounds.push(bouts);
        }
    }

    fn has_open_meeting(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.meetings).any(|(_, winner)| winner.is_none())
    }

    /// The field after the rounds so far, and those rounds. `lot` is for a first round.
    fn replay(&self, lot: u64, open: Open) -> (Field<'_>, Vec<Vec<Bout>>) {
        let mut field = Field::new(self, self.rounds.first().map_or(lot, |first| first.lot));
        let mut rounds = Vec::new();
        for round in &self.rounds {
            let there: BTreeSet<_> = round.entrants().collect();
            let everyone = self.seeds.iter().map(|seed| seed.entrant);
            let gone = everyone.filter(|entrant| !there.contains(entrant)).collect();
            field.pass_byes(&gone);
            let bouts = field.as_played(round, &gone);
            field.advance(&bouts, open);
            rounds.push(bouts);
        }
        if open == Open::FirstWins || !self.has_open_meeting() {
            field.pass_byes(&self.gone);
        }
        (field, rounds)
    }
}

/// What to make of a meeting that has no winner yet.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    BothStay,
    /// For the shape of the rounds to come.
    FirstWins,
}
