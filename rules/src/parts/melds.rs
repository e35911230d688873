//! What melds are worth, and which of two is the better.

use crate::cards::{CardSet, Ranking};
use crate::named::named;
use crate::options::HouseRules;
use crate::text::Text;
use crate::{Rank, text};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Melds {
    pub whose: WhoseMelds,
    /// For three to nine cards.
    pub runs: [i32; 7],
    /// By rank; 0 where four of it are no meld.
    pub fours: [i32; 9],
    /// Whether a card may serve in a run and in a four.
    pub share_cards: bool,
    pub precedence: Precedence,
    pub level: LevelMelds,
    pub trickless: Trickless,
    /// Announced from the deal to the first card. Otherwise during the first trick.
    pub before_the_first_card: bool,
    /// Whether one that was announced and cannot be shown scores for the opponents.
    pub unshown_change_sides: bool,
    /// Whether all eight cards of a suit win the match.
    pub whole_suit_wins: bool,
}

named!(WhoseMelds { All = "all", BestSide = "best_side", None = "none" });

named!(
    /// What becomes of the melds of a side that takes no trick.
    Trickless { Kept = "kept", Lost = "lost", ChangeSides = "change_sides" }
);

/// What parts melds of equal worth. Height follows in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precedence {
    /// More cards.
    Length,
    /// A four, and then more cards.
    FourThenLength,
    /// Nothing else.
    TopCard,
    /// A four beats a run, and fours rank as in a trick.
    FourOverRun,
}

/// What parts melds of equal worth and height. Seats count from the leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelMelds {
    /// Melds that stay level cancel out.
    Trumps,
    TrumpsThenSeat,
    Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Run(u8),
    Four(Rank),
}

impl Shape {
    pub fn of(cards: CardSet) -> Option<Self> {
        let (top, length) = (cards.last()?, cards.len() as u8);
        if cards == CardSet::rank(top.rank()) {
            return Some(Self::Four(top.rank()));
        }
        (CardSet::run(top, length) == Some(cards)).then_some(Self::Run(length))
    }

    pub fn name(self, deck: crate::cards::Deck) -> Text {
        match self {
            Self::Run(length) => text!("meld-run", length = length),
            Self::Four(rank) => {
                text!(format!("meld-four-{}", deck.pattern.as_str()), rank = rank.as_str())
            }
        }
    }
}

/// Higher is better.
pub(crate) type Strength = (i32, usize, u8, bool, u8);

impl Melds {
    /// As Belote counts them.
    pub const FRENCH: Self = Self {
        whose: WhoseMelds::BestSide,
        runs: [20, 50, 100, 100, 100, 100, 100],
        fours: [0, 0, 0, 150, 100, 200, 100, 100, 100],
        share_cards: false,
        precedence: Precedence::FourOverRun,
        level: LevelMelds::Trumps,
        trickless: Trickless::ChangeSides,
        before_the_first_card: false,
        unshown_change_sides: false,
        whole_suit_wins: false,
    };

    /// Weis, as Jass and Schieber count it.
    pub fn swiss(house: &mut HouseRules, whose: WhoseMelds, four_jacks: i32) -> Option<Self> {
        let whose = house.choice("melds", whose);
        let four_jacks = house.points("four_jacks", four_jacks);
        Self {
            whose,
            runs: [20, 50, 100, 150, 200, 250, 300],
            fours: [100, 100, 100, 150, 100, four_jacks, 100, 100, 100],
            share_cards: house.switch("melds_share_cards", true),
            precedence: Precedence::Length,
            level: LevelMelds::TrumpsThenSeat,
            trickless: house.choice("trickless_melds", Trickless::Kept),
            ..Self::FRENCH
        }
        .if_played()
    }

    /// Small Weis: no run above 100, and no four below the nines.
    pub fn small(mut self) -> Self {
        self.fours[..Rank::Nine as usize].fill(0);
        Self { runs: self.runs.map(|points| points.min(100)), ..self }
    }

    pub fn if_played(self) -> Option<Self> {
        (self.whose != WhoseMelds::None).then_some(self)
    }

    /// `None` where it is no meld in this game.
    pub fn points(&self, shape: Shape) -> Option<i32> {
        let points = match shape {
            Shape::Run(length) => *self.runs.get(usize::from(length).checked_sub(3)?)?,
            Shape::Four(rank) => self.fours[rank as usize],
        };
        (points > 0).then_some(points)
    }

    /// `after_leader` is how many places after the first trick's leader its holder sits.
    pub fn strength(
        &self,
        ranking: &Ranking,
        shape: Shape,
        cards: CardSet,
        after_leader: u8,
    ) -> Strength {
        let top = cards.last().map_or(Rank::Six, |card| card.rank());
        let height = if ranking.low_wins { 8 - top as u8 } else { top as u8 };
        let (kind, height) = match (self.precedence, shape) {
            (Precedence::FourThenLength, Shape::Four(_)) => (usize::MAX, height),
            (Precedence::Length | Precedence::FourThenLength, _) => (cards.len(), height),
            (Precedence::FourOverRun, Shape::Four(_)) => {
                (1, (cards - ranking.trumps).first().map_or(0, |card| ranking.strength(card)))
            }
            _ => (0, height),
        };
        let trumps = self.level != LevelMelds::Seat && cards.within(ranking.trumps);
        let seat = if self.level == LevelMelds::Trumps { 0 } else { 4 - after_leader };
        (self.points(shape).unwrap_or(0), kind, height, trumps, seat)
    }
}
