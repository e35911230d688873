//! The talon: the winner draws first, and nobody plays a card before drawing it.

use super::board::{Board, Seats, below, ones};
use super::{Clash, Facts};
use crate::Card;
use crate::cards::CardSet;
use crate::deal::{Deal, Holdings, present};
use crate::game::BySeat;

#[derive(Clone, Debug)]
pub(super) struct Draws {
    /// The trick after which a card was drawn, and how many seats after the winner.
    pub known: Vec<(usize, usize, Card)>,
    shown: CardSet,
    /// The cards of each first hand that nobody has shown.
    unshown: BySeat<usize>,
}

impl Draws {
    pub fn of(deal: &Deal, hands: &Holdings) -> Option<Self> {
        let (seats, free) = (deal.seats(), deal.free_tricks());
        let drawn = present(&deal.round.talon).map(|(at, card)| (at / seats, at % seats, *card));
        let known: Vec<_> = drawn.filter(|(after, ..)| *after < free).collect();
        let held: CardSet = hands.dealt.into_iter().collect();
        let shown = held | known.iter().map(|(.., card)| card).collect();
        let unshown = hands.dealt.map(|hand| deal.game.parts.hand.saturating_sub(hand.len()));
        (free > 0 && !shown.is_empty()).then_some(Self { known, shown, unshown })
    }
}

pub(super) fn narrow(facts: &Facts, board: &mut Board) -> Result<(), Clash> {
    let Some(draws) = &facts.draws else { return Ok(()) };
    let seats = facts.seats;
    let turned =
        |some: Seats, by: usize| (some << by | some >> (seats - by)) & below(seats) as Seats;
    // By trick: the seats that certainly drew a known card after it.
    let mut drew_known = super::ByTrick::<Seats>::default();
    let mut known_draws = super::ByTrick::<usize>::default();
    for &(after, turn, card) in &draws.known {
        let holders = ones(board.places_of(card)).fold(0, |all, place| all | 1 << (place % seats));
        board.leaders[after + 1] &= turned(holders, seats - turn);
        let drawers = turned(board.leaders[after + 1], turn);
        if drawers == 0 {
            return Err(Clash::Trick(after));
        }
        board.confine(CardSet::of(card), facts.of_seats(drawers));
        known_draws[after] += 1;
        if known_draws[after] == seats {
            drew_known[after] = Seats::MAX;
        } else if drawers.is_power_of_two() {
            drew_known[after] |= drawers;
        }
    }
    for seat in 0..seats {
        // How many more cards that nobody has shown the seat can have had by now.
        let mut spare = draws.unshown[seat];
        for (at, drew_known) in drew_known.iter().enumerate().take(facts.deal.free_tricks()) {
            if !board.cards[at * seats + seat].meets(draws.shown) {
                spare = spare.checked_sub(1).ok_or(Clash::Trick(at))?;
            }
            for earlier in (0..=at).filter(|_| spare == 0) {
                let cards = &mut board.cards[earlier * seats + seat];
                if cards.meets(draws.shown) {
                    *cards &= draws.shown;
                }
            }
            spare += usize::from(drew_known >> seat & 1 == 0);
        }
    }
    Ok(())
}
