//! The ways to settle who plays what.

use super::{Ladder, Promise};
use crate::Call;
use crate::named::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Auction {
    /// Chance gives the trump, and nobody calls.
    Silent,
    /// Chance gives the trump, and each in turn predicts aloud.
    Predictions,
    /// Each may take the upcard's suit; then each may name another.
    Upcard { schmeiss: Option<Schmeiss>, all_pass: AllPass },
    /// Each may name a suit, or take an upcard's, once.
    Once { upcard: bool, dealer_first: bool, all_pass: AllPass },
    /// The first seat must name the contract.
    FirstNames,
    /// Each promises more than the last, or passes.
    Rising,
    /// The first seat names the contract, or makes its partner do so.
    Shove,
    /// Each names an open row or shoves to the next seat, until the first has to name one.
    ShoveOn,
}

named!(AllPass {
    Redeal = "redeal",
    FirstSeatNames = "first_seat_names",
    /// The dealer, who calls last, may not pass.
    DealerNames = "dealer_names",
});

named!(
    /// Who declares when a schmeiss on the upcard is refused.
    Schmeiss { Caller = "caller", Refuser = "refuser" }
);

impl Auction {
    pub fn calls(self, promise: Promise) -> &'static [Call] {
        use Call::*;
        match (self, promise) {
            (Self::Silent, _) => &[],
            (Self::Predictions, _) => &[Points],
            (Self::Upcard { schmeiss: Some(_), .. }, _) => {
                &[Pass, Take, Name, Schmeiss, Accept, Refuse]
            }
            (Self::Upcard { .. } | Self::Once { upcard: true, .. }, _) => &[Pass, Take, Name],
            (Self::Once { .. }, _) => &[Pass, Name],
            (Self::FirstNames, _) => &[Name],
            (Self::Rising, Promise::Points(Ladder { redouble: None, .. })) => {
                &[Pass, Points, Double]
            }
            (Self::Rising, Promise::Points(_)) => &[Pass, Points, Double, Redouble],
            (Self::Rising, _) => &[Pass, Tricks, Name],
            (Self::Shove | Self::ShoveOn, _) => &[Name, Shove],
        }
    }

    pub fn has_upcard(self) -> bool {
        matches!(self, Self::Upcard { .. } | Self::Once { upcard: true, .. })
    }

    /// How many passes it takes until nobody has declared, and what follows then.
    pub fn all_pass(self, seats: u8) -> Option<(u8, AllPass)> {
        match self {
            Self::Upcard { all_pass, .. } => Some((2 * seats, all_pass)),
            Self::Once { all_pass, .. } => Some((seats, all_pass)),
            Self::Rising => Some((seats, AllPass::Redeal)),
            _ => None,
        }
    }

    /// So many opening passes end the round with no score.
    pub fn passes_to_redeal(self, seats: u8) -> Option<u8> {
        self.all_pass(seats).filter(|(_, then)| *then == AllPass::Redeal).map(|(passes, _)| passes)
    }
}
