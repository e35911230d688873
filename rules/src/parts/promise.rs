//! What a player says they will take, and how that is doubled.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    Nothing,
    Tricks,
    Points(Ladder),
    /// Every player says what they will count.
    Prediction,
}

impl Promise {
    pub fn ladder(self) -> Option<Ladder> {
        if let Self::Points(ladder) = self { Some(ladder) } else { None }
    }
}

/// The points that can be bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub least: i32,
    pub step: i32,
    pub most: i32,
    /// The bids above `most`, rising. The last promises every trick.
    pub beyond: &'static [i32],
    pub doubling: Doubling,
    /// The factor of a redouble, where there is one.
    pub redouble: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubling {
    InTurn,
    OutOfTurn,
    /// Out of turn too. A double or the highest bid ends the auction, and a double may still come
    /// until the second card falls.
    UntilTheSecondCard,
}

impl Ladder {
    pub fn bids(self) -> impl Iterator<Item = i32> + Clone {
        let steps = (self.least..=self.most).step_by(self.step.unsigned_abs() as usize);
        steps.chain(self.beyond.iter().copied())
    }

    pub fn has(self, points: i32) -> bool {
        self.bids().any(|bid| bid == points)
    }

    pub fn is_for_all_tricks(self, points: i32) -> bool {
        self.beyond.last() == Some(&points)
    }

    /// By how often the bid is doubled.
    pub fn factors(self) -> impl Iterator<Item = i32> {
        [1, 2].into_iter().chain(self.redouble)
    }
}
