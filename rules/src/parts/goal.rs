//! What a match is played for, when it ends, and who is ahead.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::named::named;
use crate::{Finish, Side};

/// Which total is best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GoalDirection)]
pub enum Direction {
    #[default]
    Highest,
    Lowest,
}

impl Direction {
    /// 1 or -1: points times this are better the higher they are.
    pub fn sign(self) -> i32 {
        if self == Self::Highest { 1 } else { -1 }
    }

    /// Each side's place, from 1. Level sides share one, and the next is skipped: 1, 2, 2, 4.
    /// A `winner` is first alone whatever its total, since a match can be won by going out.
    pub fn places(self, totals: &[i32], winner: Option<Side>) -> Vec<u8> {
        let merit = |side: usize| {
            (
                winner.map(usize::from) == Some(side),
                i64::from(totals[side]) * i64::from(self.sign()),
            )
        };
        let sides = 0..totals.len();
        let ahead_of = |side| sides.clone().filter(|other| merit(*other) > merit(side)).count();
        sides.clone().map(|side| u8::try_from(ahead_of(side) + 1).unwrap_or(u8::MAX)).collect()
    }

    /// The side that is ahead alone.
    pub fn leader(self, totals: &[i32]) -> Option<Side> {
        let mut first = (0..).zip(self.places(totals, None)).filter(|(_, place)| *place == 1);
        let (side, _) = first.next()?;
        first.next().is_none().then_some(side)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub direction: Direction,
    pub ending: Ending,
    /// What follows a last round that leaves the best totals level.
    pub level: Level,
    /// Whether only a side that took a trick in the round can reach the target in it.
    pub needs_a_trick: bool,
    /// Where a match can end in mid-deal.
    pub going_out: Option<GoingOut>,
    pub strokes: Option<Strokes>,
}

impl Goal {
    /// The highest total wins, after a whole round.
    pub const fn highest(ending: Ending) -> Self {
        Self {
            direction: Direction::Highest,
            ending,
            level: Level::Draw,
            needs_a_trick: false,
            going_out: None,
            strokes: None,
        }
    }

    pub fn target(&self) -> Option<i32> {
        if let Ending::Target(target) = self.ending { Some(target) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Target(i32),
    Rounds(u32),
    FullBoard,
}

impl From<Finish> for Goal {
    fn from(finish: Finish) -> Self {
        let rounds = Ending::Rounds(finish.rounds.unwrap_or(1));
        Self::highest(finish.target.map_or(rounds, Ending::Target))
    }
}

named!(Level { Draw = "draw", PlayOn = "play_on" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoingOut {
    /// The first side at the target wins, counting in this order. `by_claim`: after the first trick
    /// it is the first to say so.
    First { order: [Moment; 3], by_claim: bool },
    /// Only a defender can, by claiming it.
    DefendersClaim,
}

named!(
    /// The points of a round, by when they count toward going out.
    Moment { Bela = "bela", Melds = "melds", Tricks = "tricks" }
);

/// A second tally beside the points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strokes {
    /// In the order of [`Feat`].
    pub values: [(Feat, i32); 5],
    /// The total that the first side to reach it is rewarded for.
    pub berg: Option<i32>,
    pub berg_by: BergBy,
    /// The total that a loser must reach.
    pub schneider: Option<i32>,
}

named!(Feat {
    Win = "win",
    Berg = "berg",
    Match = "match",
    CounterMatch = "counter_match",
    Schneider = "schneider",
});

named!(BergBy { First = "first", RoundTotal = "round_total" });
