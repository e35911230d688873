//! An auction, call by call.

mod allowed;

use super::{AllPass, Auction, Doubling, Promise, Schmeiss};
use crate::game::BySide;
use crate::{Bid, Call, Game, Round, Seat, Side, Trump};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Open,
    /// This seat has offered a new deal.
    Schmeiss(Seat),
    /// The declarer is settled, and has to name the contract.
    Naming,
    Closed,
    Passed,
}

/// An auction as far as it has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bidding<'a> {
    game: &'a Game,
    upcard: Option<Trump>,
    /// The side that has no open row, and so no call.
    skipped: Option<Side>,
    /// Passes or shoves in a row.
    passes: u8,
    /// It ended on a call that nobody can top, so that further passes are harmless.
    cut_short: bool,
    pub stage: Stage,
    pub due: Seat,
    /// While the auction is open, the highest bidder.
    pub declarer: Option<Seat>,
    pub trump: Option<Trump>,
    pub tricks_bid: Option<u8>,
    pub points_bid: Option<i32>,
    pub doubled: u8,
    pub row: Option<u8>,
    pub predictions: BySide<Option<i32>>,
}

impl<'a> Bidding<'a> {
    /// Before the round's first call.
    pub fn open(game: &'a Game, round: &Round) -> Self {
        let dealer = round.dealer.unwrap_or(0);
        let mut bidding = Self {
            game,
            upcard: round.upcard.map(|card| card.suit().into()),
            skipped: skipped(game, round),
            passes: 0,
            cut_short: false,
            stage: Stage::Open,
            due: dealer,
            declarer: None,
            trump: None,
            tricks_bid: None,
            points_bid: None,
            doubled: 0,
            row: None,
            predictions: BySide::default(),
        };
        if !matches!(game.parts.auction, Auction::Once { dealer_first: true, .. }) {
            bidding.move_on_from(dealer);
        }
        bidding
    }

    /// Whether everybody has turned the upcard's suit down.
    pub fn upcard_refused(&self) -> bool {
        matches!(self.game.parts.auction, Auction::Upcard { .. }) && self.passes >= self.game.seats
    }

    /// Whether a double can still come after the auction, until the second card falls.
    pub fn doubles_late(&self) -> bool {
        self.doubling() == Some(Doubling::UntilTheSecondCard)
    }

    fn doubling(&self) -> Option<Doubling> {
        self.game.parts.promise.ladder().map(|ladder| ladder.doubling)
    }

    /// Takes a call to which there is no objection.
    pub fn hear(&mut self, bid: &Bid) {
        let (game, auction) = (self.game, self.game.parts.auction);
        match (self.stage, bid.call) {
            (Stage::Naming | Stage::Closed, Call::Pass) => {}
            (_, Call::Pass) => self.pass(),
            (_, Call::Take) => self.close(bid.seat, self.upcard.or(bid.trump)),
            (_, Call::Name) => {
                self.row = bid.row;
                self.close(bid.seat, bid.trump);
            }
            (_, Call::Shove) if auction == Auction::ShoveOn => self.shove_on(),
            (_, Call::Shove) => self.leave_naming_to(game.after(bid.seat, 2)),
            (_, Call::Points) if auction == Auction::Predictions => self.predict(bid),
            (_, Call::Tricks | Call::Points) => self.raise(bid),
            (_, Call::Double | Call::Redouble) => {
                (self.doubled, self.passes) = (self.doubled + 1, 0);
                self.move_on_from(bid.seat);
                if bid.call == Call::Redouble || self.doubles_late() {
                    (self.stage, self.cut_short) = (Stage::Closed, true);
                }
            }
            (_, Call::Schmeiss) => {
                self.stage = Stage::Schmeiss(bid.seat);
                self.move_on_from(bid.seat);
            }
            (Stage::Schmeiss(caller), Call::Refuse) => match auction {
                _ if self.upcard_refused() => self.leave_naming_to(caller),
                Auction::Upcard { schmeiss: Some(Schmeiss::Refuser), .. } => {
                    self.close(bid.seat, self.upcard)
                }
                _ => self.close(caller, self.upcard),
            },
            (_, Call::Accept | Call::Refuse) => self.stage = Stage::Passed,
        }
    }

    fn pass(&mut self) {
        let seats = self.game.seats;
        self.passes += 1;
        self.move_on_from(self.due);
        match (self.declarer, self.game.parts.auction.all_pass(seats)) {
            (Some(highest), _) if self.passes == seats - 1 => self.award_to(highest),
            (None, Some((all, AllPass::Redeal))) if self.passes == all => {
                self.stage = Stage::Passed
            }
            (None, Some((all, AllPass::FirstSeatNames))) if self.passes == all => {
                self.leave_naming_to(self.due)
            }
            (None, Some((all, AllPass::DealerNames))) if self.passes + 1 == all => {
                self.leave_naming_to(self.due)
            }
            _ => {}
        }
    }

    fn shove_on(&mut self) {
        self.passes += 1;
        self.move_on_from(self.due);
        if self.passes == self.game.seats / if self.skipped.is_some() { 2 } else { 1 } {
            self.leave_naming_to(self.due);
        }
    }

    fn predict(&mut self, bid: &Bid) {
        self.predictions[usize::from(bid.seat)] = bid.points;
        self.move_on_from(bid.seat);
        if self.predictions[usize::from(self.due)].is_some() {
            self.stage = Stage::Closed;
        }
    }

    fn raise(&mut self, bid: &Bid) {
        (self.declarer, self.trump, self.passes) = (Some(bid.seat), bid.trump, 0);
        (self.tricks_bid, self.points_bid) = (bid.tricks, bid.points);
        self.move_on_from(bid.seat);
        self.cut_short = match (self.game.parts.promise, bid.points) {
            (Promise::Points(ladder), Some(points)) => {
                self.doubles_late() && ladder.is_for_all_tricks(points)
            }
            _ => bid.tricks == Some(self.game.tricks() as u8),
        };
        if self.cut_short {
            self.award_to(bid.seat);
        }
    }

    fn move_on_from(&mut self, seat: Seat) {
        let is_skipped = self.skipped == Some(self.game.side_of(self.game.after(seat, 1)));
        self.due = self.game.after(seat, 1 + usize::from(is_skipped));
    }

    /// A bid of points has named its contract; a bid of tricks has not.
    fn award_to(&mut self, highest: Seat) {
        match self.trump {
            Some(_) => self.stage = Stage::Closed,
            None => self.leave_naming_to(highest),
        }
    }

    fn leave_naming_to(&mut self, seat: Seat) {
        (self.stage, self.due, self.declarer) = (Stage::Naming, seat, Some(seat));
    }

    fn close(&mut self, declarer: Seat, trump: Option<Trump>) {
        (self.stage, self.declarer, self.trump) = (Stage::Closed, Some(declarer), trump);
    }
}

/// Outside a match nobody knows the board, so a side that never calls may have filled its rows.
fn skipped(game: &Game, round: &Round) -> Option<Side> {
    let (rows, bids) = (game.parts.rows.len(), round.bids());
    (0..game.sides()).filter(|_| rows > 0).find(|side| match game.board {
        Some(board) => board.filled_by(*side) == rows,
        None => !bids.is_empty() && bids.iter().all(|bid| game.side_of(bid.seat) != *side),
    })
}
