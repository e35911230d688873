//! A table that is not played, because someone has not come. Its match is abandoned, so it counts
//! in the tournament and in no rating.

use db::tournaments::TournamentId;
use db::tournaments::sessions::{self, Table};
use rules::ledger::{Author, Command, Status};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{organise, status_of};
use super::tables::match_of;
use super::view::SessionView;
use crate::matches::Effect;
use crate::store::Transaction;
use crate::{Error, Result, clubs};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"absent": [1]})))]
pub struct Walkover {
    /// The start numbers of those who did not come.
    #[schema(min_items = 1, max_items = 4)]
    absent: Vec<u32>,
}

/// `None` takes it back, and the table is played after all.
pub fn set(
    transaction: &mut Transaction,
    (id, session, number): (TournamentId, u32, u32),
    walkover: Option<Walkover>,
) -> Result<SessionView> {
    let evening = organise(transaction, id)?;
    let table = (1..).zip(&evening.session(session)?.tables).find(|(at, _)| *at == number);
    let (_, table) =
        table.ok_or_else(|| Error::not_found(text!("no-such-table", number = number)))?;
    let (absent, command) = match walkover {
        Some(Walkover { absent }) => {
            (checked(table, &absent)?, Command::Abandon { may_be_late: true })
        }
        None if table.absent.is_empty() => return super::sessions::get(transaction, id, session),
        None => (Vec::new(), Command::Resume),
    };
    let before = match_of(transaction, table)?;
    let effect = Effect::of(&before.state, command, &Author::default())?;
    clubs::store_effect(transaction, &before, effect)?;
    sessions::update_table(transaction.connection, &Table { absent, ..table.clone() })?;
    super::sessions::get(transaction, id, session)
}

/// In the order of their seats.
fn checked(table: &Table, absent: &[u32]) -> Result<Vec<u32>> {
    if absent.is_empty() || absent.iter().any(|one| !table.entrants.contains(one)) {
        return Err(Error::invalid("/absent", text!("walkover-who")));
    }
    if status_of(table) == Status::Finished || table.result.disputed {
        return Err(Error::conflict("table_has_result", text!("walkover-too-late")));
    }
    Ok(table.entrants.iter().copied().filter(|one| absent.contains(one)).collect())
}
