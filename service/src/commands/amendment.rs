//! Correcting a match's day and players, moving it into a club, and deleting one.

use chrono::TimeDelta;
use db::players::Player;
use db::{ClubId, MatchId, Time};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::input::Name;
use crate::matches::amendment::{Admission, Amending};
use crate::matches::authority::{Action, Facts};
use crate::matches::{Decided, PlayerChoice, Right, Seen, open_match, seat_players, sequel};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, closing, clubs, tournaments};

/// How far a phone's clock may run ahead.
const CLOCK_SKEW: TimeDelta = TimeDelta::minutes(10);

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"played_at": "2026-03-14T19:30:00Z", "reason": "Entered a week late"})))]
pub struct MatchChange {
    /// Not in the future.
    played_at: Option<Time>,
    /// All of them, by seat. Outside a club, a seat's `id` with a new `name` corrects that name in
    /// every match of the player; only in this one, if another is disputed, ruled or someone else's.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    players: Option<Vec<PlayerChoice>>,
    /// Moves a match that is in no club into one of yours, for good. The club admits it as it does a
    /// new match. Without `players`, each name is the club's player of that name, or a new one.
    club: Option<ClubId>,
    /// Kept in the ledger.
    reason: Option<String>,
}

pub fn update(
    transaction: &mut Transaction,
    id: MatchId,
    seen: &Seen,
    MatchChange { played_at, players, club, reason }: MatchChange,
) -> Result<Decided> {
    let before = open_match(transaction, id, Right::Score)?;
    // A phone whose reply was lost learns that its match has moved, though it is now the club's.
    if club.is_some() && club == before.row.club_id && played_at.is_none() && players.is_none() {
        return Ok(Decided::whole(before, false));
    }
    seen.honour(&before)?;
    let (table, new_time) = (&*before, played_at.filter(|time| *time != before.row.played_at));
    let action = if new_time.is_some() { Action::Redate } else { Action::Reseat };
    Facts::of(transaction, &before)?.ask(transaction.connection, action)?;
    if new_time.is_some_and(|time| time > transaction.now + CLOCK_SKEW) {
        return Err(Error::invalid("/played_at", text!("played-in-the-future")));
    }
    let club = club.filter(|club| table.row.club_id != Some(*club));
    let into_club = club.map(|club| admitted(transaction, table, club, played_at)).transpose()?;
    let by_name =
        |player: &Player| PlayerChoice { name: Some(Name(player.name.clone())), id: None };
    let players = players.or_else(|| club.map(|_| table.players.iter().map(by_name).collect()));
    let players = players.map(|choices| seated(transaction, table, club, choices)).transpose()?;
    if let Some(players) = &players {
        tournaments::follow_the_seats(transaction, table, players)?;
    }
    let amending = Amending { played_at, players, into_club, reason, is_a_plan: false };
    let after = clubs::amend_match(transaction, &before, amending)?;
    closing::follow_match(transaction, Some(table), &after)?;
    Ok(Decided::whole(after, false))
}

fn admitted(
    transaction: &mut Transaction,
    table: &LoadedMatch,
    club: ClubId,
    played_at: Option<Time>,
) -> Result<Admission> {
    if table.row.club_id.is_some() {
        return Err(Error::conflict("match_of_club", text!("move-match-of-club")).at("/club"));
    }
    clubs::open_club(transaction, club, clubs::ClubRight::Belong)?;
    let played_at = played_at.unwrap_or(table.row.played_at);
    clubs::admit(transaction, club, played_at, table.state.totals_only())
}

fn seated(
    transaction: &mut Transaction,
    table: &LoadedMatch,
    into_club: Option<ClubId>,
    mut choices: Vec<PlayerChoice>,
) -> Result<Vec<Player>> {
    if choices.len() != table.players.len() {
        return Err(Error::invalid("/players", text!("seats-stay", seats = table.players.len())));
    }
    if into_club.is_some() {
        return seat_players(transaction, into_club, &choices, &[]);
    }
    let mut spellings = Vec::new();
    for (seat, (choice, player)) in choices.iter_mut().zip(table.players.iter()).enumerate() {
        if player.club_id.is_none()
            && choice.id == Some(player.id)
            && let Some(name) = &choice.name
        {
            let name = name.checked(&format!("/players/{seat}/name"))?;
            // A rename shows in all of the player's matches, so it must not alter one that others
            // rely on.
            let (connection, account) = (&mut *transaction.connection, transaction.account);
            if name == player.name
                || (player.created_by == account
                    && !db::grants::others_rely_on(connection, player.id, account, table.row.id)?)
            {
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
    let table = open_match(transaction, id, Right::Watch)?;
    Facts::of(transaction, &table)?.ask(transaction.connection, Action::Delete)?;
    sequel::step_back(transaction, &table)?;
    Ok(db::discard_match(transaction.connection, id)?)
}
