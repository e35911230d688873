//! What a declarer has to achieve, and what follows if they do not.

use crate::options::named;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Settlement {
    /// No declarer fails.
    AsTaken,
    /// The declarers keep what they took, and pay for the tricks they are short.
    TricksBid { per_trick: i32, flat: i32 },
    /// The declarers need more than each other side.
    MostPoints(Contest),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest {
    /// What is compared, where a house rule decides that. Otherwise everything is.
    pub counted: Option<Counted>,
    pub failure: Failure,
    pub tie: Tie,
    /// Whether declarers write their Bela whatever the outcome.
    pub bela_is_safe: bool,
}

named!(Counted {
    Cards = "cards",
    CardsAndLastTrick = "cards_and_last_trick",
    Everything = "everything",
});

/// What the opponents of a failed declarer get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// All the cards and the last trick, whoever took them, and the declarers' melds.
    WholeDeal,
    /// The declarers' total, on top of their own.
    DeclarersTotal,
}

named!(Tie { DefenderScores = "defender_scores", Carried = "carried", Fails = "fails" });

#[derive(Clone, Copy, Debug)]
pub(crate) struct AllTricks {
    pub bonus: i32,
    pub defenders_too: bool,
}

impl AllTricks {
    pub const fn either_side(bonus: i32) -> Self {
        Self { bonus, defenders_too: true }
    }
}

named!(
    /// The points of a round, by when they count toward going out.
    Moment { Bela = "bela", Melds = "melds", Tricks = "tricks" }
);
