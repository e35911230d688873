//! A game is a value: parts that a file in `games` picks and a table's house rules set.

use crate::cards::Deck;
use crate::options::{HouseRules, Setting};
use crate::parts::{AllTricks, Auction, Duties, Melds, Moment, Roem, Settlement, Talon};
use crate::text::Text;
use crate::{Card, Options, Refusal, Seat, Side, Trump, games, text};

/// When a match ends. Exactly one of the two is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub target: Option<i32>,
    pub rounds: Option<u32>,
}

impl Finish {
    pub(crate) fn at(target: i32) -> Self {
        Self { target: Some(target), rounds: None }
    }

    pub(crate) fn after(rounds: u32) -> Self {
        Self { target: None, rounds: Some(rounds) }
    }
}

/// One game, for one number of players and one set of house rules.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) entry: &'static games::Entry,
    pub(crate) seats: u8,
    pub(crate) settings: Vec<Setting>,
    pub(crate) parts: Parts,
}

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub finish: Finish,
    pub deck: Deck,
    /// The cards in a hand as play begins.
    pub hand: usize,
    pub talon: Option<Talon>,
    pub auction: Auction,
    pub contracts: &'static [Trump],
    /// Its holder leads it. Otherwise the seat after the dealer leads.
    pub opening_card: Option<Card>,
    pub duties: Duties,
    pub melds: Option<Melds>,
    /// For king and queen of trumps in one hand; 0 where that is not played.
    pub bela: i32,
    pub roem: Option<Roem>,
    pub last_trick: i32,
    /// Whether its tables count the last trick in with the cards.
    pub counts_with_last_trick: bool,
    pub all_tricks: AllTricks,
    pub settlement: Settlement,
    pub multipliers: [i32; 6],
    pub forfeit_bonus: i32,
    /// Where a match can end in mid-deal: what counts first.
    pub going_out: Option<[Moment; 3]>,
}

pub(crate) const MOST_SEATS: usize = 4;
pub(crate) const MOST_SIDES: usize = 3;
pub(crate) type BySeat<T> = [T; MOST_SEATS];
pub(crate) type BySide<T> = [T; MOST_SIDES];

impl Game {
    /// Refuses an unknown game, a number of players that it does not have, and any wrong option.
    pub fn new(id: &str, seats: Option<u8>, options: &Options) -> Result<Self, Refusal> {
        let Some(entry) = games::ALL.iter().find(|entry| entry.id == id) else {
            let known = games::ALL.map(|entry| entry.id).join(", ");
            return Err(Refusal::new(
                "unknown_game",
                "/game",
                text!("unknown-game", known = known),
            ));
        };
        let seats = seats.unwrap_or(entry.seats[0]);
        if !entry.seats.contains(&seats) {
            let (least, most) = (entry.seats[0], entry.seats[entry.seats.len() - 1]);
            let others = most - least;
            let text =
                text!("wrong-seats", least = least, most = most, others = others, seats = seats);
            return Err(Refusal::new("wrong_seats", "/seats", text));
        }
        let mut house = HouseRules::new(options);
        let parts = (entry.parts)(&mut house, seats);
        Ok(Self { entry, seats, settings: house.close(entry.id)?, parts })
    }

    pub fn id(&self) -> &'static str {
        self.entry.id
    }

    /// Every option of the game, as this table plays it.
    pub fn options(&self) -> Options {
        let named = |setting: &Setting| (setting.name.to_owned(), setting.value.to_json());
        Options(self.settings.iter().map(named).collect())
    }

    pub fn seats(&self) -> u8 {
        self.seats
    }

    /// Four play as two partnerships; fewer play each for themselves.
    pub fn sides(&self) -> u8 {
        if self.seats == 4 { 2 } else { self.seats }
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        seat % self.sides()
    }

    /// In the words of this game's cards: hearts, or roses.
    pub fn contract_name(&self, trump: Trump) -> crate::text::Text {
        self.parts.deck.contract_name(trump)
    }

    pub fn finish(&self) -> Finish {
        self.parts.finish
    }

    /// The seat that sits so many places after another.
    pub(crate) fn after(&self, seat: Seat, places: usize) -> Seat {
        ((usize::from(seat) + places) % usize::from(self.seats)) as Seat
    }

    /// How many places after `first` a seat sits.
    pub(crate) fn places_after(&self, first: Seat, seat: Seat) -> u8 {
        (seat + self.seats - first) % self.seats
    }

    /// The tricks of a round in which no card stays out.
    pub(crate) fn tricks(&self) -> usize {
        match self.parts.talon {
            Some(_) => self.parts.deck.cards().len() / usize::from(self.seats),
            None => self.parts.hand,
        }
    }

    /// Whether some cards are never dealt, so that the points in play vary.
    pub(crate) fn total_varies(&self) -> bool {
        self.tricks() * usize::from(self.seats) < self.parts.deck.cards().len()
    }

    /// All the cards and the last trick.
    pub(crate) fn whole_deal(&self) -> i32 {
        self.parts.deck.points() + self.parts.last_trick
    }

    /// The field in which its tables usually give their count.
    pub(crate) fn count_field(&self) -> &'static str {
        if self.parts.counts_with_last_trick { "trick_points" } else { "card_points" }
    }

    /// What its tables call something: Bela is Stöck in Switzerland, and a failure nat in Holland.
    pub(crate) fn word(&self, thing: &str) -> Text {
        text!(format!("word-{thing}"), game = self.id())
    }
}
