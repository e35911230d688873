//! The referee's report.

use super::{Effort, Hearing, confirm, meld_contest, pile_ways, question};
use crate::cards::CardSet;
use crate::deal::{Deal, Missing, present};
use crate::refusal::CLAIMED_SCORE;
use crate::{Finding, Game, Note, Question, Refusal, Report, Round, Verdict, text};

/// A question, with the field that its answers add to, and what the first of them would prove.
pub(super) struct Asked {
    pub field: &'static str,
    pub question: Question,
    pub suspicions: Vec<Finding>,
}

impl Asked {
    pub fn new(field: &'static str, question: Question) -> Self {
        Self { field, question, suspicions: Vec::new() }
    }
}

/// Gaps that the report lists one by one.
const GAPS_NAMED: usize = 3;

impl Game {
    /// Judges evidence that may have gaps. It refuses only what is not a round of this game.
    pub fn referee(&self, round: &Round, claimed_score: Option<&[i32]>) -> Result<Report, Refusal> {
        let sides = usize::from(self.sides());
        if let Some(given) = claimed_score.map(<[i32]>::len).filter(|given| *given != sides) {
            let text =
                text!("round-by-side", field = "claimed_score", given = given, wanted = sides);
            return Err(Refusal::invalid(CLAIMED_SCORE, text));
        }
        let effort = Effort::full();
        let mut hearing = Hearing::of(self, round, claimed_score, &effort)?;
        let misfit = hearing.piles_fit_no_deal(&effort);
        let doubt = hearing.doubt(claimed_score, misfit, &effort);
        let is_certain = doubt.is_none() && hearing.suspected.is_empty() && !hearing.style_matters;
        let verdict = match (hearing.findings.is_empty(), hearing.every_trick_there && is_certain) {
            (false, _) => Verdict::Fault,
            (true, true) => Verdict::Clean,
            (true, false) => Verdict::Undecided,
        };
        // Once the table has denied what the piles show, nothing is left to point at a card.
        let may_ask_on = is_certain && round.out_of_order().is_empty();
        let unseated = hearing.findings.iter().find_map(|one| one.side.and(one.card));
        let open = hearing
            .examination
            .as_ref()
            .filter(|_| may_ask_on && verdict == Verdict::Undecided || unseated.is_some());
        let asked = doubt.or_else(|| {
            let (field, best) =
                effort.lend(15, |effort| question::best(open?, unseated, effort))?;
            Some(Asked::new(field, best))
        });
        let mut needed: Vec<_> =
            asked.iter().map(|asked| Note::new(asked.field, asked.question.text.clone())).collect();
        if misfit {
            needed.push(Note::new(Report::PILES_FIT_NO_DEAL, text!("finding-piles-fit-no-deal")));
        }
        if verdict != Verdict::Fault && (is_certain || asked.is_none()) {
            needed.extend(hearing.needed(is_certain));
        }
        let (question, suspicions) = asked.map(|asked| (asked.question, asked.suspicions)).unzip();
        let card_points = hearing.examination.as_ref().map(|seen| worth_of_the_piles(&seen.deal));
        let meld_contest = hearing.sheet.is_err().then(|| meld_contest::of(hearing.contract));
        let sheet = hearing.sheet.ok();
        Ok(Report {
            verdict,
            findings: hearing.findings,
            suspicions: suspicions.unwrap_or_default(),
            tricks: hearing.tricks,
            card_points: card_points.unwrap_or_default(),
            meld_contest: meld_contest.flatten(),
            outcome: sheet.as_ref().map(|sheet| sheet.outcome),
            score: sheet.as_ref().map(|sheet| sheet.score(self)),
            lines: sheet
                .map(|sheet| sheet.entries.into_iter().map(Into::into).collect())
                .unwrap_or_default(),
            unchecked: hearing.unchecked.into_iter().map(Into::into).collect(),
            needed,
            question,
        })
    }
}

/// One pile that is left out is the rest of the cards, where all of them count.
fn worth_of_the_piles(deal: &Deal) -> Vec<Option<i32>> {
    let Some(piles) = &deal.round.piles else { return Vec::new() };
    let piled: CardSet = present(&deal.round.piles).flat_map(|(_, pile)| pile).collect();
    let follows = piles.iter().flatten().count() + 1 == piles.len()
        && deal.all_cards_played()
        && deal.is_played_out();
    let rest = follows.then(|| deal.cards() - piled);
    let cards = piles.iter().map(|pile| pile.as_ref().map(|pile| pile.iter().collect()).or(rest));
    cards.map(|cards| Some(deal.ranking.worth(cards?))).collect()
}

impl Hearing<'_> {
    /// The question that takes the place of a guess.
    fn doubt(&mut self, claimed: Option<&[i32]>, misfit: bool, effort: &Effort) -> Option<Asked> {
        if self.style_matters {
            return Some(confirm::style(self, claimed, effort));
        }
        let round = self.contract.round;
        let names_a_player = |one: &Finding| one.seat.is_some() && one.remedy.is_none();
        if !round.has_ordered_piles() || self.findings.iter().any(names_a_player) {
            return None;
        }
        let was_denied = !round.out_of_order().is_empty();
        let is_suspect = was_denied || !self.suspected.is_empty();
        let how_they_lie = self.sums_fit_other_sides(claimed, effort).or_else(|| {
            is_suspect.then(|| {
                effort.lend(50, |effort| pile_ways::ask(self, misfit || was_denied, effort))
            })?
        });
        if misfit || how_they_lie.is_some() {
            let seen = self.examination.as_ref()?;
            self.tricks = seen.replay.shown(&seen.deal);
        }
        how_they_lie.or_else(|| {
            (!misfit && !self.suspected.is_empty())
                .then(|| confirm::the_piles(self, claimed, effort))?
        })
    }

    fn needed(&self, is_certain: bool) -> Vec<Note> {
        let mut needed = Vec::new();
        if let Err(missing @ Missing(field)) = self.sheet {
            needed.push(Note::new(field, missing.text()));
        }
        let Some(seen) = self.examination.as_ref().filter(|_| is_certain) else { return needed };
        if self.gave_up {
            needed.push(Note::new("gave_up", text!("needed-gave-up")));
        }
        if !self.every_trick_there && !self.gave_up && seen.deal.round.has_ordered_piles() {
            needed.push(Note::new("recalled", text!("needed-piles-fit")));
        } else if !self.every_trick_there {
            let incomplete = |at: &usize| {
                let trick = seen.deal.round.tricks().get(*at).and_then(Option::as_ref);
                trick.is_none_or(|trick| trick.cards.iter().flatten().count() < seen.deal.seats())
            };
            let gaps: Vec<_> =
                (0..seen.deal.tricks).filter(incomplete).map(|at| (at + 1).to_string()).collect();
            let text = match gaps.len() {
                count @ ..=GAPS_NAMED => {
                    text!("needed-these-tricks", count = count, tricks = gaps.join(", "))
                }
                count => text!("needed-more-tricks", count = count),
            };
            needed.push(Note::new("tricks", text));
        }
        if self.unchecked.contains(&"bela") && seen.deal.free_tricks() > 0 {
            needed.push(Note::new("talon", text!("needed-talon")));
        } else if self.unchecked.iter().any(|field| matches!(*field, "bela" | "melds")) {
            needed.push(Note::new("hands", text!("needed-hands")));
        }
        needed
    }
}
