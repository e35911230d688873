//! One write, from the right to make it to the club's results.

use std::sync::Arc;

use db::MatchId;
use rules::ledger::{Command, FinalTotals};
use rules::text;

use super::item::{QueueItem, Request};
use super::permit::{Permit, permit};
use super::rehearsal::Part;
use crate::matches::create::{self, NewMatch, Opening, Played};
use crate::matches::sequel::{self, Predecessor};
use crate::matches::{Decided, Effect, Right, Seen, open_match};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, closing, clubs, matches, tournaments};

pub fn execute(
    transaction: &mut Transaction,
    item: &QueueItem,
    seen: &Seen,
    mut rehearsed: Part,
) -> Result<Decided> {
    let command = match item.request()? {
        Request::Create(new) => return create(transaction, item.id, new, &mut rehearsed),
        Request::Command(command) => command,
    };
    let before = open_match(transaction, item.id, Right::Score)?;
    if command.needs_version() { seen.require(&before) } else { seen.honour(&before) }?;
    let effect = decide(transaction, &before, command, rehearsed);
    let in_match = |error: Error| error.in_match(&before);
    let decided = clubs::store_effect(transaction, &before, effect.map_err(in_match)?)?;
    closing::follow_match(transaction, Some(&before), &decided.loaded).map_err(in_match)?;
    Ok(decided)
}

/// Reads, and writes nothing.
fn decide(
    transaction: &mut Transaction,
    table: &Arc<LoadedMatch>,
    command: &Command,
    mut rehearsed: Part,
) -> Result<Effect> {
    let Permit { author, refusal } = permit(transaction, table, command)?;
    let is_an_office =
        matches!(command, Command::Rule { .. } | Command::Review { .. } | Command::Confirm);
    match (refusal, rehearsed.effect(command, table, &author)) {
        // A phone whose reply was lost learns that its write has counted, whatever has happened since.
        (_, Ok(effect)) if effect.is_repeat() && !is_an_office => Ok(effect),
        (Some(refusal), _) => Err(refusal),
        (None, effect) => {
            if let Some(sheet) = sheet_in(command) {
                tournaments::check_sheet(transaction.connection, table, &sheet)?;
            }
            effect
        }
    }
}

fn sheet_in(command: &Command) -> Option<FinalTotals> {
    match command {
        Command::Totals(sheet) => Some(sheet.clone()),
        Command::Rule { ruling, .. } => {
            ruling.totals.clone().map(|totals| FinalTotals { totals, ..FinalTotals::default() })
        }
        _ => None,
    }
}

fn create(
    transaction: &mut Transaction,
    id: MatchId,
    new: &NewMatch,
    rehearsed: &mut Part,
) -> Result<Decided> {
    let request_hash = new.request_hash()?;
    let before = match new
        .follows
        .map(|id| sequel::predecessor(transaction, id, new, &request_hash))
        .transpose()?
    {
        Some(Predecessor::FollowedBy(next)) => return Ok(Decided::whole(next, false)),
        Some(Predecessor::Open(before)) => Some(before),
        None => None,
    };
    if let Some(earlier) = new.earlier(transaction, &request_hash)? {
        return Ok(Decided::whole(earlier, false));
    }
    let mut regulars = Vec::new();
    if let Some(before) = &before {
        if db::tournaments::sessions::place_of(transaction.connection, before.row.id)?.is_some() {
            return Err(Error::invalid("/follows", text!("sequel-of-a-table")));
        }
        regulars = sequel::regulars(transaction.connection, before)?;
    }
    let played = rehearsed.play(new, clubs::setup(transaction, new)?)?;
    let Played { state, events } = clubs::admit_match(transaction, new, played)?;
    let opening = Opening {
        id,
        club: new.club,
        players: matches::seat_players(transaction, new.club, &new.players, &regulars)?,
        played_at: new.played_at.unwrap_or(transaction.now),
        request_hash,
        club_owned: false,
    };
    let entries = create::entries(transaction, events);
    let created = clubs::store_match(transaction, opening, state, entries)?;
    closing::follow_match(transaction, None, &created)?;
    let created = match before {
        Some(before) if transaction.needs_the_writer() => {
            sequel::move_on(transaction, &before, &created)?
        }
        _ => created,
    };
    transaction.keep_at_hand(&created);
    Ok(Decided::whole(created, true))
}
