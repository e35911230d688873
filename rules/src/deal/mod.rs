//! What the evidence shows of a round: its contract, its tricks, and who held what. Counting,
//! scoring and the referee stand on this, in that order.

mod claims;
mod contract;
mod holdings;
mod melds;
mod memories;
mod replay;
mod row;
pub(crate) mod shape;

pub(crate) use claims::{Claim, Claims};
pub(crate) use contract::Contract;
pub(crate) use holdings::{Holdings, duplicate};
pub(crate) use memories::MOST_RECALLED;
pub(crate) use replay::{Replay, Replayed};
pub(crate) use shape::present;

use crate::cards::{CardSet, Ranking};
use crate::parts::{Denied, Opening};
use crate::text::Text;
use crate::{Card, Game, Refusal, Round, Seat, text};

/// A round under one contract. Its `ranking` is that of the first trick, which settles the card
/// values and the duties; [`Self::winner`] knows the order in each.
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
    /// The same deal, with more evidence or a dealer.
    pub fn told_as<'b>(&'b self, round: &'b Round) -> Deal<'b> {
        Deal { round, contract: self.contract.told_as(round), ..*self }
    }

    /// This deal under each style that it may have been played in.
    pub fn styles(self) -> impl Iterator<Item = Self> {
        let other = self.contract.in_the_other_style();
        [self].into_iter().chain(other.map(|contract| contract.deal(self.ranking.trump)))
    }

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
        self.contract.duties.denied(&self.ranking, self.has_partners(), before, card)
    }

    /// The place, counted from the lead, of the card that takes these in this trick.
    pub fn winner(&self, at: usize, cards: &[Card]) -> usize {
        self.ranking.in_trick(at).winner(cards)
    }

    /// Who must lead first. `None` where a card decides that, or a seat that is not known.
    pub fn first_leader(&self) -> Option<Seat> {
        match self.game.parts.opening {
            Opening::Card(_) => None,
            Opening::Declarer => self.contract.declarer,
            Opening::DeclarerIfItTurns if self.ranking.trump.turns() => self.contract.declarer,
            _ if self.round.dealer_is_open() => None,
            _ => Some(self.game.after(self.contract.dealer, 1)),
        }
    }

    /// How many cards count for this side without lying in a trick.
    pub fn discards(&self, side: usize) -> usize {
        if self.contract.declarers() == Ok(side) { self.game.parts.discards } else { 0 }
    }

    /// Whether every one of [`Self::cards`] counts for some side.
    pub fn all_cards_count(&self) -> bool {
        self.cards().len() == self.tricks * self.seats() + self.game.parts.discards
    }

    /// The tricks after which cards are drawn. They carry no duties.
    pub fn free_tricks(&self) -> usize {
        self.tricks - self.game.parts.hand
    }

    /// How many tricks the piles hold, if every side's is given.
    pub fn tricks_piled(&self) -> Option<usize> {
        let piles = self.round.piles.as_ref()?.iter();
        piles.map(|pile| Some(pile.as_ref()?.len() / self.seats())).sum()
    }

    /// Whether the table has stopped in mid-deal and turned its piles over.
    pub fn is_interrupted(&self) -> bool {
        let round = self.round;
        let closed =
            round.card_points.is_some() || round.trick_points.is_some() || round.went_out.is_some();
        round.has_ordered_piles()
            && !closed
            && self.tricks_piled().is_some_and(|piled| piled < self.tricks)
    }

    /// Whether the counts and piles are certainly those of a whole deal.
    pub fn is_played_out(&self) -> bool {
        self.round.forfeit.is_none() && self.round.went_out.is_none() && !self.is_interrupted()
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

/// The field without which a round has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Missing(pub &'static str);

impl Missing {
    pub fn text(self) -> Text {
        text!(format!("needed-{}", self.0))
    }
}

/// What the evidence shows of a round under one contract.
pub(crate) struct Examination<'a> {
    pub deal: Deal<'a>,
    pub replay: Replay,
    pub claims: Claims,
    pub holdings: Holdings,
}

impl<'a> Examination<'a> {
    pub fn of(deal: Deal<'a>) -> Result<Self, Refusal> {
        memories::check_the_order(deal.round, deal.tricks)?;
        let mut holdings = Holdings::shown(&deal);
        let replay = Replay::of(&deal, &holdings.dealt);
        holdings.follow(&deal, &replay);
        let claims = Claims::of(&deal, &replay, &holdings)?;
        Ok(Self { deal, replay, claims, holdings })
    }

    /// The cards that `hands`, `talon`, melds and Bela give a seat.
    pub fn given_to(&self, seat: Seat) -> CardSet {
        self.holdings.dealt[usize::from(seat)] | self.claims.of_seat(seat)
    }

    /// Those of them that no trick shows.
    pub fn unplayed(&self, seat: Seat) -> CardSet {
        self.given_to(seat) - self.replay.seen
    }
}
