//! A game is a value: parts that a file in `games` picks and a table's house rules set.

use std::borrow::Cow;
use std::sync::Arc;

use crate::cards::Deck;
use crate::options::{HouseRules, Setting};
use crate::parts::{
    AllTricks, Auction, Board, Contracts, Direction, Duties, Ending, Goal, GoingOut, Melds,
    NextDealer, Opening, Promise, Roem, Rounding, Row, Seating, Settlement, Talon,
};
use crate::text::Text;
use crate::{Call, Options, Outcome, Refusal, Remedy, ScoredRound, Seat, Side, Trump, games, text};

/// When a match ends. Exactly one of the two is set: a board takes a round for each of its cells.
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
    pub(crate) settings: Arc<[Setting]>,
    pub(crate) parts: Parts,
    /// For a card that is played out of turn or shown. Every game leaves it to the table.
    pub(crate) stray_card: Remedy,
    /// For table talk, or a look at turned tricks.
    pub(crate) misconduct: Remedy,
    /// The rows that earlier rounds have filled. Outside a match nobody knows.
    pub(crate) board: Option<Board>,
}

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub seating: Seating,
    pub goal: Goal,
    pub deck: Deck,
    /// The cards in a hand as play begins.
    pub hand: usize,
    pub talon: Option<Talon>,
    /// Spare cards for which the declarer lays as many aside, and which count for that seat.
    pub discards: usize,
    pub auction: Auction,
    pub promise: Promise,
    pub contracts: Contracts,
    /// Of a game that is played on a board.
    pub rows: Vec<Row>,
    pub opening: Opening,
    pub duties: Duties,
    /// The duties depend on a [`crate::Style`] that nobody has chosen, and are the first one's.
    pub style_is_open: bool,
    pub melds: Option<Melds>,
    /// For king and queen of trumps in one hand; 0 where that is not played.
    pub bela: i32,
    /// Whether a side without a trick loses it, as it does its melds.
    pub bela_needs_a_trick: bool,
    pub roem: Option<Roem>,
    pub last_trick: i32,
    /// Whether its tables count the last trick in with the cards.
    pub counts_with_last_trick: bool,
    pub all_tricks: AllTricks,
    pub settlement: Settlement,
    /// Of each side's score, once the contract is judged.
    pub rounding: Rounding,
    pub forfeit_bonus: i32,
    /// Whether a forfeit costs only the trick of the offence and those after it.
    pub offenders_keep_tricks: bool,
    pub next_dealer: NextDealer,
    pub same_dealer_after_passes: bool,
}

pub(crate) const MOST_SEATS: usize = 4;
pub(crate) const MOST_SIDES: usize = MOST_SEATS;
pub(crate) type BySeat<T> = [T; MOST_SEATS];
pub(crate) type BySide<T> = [T; MOST_SIDES];

impl Game {
    /// Refuses an unknown game, a number of players that it does not have, and any wrong option.
    pub fn new(id: &str, seats: Option<u8>, options: &Options) -> Result<Self, Refusal> {
        let Some(entry) = games::ALL.iter().find(|entry| entry.id == id) else {
            let known = games::ALL.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ");
            return Err(Refusal::new(
                "unknown_game",
                "/game",
                text!("unknown-game", known = known),
            ));
        };
        let seats = seats.unwrap_or(entry.usual_seats);
        if !entry.seats.contains(&seats) {
            let (least, most) = (entry.seats[0], entry.seats[entry.seats.len() - 1]);
            let others = most - least;
            let text =
                text!("wrong-seats", least = least, most = most, others = others, seats = seats);
            return Err(Refusal::new("wrong_seats", "/seats", text));
        }
        let mut house = HouseRules::new(options);
        let parts = (entry.parts)(&mut house, seats);
        let mut remedy = |name, mildest| match parts.settlement {
            Settlement::AsGiven => mildest,
            _ => house.one_of(name, &[mildest, Remedy::Redeal, Remedy::Forfeit]),
        };
        let stray_card = remedy("stray_card", Remedy::TakeBack);
        let misconduct = remedy("misconduct", Remedy::Warning);
        let settings = house.close(entry.id)?.into();
        Ok(Self { entry, seats, settings, parts, stray_card, misconduct, board: None })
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

    /// How many scores are kept. Partners share one.
    pub fn sides(&self) -> u8 {
        self.parts.seating.sides(self.seats)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        crate::sides::side_of(seat.into(), self.sides().into()) as Side
    }

    /// In the words of this game's cards: hearts, or roses.
    pub fn contract_name(&self, trump: Trump) -> crate::text::Text {
        self.parts.deck.contract_name(trump)
    }

    pub fn finish(&self) -> Finish {
        match self.parts.goal.ending {
            Ending::Target(target) => Finish::at(target),
            Ending::Rounds(rounds) => Finish::after(rounds),
            Ending::FullBoard => {
                Finish::after(self.parts.rows.len() as u32 * u32::from(self.sides()))
            }
        }
    }

    /// Which total is best. Its [`Direction::places`] ranks the sides.
    pub fn direction(&self) -> Direction {
        self.parts.goal.direction
    }

    /// The game as it stands after the rounds that have filled this board.
    pub(crate) fn on(&self, board: Board) -> Cow<'_, Self> {
        match self.parts.rows.is_empty() {
            true => Cow::Borrowed(self),
            false => Cow::Owned(Self { board: Some(board), ..self.clone() }),
        }
    }

    /// The same, by the rows that each side has filled. What is no row of the game is passed over.
    pub fn with_filled_rows(&self, by_side: &[Vec<u8>]) -> Cow<'_, Self> {
        let mut board = Board::default();
        for (side, rows) in (0..self.sides()).zip(by_side) {
            let known = rows.iter().filter(|row| self.row(**row).is_some());
            known.for_each(|row| board.fill(side, *row));
        }
        self.on(board)
    }

    /// Rows count from 1.
    pub(crate) fn row(&self, number: u8) -> Option<Row> {
        self.parts.rows.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The rows in which this contract can be played, and which the declarers are not known to have filled.
    pub(crate) fn open_rows(
        &self,
        declarer: Option<Seat>,
        trump: Trump,
    ) -> impl Iterator<Item = u8> {
        let filled = move |row| {
            self.board
                .zip(declarer)
                .is_some_and(|(board, seat)| board.is_filled(self.side_of(seat), row))
        };
        let rows = self.parts.rows.iter().zip(1..);
        rows.filter(move |(row, number)| row.kind.contracts().has(trump) && !filled(*number))
            .map(|(_, number)| number)
    }

    pub(crate) fn calls(&self) -> &'static [Call] {
        self.parts.auction.calls(self.parts.promise)
    }

    /// Whether so many points can be bid or predicted.
    pub(crate) fn can_promise(&self, points: i32) -> bool {
        match self.parts.promise {
            Promise::Points(ladder) => ladder.has(points),
            Promise::Prediction => (0..=self.whole_deal()).contains(&points),
            Promise::Nothing | Promise::Tricks => false,
        }
    }

    /// How often a bid can be doubled.
    pub(crate) fn most_doubled(&self) -> u8 {
        self.parts.promise.ladder().map_or(0, |ladder| ladder.factors().count() as u8 - 1)
    }

    /// Only a match with a target can end in mid-deal.
    pub(crate) fn going_out(&self) -> Option<GoingOut> {
        self.parts.goal.target().and(self.parts.goal.going_out)
    }

    pub(crate) fn next_dealer(&self, dealer: Seat, round: &ScoredRound) -> Seat {
        match round.declarer {
            Some(declarer) if self.parts.next_dealer == NextDealer::Declarer => declarer,
            _ if self.parts.same_dealer_after_passes && round.outcome == Outcome::Passed => dealer,
            _ => self.after(dealer, 1),
        }
    }

    /// False where the table scores its own rounds, and the rules know nothing of the play.
    pub fn has_cards(&self) -> bool {
        !matches!(self.parts.settlement, Settlement::AsGiven)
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
        self.tricks() * usize::from(self.seats) + self.parts.discards
            < self.parts.deck.cards().len()
    }

    /// All the cards and the last trick.
    pub(crate) fn whole_deal(&self) -> i32 {
        self.parts.deck.points() + self.parts.last_trick
    }

    /// The field in which its tables usually give their count.
    pub(crate) fn count_field(&self) -> &'static str {
        match self.parts.counts_with_last_trick {
            _ if !self.has_cards() => "points",
            true => "trick_points",
            false => "card_points",
        }
    }

    /// What its tables call something: Bela is Stöck in Switzerland, and a failure nat in Holland.
    pub(crate) fn word(&self, thing: &str) -> Text {
        text!(format!("word-{thing}"), game = self.id())
    }
}
