//! Strokes: a second tally beside the points, for the feats of a match between two sides.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Match;
use super::tally::{End, Race, Tally};
use crate::named::Named;
use crate::parts::{BergBy, Feat, Strokes};
use crate::text::{Localize, Text, Wording};
use crate::{Game, ScoredRound, Side, text};

/// Strokes that a side earned with a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stroke {
    pub side: u8,
    /// `win`, `berg`, `match`, `counter_match` or `schneider`.
    #[schema(example = "berg")]
    pub kind: Cow<'static, str>,
    pub strokes: i32,
    pub text: Text,
}

impl Localize for Stroke {
    fn localize(&mut self, wording: Wording) {
        self.text.localize(wording);
    }
}

impl Match {
    /// By side. `None` where strokes are not kept, and in a match of which only the totals are known.
    pub fn strokes(&self) -> Option<Vec<i32>> {
        self.game
            .parts
            .goal
            .strokes
            .filter(|_| !self.totals_only)
            .map(|_| self.tally.strokes.to_vec())
    }
}

impl Tally {
    /// Who gets the Berg in this round. A claim that falls short gives it away.
    pub(super) fn berg(&self, game: &Game, round: &ScoredRound) -> Race {
        let rules = game.parts.goal.strokes.filter(|_| !self.berg_taken);
        let Some(Strokes { berg: Some(mark), berg_by, .. }) = rules else { return Race::Nobody };
        let claimant = round.berg.map(|seat| game.side_of(seat));
        let at_once = std::slice::from_ref(&round.score);
        let moments = if berg_by == BergBy::First && !round.moments.is_empty() {
            &round.moments
        } else {
            at_once
        };
        match (self.first_at(mark, moments), berg_by) {
            (Race::TooClose, BergBy::First) => claimant.map_or(Race::TooClose, Race::First),
            (Race::TooClose, BergBy::RoundTotal) => {
                let totals = self
                    .totals
                    .iter()
                    .zip(&round.score)
                    .map(|(total, more)| total.saturating_add(*more));
                game.direction()
                    .leader(&totals.collect::<Vec<_>>())
                    .map_or(Race::Nobody, Race::First)
            }
            (Race::Nobody, _) => claimant.map_or(Race::Nobody, |side| Race::First(1 - side)),
            (first, _) => first,
        }
    }

    /// Once the round's points are added and its end is known.
    pub(super) fn award(&mut self, game: &Game, round: &ScoredRound, berg: Race) -> Vec<Stroke> {
        let Some(rules) = game.parts.goal.strokes else { return Vec::new() };
        let mut feats: Vec<(Side, Feat)> = Vec::new();
        if let Some(side) = round.all_tricks.map(|seat| game.side_of(seat)) {
            let declarers = game.side_of(round.declarer.unwrap_or(game.after(round.dealer, 1)));
            feats.push((side, if side == declarers { Feat::Match } else { Feat::CounterMatch }));
        }
        self.berg_taken |= berg != Race::Nobody;
        if let Race::First(side) = berg {
            feats.push((side, Feat::Berg));
        }
        if let Some(End::Won(side)) = self.end {
            feats.push((side, Feat::Win));
            if rules.schneider.is_some_and(|mark| self.totals[usize::from(1 - side)] < mark) {
                feats.push((side, Feat::Schneider));
            }
        }
        let stroke = |(side, feat): (Side, Feat)| {
            let strokes = rules.values[feat.place()].1;
            self.strokes[usize::from(side)] += strokes;
            let text = text!(format!("choice-stroke_values-{}", feat.name()));
            (strokes > 0).then(|| Stroke { side, kind: feat.name().into(), strokes, text })
        };
        feats.into_iter().filter_map(stroke).collect()
    }
}
