//! Which calls an auction allows now.

use super::{Bidding, Stage};
use crate::parts::{Auction, Doubling, Promise};
use crate::text::Text;
use crate::{Bid, Call, text};

impl Bidding<'_> {
    /// Why this call cannot be made now.
    pub fn objection(&self, bid: &Bid) -> Option<Text> {
        let (seat, doubles) = (bid.seat, matches!(bid.call, Call::Double | Call::Redouble));
        if bid.call == Call::Pass && self.cut_short {
            return None;
        }
        if self.is_over() && !(doubles && self.doubles_late()) {
            return Some(text!("bid-too-late", seat = seat));
        }
        if seat != self.due && (!doubles || self.doubling() == Some(Doubling::InTurn)) {
            return Some(text!("bid-out-of-turn", seat = seat, due = self.due));
        }
        if !self.has_place_for(bid) {
            return Some(text!("bid-not-now", seat = seat, call = bid.call.as_str()));
        }
        self.wrong_number(bid).or_else(|| self.wrong_contract(bid))
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Closed | Stage::Passed)
    }

    fn has_place_for(&self, bid: &Bid) -> bool {
        let (game, auction) = (self.game, self.game.parts.auction);
        let declares = self.declarer.map(|seat| game.side_of(seat) == game.side_of(bid.seat));
        game.calls().contains(&bid.call)
            && match (self.stage, bid.call) {
                (Stage::Schmeiss(_), call) => matches!(call, Call::Accept | Call::Refuse),
                (Stage::Naming, call) => call == Call::Name,
                (_, Call::Accept | Call::Refuse) => false,
                (_, Call::Take) => !self.upcard_refused(),
                (_, Call::Name) => match auction {
                    Auction::Upcard { .. } => self.upcard_refused(),
                    auction => auction != Auction::Rising,
                },
                (_, Call::Points) => self.doubled == 0,
                (_, Call::Double) => self.doubled == 0 && declares == Some(false),
                (_, Call::Redouble) => self.doubled == 1 && declares == Some(true),
                _ => true,
            }
    }

    fn wrong_number(&self, bid: &Bid) -> Option<Text> {
        let (game, seat) = (self.game, bid.seat);
        let (least, most) = (self.tricks_bid.map_or(1, |highest| highest + 1), game.tricks() as u8);
        if let Some(tricks) = bid.tricks.filter(|tricks| !(least..=most).contains(tricks)) {
            return Some(text!(
                "bid-tricks",
                seat = seat,
                tricks = tricks,
                least = least,
                most = most
            ));
        }
        let points = bid.points?;
        match self.points_bid {
            _ if !game.can_promise(points) => {
                Some(text!("bid-points", seat = seat, points = points))
            }
            Some(highest) if points <= highest => {
                Some(text!("bid-not-higher", seat = seat, points = points, highest = highest))
            }
            _ => None,
        }
    }

    fn wrong_contract(&self, bid: &Bid) -> Option<Text> {
        let (game, trump) = (self.game, bid.trump?);
        let allowed = match bid.call {
            Call::Take => self.upcard.is_none_or(|upcard| upcard == trump),
            _ => !self.upcard_refused() || self.upcard != Some(trump),
        };
        let has_a_row = game.parts.rows.is_empty()
            || game
                .open_rows(Some(bid.seat), trump)
                .any(|row| bid.row.is_none_or(|named| named == row));
        let id = match allowed && game.parts.contracts.has(trump) {
            true if has_a_row => return None,
            true => "bid-no-row",
            false => "bid-contract",
        };
        Some(text!(id, seat = bid.seat, contract = game.contract_name(trump)))
    }

    /// The calls that move the auction on, each ready to be sent. The first is in turn, unless
    /// the auction is over.
    pub fn calls(&self) -> Vec<Bid> {
        let calls = self.game.calls().iter().flat_map(|call| self.forms(Bid::new(self.due, *call)));
        let moves_on = |bid: &Bid| !(bid.call == Call::Pass && self.cut_short);
        calls.filter(|bid| moves_on(bid) && self.objection(bid).is_none()).collect()
    }

    fn forms(&self, plain: Bid) -> Vec<Bid> {
        let (game, parts) = (self.game, &self.game.parts);
        let named = parts.contracts.iter().map(|trump| Bid { trump: Some(trump), ..plain });
        match (plain.call, parts.promise) {
            (Call::Name, _) if parts.rows.is_empty() => named.collect(),
            (Call::Name, _) => (1..=parts.rows.len() as u8)
                .flat_map(|row| named.clone().map(move |bid| Bid { row: Some(row), ..bid }))
                .collect(),
            (Call::Tricks, _) => (1..=game.tricks() as u8)
                .map(|tricks| Bid { tricks: Some(tricks), ..plain })
                .collect(),
            (Call::Points, Promise::Points(ladder)) => (ladder.bids())
                .filter(|points| Some(*points) > self.points_bid)
                .flat_map(|points| {
                    named.clone().map(move |bid| Bid { points: Some(points), ..bid })
                })
                .collect(),
            (Call::Points, _) => (0..=game.whole_deal())
                .map(|points| Bid { points: Some(points), ..plain })
                .collect(),
            (Call::Double | Call::Redouble, _) => {
                (0..game.seats).map(|seat| Bid { seat, ..plain }).collect()
            }
            _ => vec![plain],
        }
    }
}
