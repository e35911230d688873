//! A match that follows another at the same table, which makes an evening of them.

use std::sync::Arc;

use db::grants::{self, Grant, MatchRole};
use db::players::{self, Player};
use db::sequels::Neighbours;
use db::{Connection, MatchId};
use rules::ledger::{Setup, Status};
use rules::text;

use super::access::{Right, open_match};
use super::create::NewMatch;
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// So many matches back a name is still known.
const REMEMBERED: usize = 20;

pub enum Predecessor {
    /// It is over, and waits for its sequel.
    Open(Arc<LoadedMatch>),
    /// Another phone was quicker, and this is what it opened.
    FollowedBy(Arc<LoadedMatch>),
}

pub fn predecessor(
    transaction: &mut Transaction,
    id: MatchId,
    new: &NewMatch,
    request_hash: &str,
) -> Result<Predecessor> {
    let before = open_match(transaction, id, Right::Score)?;
    let refused = |code, text| Err(Error::conflict(code, text).at("/follows").in_match(&before));
    let next =
        before.neighbours.followed_by.map(|next| transaction.load_match(next)).transpose()?;
    if let Some(next) = next.flatten() {
        let is_meant = next.row.request_hash == request_hash || is_asked_for(&next, new);
        if is_meant && next.allows(transaction, Right::Watch)? {
            return Ok(Predecessor::FollowedBy(next));
        }
        return refused("already_followed", text!("sequel-exists"));
    }
    if before.state.status() == Status::Playing {
        return refused("match_not_over", text!("sequel-too-early"));
    }
    if new.club != before.row.club_id {
        return Err(Error::invalid("/club", text!("sequel-other-club")));
    }
    Ok(Predecessor::Open(before))
}

/// Whether the request would open the same table, whenever it was tapped.
fn is_asked_for(next: &LoadedMatch, new: &NewMatch) -> bool {
    let (Setup { game, options, first_dealer, .. }, asked) = (next.state.setup(), new.setup());
    let mut seats = new.players.iter().zip(next.players.iter());
    new.id.is_none_or(|id| id == next.row.id)
        && (new.rounds.is_empty() && new.totals.is_none())
        && (*game == asked.game && *first_dealer == asked.first_dealer)
        && asked.options.0.iter().all(|(name, value)| options.0.get(name) == Some(value))
        && new.players.len() == next.players.len()
        && seats.all(|(choice, player)| choice.names(player))
}

/// The evening's players, the latest match's first. Its club knows them by itself.
pub fn regulars(connection: &mut Connection, before: &LoadedMatch) -> Result<Vec<Player>> {
    if before.row.club_id.is_some() {
        return Ok(Vec::new());
    }
    let (mut regulars, mut earlier) = (before.players.to_vec(), before.neighbours.follows);
    for _ in 1..REMEMBERED {
        let Some(id) = earlier else { break };
        regulars.extend(players::seated_at(connection, id)?);
        earlier = db::sequels::neighbours(connection, id)?.follows;
    }
    // An earlier match may have been moved into a club, and its players with it.
    regulars.retain(|player| player.club_id.is_none());
    Ok(regulars)
}

/// Everyone at the table moves on to the next match in the role that they had, whoever opened it.
pub fn move_on(
    transaction: &mut Transaction,
    before: &LoadedMatch,
    next: &LoadedMatch,
) -> Result<Arc<LoadedMatch>> {
    let (connection, opener) = (&mut *transaction.connection, transaction.account);
    let owner = before.grants.iter().find(|grant| grant.role == MatchRole::Owner);
    if owner.is_some() {
        grants::set(connection, &next.row, Grant { account_id: opener, role: MatchRole::Player })?;
    }
    grants::copy(connection, before.row.id, &next.row)?;
    let owner = owner.map_or(opener, |grant| grant.account_id);
    db::sequels::link(connection, before.row.id, next.row.id, owner)?;
    let linked = transaction.load_match(next.row.id)?.ok_or_else(super::no_such_match)?;
    // What has been rehearsed on this very state stays good.
    Ok(Arc::new(LoadedMatch { state: next.state.clone(), ..LoadedMatch::clone(&linked) }))
}

/// For a match that is about to be deleted: its evening goes on without it.
pub fn step_back(transaction: &mut Transaction, mistaken: &LoadedMatch) -> Result<()> {
    let Neighbours { follows: Some(before), followed_by } = mistaken.neighbours else {
        return Ok(());
    };
    // Its links must not come to open a match that is not the caller's to share.
    match transaction.load_match(before)? {
        Some(earlier) if earlier.role_of(transaction.account) == Some(MatchRole::Owner) => {}
        _ => return Ok(()),
    }
    db::sequels::unlink(transaction.connection, mistaken.row.id, before)?;
    for neighbour in followed_by.into_iter().chain([before]) {
        db::matches::touch(transaction.connection, neighbour)?;
    }
    Ok(())
}
