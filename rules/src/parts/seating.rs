//! Who shares a score, who leads first, and who deals next.

use crate::Card;
use crate::named::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    /// Four play as two partnerships; fewer play each for themselves.
    PartnersOfFour,
    Alone,
}

impl Seating {
    pub fn sides(self, seats: u8) -> u8 {
        if (self, seats) == (Self::PartnersOfFour, 4) { 2 } else { seats }
    }
}

/// Who leads to the first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    AfterDealer,
    Declarer,
    /// The declarer of a contract whose order turns, and otherwise the seat after the dealer.
    DeclarerIfItTurns,
    /// Its holder leads it.
    Card(Card),
}

impl Opening {
    pub fn card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }
}

named!(NextDealer { NextSeat = "next_seat", Declarer = "declarer" });
