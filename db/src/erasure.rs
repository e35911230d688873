//! Deleting an account. What other people share with it stays, without its name and its words.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::accounts::Account;
use crate::clubs::ClubRole;
use crate::events::Event;
use crate::grants::{self, Grant, MatchRole};
use crate::players::{Player, name_key};
use crate::schema::{
    accounts, club_members, clubs, events, match_grants, match_seats, matches, players,
};
use crate::tournaments::penalties;
use crate::{AccountId, ClubId, Connection, Json, MatchId, Notice, Result};

/// The name of a club that has other members, and no other owner.
pub fn club_left_without_owner(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Option<String>> {
    let owned = (club_members::table.inner_join(clubs::table))
        .filter(club_members::account_id.eq(account).and(club_members::role.eq(ClubRole::Owner)))
        .select((clubs::id, clubs::name));
    for (club, name) in query!(connection => owned.load::<(ClubId, String)>(connection))? {
        let others = club_members::table
            .filter(club_members::club_id.eq(club).and(club_members::account_id.ne(account)))
            .select(club_members::role);
        let roles: Vec<ClubRole> = query!(connection => others.load(connection))?;
        if !roles.is_empty() && !roles.contains(&ClubRole::Owner) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// How many of an event's free texts are its author's for certain. The rest may be quoted.
pub type OwnTexts = fn(&Event) -> usize;

/// `names` are those under which the person sat, unclaimed, in matches outside a club.
pub fn erase(
    connection: &mut Connection,
    account: &Account,
    names: &[String],
    own_texts: OwnTexts,
) -> Result<()> {
    let joined = (club_members::table.filter(club_members::account_id.eq(account.id)))
        .select(club_members::club_id);
    for club in query!(connection => joined.load::<ClubId>(connection))? {
        leave_club(connection, account.id, club)?;
    }
    for player in players_of(connection, account.id, names)? {
        make_anonymous(connection, &player)?;
    }
    erase_words(connection, account.id, own_texts)?;
    let granted = (match_grants::table.filter(match_grants::account_id.eq(account.id)))
        .select(match_grants::match_id);
    for id in query!(connection => granted.load::<MatchId>(connection))? {
        leave_match(connection, account.id, id)?;
    }
    connection.announce(Notice::AccessWithdrawn);
    query!(connection => diesel::delete(accounts::table.find(account.id)).execute(connection))
        .map(drop)
}

fn players_of(
    connection: &mut Connection,
    account: AccountId,
    names: &[String],
) -> Result<Vec<Player>> {
    let claimed = players::table.filter(players::account_id.eq(account));
    let mut found = query!(connection => claimed.select(Player::as_select()).load(connection))?;
    let merged = players::table.filter(players::merged_into.eq_any(found.iter().map(|one| one.id)));
    found.extend(query!(connection => merged.select(Player::as_select()).load(connection))?);
    let own_matches = (match_grants::table.filter(match_grants::account_id.eq(account)))
        .select(match_grants::match_id);
    let seated = (match_seats::table.filter(match_seats::match_id.eq_any(own_matches)))
        .select(match_seats::player_id);
    let named = players::table
        .filter(players::id.eq_any(seated))
        .filter(players::club_id.is_null().and(players::account_id.is_null()))
        .filter(players::name_key.eq_any(names.iter().map(|name| name_key(name))));
    found.extend(query!(connection => named.select(Player::as_select()).load(connection))?);
    Ok(found)
}

/// The number keeps two such players apart in a club's tables.
fn make_anonymous(connection: &mut Connection, player: &Player) -> Result<()> {
    let name = format!("Anonymous {:06}", uuid::Uuid::new_v4().as_fields().0 % 1_000_000);
    let update = diesel::update(players::table.find(player.id)).set((
        players::name.eq(&name),
        players::name_key.eq(name_key(&name)),
        players::archived.eq(true),
    ));
    query!(connection => update.execute(connection))?;
    crate::matches::touch_all_of(connection, player.id)
}

fn erase_words(connection: &mut Connection, account: AccountId, own_texts: OwnTexts) -> Result<()> {
    let written =
        events::table.filter(events::author.eq(account).and(events::free_text.is_not_null()));
    let ledgers = written.select(events::match_id).distinct();
    for id in query!(connection => ledgers.load::<MatchId>(connection))? {
        erase_quotes(connection, account, id, own_texts)?;
        crate::matches::touch(connection, id)?;
    }
    penalties::erase_reasons(connection, account)?;
    let erase = diesel::update(written).set(events::free_text.eq(None::<String>));
    query!(connection => erase.execute(connection)).map(drop)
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

/// A club goes with its last member, unless someone else has one of its matches.
fn leave_club(connection: &mut Connection, account: AccountId, club: ClubId) -> Result<()> {
    let members = club_members::table
        .filter(club_members::club_id.eq(club).and(club_members::account_id.ne(account)))
        .select(club_members::account_id);
    let mut others: Vec<AccountId> = query!(connection => members.load(connection))?;
    let played = matches::table.filter(matches::club_id.eq(club));
    let visitors = (played.inner_join(match_grants::table))
        .filter(match_grants::account_id.ne(account))
        .select(match_grants::account_id);
    others.extend(query!(connection => visitors.distinct().load::<AccountId>(connection))?);
    if others.is_empty() {
        query!(connection => diesel::delete(played).execute(connection))?;
        query!(connection => diesel::delete(clubs::table.find(club)).execute(connection))?;
    }
    Ok(())
}

/// Outside a club, a match goes with its last account, and otherwise needs an owner.
fn leave_match(connection: &mut Connection, account: AccountId, id: MatchId) -> Result<()> {
    let Some(row) = crate::matches::find(connection, id)? else { return Ok(()) };
    let mut others = grants::of_match(connection, id)?;
    others.retain(|grant| grant.account_id != account);
    crate::matches::touch(connection, id)?;
    match others.iter().max_by_key(|grant| (grant.role, grant.account_id)) {
        _ if row.club_id.is_some() => Ok(()),
        Some(heir) => grants::set(connection, &row, Grant { role: MatchRole::Owner, ..*heir }),
        None => delete_match(connection, id),
    }
}

fn delete_match(connection: &mut Connection, id: MatchId) -> Result<()> {
    let seated = crate::players::seated_at(connection, id)?;
    query!(connection => diesel::delete(matches::table.find(id)).execute(connection))?;
    let seats = match_seats::table.filter(match_seats::player_id.eq(players::id));
    let seatless = players::table
        .filter(players::id.eq_any(seated.iter().map(|player| player.id)))
        .filter(players::club_id.is_null().and(diesel::dsl::not(diesel::dsl::exists(seats))));
    query!(connection => diesel::delete(seatless).execute(connection)).map(drop)
}
