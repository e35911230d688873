//! Whether the declarer made it, and what follows if not.

use std::cmp::Ordering;

use super::Sheet;
use crate::count::Count;
use crate::options::Named;
use crate::parts::{Contest, Counted, Failure, Settlement, Tie};
use crate::referee::{Contract, Deal, Missing};
use crate::{Line, Note, Outcome, text};

pub(super) fn apply(sheet: &mut Sheet, deal: &Deal, count: &Count) -> Result<(), Missing> {
    let declarers =
        || deal.contract.declarer.map(|seat| deal.side_of(seat)).ok_or(Missing("declarer"));
    match deal.game.parts.settlement {
        Settlement::AsTaken => Ok(()),
        Settlement::MostPoints(contest) => most_points(sheet, deal, count, contest, declarers()?),
        Settlement::TricksBid { per_trick, flat } => {
            let side = declarers()?;
            let bid = deal.contract.tricks_bid.ok_or(Missing("tricks_bid"))?;
            let won = count.tricks_won.ok_or(Missing("tricks_won"))?[side];
            let short = i32::from(bid.saturating_sub(won));
            sheet.outcome = if short == 0 { Outcome::Made } else { Outcome::Failed };
            if short > 0 {
                let text = text!("line-missed-bid", bid = bid, won = won);
                sheet.write(side, "missed_bid", "contract", -(short * per_trick + flat), text);
            }
            Ok(())
        }
    }
}

/// Each side once, from the seat after the dealer.
pub(super) fn sides_after_dealer(contract: &Contract) -> impl Iterator<Item = usize> + Clone {
    let (game, dealer) = (contract.game, contract.dealer);
    (1..=usize::from(game.sides()))
        .map(move |places| usize::from(game.side_of(game.after(dealer, places))))
}

fn most_points(
    sheet: &mut Sheet,
    deal: &Deal,
    count: &Count,
    contest: Contest,
    declarers: usize,
) -> Result<(), Missing> {
    let opponents = sides_after_dealer(&deal.contract).filter(|side| *side != declarers);
    let compare = |counted: Counted| {
        let points = |side| sheet.of_side(side, |kind| is_counted(counted, kind));
        let lead = points(declarers) - opponents.clone().map(points).max().unwrap_or(0);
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
    let at_stake = |line: &Line| {
        usize::from(line.side) == declarers && !(contest.bela_is_safe && line.kind == "bela")
    };
    match outcome {
        Outcome::Tied => {
            let points =
                sheet.lines.extract_if(.., |line| at_stake(line)).map(|line| line.points).sum();
            sheet.carried = if contest.tie == Tie::Carried { points } else { 0 };
            let id = if contest.tie == Tie::Carried { "note-tie-carried" } else { "note-tie-lost" };
            sheet.notes.push(Note::new("tied", text!(id, points = points)));
        }
        Outcome::Failed => {
            let totals = sheet.totals();
            let best = opponents.clone().map(|side| totals[side]).max();
            sheet.winners = opponents.filter(|side| Some(totals[*side]) == best).collect();
            let lost = sheet.lines.extract_if(.., |line| at_stake(line)).collect();
            hand_over(sheet, deal, contest.failure, lost);
        }
        _ => sheet.winners = vec![declarers],
    }
    Ok(())
}

fn is_counted(counted: Counted, kind: &str) -> bool {
    match kind {
        "card_points" | "trick_points" | "set_aside" => true,
        "last_trick" => counted != Counted::Cards,
        _ => counted == Counted::Everything,
    }
}

/// Level winners split the points, and the earlier seat gets the odd one.
fn hand_over(sheet: &mut Sheet, deal: &Deal, failure: Failure, mut lost: Vec<Line>) {
    let (winners, failed) = (sheet.winners.clone(), deal.game.word("failed"));
    let is_the_deal = |line: &Line| is_counted(Counted::CardsAndLastTrick, &line.kind);
    let points = match failure {
        Failure::DeclarersTotal => lost.drain(..).map(|line| line.points).sum(),
        Failure::WholeDeal => {
            sheet.lines.retain(|line| !is_the_deal(line));
            deal.game.whole_deal()
        }
    };
    let kept = std::mem::take(&mut sheet.lines);
    let shares = winners.len() as i32;
    for (side, place) in winners.iter().zip(0..) {
        let share = points / shares + i32::from(place < points % shares);
        sheet.write(*side, "declarer_failed", "contract", share, failed.clone());
    }
    sheet.lines.extend(kept);
    for (line, side) in
        lost.into_iter().filter(|line| !is_the_deal(line)).zip(winners.iter().cycle())
    {
        let text = text!("line-handed-over", line = line.text);
        sheet.lines.push(Line { side: *side as u8, rule: "contract".into(), text, ..line });
    }
}
