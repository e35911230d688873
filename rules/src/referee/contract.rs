//! Who plays what: from the bids, and from the round's own fields where the bids do not say.

use super::shape::{at_most, present};
use crate::cards::{CardSet, Ranking};
use crate::parts::{Auction, Bidding, Denied, OddCard, Stage};
use crate::{Card, Finding, Game, Refusal, Round, Seat, Trump, text};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contract<'a> {
    pub game: &'a Game,
    pub round: &'a Round,
    pub bidding: Bidding<'a>,
    pub dealer: Seat,
    pub declarer: Option<Seat>,
    pub trump: Option<Trump>,
    pub tricks_bid: Option<u8>,
    /// Whether two cards stay out of play.
    pub stays_out: bool,
}

impl<'a> Contract<'a> {
    /// An illegal bid is a finding, and the bids after it are not heard.
    pub fn of(game: &'a Game, round: &'a Round) -> Result<(Self, Option<Finding>), Refusal> {
        let dealer = round.dealer.unwrap_or(0);
        let mut bidding = Bidding::open(game, dealer, round.upcard);
        let illegal = round.bids().iter().enumerate().find_map(|(at, bid)| {
            let Some(objection) = bidding.objection(bid) else {
                bidding.hear(bid);
                return None;
            };
            let finding = Finding::new("illegal_bid", "bidding", format!("/bids/{at}"), objection);
            Some(Finding { seat: Some(bid.seat), ..finding })
        });
        let (declarer, trump, tricks_bid) = (round.declarer, round.trump, round.tricks_bid);
        let mut contract =
            Self { game, round, bidding, dealer, declarer, trump, tricks_bid, stays_out: false };
        if illegal.is_none() {
            contract.take_from_the_bids()?;
        }
        contract.stays_out = contract.odd_card_stays_out()?;
        at_most(round.tricks().len(), contract.tricks(), || "/tricks".into())?;
        if round.bela.is_some() && contract.trump.is_some_and(|trump| trump.suit().is_none()) {
            return Err(Refusal::invalid("/bela", text!("round-bela-without-trumps")));
        }
        Ok((contract, illegal))
    }

    pub fn passed(&self) -> bool {
        self.bidding.stage == Stage::Passed
    }

    pub fn tricks(&self) -> usize {
        self.game.tricks() - usize::from(self.stays_out)
    }

    /// The round under this contract, or under one that it may have had.
    pub fn deal(self, trump: Trump) -> Deal<'a> {
        let (game, round) = (self.game, self.round);
        let ranking = Ranking::new(game.parts.deck, trump);
        let set_aside = round.set_aside.iter().flatten().collect();
        Deal { game, round, contract: self, ranking, tricks: self.tricks(), set_aside }
    }

    fn take_from_the_bids(&mut self) -> Result<(), Refusal> {
        let bidding = self.bidding;
        match bidding.stage {
            Stage::Passed => return self.nothing_was_played(),
            Stage::Naming | Stage::Closed => {
                agree("declarer", &mut self.declarer, bidding.declarer)?;
                agree("trump", &mut self.trump, bidding.trump)?;
                agree("tricks_bid", &mut self.tricks_bid, bidding.tricks_bid)?;
            }
            Stage::Open | Stage::Schmeiss(_) => {
                if self.tricks_bid.is_some() && self.tricks_bid < bidding.tricks_bid {
                    return Err(against_the_bids("tricks_bid"));
                }
            }
        }
        if bidding.upcard_refused() && self.trump.is_some() && self.trump == self.upcard_suit() {
            return Err(against_the_bids("trump"));
        }
        Ok(())
    }

    /// Melds and hands come before the auction ends, so a passed round may have them.
    fn nothing_was_played(&self) -> Result<(), Refusal> {
        let round = self.round;
        let given = [
            ("declarer", round.declarer.is_some()),
            ("trump", round.trump.is_some()),
            ("tricks_bid", round.tricks_bid.is_some()),
            ("card_points", round.card_points.is_some()),
            ("trick_points", round.trick_points.is_some()),
            ("piles", round.piles.is_some()),
            ("tricks", !round.tricks().is_empty()),
            ("last_trick", round.last_trick.is_some()),
            ("all_tricks", round.all_tricks.is_some()),
            ("tricks_won", round.tricks_won.is_some()),
            ("bela", round.bela.is_some()),
            ("roem", round.roem.is_some()),
            ("set_aside", round.set_aside.is_some()),
            ("set_aside_points", round.set_aside_points.is_some()),
        ];
        match given.into_iter().find(|(_, given)| *given) {
            Some((field, _)) => {
                Err(Refusal::invalid(format!("/{field}"), text!("round-passed", field = field)))
            }
            None => Ok(()),
        }
    }

    fn upcard_suit(&self) -> Option<Trump> {
        self.round.upcard.map(|card| card.suit().into())
    }

    /// Whether the upcard's suit was taken, where the round shows it.
    fn upcard_taken(&self) -> Option<bool> {
        if self.bidding.upcard_refused() {
            return Some(false);
        }
        if self.bidding.stage == Stage::Closed {
            return Some(matches!(self.game.parts.auction, Auction::Upcard { .. }));
        }
        Some(self.upcard_suit()? == self.trump?)
    }

    fn odd_card_stays_out(&self) -> Result<bool, Refusal> {
        let (round, tricks) = (self.round, self.game.tricks());
        let Some(talon) = self.game.parts.talon else { return Ok(false) };
        if round.set_aside.is_some() || round.set_aside_points.is_some() {
            if self.upcard_taken() == Some(false) {
                let field =
                    if round.set_aside.is_some() { "/set_aside" } else { "/set_aside_points" };
                return Err(Refusal::invalid(field, text!("round-nothing-set-aside")));
            }
            return Ok(true);
        }
        // Without bids, a sixteenth trick shows that trump was named and no card laid aside.
        let every_card_played = || {
            let piled: usize = present(&round.piles).map(|(_, pile)| pile.len()).sum();
            let won: usize = present(&round.tricks_won).map(|(_, won)| usize::from(*won)).sum();
            [round.tricks().len(), won, piled / usize::from(self.game.seats)].contains(&tricks)
        };
        Ok(talon.odd_card == OddCard::StaysOut
            && self.upcard_taken().unwrap_or_else(|| !every_card_played()))
    }
}

fn agree<T: PartialEq>(field: &str, given: &mut Option<T>, bid: Option<T>) -> Result<(), Refusal> {
    if given.is_some() && bid.is_some() && *given != bid {
        return Err(against_the_bids(field));
    }
    *given = given.take().or(bid);
    Ok(())
}

fn against_the_bids(field: &str) -> Refusal {
    Refusal::invalid(format!("/{field}"), text!("round-against-bids", field = field))
}

/// A round under one contract.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deal<'a> {
    pub game: &'a Game,
    pub round: &'a Round,
    pub contract: Contract<'a>,
    pub ranking: Ranking,
    pub tricks: usize,
    pub set_aside: CardSet,
}

impl Deal<'_> {
    pub fn seats(&self) -> usize {
        usize::from(self.game.seats)
    }

    pub fn sides(&self) -> usize {
        usize::from(self.game.sides())
    }

    pub fn side_of(&self, seat: Seat) -> usize {
        usize::from(self.game.side_of(seat))
    }

    pub fn has_partners(&self) -> bool {
        self.seats() > self.sides()
    }

    /// What playing `card` after the cards `before` it says that a hand does not hold.
    pub fn denied(&self, before: &[Card], card: Card) -> Denied {
        self.game.parts.duties.denied(&self.ranking, self.has_partners(), before, card)
    }

    /// The tricks after which cards are drawn. They carry no duties.
    pub fn free_tricks(&self) -> usize {
        self.tricks - self.game.parts.hand
    }

    /// The cards that can be in play.
    pub fn cards(&self) -> CardSet {
        self.ranking.deck.cards() - self.set_aside
    }

    /// Whether every one of [`Self::cards`] is played.
    pub fn all_cards_played(&self) -> bool {
        self.cards().len() == self.tricks * self.seats()
    }
}
