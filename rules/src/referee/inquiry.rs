//! What only a search can show: that no reading of the evidence is legal, and how piles were played.

use super::search::{Bound, DutyTables, Effort, Facts, Found, Search, Seats};
use super::{Hearing, blame};
use crate::cards::CardSet;
use crate::deal::{Deal, Examination, present};
use crate::{Finding, FindingCode, Refusal, text};

/// Whether a hearing takes piles in order to lie as they were played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PileOrder {
    Believed,
    /// They are only counted.
    Doubted,
}

pub(super) struct Inquiry<'a> {
    pub duties: DutyTables,
    /// Where the cards were seen. Only this can name a player: a count, the owner of a pile
    /// or another's meld may be wrong.
    pub cards: Facts<'a>,
    /// With all that was announced and counted.
    everything: Facts<'a>,
    pub has_ordered_piles: bool,
}

impl<'a> Inquiry<'a> {
    /// `None` where a search can add nothing to what the hearing has found.
    pub fn of(hearing: &Hearing<'a>, order: PileOrder) -> Option<Self> {
        let seen = hearing.examination.as_ref()?;
        let (deal, replay) = (seen.deal, &seen.replay);
        let about_piles = |finding: &Finding| finding.pointer.starts_with("/piles");
        let is_a_count =
            |finding: &Finding| finding.code == FindingCode::WrongCount || about_piles(finding);
        let is_doubted = order == PileOrder::Doubted && deal.round.has_ordered_piles();
        let piles_hold =
            !is_doubted && !hearing.findings.iter().any(about_piles) && piles_are_whole(&deal);
        let has_ordered_piles = piles_hold && deal.round.has_ordered_piles();
        let has_gaps =
            replay.has_gaps || replay.tricks.iter().any(|trick| trick.led_by.stretch != 0);
        let is_open =
            has_ordered_piles || !deal.round.recalled().is_empty() || has_gaps && replay.listed > 0;
        if !is_open || !hearing.findings.iter().all(is_a_count) {
            return None;
        }
        let cards = if has_ordered_piles { Facts::of(deal).with_piles() } else { Facts::of(deal) };
        let mut everything = cards.clone().with_claims(&seen.claims, Seats::MAX);
        if piles_hold && !has_ordered_piles {
            everything = everything.with_piles();
        }
        if !is_doubted && hearing.findings.is_empty() && deal.is_played_out() {
            everything = everything.with_counts();
        }
        Some(Self { duties: DutyTables::of(&deal), cards, everything, has_ordered_piles })
    }

    pub fn search<'b>(&'b self, facts: &'b Facts<'b>, bound: Bound) -> Search<'b> {
        Search { facts, duties: &self.duties, bound }
    }

    pub fn hold(&self, hearing: &mut Hearing, effort: &Effort) -> Result<(), Refusal> {
        if self.has_ordered_piles && effort.lend(60, |effort| self.rebuild(hearing, effort))? {
            return Ok(());
        }
        let evident = hearing.examination.as_ref().filter(|_| !self.has_ordered_piles);
        let evident = evident.map(|seen| blame::evident(self, seen, effort)).unwrap_or_default();
        if !evident.is_empty() {
            hearing.findings.splice(..0, evident);
            return Ok(());
        }
        let legal = self.search(&self.everything, Bound::ALL);
        let by_the_cards = |effort: &Effort| self.search(&self.cards, Bound::ALL).run(effort);
        let found = effort.lend(75, |effort| legal.run(effort));
        if let Found::Reading(reading) = found {
            if self.has_ordered_piles && hearing.findings.is_empty() {
                effort.lend(30, |effort| self.settle(hearing, legal, &reading, effort))?;
            }
            return Ok(());
        }
        let Some(seen) = &hearing.examination else { return Ok(()) };
        let findings = match effort.lend(40, by_the_cards) {
            Found::Nothing => self.blame(seen, effort),
            // The rebuilt tricks have shown which count or claim it is.
            _ if !hearing.findings.is_empty() => Vec::new(),
            _ if found.is_nothing() => self.blame(seen, effort),
            _ => Vec::new(),
        };
        hearing.gave_up = findings.is_empty();
        hearing.findings.splice(..0, findings);
        Ok(())
    }

    /// Of evidence that has no legal reading.
    fn blame(&self, seen: &Examination, effort: &Effort) -> Vec<Finding> {
        let round = seen.deal.round;
        let nobody = |text| {
            let field = match round.recalled() {
                _ if self.has_ordered_piles => "/piles",
                [] => "/tricks",
                _ => "/recalled",
            };
            vec![Finding::new(FindingCode::NoLegalPlay, "deal", field, text)]
        };
        let any = effort.lend(25, |effort| self.search(&self.cards, Bound::NOBODY).run(effort));
        let findings = match any {
            Found::Nothing => return nobody(text!("finding-fits-no-deal")),
            Found::GaveUp => Vec::new(),
            Found::Reading(_) => blame::findings(self, seen, effort),
        };
        if findings.is_empty() { nobody(text!("finding-no-legal-play")) } else { findings }
    }
}

/// Whether they hold whole tricks, and no card twice. The count does not ask while it lacks the declarer.
pub(super) fn piles_are_whole(deal: &Deal) -> bool {
    let mut met = CardSet::EMPTY;
    present(&deal.round.piles).all(|(_, pile)| {
        [0, deal.game.parts.discards].contains(&(pile.len() % deal.seats()))
            && pile.iter().all(|card| met.insert(*card))
    })
}
