//! Turns piles in order into the tricks on which their readings agree.

use super::Hearing;
use super::inquiry::Inquiry;
use super::search::{Board, Bound, Effort, Guess, Search};
use crate::{Finding, FindingCode, Refusal, Round, Trick, text};

impl Inquiry<'_> {
    /// Hears the tricks that every fitting order has, legal or not. Tells whether that says it all.
    pub(super) fn rebuild(&self, hearing: &mut Hearing, effort: &Effort) -> Result<bool, Refusal> {
        let fitting = self.search(&self.cards, Bound::NOBODY);
        let Some(reading) = fitting.run(effort).reading() else { return Ok(false) };
        let Some(round) = agreed(fitting, &reading, effort) else { return Ok(false) };
        let deal = &self.cards.deal;
        let heard = Hearing::as_told(deal.told_as(&round))?;
        let is_whole = heard.every_trick_there && heard.tricks[0].leader.is_some();
        hearing.take_the_play_from(&heard, &round);
        hearing.every_trick_there = heard.every_trick_there && heard.findings.is_empty();
        // A renege in a deal that is partly open is left to the search, which sees more of it.
        let is_kept = |finding: &Finding| is_whole || finding.legal.is_none();
        hearing.findings = heard.findings.into_iter().filter(is_kept).collect();
        for finding in hearing.findings.iter_mut().filter(|one| one.pointer.starts_with("/tricks"))
        {
            let pointer = finding.card.and_then(|card| deal.round.pointer_to(card));
            finding.pointer = pointer.unwrap_or_else(|| "/piles".into());
        }
        let sides =
            [deal.round, &round].map(|round| round.last_trick.map(|seat| deal.side_of(seat)));
        if let [Some(told), Some(side)] = sides
            && told != side
        {
            let text = text!("count-last-trick", side = side);
            hearing.findings.push(Finding::new(
                FindingCode::WrongCount,
                "counts",
                "/last_trick",
                text,
            ));
        }
        Ok(is_whole)
    }

    /// Takes the tricks and the score on which the legal orders agree. They accuse nobody.
    pub(super) fn settle(
        &self,
        hearing: &mut Hearing,
        legal: Search,
        reading: &Board,
        effort: &Effort,
    ) -> Result<(), Refusal> {
        if let Some(round) = agreed(legal, reading, effort) {
            let heard = Hearing::as_told(self.cards.deal.told_as(&round))?;
            if heard.findings.is_empty() {
                hearing.take_the_play_from(&heard, &round);
            }
        }
        Ok(())
    }
}

impl Hearing<'_> {
    fn take_the_play_from(&mut self, other: &Hearing, round: &Round) {
        self.tricks.clone_from(&other.tricks);
        for (shown, trick) in self.tricks.iter_mut().zip(round.tricks()) {
            shown.cards = trick.as_ref().map(|trick| trick.cards.clone());
        }
        self.sheet.clone_from(&other.sheet);
        self.unchecked.retain(|field| other.unchecked.contains(field));
    }
}

/// The round, with the leaders, the cards and the last trick that every reading shares with this one.
fn agreed(search: Search, reading: &Board, effort: &Effort) -> Option<Round> {
    let (facts, deal) = (search.facts, &search.facts.deal);
    let piled = deal.tricks_piled().filter(|_| !deal.is_played_out());
    let (seats, tricks) = (facts.seats, facts.horizon(reading));
    let seen = facts.seen();
    let cards = (0..tricks * seats).map(|place| (place, reading.cards[place]));
    let cards = cards.filter(|(_, cards)| cards.within(seen));
    let mut guesses: Vec<_> =
        cards.map(|(place, cards)| Guess::Cards { place, cards }).rev().collect();
    guesses.extend((0..tricks).map(|at| Guess::Leader { at, seats: reading.leaders[at] }).rev());
    guesses.extend(facts.placings(reading));
    let side = deal.side_of(reading.leader(tricks));
    let last_trick = Guess::Leader { at: tricks, seats: facts.seats_of(side) };
    guesses.push(last_trick);
    let board = search.agreed(guesses, effort)?;

    let trick = |at: usize| {
        if at >= piled.unwrap_or(tricks) {
            return deal.round.tricks().get(at).cloned().flatten();
        }
        let leader = board.leaders[at].is_power_of_two().then(|| board.leader(at));
        let card = |place| match leader {
            Some(leader) => {
                board.cards[at * seats + usize::from(deal.game.after(leader, place))].only()
            }
            None => facts.remembered(&board, at, place),
        };
        Some(Trick { leader, cards: (0..seats).map(card).collect() })
    };
    let told = deal.round.last_trick;
    let last_trick = match told {
        _ if tricks < deal.tricks || !last_trick.holds_on(&board) => told,
        Some(seat) if deal.side_of(seat) == side => told,
        _ => Some(side as u8),
    };
    let tricks = (0..tricks.max(deal.round.tricks().len())).map(trick).collect();
    Some(Round { tricks: Some(tricks), last_trick, ..deal.round.clone() })
}
