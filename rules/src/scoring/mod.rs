//! From a count to a score: every point is a line that names its rule.

mod contract;
mod going_out;
mod melds;
mod paper;
mod scored_round;
mod sheet;
mod taken;

pub use paper::SheetSum;
pub(crate) use sheet::Sheet;

use crate::count::Count;
use crate::parts::Roem;
use crate::referee::{Contract, Examination, Missing};
use crate::{Outcome, Seat, text};

pub(crate) fn settle(seen: &Examination, count: Count) -> Result<Sheet, Missing> {
    let deal = &seen.deal;
    let mut sheet = Sheet::new(Outcome::Played, &deal.contract);
    taken::write(&mut sheet, seen, &count)?;
    sheet.as_taken = sheet.totals().map(|points| points * sheet.multiplier);
    contract::apply(&mut sheet, deal, &count)?;
    sheet.moments = going_out::moments(&sheet, deal.game, Some(seen));
    sheet.multiply();
    Ok(Sheet { count: Some(count), ..sheet })
}

pub(crate) fn passed() -> Sheet {
    Sheet::blank(Outcome::Passed)
}

/// Each other side gets a whole deal, and keeps its Bela.
pub(crate) fn forfeited(contract: &Contract, offender: Seat, bela: Option<Seat>) -> Sheet {
    let game = contract.game;
    let mut sheet = Sheet::new(Outcome::Forfeited, contract);
    sheet.winners = contract::sides_after_dealer(contract)
        .filter(|side| *side != usize::from(game.side_of(offender)))
        .collect();
    for side in sheet.winners.clone() {
        sheet.write(
            side,
            "forfeit",
            "forfeit",
            game.whole_deal(),
            text!("line-forfeit", seat = offender),
        );
        sheet.write(
            side,
            "forfeit_bonus",
            "forfeit",
            game.parts.forfeit_bonus,
            text!("line-forfeit-bonus"),
        );
        if bela.is_some_and(|seat| usize::from(game.side_of(seat)) == side) {
            let (rule, points) = if game.parts.roem.is_some() {
                ("roem", Roem::STUK)
            } else {
                ("bela", game.parts.bela)
            };
            sheet.write(side, "bela", rule, points, game.word("bela"));
        }
    }
    sheet.moments = going_out::moments(&sheet, game, None);
    sheet.multiply();
    sheet.as_taken = sheet.totals();
    sheet
}
