//! The two decks, and how their cards rank and count under a contract.

use std::hint::select_unpredictable;

use super::{Card, CardSet, Rank, Suit, Trump, Values};
use crate::named::named;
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
    /// Otherwise the six takes the ace's 11 where the lowest card wins.
    pub ace_keeps_eleven: bool,
}

impl Deck {
    pub const FRENCH: Self =
        Self { pattern: Pattern::French, trump_jack: 20, ace_keeps_eleven: false };
    pub const SWISS: Self = Self { pattern: Pattern::Swiss, ..Self::FRENCH };
    pub const HIGHEST_TRUMP_JACK: i32 = 30;

    /// The Swiss deck, with the 11 of undenufe where the table has it.
    pub fn swiss(eleven: Eleven) -> Self {
        Self { ace_keeps_eleven: eleven == Eleven::Ace, ..Self::SWISS }
    }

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

named!(Eleven { Six = "six", Ace = "ace" });

/// By rank: 6 7 8 9 10 J Q K A.
type ByRank = [u8; 9];

/// A deck under one contract, in one trick. Card values are the same in every trick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranking {
    pub deck: Deck,
    pub trump: Trump,
    /// The cards that beat another suit. Where every suit is trumps, none does.
    pub trumps: CardSet,
    pub values: Values,
    pub low_wins: bool,
    /// Each for a plain suit, then for trumps. Looked up, since a processor cannot guess at cards.
    points: [ByRank; 2],
    strengths: [ByRank; 2],
}

impl Ranking {
    /// In the first trick.
    pub fn new(deck: Deck, trump: Trump) -> Self {
        let trumps = trump.suit().map_or(CardSet::EMPTY, |suit| CardSet::suit(suit) & deck.cards());
        let values = match trump.values() {
            Values::Undenufe if deck.ace_keeps_eleven => Values::Obenabe,
            values => values,
        };
        let points = match values {
            Values::WithTrumps => {
                [[0, 0, 0, 0, 10, 2, 3, 4, 11], [0, 0, 0, 14, 10, deck.trump_jack as u8, 3, 4, 11]]
            }
            Values::Obenabe => [[0, 0, 8, 0, 10, 2, 3, 4, 11]; 2],
            Values::Undenufe => [[11, 0, 8, 0, 10, 2, 3, 4, 0]; 2],
            Values::NoTrumps => [[0, 0, 0, 0, 10, 2, 3, 4, 19]; 2],
            Values::AllTrumps => [[0, 0, 0, 9, 5, 14, 1, 3, 6]; 2],
        };
        let [plain, of_trumps] = match deck.pattern {
            Pattern::French => [[0, 1, 2, 3, 7, 4, 5, 6, 8], [0, 1, 2, 7, 5, 8, 3, 4, 6]],
            Pattern::Swiss => [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 7, 3, 8, 4, 5, 6]],
        };
        let strengths = [if values == Values::AllTrumps { of_trumps } else { plain }, of_trumps];
        Self { deck, trump, trumps, values, low_wins: false, points, strengths }.in_trick(0)
    }

    /// Tricks count from 0.
    pub fn in_trick(mut self, trick: usize) -> Self {
        if self.low_wins != self.trump.low_wins(trick) {
            self.low_wins = !self.low_wins;
            self.strengths = self.strengths.map(|by_rank| by_rank.map(|strength| 8 - strength));
        }
        self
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

    /// Every king and queen that can be announced together.
    pub fn belas(&self) -> impl Iterator<Item = CardSet> {
        let is_trumps =
            |suit: &Suit| self.values == Values::AllTrumps || self.trump.suit() == Some(*suit);
        let pair =
            |suit| [Rank::Queen, Rank::King].map(|rank| Card::new(suit, rank)).iter().collect();
        Suit::ALL.into_iter().filter(is_trumps).map(pair)
    }
}
