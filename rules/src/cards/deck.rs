//! The two decks, and how their cards rank and count under a contract.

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

/// A deck under one contract.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranking {
    pub deck: Deck,
    pub trump: Trump,
    pub trumps: CardSet,
}

impl Ranking {
    pub fn new(deck: Deck, trump: Trump) -> Self {
        let trumps = trump.suit().map_or(CardSet::EMPTY, |suit| CardSet::suit(suit) & deck.cards());
        Self { deck, trump, trumps }
    }

    pub fn points(&self, card: Card) -> i32 {
        // By rank: 6 7 8 9 10 J Q K A.
        let by_rank = match self.trump {
            Trump::Obenabe => [0, 0, 8, 0, 10, 2, 3, 4, 11],
            Trump::Undenufe => [11, 0, 8, 0, 10, 2, 3, 4, 0],
            _ if self.trumps.has(card) => [0, 0, 0, 14, 10, self.deck.trump_jack, 3, 4, 11],
            _ => [0, 0, 0, 0, 10, 2, 3, 4, 11],
        };
        by_rank[card.rank() as usize]
    }

    pub fn worth(&self, cards: CardSet) -> i32 {
        cards.iter().map(|card| self.points(card)).sum()
    }

    /// Within its suit, a stronger card beats a weaker one.
    pub fn strength(&self, card: Card) -> u8 {
        let by_rank = match (self.deck.pattern, self.trumps.has(card)) {
            _ if self.trump == Trump::Undenufe => [8, 7, 6, 5, 4, 3, 2, 1, 0],
            (Pattern::French, false) => [0, 1, 2, 3, 7, 4, 5, 6, 8],
            (Pattern::French, true) => [0, 1, 2, 7, 5, 8, 3, 4, 6],
            (Pattern::Swiss, false) => [0, 1, 2, 3, 4, 5, 6, 7, 8],
            (Pattern::Swiss, true) => [0, 1, 2, 7, 3, 8, 4, 5, 6],
        };
        by_rank[card.rank() as usize]
    }

    pub fn beats(&self, card: Card, best: Card) -> bool {
        if card.suit() == best.suit() {
            self.strength(card) > self.strength(best)
        } else {
            self.trumps.has(card)
        }
    }

    /// The place, counted from the lead, of the card that takes these.
    pub fn winner(&self, trick: &[Card]) -> usize {
        (1..trick.len())
            .fold(0, |best, place| if self.beats(trick[place], trick[best]) { place } else { best })
    }

    /// The trumps that would take a trick from this card.
    pub fn trumps_over(&self, best: Card) -> CardSet {
        self.trumps.iter().filter(|trump| self.beats(*trump, best)).collect()
    }

    /// King and queen of trumps; nothing in a contract without trumps.
    pub fn bela(&self) -> CardSet {
        self.trumps & (CardSet::rank(Rank::King) | CardSet::rank(Rank::Queen))
    }
}
