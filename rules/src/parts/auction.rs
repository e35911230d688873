//! The auctions, call by call.

use crate::options::named;
use crate::text::Text;
use crate::{Bid, Call, Card, Game, Seat, Trump, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Auction {
    /// Each may take the upcard's suit; then each may name another.
    Upcard { schmeiss: bool },
    /// Each may name a suit, or take the upcard's, once.
    Once { all_pass: AllPass },
    /// The highest number of tricks names the trump.
    Tricks,
    /// The first seat names the contract, or makes its partner do so.
    Shove,
}

named!(AllPass { Redeal = "redeal", FirstSeatNames = "first_seat_names" });

impl Auction {
    pub fn calls(self) -> &'static [Call] {
        use Call::{Accept, Name, Pass, Refuse, Schmeiss, Shove, Take, Tricks};
        match self {
            Self::Upcard { schmeiss: true } => &[Pass, Take, Name, Schmeiss, Accept, Refuse],
            Self::Upcard { .. } | Self::Once { .. } => &[Pass, Take, Name],
            Self::Tricks => &[Pass, Tricks, Name],
            Self::Shove => &[Name, Shove],
        }
    }

    pub fn has_upcard(self) -> bool {
        matches!(self, Self::Upcard { .. } | Self::Once { .. })
    }

    /// So many opening passes end the round with no score.
    pub fn passes_to_redeal(self, seats: u8) -> Option<u8> {
        match self {
            Self::Upcard { .. } => Some(2 * seats),
            Self::Once { all_pass: AllPass::Redeal } | Self::Tricks => Some(seats),
            Self::Once { .. } | Self::Shove => None,
        }
    }
}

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
    /// Passes in a row.
    passes: u8,
    pub stage: Stage,
    pub due: Seat,
    /// While the auction is open, the highest bidder.
    pub declarer: Option<Seat>,
    pub trump: Option<Trump>,
    pub tricks_bid: Option<u8>,
}

impl<'a> Bidding<'a> {
    pub fn open(game: &'a Game, dealer: Seat, upcard: Option<Card>) -> Self {
        let upcard = upcard.map(|card| card.suit().into());
        let due = game.after(dealer, 1);
        let stage = Stage::Open;
        Self { game, upcard, passes: 0, stage, due, declarer: None, trump: None, tricks_bid: None }
    }

    /// Whether everybody has turned the upcard's suit down.
    pub fn upcard_refused(&self) -> bool {
        matches!(self.game.parts.auction, Auction::Upcard { .. }) && self.passes >= self.game.seats
    }

    /// Why this call cannot be made now.
    pub fn objection(&self, bid: &Bid) -> Option<Text> {
        let (seat, most) = (bid.seat, self.game.tricks() as u8);
        if bid.call == Call::Pass && self.tricks_bid == Some(most) {
            return None;
        }
        if matches!(self.stage, Stage::Closed | Stage::Passed) {
            return Some(text!("bid-too-late", seat = seat));
        }
        if seat != self.due {
            return Some(text!("bid-out-of-turn", seat = seat, due = self.due));
        }
        if !self.has_place_for(bid.call) {
            return Some(text!("bid-not-now", seat = seat, call = bid.call.as_str()));
        }
        let least = self.tricks_bid.map_or(1, |highest| highest + 1);
        if let Some(tricks) = bid.tricks.filter(|tricks| !(least..=most).contains(tricks)) {
            return Some(text!(
                "bid-tricks",
                seat = seat,
                tricks = tricks,
                least = least,
                most = most
            ));
        }
        let trump = bid.trump?;
        let allowed = match bid.call {
            Call::Take => self.upcard.is_none_or(|upcard| upcard == trump),
            _ => !self.upcard_refused() || self.upcard != Some(trump),
        };
        let contract = || self.game.parts.deck.contract_name(trump);
        (!allowed || !self.game.parts.contracts.contains(&trump))
            .then(|| text!("bid-contract", seat = seat, contract = contract()))
    }

    fn has_place_for(&self, call: Call) -> bool {
        let auction = self.game.parts.auction;
        match (self.stage, call) {
            (Stage::Schmeiss(_), _) => matches!(call, Call::Accept | Call::Refuse),
            (Stage::Naming, _) => call == Call::Name,
            (_, Call::Accept | Call::Refuse) => false,
            (_, Call::Take) => auction.has_upcard() && !self.upcard_refused(),
            (_, Call::Name) => match auction {
                Auction::Upcard { .. } => self.upcard_refused(),
                Auction::Once { .. } | Auction::Shove => true,
                Auction::Tricks => false,
            },
            _ => auction.calls().contains(&call),
        }
    }

    /// Takes a call to which there is no objection.
    pub fn hear(&mut self, bid: &Bid) {
        match (self.stage, bid.call) {
            (Stage::Naming | Stage::Closed, Call::Pass) => {}
            (_, Call::Pass) => self.pass(),
            (_, Call::Take) => self.close(bid.seat, self.upcard.or(bid.trump)),
            (_, Call::Name) => self.close(bid.seat, bid.trump),
            (_, Call::Shove) => self.leave_naming_to(self.game.after(bid.seat, 2)),
            (_, Call::Tricks) => {
                (self.declarer, self.tricks_bid, self.passes) = (Some(bid.seat), bid.tricks, 0);
                self.due = self.game.after(bid.seat, 1);
                if bid.tricks == Some(self.game.tricks() as u8) {
                    self.leave_naming_to(bid.seat);
                }
            }
            (_, Call::Schmeiss) => {
                (self.stage, self.due) = (Stage::Schmeiss(bid.seat), self.game.after(bid.seat, 1));
            }
            (Stage::Schmeiss(caller), Call::Refuse) if self.upcard_refused() => {
                self.leave_naming_to(caller);
            }
            (Stage::Schmeiss(caller), Call::Refuse) => self.close(caller, self.upcard),
            (_, Call::Accept | Call::Refuse) => self.stage = Stage::Passed,
        }
    }

    fn pass(&mut self) {
        let seats = self.game.seats;
        self.passes += 1;
        self.due = self.game.after(self.due, 1);
        match (self.declarer, self.game.parts.auction.passes_to_redeal(seats)) {
            (Some(highest), _) if self.passes == seats - 1 => self.leave_naming_to(highest),
            (None, Some(all)) if self.passes == all => self.stage = Stage::Passed,
            (None, None) if self.passes == seats => self.leave_naming_to(self.due),
            _ => {}
        }
    }

    fn leave_naming_to(&mut self, seat: Seat) {
        (self.stage, self.due, self.declarer) = (Stage::Naming, seat, Some(seat));
    }

    fn close(&mut self, declarer: Seat, trump: Option<Trump>) {
        (self.stage, self.declarer, self.trump) = (Stage::Closed, Some(declarer), trump);
    }

    /// The calls that move the auction on, each ready to be sent.
    pub fn calls(&self) -> Vec<Bid> {
        let parts = &self.game.parts;
        let forms = |call: &Call| {
            let plain = Bid::new(self.due, *call);
            let named = |trump: &Trump| Bid { trump: Some(*trump), ..plain };
            let promised = |tricks| Bid { tricks: Some(tricks), ..plain };
            match call {
                Call::Name => parts.contracts.iter().map(named).collect(),
                Call::Tricks => (1..=self.game.tricks() as u8).map(promised).collect(),
                _ => vec![plain],
            }
        };
        let calls = parts.auction.calls().iter().filter(|call| self.has_place_for(**call));
        let open = !matches!(self.stage, Stage::Closed | Stage::Passed);
        calls.flat_map(forms).filter(|bid| open && self.objection(bid).is_none()).collect()
    }
}
