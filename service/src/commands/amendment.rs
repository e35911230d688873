//! Correcting a match's day and players, and deleting one.

use db::players::Player;
use db::{MatchId, Time};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::permit::{Asker, closed, is_official};
use crate::matches::amendment::Amending;
use crate::matches::{Decided, PlayerChoice, Right, Seen, open_match, seat_players, sequel};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, clubs, tournaments};

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"played_at": "2026-03-14T19:30:00Z", "reason": "Entered a week late"})))]
pub struct MatchChange {
    played_at: Option<Time>,
    /// All of them, by seat. Outside a club, a seat's `id` with a new `name` corrects that name in
    /// every match of the player.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    players: Option<Vec<PlayerChoice>>,
    /// Kept in the ledger.
    reason: Option<String>,
}

pub fn update(
    transaction: &mut Transaction,
    id: MatchId,
    seen: &Seen,
    MatchChange { played_at, players, reason }: MatchChange,
) -> Result<Decided> {
    let before = open_match(transaction, id, Right::Score)?;
    seen.honour(&before)?;
    let (table, account, now) = (&*before, transaction.account, transaction.now);
    let mut asker = Asker { connection: transaction.connection, table, account };
    asker.changes_the_result()?;
    // A member mends only the seats, and only until the match counts.
    if table.row.club_id.is_some()
        && (played_at.is_some_and(|time| time != table.row.played_at)
            || asker.has_counted()?
            || closed(asker.connection, table, now)?.is_some())
    {
        asker.needs(text!("mending-not-yours"), is_official)?;
    }
    let players = players.map(|choices| seated(transaction, table, choices)).transpose()?;
    if let Some(players) = &players {
        tournaments::follow_the_seats(transaction, table, players)?;
    }
    let amending = Amending { played_at, players, reason, is_a_plan: false };
    Ok(Decided::whole(clubs::amend_match(transaction, &before, amending)?, false))
}

fn seated(
    transaction: &mut Transaction,
    table: &LoadedMatch,
    mut choices: Vec<PlayerChoice>,
) -> Result<Vec<Player>> {
    if choices.len() != table.players.len() {
        return Err(Error::invalid("/players", text!("seats-stay", seats = table.players.len())));
    }
    let mut spellings = Vec::new();
    for (seat, (choice, player)) in choices.iter_mut().zip(table.players.iter()).enumerate() {
        if player.club_id.is_none()
            && choice.id == Some(player.id)
            && let Some(name) = &choice.name
        {
            let name = name.checked(&format!("/players/{seat}/name"))?;
            // The player may sit in other people's matches too, unless this account made it.
            if player.created_by == transaction.account || name == player.name {
                spellings.push((seat, name));
                choice.name = None;
            } else {
                choice.id = None;
            }
        }
    }
    let mut players = seat_players(transaction, table.row.club_id, &choices, &table.players)?;
    for (seat, name) in spellings {
        players[seat].name = name;
    }
    Ok(players)
}

/// A club's match is voided instead, so that the club can see what became of it.
pub fn delete(transaction: &mut Transaction, id: MatchId) -> Result<()> {
    let table = &*open_match(transaction, id, Right::Manage)?;
    if table.row.club_id.is_some() {
        return Err(Error::conflict("match_of_club", text!("delete-match-of-club")));
    }
    let account = transaction.account;
    Asker { connection: transaction.connection, table, account }.changes_the_result()?;
    sequel::step_back(transaction, table)?;
    Ok(db::matches::discard(transaction.connection, id)?)
}
