//! What to try next. This decides only how soon the search ends, never what it finds.

use super::board::{Board, MOST_MEMORIES, Places, REST, Seats, ones};
use super::{ByTrick, Clash, Facts};
use crate::Card;
use crate::cards::CardSet;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Guess {
    Start { memory: usize, places: Places },
    Leader { at: usize, seats: Seats },
    Cards { place: usize, cards: CardSet },
    Pile { pile: usize, card: Card },
}

impl Guess {
    pub fn make(self, board: &mut Board) {
        match self {
            Self::Start { memory, places } => board.starts[memory] &= places,
            Self::Leader { at, seats } => board.leaders[at] &= seats,
            Self::Cards { place, cards } => board.cards[place] &= cards,
            Self::Pile { pile, card } => board.give_to_pile(pile, CardSet::of(card)),
        }
    }

    /// Whether making it would change nothing.
    pub fn holds_on(self, board: &Board) -> bool {
        let mut made = *board;
        self.make(&mut made);
        made.size() == board.size()
    }

    pub fn rule_out(self, board: &mut Board) {
        match self {
            Self::Start { memory, places } => board.starts[memory] &= !places,
            Self::Leader { at, seats } => board.leaders[at] &= !seats,
            Self::Cards { place, cards } => board.cards[place] -= cards,
            Self::Pile { pile, card } => board.piles[pile] -= CardSet::of(card),
        }
    }
}

/// Turns first to the tricks and memories at which earlier guesses have failed.
pub(super) struct Guesser {
    tricks: ByTrick<usize>,
    memories: [usize; MOST_MEMORIES],
    attempt: usize,
    failures_left: usize,
    chance: u64,
}

impl Guesser {
    pub fn new(facts: &Facts) -> Self {
        // Tricks without duties are the easiest to fill, and come last.
        let tricks = std::array::from_fn(|at| if at < facts.deal.free_tricks() { 1 } else { 4 });
        Self { tricks, memories: [1; _], attempt: 0, failures_left: 0, chance: 1 }
    }

    pub fn start_afresh(&mut self) {
        self.attempt += 1;
        self.failures_left = 10 + 2 * self.attempt;
    }

    pub fn has_had_enough(&self) -> bool {
        self.failures_left == 0
    }

    pub fn learn(&mut self, facts: &Facts, guess: Guess, clash: Clash) {
        self.failures_left = self.failures_left.saturating_sub(1);
        match clash {
            Clash::Trick(at) => self.tricks[at] += 1,
            Clash::Memory(memory) => self.memories[memory] += 1,
            Clash::Elsewhere => {}
        }
        match guess {
            Guess::Start { memory, .. } => self.memories[memory] += 1,
            Guess::Leader { at, .. } => self.tricks[at.min(facts.deal.tricks - 1)] += 1,
            Guess::Cards { place, .. } => self.tricks[place / facts.seats] += 1,
            Guess::Pile { .. } => {}
        }
    }

    /// `None` once the board is settled.
    pub fn next(&mut self, facts: &Facts, board: &Board) -> Option<Guess> {
        // No one order suits all evidence, so the attempts take turns.
        let (broad, piles_first) = (self.attempt & 1 != 0, self.attempt & 2 != 0);
        self.last_trick(facts, board)
            .or_else(|| self.memory(facts, board))
            .or_else(|| piles_first.then(|| self.pile(facts, board)).flatten())
            .or_else(|| broad.then(|| self.in_a_trick(facts, board, true)).flatten())
            .or_else(|| self.in_a_trick(facts, board, false))
    }

    /// A count that includes the last trick says little until that is placed.
    fn last_trick(&mut self, facts: &Facts, board: &Board) -> Option<Guess> {
        let (totals, at) = (facts.totals.as_ref()?, facts.deal.tricks);
        let waits = |side: &usize| {
            totals[*side].trick_points.is_some()
                && totals[*side].points(facts, board, *side).is_none()
        };
        let side = self.any((0..facts.deal.sides()).filter(waits))?;
        Some(Guess::Leader { at, seats: facts.seats_of(side) })
    }

    fn memory(&mut self, facts: &Facts, board: &Board) -> Option<Guess> {
        let tricks = |memory: usize| {
            let starts = board.starts[memory];
            let first = starts.trailing_zeros() as usize / facts.seats;
            starts & !facts.of_tricks(first..first + 1) != 0
        };
        let open = (0..facts.memories.len()).filter(|memory| tricks(*memory));
        let memory = open
            .min_by_key(|at| 1024 * board.starts[*at].count_ones() as usize / self.memories[*at])?;
        let at = self.any(ones(board.starts[memory]))? / facts.seats;
        Some(Guess::Start { memory, places: facts.of_tricks(at..at + 1) })
    }

    /// The dearest card that is open goes to a pile, most likely to one that lacks many points.
    fn pile(&mut self, facts: &Facts, board: &Board) -> Option<Guess> {
        let (totals, ranking) = (facts.totals.as_ref()?, &facts.deal.ranking);
        let (mut lacking, mut open) = ([None; REST + 1], CardSet::EMPTY);
        for pile in (0..facts.deal.sides()).chain([REST]) {
            let Some(points) = totals[pile].points(facts, board, pile) else { continue };
            let sure = board.surely_in(pile);
            lacking[pile] = Some(points - ranking.worth(sure));
            open |= board.piles[pile] - sure;
        }
        let card = open
            .iter()
            .filter(|card| ranking.points(*card) > 0)
            .max_by_key(|card| ranking.points(*card))?;
        let untold = ranking.worth(open) - lacking.iter().flatten().sum::<i32>();
        let piles = (0..=REST).filter(|pile| board.piles[*pile].has(card));
        let lots = piles.flat_map(|pile| {
            std::iter::repeat_n(pile, 1 + lacking[pile].unwrap_or(untold).max(0) as usize / 4)
        });
        Some(Guess::Pile { pile: self.any(lots)?, card })
    }

    /// Goes to the trick with the fewest possibilities for its failures.
    fn in_a_trick(&mut self, facts: &Facts, board: &Board, suits_only: bool) -> Option<Guess> {
        let seats = facts.seats;
        let first = if suits_only { facts.deal.free_tricks() } else { 0 };
        let open = (first..facts.horizon(board))
            .filter_map(|at| Some((at, open_in(facts, board, at, suits_only)?)));
        let (at, open) = open.min_by_key(|(at, _)| {
            let cards: usize =
                board.cards[at * seats..][..seats].iter().map(|cards| cards.len()).sum();
            let size = cards * usize::from(board.leaders[*at].count_ones() as u8);
            1024 * size / self.tricks[*at]
        })?;
        Some(match open {
            Open::Leader => Guess::Leader { at, seats: 1 << self.any(ones(board.leaders[at]))? },
            Open::Card { place, led } => {
                let following = board.cards[place] & led;
                let likely = if following.is_empty() { board.cards[place] } else { following };
                let card = self.any(likely.iter())?;
                let cards = if suits_only { kind_of(facts, card, led) } else { CardSet::of(card) };
                Guess::Cards { place, cards }
            }
        })
    }

    /// By a fixed sequence, so that the same evidence always gets the same report.
    fn any<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.chance = self.chance.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        let count = choices.clone().count() as u64;
        choices.nth((((self.chance >> 32) * count) >> 32) as usize)
    }
}

enum Open {
    Leader,
    /// `led` is empty for the lead itself.
    Card {
        place: usize,
        led: CardSet,
    },
}

/// The first thing that a trick leaves open.
fn open_in(facts: &Facts, board: &Board, at: usize, suits_only: bool) -> Option<Open> {
    if !board.leaders[at].is_power_of_two() {
        return Some(Open::Leader);
    }
    let (leader, mut led) = (usize::from(board.leader(at)), CardSet::EMPTY);
    for seat in (leader..facts.seats).chain(0..leader) {
        let place = at * facts.seats + seat;
        let card = board.cards[place].first()?;
        let alike = if suits_only { kind_of(facts, card, led) } else { CardSet::of(card) };
        if !board.cards[place].within(alike) {
            return Some(Open::Card { place, led });
        }
        if seat == leader {
            led = CardSet::suit(card.suit());
        }
    }
    None
}

/// The cards that do the same to a trick: lead a suit, follow it, trump, or discard.
fn kind_of(facts: &Facts, card: Card, led: CardSet) -> CardSet {
    let discards = CardSet::ALL - led - facts.deal.ranking.trumps;
    if !led.is_empty() && discards.has(card) { discards } else { CardSet::suit(card.suit()) }
}
