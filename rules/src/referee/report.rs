//! The referee's report.

use super::{Hearing, Missing, wrong_score};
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
        let mut hearing = Hearing::of(self, round)?;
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
        let needed = if verdict == Verdict::Fault { Vec::new() } else { hearing.needed() };
        let sheet = hearing.sheet.ok();
        Ok(Report {
            verdict,
            findings: hearing.findings,
            tricks: hearing.tricks,
            outcome: sheet.as_ref().map(|sheet| sheet.outcome),
            score: sheet.as_ref().map(|sheet| sheet.score(self)),
            lines: sheet.map(|sheet| sheet.lines).unwrap_or_default(),
            unchecked: hearing.unchecked.into_iter().map(Into::into).collect(),
            needed,
        })
    }
}

impl Hearing<'_> {
    fn needed(&self) -> Vec<Note> {
        let mut needed = Vec::new();
        if let Err(missing @ Missing(field)) = self.sheet {
            needed.push(Note::new(field, missing.text()));
        }
        let Some(seen) = &self.examination else { return needed };
        if !self.every_trick_there {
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
