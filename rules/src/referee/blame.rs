//! Says as much of a renege as every reading of the evidence agrees on: who, which card, which duty.
//!
//! Each is proved the same way. If no reading is left although only one seat, one card or one duty
//! is held to the rules, then that is the one.

use super::inquiry::Inquiry;
use super::search::{Board, Bound, DutyTables, Effort, Facts, Search, Seats};
use super::{play, renege};
use crate::cards::CardSet;
use crate::deal::{Deal, Examination};
use crate::parts::{Denied, Duty};
use crate::{Card, Finding, FindingCode, Proof, ProofSource, Seat, text};

/// A card that breaks a duty in one reading.
pub(super) struct Offence {
    pub trick: usize,
    pub seat: Seat,
    pub card: Card,
    /// The cards before it in its trick.
    pub before: Vec<Card>,
    denied: Denied,
    pub held: CardSet,
}

/// A finding for each seat that is certainly at fault, or else for each such side, or else for a card.
pub(super) fn findings(inquiry: &Inquiry, seen: &Examination, effort: &Effort) -> Vec<Finding> {
    let deal = &seen.deal;
    let against = |seats: Seats, seat: Option<Seat>, side: Option<u8>| {
        // Their own melds count against them: if one is false, they are at fault all the same.
        let own = if seats == Seats::MAX { 0 } else { seats };
        let facts = inquiry.cards.clone().with_claims(&seen.claims, own);
        let search = inquiry.search(&facts, Bound { seats, ..Bound::ALL });
        Case { search, seen, effort, seat, side }.prove()
    };
    let seats = 0..deal.game.seats;
    let mut findings: Vec<_> =
        seats.filter_map(|seat| against(1 << seat, Some(seat), None)).collect();
    for side in (0..deal.game.sides()).filter(|_| deal.has_partners()) {
        if findings.iter().all(|one| one.seat.is_none_or(|seat| deal.game.side_of(seat) != side)) {
            findings.extend(against(inquiry.cards.seats_of(side.into()), None, Some(side)));
        }
    }
    if findings.is_empty() {
        findings.extend(against(Seats::MAX, None, None).filter(|finding| finding.card.is_some()));
    }
    findings
}

/// The reneges that two memories show by themselves: a trick with its leader, and a later card.
/// They need no search, so a table's "yes" proves its suspicion in every game, at little cost.
pub(super) fn evident(inquiry: &Inquiry, seen: &Examination, effort: &Effort) -> Vec<Finding> {
    let (deal, items) = (&seen.deal, seen.deal.round.recalled());
    let search = inquiry.search(&inquiry.cards, Bound::NOBODY);
    let shown_by = |(earlier, later): (usize, usize)| {
        let (trick, seat, proof) = (&items[earlier], items[later].seat?, items[later].card?);
        let [first, last] = trick.between.map_or([1, deal.tricks], |both| both.map(usize::from));
        let place = usize::from(deal.game.places_after(trick.leader?, seat));
        let (cards, card) = (trick.places(), (*trick.places().get(place)?)?);
        // After a gap, only the duty to follow the lead is certain.
        let before: Vec<_> = cards[..place].iter().map_while(|card| *card).collect();
        let duties = if before.len() == place { &Duty::ALL[..] } else { &[Duty::FollowSuit] };
        let denied = deal.denied(&before, card);
        let duty = *duties.iter().find(|duty| denied.by(**duty).has(proof))?;
        let case = Case { search, seen, effort, seat: Some(seat), side: None };
        let trick = (first == last).then_some(first - 1);
        (first > deal.free_tricks())
            .then(|| case.finding(Some(card), trick, Some((duty, Some(proof)))))
    };
    let mut findings = Vec::<Finding>::new();
    for finding in deal.round.recalled_order().filter_map(shown_by) {
        if findings.iter().all(|known| known.seat != finding.seat) {
            findings.push(finding);
        }
    }
    // Evidence that no deal fits would prove anything of anybody.
    if findings.is_empty() || effort.lend(50, |effort| search.run(effort)).reading().is_none() {
        return Vec::new();
    }
    findings
}

struct Case<'a> {
    search: Search<'a>,
    seen: &'a Examination<'a>,
    effort: &'a Effort,
    seat: Option<Seat>,
    side: Option<u8>,
}

impl Case<'_> {
    fn rules_out(&self, search: Search) -> bool {
        self.effort.lend(15, |effort| search.run(effort)).is_nothing()
    }

    fn prove(&self) -> Option<Finding> {
        let (mut search, deal) = (self.search, &self.seen.deal);
        if !self.rules_out(search) {
            return None;
        }
        // Evidence that no deal fits would prove anything of anybody.
        let fitting = Search { bound: Bound::NOBODY, ..search };
        let reading = self.effort.lend(25, |effort| fitting.run(effort)).reading()?;
        let mut offences = offences(deal, search.facts, &reading);
        offences.retain(|offence| search.bound.seats >> offence.seat & 1 == 1);

        let only = |card| Bound { cards: CardSet::of(card), ..search.bound };
        let certain = offences
            .iter()
            .find(|offence| self.rules_out(Search { bound: only(offence.card), ..search }));
        if let Some(offence) = certain {
            search.bound = only(offence.card);
        }
        let suspects = certain.map_or(&offences[..], std::slice::from_ref);
        let duty = Duty::ALL.into_iter().find_map(|duty| {
            let proofs: CardSet =
                suspects.iter().map(|one| one.denied.by(duty) & one.held).collect();
            let duties = (!proofs.is_empty()).then(|| DutyTables::with(deal, &[duty]))?;
            let search = Search { duties: &duties, ..search };
            let proves = |card: &Card| {
                self.rules_out(Search {
                    bound: Bound { proofs: CardSet::of(*card), ..search.bound },
                    ..search
                })
            };
            self.rules_out(search).then(|| (duty, proofs.iter().find(proves)))
        });
        let trick = certain.filter(|offence| {
            let (mut board, facts) = (search.facts.board, search.facts);
            board.confine(
                CardSet::of(offence.card),
                !facts.of_tricks(offence.trick..offence.trick + 1),
            );
            self.effort.lend(15, |effort| fitting.run_from(board, effort)).is_nothing()
        });
        Some(self.finding(certain.map(|one| one.card), trick.map(|one| one.trick), duty))
    }

    fn finding(
        &self,
        card: Option<Card>,
        trick: Option<usize>,
        duty: Option<(Duty, Option<Card>)>,
    ) -> Finding {
        let (deal, seat, side) = (&self.seen.deal, self.seat, self.side);
        let name = |card| deal.ranking.deck.card_name(card);
        let proof = duty.and_then(|(_, proof)| proof).map(|card| {
            let was_played = self.search.facts.seen().has(card);
            let shown = seat
                .filter(|_| !was_played)
                .and_then(|seat| renege::shown(self.seen, seat, CardSet::of(card)));
            let source = if was_played { ProofSource::Tricks } else { ProofSource::Elimination };
            shown.unwrap_or(Proof { card, source, trick: None })
        });
        let who = side.map_or_else(|| play::who(seat), |side| text!("who-side", side = side));
        let sentences = [
            duty.map(|(duty, _)| text!(format!("duty-{}", duty.code()))),
            proof.map(|proof| text!("proof-hands", card = name(proof.card))),
            Some(text!("proof-any-order")),
        ];
        let first =
            text!("finding-renege", who = who, card = card.map_or_else(|| text!("a-card"), name));
        let text = sentences
            .into_iter()
            .flatten()
            .fold(first, |first, second| text!("rule-both", first = first, second = second));
        let (code, rule) =
            duty.map_or((FindingCode::NoLegalPlay, "deal"), |(duty, _)| (duty.into(), duty.code()));
        let pointer = card.and_then(|card| deal.round.pointer_to(card));
        let told = if deal.round.recalled().is_empty() { "/tricks" } else { "/recalled" };
        let pointer = pointer.unwrap_or_else(|| told.into());
        let trick = trick.map(|at| at as u8 + 1);
        Finding { trick, seat, side, card, proof, ..Finding::new(code, rule, pointer, text) }
    }
}

/// In order of play.
pub(super) fn offences(deal: &Deal, facts: &Facts, reading: &Board) -> Vec<Offence> {
    let (seats, mut offences) = (deal.seats(), Vec::new());
    let dealt = |trick: usize, seat: Seat| reading.dealt[trick * seats + usize::from(seat)];
    for trick in deal.free_tricks()..facts.horizon(reading) {
        let mut before = Vec::new();
        for seat in (0..seats).map(|place| deal.game.after(reading.leader(trick), place)) {
            let Some(card) = dealt(trick, seat) else { break };
            let held: CardSet = (trick..deal.tricks).filter_map(|at| dealt(at, seat)).collect();
            let denied = deal.denied(&before, card);
            if denied.all().meets(held) {
                offences.push(Offence { trick, seat, card, before: before.clone(), denied, held });
            }
            before.push(card);
        }
    }
    offences
}
