//! Whether the declarer has more than the opponents, and what follows if not.

use std::cmp::Ordering;

use super::sheet::Entry;
use super::{Kind, Sheet, sides_after_dealer};
use crate::count::Count;
use crate::deal::{Deal, Missing};
use crate::named::Named;
use crate::parts::{Contest, Counted, Failure, Tie};
use crate::{Note, Outcome, text};

pub(super) fn settle(
    sheet: &mut Sheet,
    deal: &Deal,
    count: &Count,
    contest: Contest,
) -> Result<(), Missing> {
    let declarers = deal.contract.declarers()?;
    let opponents = sides_after_dealer(&deal.contract).filter(|side| *side != declarers);
    let compare = |counted: Counted| {
        let points = |side| sheet.of_side(side, |kind| kind.is_in(counted));
        let theirs = opponents.clone().map(points);
        let lead = points(declarers)
            - if contest.against_all { theirs.sum() } else { theirs.max().unwrap_or(0) };
        // Counts that include the last trick may decide it whoever took that.
        let doubt = if counted == Counted::Cards && count.last_trick.is_none() {
            deal.game.parts.last_trick
        } else {
            0
        };
        let outcome = |lead: i32| match lead.cmp(&0) {
            Ordering::Greater => Outcome::Made,
            Ordering::Equal if contest.tie != Tie::Fails => Outcome::Tied,
            _ => Outcome::Failed,
        };
        Some(outcome(lead - doubt)).filter(|worst| *worst == outcome(lead + doubt))
    };
    let outcome =
        compare(contest.counted.unwrap_or(Counted::Everything)).ok_or(Missing("last_trick"))?;
    let turns_it = |other: &&Counted| compare(**other).is_some_and(|other| other != outcome);
    if let Some(other) = contest.counted.and_then(|_| Counted::VALUES.iter().find(turns_it)) {
        let id = if outcome == Outcome::Made { "note-would-fail" } else { "note-would-make" };
        sheet.notes.push(Note::new("house_rule_decides", text!(id, setting = other.name())));
    }
    sheet.outcome = outcome;
    let at_stake = |entry: &Entry| {
        entry.side == declarers && !(contest.bela_is_safe && entry.kind == Kind::Bela)
    };
    match outcome {
        Outcome::Tied if contest.tie == Tie::BothWrite => {
            sheet.notes.push(Note::new("tied", text!("note-tie-both")))
        }
        Outcome::Tied => {
            let points = sheet.take(at_stake).iter().map(|entry| entry.points).sum();
            sheet.carried = if contest.tie == Tie::Carried { points } else { 0 };
            let id = if contest.tie == Tie::Carried { "note-tie-carried" } else { "note-tie-lost" };
            sheet.notes.push(Note::new("tied", text!(id, points = points)));
        }
        Outcome::Failed => {
            let totals = sheet.totals();
            let best = opponents.clone().map(|side| totals[side]).max();
            sheet.winners = opponents.clone().filter(|side| Some(totals[*side]) == best).collect();
            let heirs: Vec<_> = match contest.failure {
                Failure::WholeDeal | Failure::BestOpponent => sheet.winners.clone(),
                Failure::EachOpponent => opponents.collect(),
                Failure::Vanish => Vec::new(),
            };
            let lost = sheet.take(at_stake);
            hand_over(sheet, deal, contest.failure, &heirs, lost);
        }
        _ => sheet.winners = vec![declarers],
    }
    Ok(())
}

/// Level heirs split the points, and the earlier seat gets the odd one.
fn hand_over(
    sheet: &mut Sheet,
    deal: &Deal,
    failure: Failure,
    heirs: &[usize],
    mut lost: Vec<Entry>,
) {
    let points = match failure {
        Failure::WholeDeal => {
            sheet.entries.retain(|entry| !entry.kind.is_the_deal());
            deal.game.whole_deal()
        }
        _ => lost.drain(..).map(|entry| entry.points).sum(),
    };
    if heirs.is_empty() {
        sheet
            .notes
            .push(Note::new("declarer_failed", text!("note-failed-vanish", points = points)));
    }
    let kept = std::mem::take(&mut sheet.entries);
    let shares = if failure == Failure::EachOpponent { 1 } else { heirs.len() as i32 };
    for (side, place) in heirs.iter().zip(0..) {
        let share = points / shares + i32::from(place < points % shares);
        sheet.write(*side, Kind::DeclarerFailed, "contract", share, deal.game.word("failed"));
    }
    sheet.entries.extend(kept);
    for (entry, side) in
        lost.into_iter().filter(|entry| !entry.kind.is_the_deal()).zip(heirs.iter().cycle())
    {
        let text = text!("line-handed-over", line = entry.text);
        sheet.entries.push(Entry { side: *side, rule: "contract", text, ..entry });
    }
}
