//! A count that is written into a row of the board.

use super::sheet::{Entry, tens};
use super::{Kind, Sheet};
use crate::count::Count;
use crate::deal::{Contract, Deal, Missing};
use crate::parts::{RowKind, RowScore};
use crate::text;

pub(super) fn settle(
    sheet: &mut Sheet,
    deal: &Deal,
    count: &Count,
    rules: RowScore,
) -> Result<(), Missing> {
    let declarers = deal.contract.declarers()?;
    deal.contract.row.ok_or(Missing("row"))?;
    if is_misere(&deal.contract) {
        let swapped = |entry: Entry| Entry {
            side: 1 - entry.side,
            rule: "misere",
            text: text!("line-misere", line = entry.text),
            ..entry
        };
        sheet.entries = sheet.entries.drain(..).map(swapped).collect();
    }
    if credited_with_all_tricks(&deal.contract, count) == Some(1 - declarers) {
        let text = text!("line-counter-match");
        sheet.write(
            declarers,
            Kind::CounterMatch,
            "all_tricks",
            -rules.counter_match_penalty,
            text,
        );
    }
    sheet.entries.retain(|entry| rules.defenders_write || entry.side == declarers);
    Ok(())
}

/// Tens come before the factor, and the premium after it.
pub(super) fn multiply(sheet: &mut Sheet, contract: &Contract, rules: RowScore) {
    if rules.tens {
        for (side, points) in sheet.totals().into_iter().enumerate() {
            let text = text!("line-tens", points = points, tens = tens(points));
            sheet.write(side, Kind::Rounding, "rounding", tens(points) - points, text);
        }
    }
    sheet.multiply();
    let side = sheet.count.and_then(|count| credited_with_all_tricks(contract, &count));
    if let Some(side) =
        side.filter(|side| rules.defenders_write || contract.declarers() == Ok(*side))
    {
        sheet.write(
            side,
            Kind::MatchPremium,
            "all_tricks",
            rules.match_premium,
            text!("line-match-premium"),
        );
    }
}

fn is_misere(contract: &Contract) -> bool {
    contract
        .row
        .and_then(|row| contract.game.row(row))
        .is_some_and(|row| row.kind == RowKind::Misere)
}

fn credited_with_all_tricks(contract: &Contract, count: &Count) -> Option<usize> {
    count.all_tricks.map(|side| if is_misere(contract) { 1 - side } else { side })
}
