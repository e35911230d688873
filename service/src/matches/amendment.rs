//! Putting right when a match was played, and by whom. The rounds stay with their seats.

use std::sync::Arc;

use chrono::SecondsFormat;
use db::players::Player;
use db::{ClubId, Time};
use rules::ledger::{Amendment, Author, Command, Replaced};

use super::access::no_such_match;
use super::effect::{Effect, append};
use crate::store::Transaction;
use crate::{LoadedMatch, Result};

/// What is `None` stays as it is.
#[derive(Default)]
pub struct Amending {
    pub played_at: Option<Time>,
    /// By seat. One who has the id of the seat's player, and another name, is renamed.
    pub players: Option<Vec<Player>>,
    /// With `players` of that club.
    pub into_club: Option<Admission>,
    pub reason: Option<String>,
    /// It changes a plan and no record, so the ledger gets no entry.
    pub is_a_plan: bool,
}

/// A club's permission for a match to be added to it.
#[derive(Clone, Copy)]
pub struct Admission {
    pub club: ClubId,
    pub needs_confirmation: bool,
}

/// It checks no right.
pub fn amend(
    transaction: &mut Transaction,
    before: &Arc<LoadedMatch>,
    Amending { played_at, players, into_club, reason, is_a_plan }: Amending,
) -> Result<Arc<LoadedMatch>> {
    let played_at = played_at.filter(|time| *time != before.row.played_at);
    let players = players.unwrap_or_else(|| before.players.to_vec());
    let written = |time: Time| time.utc().to_rfc3339_opts(SecondsFormat::AutoSi, true);
    let moved = |to| Replaced { seat: None, from: written(before.row.played_at), to: written(to) };
    let mut amendment = Amendment { played_at: played_at.map(moved), reason, ..Default::default() };
    for (seat, (old, new)) in (0..).zip(before.players.iter().zip(&players)) {
        if old.id != new.id {
            let (from, to) = (old.id.to_string(), new.id.to_string());
            amendment.reseated.push(Replaced { seat: Some(seat), from, to });
        } else if old.name != new.name {
            db::players::rename(transaction.connection, old, &new.name)?;
            amendment.renamed.push(seat);
        }
    }
    let is_reseated = !amendment.reseated.is_empty();
    if into_club.is_some() {
        // The same people play on, and their records outside the club go.
        (amendment.into_club, amendment.reseated) = (true, Vec::new());
    }
    let needs_confirmation = into_club.is_some_and(|admitted| admitted.needs_confirmation);
    let by = Author { needs_confirmation, ..Author::default() };
    let effect = Effect::of(&before.state, Command::Amend(amendment), &by)?;
    if effect.is_repeat() {
        return Ok(before.clone());
    }
    if !is_a_plan {
        // The entry that brings a match into a club is among that club's changes.
        let mut table = LoadedMatch::clone(before);
        table.row.club_id = into_club.map(|admitted| admitted.club).or(table.row.club_id);
        append(transaction, &Arc::new(table), effect)?;
    }
    let mut row = before.row.clone();
    if let Some(time) = played_at {
        db::matches::set_played_at(transaction.connection, row.id, time)?;
        row.played_at = time;
    }
    if let Some(Admission { club, .. }) = into_club {
        db::matches::set_club(transaction.connection, row.id, club)?;
        row.club_id = Some(club);
    }
    if is_reseated {
        db::players::reseat(transaction.connection, &row, &players)?;
        hand_the_seats_over(transaction, before, &row, &players)?;
    }
    db::matches::touch(transaction.connection, row.id)?;
    transaction.load_match(row.id)?.ok_or_else(no_such_match)
}

/// Whoever could score because they had claimed a seated player loses that with the seat.
fn hand_the_seats_over(
    transaction: &mut Transaction,
    before: &LoadedMatch,
    row: &db::matches::Match,
    players: &[Player],
) -> Result<()> {
    let accounts = |of: &[Player]| of.iter().filter_map(|one| one.account_id).collect::<Vec<_>>();
    let (earlier, now) = (accounts(&before.players), accounts(players));
    for &account in earlier.iter().filter(|account| !now.contains(account)) {
        if before.role_of(account) == Some(db::grants::MatchRole::Player) {
            db::grants::withdraw(transaction.connection, row.id, account)?;
        }
    }
    // As ever, a claim gives no right over what the club has imported or has seen played out.
    if !before.row.club_owned || before.state.status() == rules::ledger::Status::Playing {
        for &account in now.iter().filter(|account| !earlier.contains(account)) {
            db::grants::join(transaction.connection, row, account)?;
        }
    }
    Ok(())
}
