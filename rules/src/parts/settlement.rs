//! What a declarer has to achieve, and what follows if they do not.

use crate::named::named;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Settlement {
    /// The table does its own scoring, and each side writes the number that it is given.
    AsGiven,
    /// No declarer fails.
    AsTaken,
    /// The declarers keep what they took, and pay for the tricks they are short.
    TricksBid { per_trick: i32, flat: i32 },
    /// The declarers need more than each other side.
    MostPoints(Contest),
    /// The declarers need the points that they bid.
    PointsBid(Stakes),
    /// Each writes how far the count is from the prediction.
    Distance { exact_bonus: i32 },
    /// The declarers write their count into a row of the board.
    Row(RowScore),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest {
    /// What is compared, where a house rule decides that. Otherwise everything is.
    pub counted: Option<Counted>,
    /// Whether the opponents count as one side, in melds too.
    pub against_all: bool,
    pub failure: Failure,
    pub tie: Tie,
    /// Whether declarers write their Bela whatever the outcome.
    pub bela_is_safe: bool,
}

impl Contest {
    /// Everything counts, against each opponent apart.
    pub const fn new(failure: Failure, tie: Tie) -> Self {
        Self { counted: None, against_all: false, failure, tie, bela_is_safe: false }
    }
}

named!(Counted {
    Cards = "cards",
    CardsAndLastTrick = "cards_and_last_trick",
    Everything = "everything",
});

named!(
    /// What the opponents of a failed declarer get.
    Failure {
        /// All the cards and the last trick, whoever took them, and the declarers' melds.
        WholeDeal = "whole_deal",
        /// The best of them adds the declarers' total to their own.
        BestOpponent = "best_opponent",
        EachOpponent = "each_opponent",
        /// Only their own.
        Vanish = "vanish",
    }
);

named!(Tie { DefenderScores = "defender_scores", Carried = "carried", Fails = "fails", BothWrite = "both_write" });

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stakes {
    /// What counts toward the bid.
    pub counted: Counted,
    /// Whether the declarers also need more than the defenders.
    pub must_outscore: bool,
    /// Without one, both sides keep their points and the winners add the bid.
    pub pot: Option<Pot>,
}

/// What the winners of a lost or doubled contract write, while the losers write nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pot {
    pub base: i32,
    pub doubles: Doubles,
    pub written: Written,
    /// In place of base and bid, where every trick was bid; 0 where that is not played.
    pub all_tricks_flat: i32,
    pub bela_is_safe: bool,
}

named!(Doubles { Bid = "bid", BaseAndBid = "base_and_bid" });

named!(Written { MadeAndBid = "made_and_bid", Made = "made", Bid = "bid" });

#[derive(Clone, Copy, Debug)]
pub(crate) struct RowScore {
    /// Whether a count is written in tens, before the row's factor.
    pub tens: bool,
    /// For every trick, after the factor.
    pub match_premium: i32,
    /// Off the count of declarers who take no trick.
    pub counter_match_penalty: i32,
    pub defenders_write: bool,
}

named!(Rounding { None = "none", Tens = "tens" });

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
