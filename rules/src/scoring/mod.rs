//! From a count to a score: every point is a line that names its rule.

mod contest;
mod earned;
mod forfeit;
mod going_out;
mod made;
mod melds;
mod paper;
mod promise;
mod row;
mod sheet;
mod taken;

pub(crate) use forfeit::forfeited;
pub(crate) use melds::best_side;
pub use paper::SheetSum;
pub(crate) use sheet::{Kind, Sheet};

use crate::count::Count;
use crate::deal::{Contract, Examination, Missing};
use crate::parts::{Rounding, Settlement};
use crate::{Outcome, text};

pub(crate) fn settle(seen: &Examination, count: Result<Count, Missing>) -> Result<Sheet, Missing> {
    if let Some(sheet) = melds::whole_suit(seen) {
        return Ok(sheet);
    }
    let (deal, count) = (&seen.deal, count?);
    let mut sheet = Sheet::new(Outcome::Played, &deal.contract);
    taken::write(&mut sheet, seen, &count)?;
    sheet.as_taken = sheet.totals().map(|points| points * sheet.multiplier);
    sheet.moments = going_out::moments(&sheet, &deal.contract, Some(seen));
    match deal.game.parts.settlement {
        // Going out leaves the contract unplayed.
        _ if !count.finished => {}
        Settlement::AsGiven | Settlement::AsTaken => {}
        Settlement::MostPoints(contest) => contest::settle(&mut sheet, deal, &count, contest)?,
        Settlement::TricksBid { per_trick, flat } => {
            promise::tricks(&mut sheet, deal, &count, per_trick, flat)?
        }
        Settlement::PointsBid(stakes) => promise::points(&mut sheet, deal, &count, stakes)?,
        Settlement::Distance { exact_bonus } => {
            promise::distance(&mut sheet, deal, &count, exact_bonus)?
        }
        Settlement::Row(rules) => row::settle(&mut sheet, deal, &count, rules)?,
    }
    sheet.count = Some(count);
    Ok(closed(sheet, &deal.contract))
}

pub(crate) fn passed(contract: &Contract) -> Sheet {
    Sheet::new(Outcome::Passed, contract)
}

/// Of a round that the table has scored itself.
pub(crate) fn as_given(contract: &Contract) -> Result<Sheet, Missing> {
    let points = contract.round.points.as_ref().ok_or(Missing("points"))?;
    let mut sheet = Sheet::new(Outcome::Played, contract);
    for (side, points) in points.iter().enumerate() {
        sheet.write(side, Kind::Points, "points", *points, text!("field-points"));
    }
    Ok(sheet)
}

/// Multiplies and rounds.
fn closed(mut sheet: Sheet, contract: &Contract) -> Sheet {
    let parts = &contract.game.parts;
    match parts.settlement {
        Settlement::Row(rules) => row::multiply(&mut sheet, contract, rules),
        _ => sheet.multiply(),
    }
    if parts.rounding == Rounding::Tens {
        for (side, points) in sheet.totals().into_iter().enumerate() {
            let rounded = 10 * sheet::tens(points);
            let text = text!("line-rounding", points = points, rounded = rounded);
            sheet.write(side, Kind::Rounding, "rounding", rounded - points, text);
            // It counts toward going out with the last points of the round.
            if let Some(last) = sheet.moments.last_mut().and_then(|last| last.get_mut(side)) {
                *last += rounded - points;
            }
        }
        sheet.carried = 10 * sheet::tens(sheet.carried);
    }
    sheet
}

/// Each side once, from the seat after the dealer.
fn sides_after_dealer(contract: &Contract) -> impl Iterator<Item = usize> + Clone {
    let (game, dealer) = (contract.game, contract.dealer);
    (1..=usize::from(game.sides()))
        .map(move |places| usize::from(game.side_of(game.after(dealer, places))))
}
