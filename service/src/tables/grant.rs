//! One write, from the right to make it to the club's results.

use db::MatchId;
use rules::text;

use super::item::{QueueItem, Wish};
use super::permit::permitted;
use super::rehearsal::Part;
use crate::matches::create::{self, NewMatch, Opening, Played};
use crate::matches::sequel::{self, Predecessor};
use crate::matches::{Decided, Seen};
use crate::store::Transaction;
use crate::{Error, Result, clubs, matches};

pub fn grant(
    transaction: &mut Transaction,
    item: &QueueItem,
    seen: &Seen,
    mut rehearsed: Part,
) -> Result<Decided> {
    let change = match item.wish()? {
        Wish::Create(new) => return create(transaction, item.id, new, &mut rehearsed),
        Wish::Change(change) => change,
    };
    let before = matches::admit(transaction, item.id, change, seen)?;
    let effect = rehearsed.effect(change, &before, transaction.account);
    let effect = permitted(transaction, &before, change, effect);
    let effect = effect.map_err(|error| error.in_match(&before))?;
    let decided = matches::append(transaction, &before, effect)?;
    clubs::keep_result(transaction.connection, Some(&before), &decided.loaded)?;
    Ok(decided)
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
    };
    let entries = create::entries(transaction, events);
    let created = clubs::store_match(transaction, opening, state, entries)?;
    let created = match before {
        Some(before) => sequel::move_on(transaction, &before, &created)?,
        None => transaction.matches.keep(created),
    };
    Ok(Decided::whole(created, true))
}
