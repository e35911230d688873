//! Who plays what: from the bids, and from the round's own fields where the bids do not say.

use super::shape::{at_most, present};
use super::{Deal, Missing, row};
use crate::cards::Ranking;
use crate::field::Field;
use crate::game::BySide;
use crate::parts::{Auction, Bidding, Duties, GoingOut, OddCard, Stage};
use crate::{Finding, FindingCode, Game, Refusal, Round, Seat, Style, Trump, text};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contract<'a> {
    pub game: &'a Game,
    pub round: &'a Round,
    pub bidding: Bidding<'a>,
    pub duties: Duties,
    pub dealer: Seat,
    pub declarer: Option<Seat>,
    pub trump: Option<Trump>,
    pub tricks_bid: Option<u8>,
    pub points_bid: Option<i32>,
    pub doubled: u8,
    pub row: Option<u8>,
    pub predictions: BySide<Option<i32>>,
    /// Whether two cards stay out of play.
    pub stays_out: bool,
}

impl<'a> Contract<'a> {
    /// An illegal bid is a finding, and the bids after it are not heard.
    pub fn of(game: &'a Game, round: &'a Round) -> Result<(Self, Option<Finding>), Refusal> {
        let dealer = round.dealer.unwrap_or(0);
        let mut bidding = Bidding::open(game, round);
        let illegal = round.bids().iter().enumerate().find_map(|(at, bid)| {
            let Some(objection) = bidding.objection(bid) else {
                bidding.hear(bid);
                return None;
            };
            let finding =
                Finding::new(FindingCode::IllegalBid, "bidding", format!("/bids/{at}"), objection);
            Some(Finding { seat: Some(bid.seat), ..finding })
        });
        let mut contract = Self {
            game,
            round,
            bidding,
            duties: round.style.map_or(game.parts.duties, Style::duties),
            dealer,
            declarer: round.declarer,
            trump: round.trump,
            tricks_bid: round.tricks_bid,
            points_bid: round.points_bid,
            doubled: round.doubled.unwrap_or(0),
            row: round.row,
            predictions: BySide::default(),
            stays_out: false,
        };
        present(&round.predictions)
            .for_each(|(side, points)| contract.predictions[side] = Some(*points));
        if illegal.is_none() {
            contract.take_from_the_bids()?;
        }
        row::settle(&mut contract)?;
        contract.stays_out = contract.odd_card_stays_out()?;
        at_most(round.tricks().len(), contract.tricks(), || "/tricks".into())?;
        contract.check_the_claims()?;
        Ok((contract, illegal))
    }

    /// The same under the style that it does not assume, where nobody has chosen one.
    pub fn in_the_other_style(self) -> Option<Self> {
        let is_open = self.game.parts.style_is_open && self.round.style.is_none();
        is_open.then_some(Self { duties: Style::Amsterdam.duties(), ..self })
    }

    /// The same contract, with other evidence or a dealer.
    pub fn told_as(self, round: &'a Round) -> Self {
        Self { round, dealer: round.dealer.unwrap_or(0), ..self }
    }

    pub fn passed(&self) -> bool {
        self.bidding.stage == Stage::Passed
    }

    pub fn declarers(&self) -> Result<usize, Missing> {
        self.declarer.map(|seat| usize::from(self.game.side_of(seat))).ok_or(Missing("declarer"))
    }

    /// Of everything in the round: that of its row, or else of its contract.
    pub fn multiplier(&self) -> i32 {
        let of_the_row = self.row.and_then(|row| self.game.row(row)).map(|row| row.factor);
        of_the_row
            .or(self.trump.map(|trump| self.game.parts.contracts.multiplier(trump)))
            .unwrap_or(1)
    }

    /// What doubling multiplies the bid by.
    pub fn doubling(&self) -> i32 {
        let ladder = self.game.parts.promise.ladder();
        ladder.and_then(|ladder| ladder.factors().nth(self.doubled.into())).unwrap_or(1)
    }

    pub fn tricks(&self) -> usize {
        self.game.tricks() - usize::from(self.stays_out)
    }

    /// Itself where the trump is known, and otherwise with each that the round allows.
    pub fn with_each_trump(&self) -> Vec<Self> {
        if self.trump.is_some() {
            return vec![*self];
        }
        let row = self.row.and_then(|row| self.game.row(row));
        let played = row.map_or(self.game.parts.contracts, |row| row.kind.contracts());
        let refused = self.upcard_suit().filter(|_| self.bidding.upcard_refused());
        let mut each = Vec::new();
        for trump in played.iter().filter(|trump| Some(*trump) != refused) {
            if self.round.belas().count() <= trump.belas() {
                each.push(Self { trump: Some(trump), ..*self });
            }
        }
        each
    }

    /// Itself where the declarer is known, needless or fills a row, and otherwise with each seat.
    pub fn with_each_declarer(&self) -> Vec<Self> {
        let is_open = self.declarer.is_none()
            && self.game.parts.rows.is_empty()
            && (Field::declarer.needed)(self.game);
        let mut each = vec![*self; if is_open { self.game.seats.into() } else { 1 }];
        for (one, seat) in each.iter_mut().zip(0..).filter(|_| is_open) {
            one.declarer = Some(seat);
        }
        each
    }

    /// The round under this contract, or under one that it may have had.
    pub fn deal(self, trump: Trump) -> Deal<'a> {
        let (game, round) = (self.game, self.round);
        let ranking = Ranking::new(game.parts.deck, trump);
        let set_aside = round.set_aside.iter().flatten().collect();
        Deal { game, round, contract: self, ranking, tricks: self.tricks(), set_aside }
    }

    fn take_from_the_bids(&mut self) -> Result<(), Refusal> {
        let bidding = self.bidding;
        for (given, called) in self.predictions.iter_mut().zip(bidding.predictions) {
            agree("predictions", given, called)?;
        }
        match bidding.stage {
            Stage::Passed => return self.nothing_was_played(),
            Stage::Naming | Stage::Closed => {
                agree("declarer", &mut self.declarer, bidding.declarer)?;
                agree("trump", &mut self.trump, bidding.trump)?;
                agree("tricks_bid", &mut self.tricks_bid, bidding.tricks_bid)?;
                agree("points_bid", &mut self.points_bid, bidding.points_bid)?;
                agree("row", &mut self.row, bidding.row)?;
                if self.doubled > bidding.doubled && !bidding.doubles_late() {
                    return Err(against_the_bids("doubled"));
                }
            }
            Stage::Open | Stage::Schmeiss(_) => {
                if self.tricks_bid.is_some() && self.tricks_bid < bidding.tricks_bid {
                    return Err(against_the_bids("tricks_bid"));
                }
                if self.points_bid.is_some() && self.points_bid < bidding.points_bid {
                    return Err(against_the_bids("points_bid"));
                }
            }
        }
        if self.round.doubled.is_some_and(|doubled| doubled < bidding.doubled) {
            return Err(against_the_bids("doubled"));
        }
        self.doubled = self.doubled.max(bidding.doubled);
        if bidding.upcard_refused() && self.trump.is_some() && self.trump == self.upcard_suit() {
            return Err(against_the_bids("trump"));
        }
        Ok(())
    }

    /// Melds and hands come before the auction ends, so a passed round may have them.
    fn nothing_was_played(&self) -> Result<(), Refusal> {
        match Field::ALL.iter().find(|field| !field.before_play && field.is_given(self.round)) {
            Some(Field { name, .. }) => {
                Err(Refusal::invalid(format!("/{name}"), text!("round-passed", field = *name)))
            }
            None => Ok(()),
        }
    }

    fn check_the_claims(&self) -> Result<(), Refusal> {
        let (game, round) = (self.game, self.round);
        match self.trump.map(Trump::belas) {
            Some(0) if round.bela.is_some() => {
                return Err(Refusal::invalid("/bela", text!("round-bela-without-trumps")));
            }
            _ if !Field::more_bela.is_given(round) => {}
            Some(2..) | None if round.bela.is_some() => {}
            _ => return Err(Refusal::invalid("/more_bela", text!("round-more-bela"))),
        }
        let declarer_claims = round
            .went_out
            .zip(self.declarer)
            .is_some_and(|(one, other)| game.side_of(one) == game.side_of(other));
        if declarer_claims && game.going_out() == Some(GoingOut::DefendersClaim) {
            return Err(Refusal::invalid("/went_out", text!("round-declarer-claims")));
        }
        Ok(())
    }

    fn upcard_suit(&self) -> Option<Trump> {
        self.round.upcard.map(|card| card.suit().into())
    }

    /// Whether the upcard's suit was taken, where the round shows it.
    fn upcard_taken(&self) -> Option<bool> {
        if self.bidding.upcard_refused() {
            return Some(false);
        }
        if self.bidding.stage == Stage::Closed {
            return Some(matches!(self.game.parts.auction, Auction::Upcard { .. }));
        }
        Some(self.upcard_suit()? == self.trump?)
    }

    fn odd_card_stays_out(&self) -> Result<bool, Refusal> {
        let (round, tricks) = (self.round, self.game.tricks());
        let Some(talon) = self.game.parts.talon else { return Ok(false) };
        if round.set_aside.is_some() || round.set_aside_points.is_some() {
            if self.upcard_taken() == Some(false) {
                let field =
                    if round.set_aside.is_some() { "/set_aside" } else { "/set_aside_points" };
                return Err(Refusal::invalid(field, text!("round-nothing-set-aside")));
            }
            return Ok(true);
        }
        // Without bids, a sixteenth trick shows that trump was named and no card laid aside.
        let every_card_played = || {
            let piled: usize = present(&round.piles).map(|(_, pile)| pile.len()).sum();
            let won: usize = present(&round.tricks_won).map(|(_, won)| usize::from(*won)).sum();
            [round.tricks().len(), won, piled / usize::from(self.game.seats)].contains(&tricks)
        };
        Ok(talon.odd_card == OddCard::StaysOut
            && self.upcard_taken().unwrap_or_else(|| !every_card_played()))
    }
}

fn agree<T: PartialEq>(field: &str, given: &mut Option<T>, bid: Option<T>) -> Result<(), Refusal> {
    if given.is_some() && bid.is_some() && *given != bid {
        return Err(against_the_bids(field));
    }
    *given = given.take().or(bid);
    Ok(())
}

fn against_the_bids(field: &str) -> Refusal {
    Refusal::invalid(format!("/{field}"), text!("round-against-bids", field = field))
}
