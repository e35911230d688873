//! A round that ends on an offence.

use super::{Kind, Sheet, closed, going_out, promise, sides_after_dealer};
use crate::deal::{Contract, Missing};
use crate::parts::{Direction, Roem, Settlement, Written};
use crate::{Outcome, Seat, text};

/// Each other side gets a whole deal, less what the offenders have `kept`, and keeps its Bela.
/// Where the lowest total wins, the offender writes the deal instead.
pub(crate) fn forfeited(
    contract: &Contract,
    offender: Seat,
    bela_stands: bool,
    kept: Option<i32>,
) -> Result<Sheet, Missing> {
    let (game, parts) = (contract.game, &contract.game.parts);
    let offenders = usize::from(game.side_of(offender));
    let mut sheet = Sheet { kept, ..Sheet::new(Outcome::Forfeited, contract) };
    sheet.winners = sides_after_dealer(contract).filter(|side| *side != offenders).collect();
    let mut writers = match game.direction() {
        Direction::Highest => sheet.winners.clone(),
        Direction::Lowest => vec![offenders],
    };
    if let Settlement::Row(rules) = parts.settlement {
        let declarers = contract.declarers()?;
        contract.row.ok_or(Missing("row"))?;
        writers.retain(|side| rules.defenders_write || *side == declarers);
    }
    let kept = kept.unwrap_or(0);
    sheet.write(offenders, Kind::CardPoints, "forfeit", kept, text!("line-kept"));
    let pot = if let Settlement::PointsBid(stakes) = parts.settlement { stakes.pot } else { None };
    for side in writers {
        let deal = pot.map_or(game.whole_deal() - kept, |pot| promise::base(contract, pot));
        sheet.write(side, Kind::Forfeit, "forfeit", deal, text!("line-forfeit", seat = offender));
        if kept == 0 {
            sheet.write(
                side,
                Kind::ForfeitBonus,
                "forfeit",
                parts.forfeit_bonus,
                text!("line-forfeit-bonus"),
            );
        }
        promise::write_the_bid(&mut sheet, contract, side, pot);
        if pot.is_some_and(|pot| pot.written == Written::Bid) {
            continue;
        }
        let (rule, points) =
            if parts.roem.is_some() { ("roem", Roem::STUK) } else { ("bela", parts.bela) };
        let own = |seat: &Seat| bela_stands && usize::from(game.side_of(*seat)) == side;
        for _ in contract.round.belas().filter(own) {
            sheet.write(side, Kind::Bela, rule, points, game.word("bela"));
        }
    }
    sheet.moments = going_out::moments(&sheet, contract, None);
    let sheet = closed(sheet, contract);
    Ok(Sheet { as_taken: sheet.totals(), ..sheet })
}
