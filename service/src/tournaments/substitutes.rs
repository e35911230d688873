//! Someone else plays for an entrant. The entrant keeps the points, and the match, with its
//! ratings, names who really sat there.

use db::PlayerId;
use db::players::Player;
use db::tournaments::sessions::{self, Session, Table};
use db::tournaments::{TournamentId, entrants};
use rules::ledger::Status;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::entrants::{entry_of, organise_entrants, place_of};
use super::evening::{Evening, has_begun, status_of};
use super::tables::match_of;
use super::view::TournamentView;
use crate::clubs::amend_match;
use crate::matches::amendment::Amending;
use crate::matches::{PlayerChoice, choose_player};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player": {"name": "Sepp"}})))]
pub struct Substitution {
    /// The entrant's own player ends the substitution.
    player: PlayerChoice,
    /// Which of a fixed pair; the first unless given.
    in_place_of: Option<PlayerId>,
    /// Only at this session's table. Otherwise at every table that has not finished, and in all
    /// later draws.
    session: Option<u32>,
}

pub(super) fn plays_already(player: &Player) -> Error {
    let text = text!("substitute-plays-already", name = player.name.as_str());
    Error::conflict("player_plays_already", text)
}

pub(super) fn stands_in(evening: &Evening, player: &Player) -> bool {
    let all = evening.entrants.iter().flat_map(|entrant| &entrant.substitutes);
    all.flatten().any(|substitute| substitute.id == player.id)
}

pub fn set(
    transaction: &mut Transaction,
    (id, number): (TournamentId, u32),
    Substitution { player, in_place_of, session }: Substitution,
) -> Result<TournamentView> {
    let mut evening = organise_entrants(transaction, id)?;
    let at = place_of(&evening, number)?;
    let own = &evening.entrants[at].players;
    let place = own.iter().position(|one| in_place_of.is_none_or(|id| id == one.id));
    let place = place.ok_or_else(|| Error::invalid("/in_place_of", text!("no-such-player")))?;
    let player = choose_player(transaction, Some(evening.row.club_id), &player, "/player")?;
    let is_own = player.id == own[place].id;

    if let Some(session) = session {
        if !evening.session(session)?.tables.iter().any(|table| table.entrants.contains(&number)) {
            return Err(Error::invalid("/session", text!("entrant-at-no-table")));
        }
    } else if evening.entrants[at].at_table()[place].id != player.id {
        if !is_own && (entry_of(&evening, &player).is_some() || stands_in(&evening, &player)) {
            return Err(plays_already(&player));
        }
        evening.entrants[at].substitutes[place] = (!is_own).then(|| player.clone());
        entrants::replace(transaction.connection, id, &evening.entrants[at])?;
    }
    for drawn in evening.sessions.iter().filter(|one| session.is_none_or(|it| it == one.number)) {
        let is_meant = |table: &&Table| session.is_some() || status_of(table) == Status::Playing;
        for table in drawn.tables.iter().filter(is_meant) {
            let Some(first) = table.entrants.iter().position(|one| *one == number) else {
                continue;
            };
            let (before, seat) =
                (match_of(transaction, table)?, first + place * table.entrants.len());
            let elsewhere = seated_elsewhere(transaction, id, drawn, table.number)?;
            if before.players[seat].id != player.id
                && elsewhere.iter().chain(before.players.iter()).any(|one| one.id == player.id)
            {
                return Err(plays_already(&player));
            }
            let mut players = before.players.to_vec();
            players[seat] = player.clone();
            let (players, is_a_plan) = (Some(players), !has_begun(table));
            amend_match(
                transaction,
                &before,
                Amending { players, is_a_plan, ..Amending::default() },
            )?;
        }
    }
    evening.view()
}

/// At the session's other tables. The other games of a meeting are at the same one.
fn seated_elsewhere(
    transaction: &mut Transaction,
    id: TournamentId,
    session: &Session,
    table: u32,
) -> Result<Vec<Player>> {
    let own: Vec<_> = session.tables.iter().filter(|game| game.number == table).collect();
    let seats = sessions::seats(transaction.connection, id, session.number)?.into_iter();
    let others = seats.filter(|(seated_in, _)| own.iter().all(|game| game.match_id != *seated_in));
    Ok(others.map(|(_, player)| player).collect())
}

/// Where a table's players change seats, its entrants do too, so that each keeps their own points.
/// Anyone who is new at the table is a substitute.
pub fn follow_the_seats(
    transaction: &mut Transaction,
    loaded: &LoadedMatch,
    players: &[Player],
) -> Result<()> {
    let Some((id, session, _)) = sessions::place_of(transaction.connection, loaded.row.id)? else {
        return Ok(());
    };
    let all = sessions::of_tournament(transaction.connection, id)?;
    let found =
        all.iter().filter(|one| one.number == session.cast_unsigned()).find_map(|session| {
            Some((
                session,
                session.tables.iter().find(|table| table.match_id == loaded.row.id)?.clone(),
            ))
        });
    let Some((session, table)) = found else { return Ok(()) };
    let elsewhere = seated_elsewhere(transaction, id, session, table.number)?;
    if let Some(player) = elsewhere.iter().find(|it| players.iter().any(|one| one.id == it.id)) {
        return Err(plays_already(player));
    }
    let size = table.entrants.len();
    let entrant_of = |(seat, player): (usize, &Player)| {
        let earlier = loaded.players.iter().position(|one| one.id == player.id);
        table.entrants[earlier.unwrap_or(seat) % size]
    };
    let by_seat: Vec<_> = players.iter().enumerate().map(entrant_of).collect();
    let entrants = by_seat[..size].to_vec();
    if by_seat.chunks(size).any(|round| round != entrants)
        || table.entrants.iter().any(|one| !entrants.contains(one))
    {
        return Err(Error::invalid("/players", text!("seats-part-entrants")));
    }
    Ok(sessions::update_table(transaction.connection, &Table { entrants, ..table })?)
}
