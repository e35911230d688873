//! Which counts a deck can produce, and with how many cards.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::{CardSet, Deck, Ranking, Values};
use crate::named::Named;

/// For each number of points, a bit for every number of cards that can be worth as much.
#[derive(Clone, Debug)]
pub(crate) struct Sums(Vec<u64>);

impl Sums {
    /// The sums of the deck less the cards that are known to be `out`.
    pub fn of(ranking: &Ranking, out: CardSet) -> Cow<'static, Self> {
        const JACKS: usize = Deck::HIGHEST_TRUMP_JACK as usize + 1;
        const TABLES: usize = Values::VALUES.len();
        static WHOLE_DECKS: [[[OnceLock<Sums>; JACKS]; TABLES]; 2] =
            [const { [const { [const { OnceLock::new() }; JACKS] }; TABLES] }; 2];
        let deck = ranking.deck;
        let work_out = || Self::work_out(ranking, deck.cards() - out);
        if !out.is_empty() {
            return Cow::Owned(work_out());
        }
        let kept = &WHOLE_DECKS[deck.pattern as usize][ranking.values as usize];
        Cow::Borrowed(kept[deck.trump_jack as usize].get_or_init(work_out))
    }

    fn work_out(ranking: &Ranking, cards: CardSet) -> Self {
        let mut sizes = vec![0; ranking.worth(cards) as usize + 1];
        sizes[0] = 1;
        for points in cards.iter().map(|card| ranking.points(card) as usize) {
            for sum in (points..sizes.len()).rev() {
                sizes[sum] |= sizes[sum - points] << 1;
            }
        }
        Self(sizes)
    }

    fn sizes(&self, points: i32) -> u64 {
        usize::try_from(points).ok().and_then(|points| self.0.get(points)).copied().unwrap_or(0)
    }

    pub fn some_cards_make(&self, points: i32) -> bool {
        self.sizes(points) != 0
    }

    pub fn so_many_make(&self, cards: usize, points: i32) -> bool {
        self.sizes(points) >> cards & 1 == 1
    }
}
