//! The row of the board that a round is played in.

use super::Contract;
use crate::{Refusal, text};

/// A row of one contract names that contract, and a contract its own row. Only a joker or misère
/// that no other row could be is taken without its number.
pub(super) fn settle(contract: &mut Contract) -> Result<(), Refusal> {
    let (game, declarer) = (contract.game, contract.declarer);
    if let Some(row) = contract.row.and_then(|row| game.row(row)) {
        contract.trump = contract.trump.or(only(row.kind.contracts().iter()));
    }
    let Some(trump) = contract.trump.filter(|_| !game.parts.rows.is_empty()) else { return Ok(()) };
    let is_own = |row: &u8| game.row(*row).is_some_and(|row| row.kind.is_for(trump));
    let (open, fitting) = (|| game.open_rows(declarer, trump), || game.open_rows(None, trump));
    let row = (contract.row.or_else(|| open().find(is_own)))
        .or_else(|| fitting().find(is_own))
        .or_else(|| only(open()));
    contract.row = row;
    let name = game.contract_name(trump);
    match row {
        Some(row) if fitting().all(|fits| fits != row) => {
            Err(Refusal::invalid("/row", text!("round-row-differs", row = row, contract = name)))
        }
        Some(row) if open().all(|open| open != row) => {
            let side = declarer.map_or(0, |seat| game.side_of(seat));
            Err(Refusal::new(
                "row_filled",
                "/row",
                text!("round-row-filled", row = row, side = side),
            ))
        }
        _ => Ok(()),
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
