//! Compares what a table wrote down with the score, and looks for the usual slips.

use crate::refusal::CLAIMED_SCORE;
use crate::scoring::{Kind, Sheet};
use crate::{Finding, FindingCode, Game, Outcome, text};

pub(super) fn compare(game: &Game, sheet: &Sheet, claimed: &[i32]) -> Option<Finding> {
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
