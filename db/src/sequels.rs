//! Matches that follow each other at one table.

use diesel::prelude::*;

use crate::matches::touch;
use crate::schema::{join_codes, matches, sequels, watch_links};
use crate::{AccountId, Connection, MatchId, Result};

/// The match before and the one after.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbours {
    pub follows: Option<MatchId>,
    pub followed_by: Option<MatchId>,
}

pub fn neighbours(connection: &mut Connection, id: MatchId) -> Result<Neighbours> {
    let touching = sequels::table.filter(sequels::match_id.eq(id).or(sequels::follows.eq(id)));
    let links: Vec<(MatchId, MatchId)> = query!(connection => {
        touching.select((sequels::follows, sequels::match_id)).load(connection)
    })?;
    Ok(Neighbours {
        follows: links.iter().find(|(_, next)| *next == id).map(|(before, _)| *before),
        followed_by: links.iter().find(|(before, _)| *before == id).map(|(_, next)| *next),
    })
}

/// Makes `next` the sequel of `before`. The table's join code and watch links move on to it.
pub fn link(
    connection: &mut Connection,
    before: MatchId,
    next: MatchId,
    owner: AccountId,
) -> Result<()> {
    let link = (sequels::match_id.eq(next), sequels::follows.eq(before));
    query!(connection => diesel::insert_into(sequels::table).values(link).execute(connection))?;
    let owned = diesel::update(matches::table.find(next)).set(matches::created_by.eq(owner));
    query!(connection => owned.execute(connection))?;
    move_ways_in(connection, before, next)?;
    touch(connection, before)?;
    touch(connection, next)
}

/// Takes a match out of its evening, before it is deleted. The chain closes behind it, or, where it
/// was the last, its join code and watch links go back to the match before.
pub fn unlink(connection: &mut Connection, id: MatchId, before: MatchId) -> Result<()> {
    let after = neighbours(connection, id)?.followed_by;
    query!(connection => diesel::delete(sequels::table.find(id)).execute(connection))?;
    if let Some(after) = after {
        let link = diesel::update(sequels::table.find(after)).set(sequels::follows.eq(before));
        return query!(connection => link.execute(connection)).map(drop);
    }
    let code = join_codes::table.find(id);
    if query!(connection => diesel::select(diesel::dsl::exists(code)).get_result(connection))? {
        // A match has one code, and this is the one that the table has used last.
        crate::join_codes::revoke(connection, before)?;
    }
    move_ways_in(connection, id, before)
}

fn move_ways_in(connection: &mut Connection, from: MatchId, to: MatchId) -> Result<()> {
    let code = diesel::update(join_codes::table.filter(join_codes::match_id.eq(from)))
        .set(join_codes::match_id.eq(to));
    query!(connection => code.execute(connection))?;
    let links = diesel::update(watch_links::table.filter(watch_links::match_id.eq(from)))
        .set(watch_links::match_id.eq(to));
    query!(connection => links.execute(connection)).map(drop)
}
