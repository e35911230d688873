//! A match with all that is needed to fold and show it.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::events::Event;
use crate::grants::Grant;
use crate::matches::Match;
use crate::players::Player;
use crate::schema::{events, match_grants, match_seats, matches, players, sequels};
use crate::sequels::Neighbours;
use crate::{Connection, MatchId, Result};

pub struct Ledger {
    pub row: Match,
    pub events: Vec<Event>,
    /// By seat.
    pub players: Vec<Player>,
    pub grants: Vec<Grant>,
    pub neighbours: Neighbours,
}

/// With at most so many of its events.
pub fn of(connection: &mut Connection, row: Match, events: i64) -> Result<Ledger> {
    Ok(Ledger {
        events: crate::events::after(connection, row.id, 0, events)?,
        players: crate::players::seated_at(connection, row.id)?,
        grants: crate::grants::of_match(connection, row.id)?,
        neighbours: crate::sequels::neighbours(connection, row.id)?,
        row,
    })
}

/// Those of these matches that have at most `longest` events, in one round trip.
pub fn many(connection: &mut Connection, ids: &[MatchId], longest: i64) -> Result<Vec<Ledger>> {
    let (rows, written, seats, grants, links) = together!(connection =>
        Match = (matches::table.filter(matches::id.eq_any(ids).and(matches::version.le(longest))))
            .select(Match::as_select()),
        Event = (events::table.filter(events::match_id.eq_any(ids).and(events::seq.le(longest))))
            .order((events::match_id, events::seq))
            .select(Event::as_select()),
        (MatchId, Player) = (match_seats::table.inner_join(players::table).filter(match_seats::match_id.eq_any(ids)))
            .order((match_seats::match_id, match_seats::seat))
            .select((match_seats::match_id, Player::as_select())),
        (MatchId, Grant) = (match_grants::table.filter(match_grants::match_id.eq_any(ids)))
            .select((match_grants::match_id, Grant::as_select())),
        (MatchId, MatchId) = (sequels::table.filter(sequels::match_id.eq_any(ids).or(sequels::follows.eq_any(ids))))
            .select((sequels::follows, sequels::match_id))
    );
    let empty = |row: Match| {
        let (events, players, grants) = Default::default();
        (row.id, Ledger { row, events, players, grants, neighbours: Neighbours::default() })
    };
    let mut all: HashMap<_, _> = rows.into_iter().map(empty).collect();
    for event in written {
        all.entry(event.match_id).and_modify(|it| it.events.push(event));
    }
    for (id, player) in seats {
        all.entry(id).and_modify(|it| it.players.push(player));
    }
    for (id, grant) in grants {
        all.entry(id).and_modify(|it| it.grants.push(grant));
    }
    for (before, next) in links {
        all.entry(before).and_modify(|it| it.neighbours.followed_by = Some(next));
        all.entry(next).and_modify(|it| it.neighbours.follows = Some(before));
    }
    Ok(all.into_values().collect())
}
