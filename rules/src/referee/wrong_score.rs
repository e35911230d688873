//! Compares what a table wrote down with the score, and looks for the usual slips.

use super::{Effort, Hearing, PileOrder};
use crate::deal::Missing;
use crate::refusal::CLAIMED_SCORE;
use crate::scoring::{Kind, Sheet};
use crate::{Finding, FindingCode, Game, Outcome, Round, text};

impl Hearing<'_> {
    pub(super) fn test_the_score(&mut self, claimed: Option<&[i32]>, effort: &Effort) {
        let Some(claimed) = claimed else { return };
        if let Some(missing) = self.could_bear_out(claimed, effort) {
            self.sheet = Err(missing);
        }
        match &self.sheet {
            Ok(sheet) => self.findings.extend(compare(self.contract.game, sheet, claimed)),
            Err(_) => self.unchecked.push("claimed_score"),
        }
    }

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
            let contract = self.contract.told_as(&round);
            Hearing::of_the_play(contract, PileOrder::Doubted, None, effort).is_ok_and(|heard| {
                heard.findings.is_empty()
                    && heard.sheet.is_ok_and(|sheet| sheet.score(game) == claimed)
            })
        };
        let open = count.tricks_won.is_none() && count.trick_points[..claimed.len()].contains(&0);
        (open && (1..1 << claimed.len()).any(fits)).then_some(Missing("all_tricks"))
    }
}

fn compare(game: &Game, sheet: &Sheet, claimed: &[i32]) -> Option<Finding> {
    let score = sheet.score(game);
    if score == claimed {
        return None;
    }
    let written = |score: &[i32]| score.iter().map(i32::to_string).collect::<Vec<_>>().join(":");
    let explanation = explain(game, sheet, &score, claimed);
    let mut text =
        text!("finding-wrong-score", claimed = written(claimed), score = written(&score));
    if let Some(slip) = explanation {
        text = text!(format!("slip-{slip}"), finding = text, bela = game.word("bela"));
    }
    let finding = Finding::new(FindingCode::WrongScore, "score", CLAIMED_SCORE, text);
    Some(Finding { explanation: explanation.map(Into::into), ..finding })
}

fn explain(game: &Game, sheet: &Sheet, score: &[i32], claimed: &[i32]) -> Option<&'static str> {
    let sides = 0..score.len();
    let short = |side: usize| i64::from(score[side]) - i64::from(claimed[side]);
    let forgot = |kinds: &[Kind]| {
        let points =
            |side| i64::from(sheet.of_side(side, |kind| kinds.contains(&kind)) * sheet.multiplier);
        sides.clone().all(|side| short(side) == 0 || short(side) == points(side))
    };
    let bonus = i64::from(game.parts.last_trick * sheet.multiplier);
    let may_have_last = |side: usize| {
        sheet.of_side(side, |kind| matches!(kind, Kind::LastTrick | Kind::TrickPoints)) > 0
    };
    let lost_last_trick = sides.clone().find(|side| short(*side) == bonus && may_have_last(*side));
    let others_short = || {
        sides
            .clone()
            .filter(|side| Some(*side) != lost_last_trick)
            .map(short)
            .filter(|short| *short != 0)
    };
    let slips = [
        ("sides_swapped", claimed.iter().eq(score.iter().rev())),
        (
            "failure_not_applied",
            matches!(sheet.outcome, Outcome::Failed | Outcome::Tied)
                && sheet.as_taken[sides.clone()] == *claimed,
        ),
        ("last_trick_forgotten", lost_last_trick.is_some() && others_short().count() == 0),
        ("last_trick_misplaced", lost_last_trick.is_some() && others_short().eq([-bonus])),
        ("bela_forgotten", forgot(&[Kind::Bela])),
        ("melds_forgotten", forgot(&[Kind::Meld, Kind::Roem])),
        ("all_tricks_forgotten", forgot(&[Kind::AllTricks])),
        (
            "multiplier_forgotten",
            sides
                .clone()
                .all(|side| claimed[side].checked_mul(sheet.multiplier) == Some(score[side])),
        ),
    ];
    slips.into_iter().find(|(_, fits)| *fits).map(|(slip, _)| slip)
}
