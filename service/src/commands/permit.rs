//! Asking the rule of authority about a command.

use std::sync::Arc;

use rules::ledger::{Author, Command};

use crate::matches::authority::{Action, Facts};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, clubs};

pub struct Permit {
    /// What the rules are told of the caller.
    pub author: Author,
    pub refusal: Option<Error>,
}

pub fn permit(
    transaction: &mut Transaction,
    table: &Arc<LoadedMatch>,
    command: &Command,
) -> Result<Permit> {
    let facts = Facts::of(transaction, table)?;
    let refusal = facts.ask(transaction.connection, Action::of(command, &table.state)).err();
    let mut author = facts.author();
    if let (Command::Totals(_), Some(club), false) =
        (command, table.row.club_id, table.row.club_owned)
    {
        author.needs_confirmation =
            clubs::must_confirm(transaction.connection, club, transaction.account)?;
    }
    Ok(Permit { author, refusal })
}
