//! The play of the eleven games, written out plainly and apart from the engine, to judge it by.

use jasskeeper_rules::{Card, Finding, Game, Options, Rank, Round, Suit, Trick, Trump, simulate};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::tables::Rng;

pub struct Model {
    pub game: &'static str,
    pub seats: usize,
    options: Options,
    pub trump: Trump,
}

/// A card that was played against the rules.
#[derive(Debug, PartialEq)]
pub struct Offence {
    pub trick: u8,
    pub seat: u8,
    pub card: Card,
    pub legal: Vec<Card>,
}

impl Offence {
    /// Whether all that a finding names is true of this.
    pub fn fits(&self, game: &Game, finding: &Finding) -> bool {
        finding.trick.is_none_or(|trick| trick == self.trick)
            && finding.card.is_none_or(|card| card == self.card)
            && finding.seat.is_none_or(|seat| seat == self.seat)
            && finding.side.is_none_or(|side| side == game.side_of(self.seat))
    }
}

pub struct Deal {
    pub round: Round,
    pub model: Model,
    /// Each trick's winner and cards.
    pub tricks: Vec<(u8, Vec<Card>)>,
    pub offence: Option<Offence>,
    pub declarer: Option<u8>,
    /// The two cards that count for the declarer in Bela for three.
    pub discards: Vec<Card>,
}

impl Model {
    fn is_swiss(&self) -> bool {
        matches!(
            self.game,
            "jass" | "schieber" | "differenzler" | "handjass" | "coiffeur" | "sidi-barrani"
        )
    }

    pub fn is(&self, option: &str, value: impl Into<serde_json::Value>) -> bool {
        self.options.0.get(option) == Some(&value.into())
    }

    /// Whether some cards are never dealt.
    pub fn total_varies(&self) -> bool {
        matches!((self.game, self.seats), ("klaberjass-classic", 2 | 3) | ("bela", 2))
    }

    /// Whether the lowest card wins this trick, counted from 0.
    fn is_undenufe(&self, trick: usize) -> bool {
        let name = self.trump.as_str();
        let turned = match name {
            "slalom_obenabe" | "slalom_undenufe" => trick % 2 == 1,
            "guschti_obenabe" | "guschti_undenufe" => trick >= 5,
            "guschti_4_obenabe" | "guschti_4_undenufe" => trick >= 4,
            _ => false,
        };
        name.ends_with("undenufe") != turned
    }

    fn declarer_leads(&self) -> bool {
        let turns = ["slalom", "guschti"].iter().any(|name| self.trump.as_str().starts_with(name));
        matches!(self.game, "coiffeur" | "sidi-barrani")
            || turns && self.is("shoved_extra_leader", "declarer")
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
        let six_is_eleven = self.is_undenufe(0) && !self.is("undenufe_eleven", "ace");
        let points = |card: &Card| match (card.rank(), self.trump) {
            (Rank::Jack, Trump::AllTrumps) => 14,
            (Rank::Nine, Trump::AllTrumps) => 9,
            (Rank::Ace, Trump::AllTrumps) => 6,
            (Rank::Ten, Trump::AllTrumps) => 5,
            (Rank::King, Trump::AllTrumps) => 3,
            (Rank::Queen, Trump::AllTrumps) => 1,
            (Rank::Ace, Trump::NoTrumps) => 19,
            (Rank::Jack, _) if self.is_trump(*card) => self.number("trump_jack").unwrap_or(20),
            (Rank::Nine, _) if self.is_trump(*card) => 14,
            (Rank::Eight, trump) if self.is_swiss() && trump.suit().is_none() => 8,
            (Rank::Six, _) if six_is_eleven => 11,
            (Rank::Ace, _) if !six_is_eleven => 11,
            (Rank::Ten, _) => 10,
            (Rank::King, _) => 4,
            (Rank::Queen, _) => 3,
            (Rank::Jack, _) => 2,
            _ => 0,
        };
        cards.iter().map(points).sum()
    }

    /// Lower is better.
    fn place(&self, at: usize, card: Card) -> usize {
        use Rank::{Ace, Eight, Jack, King, Nine, Queen, Seven, Six, Ten};
        let high_to_low =
            match (self.is_swiss(), self.is_trump(card) || self.trump == Trump::AllTrumps) {
                _ if self.is_undenufe(at) => Rank::ALL,
                (true, false) => [Ace, King, Queen, Jack, Ten, Nine, Eight, Seven, Six],
                (true, true) => [Jack, Nine, Ace, King, Queen, Ten, Eight, Seven, Six],
                (false, false) => [Ace, Ten, King, Queen, Jack, Nine, Eight, Seven, Six],
                (false, true) => [Jack, Nine, Ace, Ten, King, Queen, Eight, Seven, Six],
            };
        high_to_low.iter().position(|rank| *rank == card.rank()).unwrap()
    }

    pub fn winner(&self, at: usize, trick: &[Card]) -> usize {
        let rank = |card: Card| {
            (!self.is_trump(card), card.suit() != trick[0].suit(), self.place(at, card))
        };
        (0..trick.len()).min_by_key(|place| rank(trick[*place])).unwrap()
    }

    pub fn legal(&self, at: usize, hand: &[Card], trick: &[Card]) -> Vec<Card> {
        let Some(lead) = trick.first() else { return hand.to_vec() };
        let those = |wanted: &dyn Fn(Card) -> bool| -> Vec<Card> {
            hand.iter().copied().filter(|card| wanted(*card)).collect()
        };
        let wins = |card: Card| self.winner(at, &[trick, &[card]].concat()) == trick.len();
        let suit = those(&|card| card.suit() == lead.suit());
        let trumps = those(&|card| self.is_trump(card));
        let plain = those(&|card| !self.is_trump(card));
        let higher = those(&|card| self.is_trump(card) && wins(card));
        let partner_wins = self.seats == 4 && self.winner(at, trick) + 2 == trick.len();
        let beating = those(&|card| card.suit() == lead.suit() && wins(card));
        let first_choices = match self.game {
            "jass" => vec![suit],
            _ if self.is_swiss() && self.is_trump(*lead) => match trumps[..] {
                [lone] if lone.rank() == Rank::Jack => vec![],
                _ => vec![trumps],
            },
            "differenzler" if suit.is_empty() => vec![],
            "differenzler" if self.is("undertrump", "always") => vec![[suit, trumps].concat()],
            _ if self.is_swiss() && plain.is_empty() => vec![],
            _ if self.is_swiss() && suit.is_empty() => vec![[plain, higher].concat()],
            _ if self.is_swiss() => vec![[suit, higher].concat()],
            _ if self.trump == Trump::AllTrumps => vec![beating, suit],
            _ if self.is_trump(*lead) => vec![higher, trumps],
            "bela" => vec![beating, suit, higher, trumps],
            "klaverjas" if self.is("style", "amsterdam") => match partner_wins {
                true => vec![suit, [plain, higher].concat()],
                false => vec![suit, higher, plain],
            },
            "belote" | "coinche" if partner_wins => vec![suit],
            "belote" | "coinche" if self.is("must_undertrump", false) => vec![suit, higher],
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
    let scored = game.score(&round).unwrap();
    let (trump, declarer) = (scored.trump.unwrap(), scored.declarer);
    let model = Model { game: game.id(), seats, options: game.options(), trump };
    let cards = |list: &Vec<Option<Card>>| list.iter().flatten().copied().collect::<Vec<_>>();
    let mut hands: Vec<_> = round.hands.iter().flatten().flatten().map(cards).collect();
    let mut talon: Vec<_> = round.talon.iter().flat_map(cards).rev().collect();
    let mut opening = (model.game == "jass").then_some(Card::new(Suit::Diamonds, Rank::Six));
    let holder = opening.and_then(|six| hands.iter().position(|hand| hand.contains(&six)));
    let declares = declarer.filter(|_| model.declarer_leads()).map(usize::from);
    let mut leader = holder.or(declares).unwrap_or((usize::from(dealer) + 1) % seats);
    let is_bela = |card: Card| {
        (model.is_trump(card) || trump == Trump::AllTrumps)
            && matches!(card.rank(), Rank::King | Rank::Queen)
    };
    let deck = Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Card::new(suit, rank)));
    let spare =
        |card: &Card| card.rank() != Rank::Six && !hands.iter().any(|hand| hand.contains(card));
    let discards = deck.filter(|card| (model.game, seats) == ("bela", 3) && spare(card)).collect();
    let (mut tricks, mut listed, mut offence, mut belas) =
        (Vec::new(), Vec::new(), None, Vec::new());
    while !hands[0].is_empty() {
        let mut trick = Vec::new();
        for seat in (0..seats).map(|place| (leader + place) % seats) {
            let hand = &mut hands[seat];
            let legal = if talon.is_empty() {
                model.legal(tricks.len(), hand, &trick)
            } else {
                hand.clone()
            };
            let illegal: Vec<_> = hand.iter().filter(|card| !legal.contains(card)).collect();
            let mut card = opening.take().unwrap_or(*legal.choose(rng).unwrap());
            if offence.is_none() && !illegal.is_empty() && rng.random_bool(temptation) {
                card = **illegal.choose(rng).unwrap();
                let (trick, seat) = (tricks.len() as u8 + 1, seat as u8);
                offence = Some(Offence { trick, seat, card, legal });
            }
            let holds_both =
                hand.iter().filter(|held| is_bela(**held) && held.suit() == card.suit()).count()
                    == 2;
            if is_bela(card) && holds_both && model.number("bela").is_some_and(|bela| bela > 0) {
                belas.push(seat as u8);
            }
            hand.retain(|held| *held != card);
            trick.push(card);
        }
        let cards = trick.iter().copied().map(Some).collect();
        listed.push(Some(Trick { leader: Some(leader as u8), cards }));
        leader = (leader + model.winner(tricks.len(), &trick)) % seats;
        tricks.push((leader as u8, trick));
        for place in 0..seats {
            hands[(leader + place) % seats].extend(talon.pop());
        }
    }
    round.tricks = Some(listed);
    round.bela = belas.first().copied();
    round.more_bela = (belas.len() > 1).then(|| belas[1..].to_vec());
    Deal { round, model, tricks, offence, declarer, discards }
}

impl Deal {
    pub fn sides(&self) -> u8 {
        if self.model.seats == 4 && !matches!(self.model.game, "differenzler" | "handjass") {
            2
        } else {
            self.model.seats as u8
        }
    }

    pub fn pile(&self, side: u8) -> Vec<Card> {
        let won = self.tricks.iter().filter(|(winner, _)| winner % self.sides() == side);
        let discards = self.discards.iter().filter(|_| self.declarer == Some(side));
        won.flat_map(|(_, cards)| cards).chain(discards).copied().collect()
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
