//! A round in progress: whose turn it is, and what is allowed.

use super::{Effort, Hearing};
use crate::cards::CardSet;
use crate::deal::Examination;
use crate::parts::Stage;
use crate::{Card, Finding, FindingCode, Game, Phase, Refusal, Round, Seat, Turn};

impl Game {
    /// Refuses a step that cannot have happened. A renege or a claim that a later card proves
    /// false did happen, so those are among the findings.
    pub fn turn(&self, round: &Round) -> Result<Turn, Refusal> {
        let Hearing { contract, findings, tricks, examination, .. } =
            Hearing::of(self, round, None, &Effort::brief())?;
        let cards_played: usize =
            round.tricks().iter().flatten().map(|trick| trick.cards.len()).sum();
        let impossible = |finding: &Finding| match finding.code {
            FindingCode::FalseMeld => cards_played == 0,
            FindingCode::IllegalBid
            | FindingCode::DuplicateCard
            | FindingCode::CardNotHeld
            | FindingCode::WrongLeader
            | FindingCode::WrongOpeningCard => true,
            _ => false,
        };
        if findings.iter().any(impossible) {
            return Err(Refusal::faulty(findings.into_iter().filter(impossible).collect()));
        }
        let seats = usize::from(self.seats);
        let phase = match &examination {
            _ if contract.passed() => Phase::Passed,
            None => Phase::Bidding,
            Some(_) if cards_played == contract.tricks() * seats => Phase::Played,
            Some(_) => Phase::Playing,
        };
        let melds_allowed = self.parts.melds.is_some_and(|melds| match phase {
            // A table that records no auction announces its melds all the same.
            Phase::Bidding => melds.before_the_first_card || round.bids().is_empty(),
            Phase::Playing => cards_played < if melds.before_the_first_card { 1 } else { seats },
            Phase::Played | Phase::Passed => false,
        });
        let bidding = contract.bidding;
        let may_call = match phase {
            Phase::Bidding => true,
            Phase::Playing => {
                bidding.doubles_late() && bidding.stage == Stage::Closed && cards_played < 2
            }
            Phase::Played | Phase::Passed => false,
        };
        let calls = if may_call { bidding.calls() } else { Vec::new() };
        let points_bid = contract.points_bid.or(bidding.points_bid);
        let (seat, cards) = match examination.filter(|_| phase == Phase::Playing) {
            Some(seen) => seen.next_card(cards_played / seats, cards_played % seats),
            None => (calls.first().map(|call| call.seat), Vec::new()),
        };
        Ok(Turn {
            phase,
            seat,
            calls,
            melds_allowed,
            cards,
            trick: (phase == Phase::Playing).then(|| (cards_played / seats + 1) as u8),
            declarer: contract.declarer,
            trump: contract.trump,
            tricks_bid: contract.tricks_bid.or(bidding.tricks_bid),
            points_bid,
            doubled: points_bid.map(|_| contract.doubled),
            row: contract.row,
            tricks,
            findings,
        })
    }
}

impl Examination<'_> {
    fn next_card(&self, at: usize, place: usize) -> (Option<Seat>, Vec<Card>) {
        let (deal, trick) = (&self.deal, &self.replay.tricks[at]);
        let seat = trick.player(deal, place).true_seat();
        if let (0, 0, Some(opening)) = (at, place, deal.game.parts.opening.card()) {
            return (seat, vec![opening]);
        }
        let seen = self.replay.seen - self.replay.inferred.into_iter().collect();
        let others = (0..deal.game.seats).filter(|other| Some(*other) != seat);
        let unplaced = deal.cards() - seen - others.map(|other| self.unplayed(other)).collect();
        let held = seat
            .filter(|_| at >= deal.free_tricks())
            .map_or(CardSet::EMPTY, |seat| self.unplayed(seat));
        let before: Vec<_> = trick.cards[..place].iter().flatten().copied().collect();
        let allowed = |card: &Card| {
            deal.styles().any(|deal| !deal.denied(&before, *card).all().meets(held))
                && !self.holdings.not_held(seat, *card, at)
        };
        (seat, unplaced.iter().filter(allowed).collect())
    }
}
