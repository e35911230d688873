//! The play of the six games, written out plainly and apart from the engine, to judge it by.

use jasskeeper_rules::{Card, Game, Options, Rank, Round, Suit, Trick, Trump, simulate};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::tables::Rng;

pub struct Model {
    game: &'static str,
    seats: usize,
    options: Options,
    trump: Trump,
}

/// A card that was played against the rules.
#[derive(Debug, PartialEq)]
pub struct Offence {
    pub trick: u8,
    pub seat: u8,
    pub card: Card,
    pub legal: Vec<Card>,
}

pub struct Deal {
    pub round: Round,
    pub model: Model,
    /// Each trick's winner and cards.
    pub tricks: Vec<(u8, Vec<Card>)>,
    pub offence: Option<Offence>,
}

impl Model {
    fn is_swiss(&self) -> bool {
        matches!(self.game, "jass" | "schieber")
    }

    fn is_trump(&self, card: Card) -> bool {
        self.trump.suit() == Some(card.suit())
    }

    pub fn last_trick(&self) -> i32 {
        if self.is_swiss() { 5 } else { 10 }
    }

    pub fn number(&self, option: &str) -> Option<i32> {
        self.options.0.get(option)?.as_i64()?.try_into().ok()
    }

    pub fn worth(&self, cards: &[Card]) -> i32 {
        let points = |card: &Card| match (card.rank(), self.trump) {
            (Rank::Jack, _) if self.is_trump(*card) => self.number("trump_jack").unwrap_or(20),
            (Rank::Nine, _) if self.is_trump(*card) => 14,
            (Rank::Eight, Trump::Obenabe | Trump::Undenufe) => 8,
            (Rank::Ace, Trump::Undenufe) => 0,
            (Rank::Six, Trump::Undenufe) | (Rank::Ace, _) => 11,
            (Rank::Ten, _) => 10,
            (Rank::King, _) => 4,
            (Rank::Queen, _) => 3,
            (Rank::Jack, _) => 2,
            _ => 0,
        };
        cards.iter().map(points).sum()
    }

    /// Lower is better.
    fn place(&self, card: Card) -> usize {
        use Rank::{Ace, Eight, Jack, King, Nine, Queen, Seven, Six, Ten};
        let high_to_low = match (self.is_swiss(), self.is_trump(card)) {
            _ if self.trump == Trump::Undenufe => Rank::ALL,
            (true, false) => [Ace, King, Queen, Jack, Ten, Nine, Eight, Seven, Six],
            (true, true) => [Jack, Nine, Ace, King, Queen, Ten, Eight, Seven, Six],
            (false, false) => [Ace, Ten, King, Queen, Jack, Nine, Eight, Seven, Six],
            (false, true) => [Jack, Nine, Ace, Ten, King, Queen, Eight, Seven, Six],
        };
        high_to_low.iter().position(|rank| *rank == card.rank()).unwrap()
    }

    fn winner(&self, trick: &[Card]) -> usize {
        let rank =
            |card: Card| (!self.is_trump(card), card.suit() != trick[0].suit(), self.place(card));
        (0..trick.len()).min_by_key(|at| rank(trick[*at])).unwrap()
    }

    fn legal(&self, hand: &[Card], trick: &[Card]) -> Vec<Card> {
        let Some(lead) = trick.first() else { return hand.to_vec() };
        let those = |wanted: &dyn Fn(Card) -> bool| -> Vec<Card> {
            hand.iter().copied().filter(|card| wanted(*card)).collect()
        };
        let wins = |card: Card| self.winner(&[trick, &[card]].concat()) == trick.len();
        let suit = those(&|card| card.suit() == lead.suit());
        let trumps = those(&|card| self.is_trump(card));
        let plain = those(&|card| !self.is_trump(card));
        let higher = those(&|card| self.is_trump(card) && wins(card));
        let partner_wins = self.seats == 4 && self.winner(trick) + 2 == trick.len();
        let is = |option: &str, value: serde_json::Value| self.options.0[option] == value;
        let first_choices = match self.game {
            "jass" => vec![suit],
            "schieber" if self.is_trump(*lead) => match trumps[..] {
                [lone] if lone.rank() == Rank::Jack => vec![],
                _ => vec![trumps],
            },
            "schieber" if plain.is_empty() => vec![],
            "schieber" if suit.is_empty() => vec![[plain, higher].concat()],
            "schieber" => vec![[suit, higher].concat()],
            _ if self.is_trump(*lead) => vec![higher, trumps],
            "klaverjas" if is("style", "amsterdam".into()) => match partner_wins {
                true => vec![suit, [plain, higher].concat()],
                false => vec![suit, higher, plain],
            },
            "belote" if partner_wins => vec![suit],
            "belote" if is("must_undertrump", false.into()) => vec![suit, higher],
            _ => vec![suit, higher, trumps],
        };
        let mut legal = first_choices.into_iter().find(|cards| !cards.is_empty());
        legal.get_or_insert(hand.to_vec()).sort();
        legal.unwrap()
    }
}

pub fn legal_deal(game: &Game, rng: &mut Rng) -> Deal {
    deal(game, 0.0, rng)
}

/// Exactly one card breaks a duty.
pub fn crooked_deal(game: &Game, rng: &mut Rng) -> Deal {
    std::iter::repeat_with(|| deal(game, 0.15, rng)).find(|deal| deal.offence.is_some()).unwrap()
}

/// Takes the bids, hands and melds of a simulated deal, and plays the cards itself.
fn deal(game: &Game, temptation: f64, rng: &mut Rng) -> Deal {
    let (seats, dealer) = (usize::from(game.seats()), rng.random_range(0..game.seats()));
    let mut round = simulate::deal(game, dealer, rng);
    let trump = game.score(&round).unwrap().trump.unwrap();
    let model = Model { game: game.id(), seats, options: game.options(), trump };
    let cards = |list: &Vec<Option<Card>>| list.iter().flatten().copied().collect::<Vec<_>>();
    let mut hands: Vec<_> = round.hands.iter().flatten().flatten().map(cards).collect();
    let mut talon: Vec<_> = round.talon.iter().flat_map(cards).rev().collect();
    let mut opening = (model.game == "jass").then_some(Card::new(Suit::Diamonds, Rank::Six));
    let holder = opening.and_then(|six| hands.iter().position(|hand| hand.contains(&six)));
    let mut leader = holder.unwrap_or((usize::from(dealer) + 1) % seats);
    let is_bela =
        |card: Card| model.is_trump(card) && matches!(card.rank(), Rank::King | Rank::Queen);
    let (mut tricks, mut listed, mut offence) = (Vec::new(), Vec::new(), None);
    round.bela = None;
    while !hands[0].is_empty() {
        let mut trick = Vec::new();
        for seat in (0..seats).map(|place| (leader + place) % seats) {
            let hand = &mut hands[seat];
            let legal = if talon.is_empty() { model.legal(hand, &trick) } else { hand.clone() };
            let illegal: Vec<_> = hand.iter().filter(|card| !legal.contains(card)).collect();
            let mut card = opening.take().unwrap_or(*legal.choose(rng).unwrap());
            if offence.is_none() && !illegal.is_empty() && rng.random_bool(temptation) {
                card = **illegal.choose(rng).unwrap();
                let (trick, seat) = (tricks.len() as u8 + 1, seat as u8);
                offence = Some(Offence { trick, seat, card, legal });
            }
            let holds_both = hand.iter().filter(|card| is_bela(**card)).count() == 2;
            if is_bela(card) && holds_both && model.number("bela").is_some_and(|bela| bela > 0) {
                round.bela = Some(seat as u8);
            }
            hand.retain(|held| *held != card);
            trick.push(card);
        }
        let cards = trick.iter().copied().map(Some).collect();
        listed.push(Some(Trick { leader: Some(leader as u8), cards }));
        leader = (leader + model.winner(&trick)) % seats;
        tricks.push((leader as u8, trick));
        for place in 0..seats {
            hands[(leader + place) % seats].extend(talon.pop());
        }
    }
    round.tricks = Some(listed);
    Deal { round, model, tricks, offence }
}

impl Deal {
    pub fn sides(&self) -> u8 {
        if self.model.seats == 4 { 2 } else { self.model.seats as u8 }
    }

    pub fn pile(&self, side: u8) -> Vec<Card> {
        let won = self.tricks.iter().filter(|(winner, _)| winner % self.sides() == side);
        won.flat_map(|(_, cards)| cards.clone()).collect()
    }

    /// The round with every way of telling its count at once.
    pub fn told_in_full(&self) -> Round {
        let (model, sides) = (&self.model, 0..self.sides());
        let last = self.tricks.last().unwrap().0;
        let card_points = |side| model.worth(&self.pile(side));
        let bonus = |side| if last % self.sides() == side { model.last_trick() } else { 0 };
        let won = |side| self.pile(side).len() / model.seats;
        Round {
            card_points: Some(sides.clone().map(|side| Some(card_points(side))).collect()),
            trick_points: Some(
                sides.clone().map(|side| Some(card_points(side) + bonus(side))).collect(),
            ),
            piles: Some(sides.clone().map(|side| Some(self.pile(side))).collect()),
            tricks_won: Some(sides.clone().map(|side| Some(won(side) as u8)).collect()),
            all_tricks: sides.clone().find(|side| won(*side) == self.tricks.len()),
            last_trick: Some(last),
            set_aside_points: self.round.set_aside.as_ref().map(|cards| model.worth(cards)),
            ..self.round.clone()
        }
    }
}
