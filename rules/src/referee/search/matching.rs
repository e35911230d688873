//! Every card lies in exactly one place. This finds one way to deal them out, and then removes
//! what no such way allows: three players cannot all be out of a suit of which more cards remain
//! than the fourth can hold.

use super::board::Board;
use super::{Clash, Facts};
use crate::Card;
use crate::cards::CardSet;

/// By card: the place that has it.
type Holders = [usize; Card::COUNT];

pub(super) fn narrow(facts: &Facts, board: &mut Board) -> Result<(), Clash> {
    let (mut holders, mut free) = ([0; Card::COUNT], facts.deal.cards());
    for place in 0..facts.places {
        board.dealt[place].take_if(|card| !board.cards[place].has(*card));
        if let Some(card) = board.dealt[place] {
            (holders[card.index()], free) = (place, free.without(card));
        }
    }
    for place in 0..facts.places {
        let mut asked = CardSet::EMPTY;
        if board.dealt[place].is_none() && !serve(board, place, &mut holders, &mut free, &mut asked)
        {
            let at = place / facts.seats;
            return Err(if at < facts.deal.tricks { Clash::Trick(at) } else { Clash::Elsewhere });
        }
    }
    // A place can have another card only by an exchange that goes round in a circle.
    let mut left = facts.deal.cards();
    while let Some(card) = left.first() {
        let wishes = |card: Card| board.cards[holders[card.index()]] & left;
        let (mut reached, mut new) = (CardSet::EMPTY, CardSet::of(card));
        while !new.is_empty() {
            reached |= new;
            new = new.iter().map(wishes).collect::<CardSet>() - reached;
        }
        let (mut circle, mut new) = (CardSet::EMPTY, CardSet::of(card));
        while !new.is_empty() {
            circle |= new;
            new = (reached - circle).iter().filter(|other| wishes(*other).meets(new)).collect();
        }
        circle.iter().for_each(|card| board.cards[holders[card.index()]] &= circle);
        left -= circle;
    }
    Ok(())
}

/// Gives a place a free card, or one whose holder can be served with another.
fn serve(
    board: &mut Board,
    place: usize,
    holders: &mut Holders,
    free: &mut CardSet,
    asked: &mut CardSet,
) -> bool {
    let wishes = board.cards[place];
    let card = (wishes & *free).first().or_else(|| {
        wishes.iter().find(|card| {
            asked.insert(*card) && serve(board, holders[card.index()], holders, free, asked)
        })
    });
    let Some(card) = card else { return false };
    (board.dealt[place], holders[card.index()], *free) = (Some(card), place, free.without(card));
    true
}
