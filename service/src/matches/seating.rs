//! From the players that a request names to their records.

use db::players::{self, Player, name_key};
use db::{ClubId, PlayerId};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::input::{LONGEST_NAME, Name};
use crate::store::Transaction;
use crate::{Error, Result};

/// Either a `name` or an `id`. In a club, a known name is that player and another is a new one.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChoice {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// A player of the club or, outside clubs, of one of your earlier matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
}

impl PlayerChoice {
    pub(super) fn names(&self, player: &Player) -> bool {
        match (&self.name, self.id) {
            (Some(name), None) => {
                name.checked("").is_ok_and(|name| name_key(&name) == name_key(&player.name))
            }
            (None, Some(id)) => id == player.id,
            _ => false,
        }
    }
}

/// A name among the `regulars` is that player, unless they have their seat already.
pub fn seat_players(
    transaction: &mut Transaction,
    club: Option<ClubId>,
    choices: &[PlayerChoice],
    regulars: &[Player],
) -> Result<Vec<Player>> {
    let mut seated: Vec<Player> = Vec::new();
    for (seat, choice) in choices.iter().enumerate() {
        let pointer = format!("/players/{seat}");
        let is_free = |regular: &&Player| seated.iter().all(|other| other.id != regular.id);
        let regular = regulars.iter().filter(is_free).find(|regular| choice.names(regular));
        let player = match regular {
            Some(regular) => regular.clone(),
            None => choose_player(transaction, club, choice, &pointer)?,
        };
        if seated.iter().any(|other| other.id == player.id) {
            return Err(Error::invalid(pointer, text!("player-seated-again")));
        }
        seated.push(player);
    }
    Ok(seated)
}

pub fn choose_player(
    transaction: &mut Transaction,
    club: Option<ClubId>,
    choice: &PlayerChoice,
    pointer: &str,
) -> Result<Player> {
    match (&choice.name, choice.id) {
        (Some(name), None) => {
            let name = name.checked(&format!("{pointer}/name"))?;
            if let Some(club) = club
                && let Some(known) = players::find_by_name(transaction.connection, club, &name)?
            {
                return Ok(known);
            }
            transaction.add_player(club, name)
        }
        (None, Some(id)) => match players::find(transaction.connection, id)? {
            Some(player)
                if player.club_id == club && (club.is_some() || knows(transaction, id)?) =>
            {
                Ok(player)
            }
            _ => Err(Error::invalid(format!("{pointer}/id"), text!("no-such-player"))),
        },
        _ => Err(Error::invalid(pointer, text!("player-name-or-id"))),
    }
}

fn knows(transaction: &mut Transaction, player: PlayerId) -> Result<bool> {
    let filter = db::matches::Filter { player: Some(player), ..Default::default() };
    let own = db::matches::Whose::Account(transaction.account);
    Ok(!db::matches::list(transaction.connection, own, &filter, 1)?.is_empty())
}

/// Another person than the club's player of this name. A number tells them apart, on every sheet
/// and in every file, until one of them is renamed.
pub fn add_namesake(transaction: &mut Transaction, club: ClubId, name: &str) -> Result<Player> {
    let stem: String = name.chars().take(LONGEST_NAME - " (99)".len()).collect();
    for number in 2..100 {
        let name = format!("{stem} ({number})");
        if players::find_by_name(transaction.connection, club, &name)?.is_none() {
            return transaction.add_player(Some(club), name);
        }
    }
    Err(Error::conflict("name_taken", text!("player-name-taken", name = name)))
}
