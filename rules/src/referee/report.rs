//! The referee's report.

use super::rebuild::fit_from_the_other_end;
use super::{Effort, Hearing, question, wrong_score};
use crate::deal::Missing;
use crate::refusal::CLAIMED_SCORE;
use crate::{Game, Note, Refusal, Report, Round, Verdict, text};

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
        let mut hearing = Hearing::of(self, round, &effort)?;
        if let Some(missing) =
            claimed_score.and_then(|claimed| hearing.could_bear_out(claimed, &effort))
        {
            hearing.sheet = Err(missing);
        }
        match (claimed_score, &hearing.sheet) {
            (Some(claimed), Ok(sheet)) => {
                hearing.findings.extend(wrong_score::compare(self, sheet, claimed))
            }
            (Some(_), Err(_)) => hearing.unchecked.push("claimed_score"),
            (None, _) => {}
        }
        let verdict = match (hearing.findings.is_empty(), hearing.every_trick_there) {
            (false, _) => Verdict::Fault,
            (true, true) => Verdict::Clean,
            (true, false) => Verdict::Undecided,
        };
        let mut needed = if verdict == Verdict::Fault { Vec::new() } else { hearing.needed() };
        if verdict == Verdict::Fault
            && let Some(seen) = &hearing.examination
            && effort.lend(50, |effort| fit_from_the_other_end(&seen.deal, effort))
        {
            needed.push(Note::new("pile_end", text!("needed-pile-end")));
        }
        let unseated = hearing.findings.iter().find_map(|one| one.side.and(one.card));
        let open = hearing
            .examination
            .as_ref()
            .filter(|_| verdict == Verdict::Undecided || unseated.is_some());
        let question =
            open.and_then(|seen| effort.lend(15, |effort| question::best(seen, unseated, effort)));
        needed.splice(
            ..0,
            question.iter().map(|(field, asked)| Note::new(field, asked.text.clone())),
        );
        let sheet = hearing.sheet.ok();
        Ok(Report {
            verdict,
            findings: hearing.findings,
            tricks: hearing.tricks,
            outcome: sheet.as_ref().map(|sheet| sheet.outcome),
            score: sheet.as_ref().map(|sheet| sheet.score(self)),
            lines: sheet
                .map(|sheet| sheet.entries.into_iter().map(Into::into).collect())
                .unwrap_or_default(),
            unchecked: hearing.unchecked.into_iter().map(Into::into).collect(),
            needed,
            question: question.map(|(_, asked)| asked),
        })
    }
}

impl Hearing<'_> {
    /// What the evidence leaves open, and what could make this other score the right one.
    fn could_bear_out(&self, claimed: &[i32], effort: &Effort) -> Option<Missing> {
        let (game, round) = (self.contract.game, self.contract.round);
        let sheet = self.sheet.as_ref().ok().filter(|sheet| sheet.score(game) != claimed)?;
        let count = sheet.count?;
        let sum = |score: &[i32]| score.iter().copied().map(i64::from).sum::<i64>();
        let more = sum(claimed) - sum(&sheet.score(game));
        let roem_may_differ = game.parts.roem.is_some_and(|roem| {
            more > 0 && !self.every_trick_there || more < 0 && roem.must_be_claimed
        });
        if roem_may_differ && round.roem.is_none() {
            return Some(Missing("roem"));
        }
        // A side without points may or may not have taken a trick: a bit for each such side.
        let fits = |trickless: u8| {
            let mut won = round.tricks_won.clone().unwrap_or(vec![None; claimed.len()]);
            for side in (0..claimed.len()).filter(|side| trickless >> side & 1 == 1) {
                if count.trick_points[side] != 0 || *won[side].get_or_insert(0) != 0 {
                    return false;
                }
            }
            let round = Round { tricks_won: Some(won), ..round.clone() };
            Hearing::of(game, &round, effort).is_ok_and(|heard| {
                heard.findings.is_empty()
                    && heard.sheet.is_ok_and(|sheet| sheet.score(game) == claimed)
            })
        };
        let open = count.tricks_won.is_none() && count.trick_points[..claimed.len()].contains(&0);
        (open && (1..1 << claimed.len()).any(fits)).then_some(Missing("all_tricks"))
    }

    fn needed(&self) -> Vec<Note> {
        let mut needed = Vec::new();
        if let Err(missing @ Missing(field)) = self.sheet {
            needed.push(Note::new(field, missing.text()));
        }
        let Some(seen) = &self.examination else { return needed };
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
