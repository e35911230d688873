//! Erasing what a person wrote in their own words.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::events::Event;
use crate::schema::events;
use crate::{AccountId, Connection, Json, MatchId, Result};

/// How many of an event's free texts are its author's for certain. The rest may be quoted.
pub type OwnTexts = fn(&Event) -> usize;

pub fn erase(
    connection: &mut Connection,
    account: AccountId,
    id: MatchId,
    own_texts: OwnTexts,
) -> Result<()> {
    erase_quotes(connection, account, id, own_texts)?;
    let written = events::table.filter(events::match_id.eq(id).and(events::author.eq(account)));
    let erase = diesel::update(written).set(events::free_text.eq(None::<String>));
    query!(connection => erase.execute(connection))?;
    crate::matches::touch(connection, id)
}

/// Other people's corrections, strikes and evidence repeat a round with the words in it. Those
/// belong to whoever wrote them first in the match.
fn erase_quotes(
    connection: &mut Connection,
    account: AccountId,
    id: MatchId,
    own_texts: OwnTexts,
) -> Result<()> {
    let worded = (events::table
        .filter(events::match_id.eq(id).and(events::free_text.is_not_null())))
    .order(events::seq);
    let mut first_authors = HashMap::new();
    for event in query!(connection => worded.select(Event::as_select()).load(connection))? {
        let own = own_texts(&event);
        let Json(mut texts) = event.free_text.unwrap_or_default();
        let mut quotes_the_account = false;
        for (place, text) in texts.iter_mut().enumerate() {
            let author = if place < own {
                event.author
            } else {
                *first_authors.entry(text.clone()).or_insert(event.author)
            };
            if author == account {
                text.clear();
                quotes_the_account |= event.author != account;
            }
        }
        if quotes_the_account {
            let row = events::table.filter(events::match_id.eq(id).and(events::seq.eq(event.seq)));
            let update = diesel::update(row).set(events::free_text.eq(Json(texts)));
            query!(connection => update.execute(connection))?;
        }
    }
    Ok(())
}
