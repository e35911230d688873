//! The two decks, and how their cards rank and count under a contract.

use std::hint::select_unpredictable;

use super::{Card, CardSet, Rank, Suit, Trump};
use crate::text;
use crate::text::Text;

/// French suits come as 32 cards with the ten high, Swiss suits as 36 with the ten low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    French,
    Swiss,
}

impl Pattern {
    pub fn as_str(self) -> &'static str {
        ["french", "swiss"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    pub pattern: Pattern,
    pub trump_jack: i32,
}

impl Deck {
    pub const FRENCH: Self = Self { pattern: Pattern::French, trump_jack: 20 };
    pub const SWISS: Self = Self { pattern: Pattern::Swiss, trump_jack: 20 };
    pub const HIGHEST_TRUMP_JACK: i32 = 30;

    pub fn cards(self) -> CardSet {
        match self.pattern {
            Pattern::French => CardSet::ALL - CardSet::rank(Rank::Six),
            Pattern::Swiss => CardSet::ALL,
        }
    }

    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(move |rank| self.cards().meets(CardSet::rank(*rank)))
    }

    /// What all the cards are worth, which is the same under every contract.
    pub fn points(self) -> i32 {
        132 + self.trump_jack
    }

    pub fn suit_name(self, suit: Suit) -> Text {
        text!(format!("suit-{}-{}", self.pattern.as_str(), suit.as_str()))
    }

    pub fn rank_name(self, rank: Rank) -> Text {
        text!(format!("rank-{}-{}", self.pattern.as_str(), rank.as_str()))
    }

    pub fn card_name(self, card: Card) -> Text {
        let (suit, rank) = (self.suit_name(card.suit()), self.rank_name(card.rank()));
        text!(format!("card-{}", self.pattern.as_str()), suit = suit, rank = rank)
    }

    pub fn contract_name(self, trump: Trump) -> Text {
        let without_trumps = || text!(format!("contract-{}", trump.as_str()));
        trump.suit().map_or_else(without_trumps, |suit| self.suit_name(suit))
    }
}

/// By rank: 6 7 8 9 10 J Q K A.
type ByRank = [u8; 9];

/// A deck under one contract.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranking {
    pub deck: Deck,
    pub trump: Trump,
    pub trumps: CardSet,
    /// Each for a plain suit, then for trumps. Looked up, since a processor cannot guess at cards.
    points: [ByRank; 2],
    strengths: [ByRank; 2],
}

impl Ranking {
    pub fn new(deck: Deck, trump: Trump) -> Self {
        let trumps = trump.suit().map_or(CardSet::EMPTY, |suit| CardSet::suit(suit) & deck.cards());
        let points = match trump {
            Trump::Obenabe => [[0, 0, 8, 0, 10, 2, 3, 4, 11]; 2],
            Trump::Undenufe => [[11, 0, 8, 0, 10, 2, 3, 4, 0]; 2],
            _ => {
                [[0, 0, 0, 0, 10, 2, 3, 4, 11], [0, 0, 0, 14, 10, deck.trump_jack as u8, 3, 4, 11]]
            }
        };
        let strengths = match deck.pattern {
            _ if trump == Trump::Undenufe => [[8, 7, 6, 5, 4, 3, 2, 1, 0]; 2],
            Pattern::French => [[0, 1, 2, 3, 7, 4, 5, 6, 8], [0, 1, 2, 7, 5, 8, 3, 4, 6]],
            Pattern::Swiss => [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 7, 3, 8, 4, 5, 6]],
        };
        Self { deck, trump, trumps, points, strengths }
    }

    pub fn points(&self, card: Card) -> i32 {
        self.points[usize::from(self.trumps.has(card))][card.rank() as usize].into()
    }

    pub fn worth(&self, cards: CardSet) -> i32 {
        cards.iter().map(|card| self.points(card)).sum()
    }

    /// Within its suit, a stronger card beats a weaker one.
    pub fn strength(&self, card: Card) -> u8 {
        self.strengths[usize::from(self.trumps.has(card))][card.rank() as usize]
    }

    pub fn beats(&self, card: Card, best: Card) -> bool {
        let stronger = self.strength(card) > self.strength(best);
        select_unpredictable(card.suit() == best.suit(), stronger, self.trumps.has(card))
    }

    /// The place, counted from the lead, of the card that takes these.
    pub fn winner(&self, trick: &[Card]) -> usize {
        (1..trick.len()).fold(0, |best, place| {
            select_unpredictable(self.beats(trick[place], trick[best]), place, best)
        })
    }

    /// The trumps that would take a trick from this card.
    pub fn trumps_over(&self, best: Card) -> CardSet {
        if !self.trumps.has(best) {
            return self.trumps;
        }
        self.trumps.iter().filter(|trump| self.beats(*trump, best)).collect()
    }

    /// King and queen of trumps; nothing in a contract without trumps.
    pub fn bela(&self) -> CardSet {
        self.trumps & (CardSet::rank(Rank::King) | CardSet::rank(Rank::Queen))
    }
}
