//! From the players that a request names to their records.

use db::players::{self, Player};
use db::{ClubId, PlayerId};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::{Name, Problem, Result, Transaction};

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

impl Transaction<'_> {
    pub fn seat_players(
        &mut self,
        club: Option<ClubId>,
        choices: &[PlayerChoice],
    ) -> Result<Vec<Player>> {
        let mut seated: Vec<Player> = Vec::new();
        for (seat, choice) in choices.iter().enumerate() {
            let pointer = format!("/players/{seat}");
            let player = self.choose_player(club, choice, &pointer)?;
            if seated.iter().any(|other| other.id == player.id) {
                return Err(Problem::invalid(
                    pointer,
                    text!("player-seated-twice", name = player.name),
                ));
            }
            seated.push(player);
        }
        Ok(seated)
    }

    pub fn choose_player(
        &mut self,
        club: Option<ClubId>,
        choice: &PlayerChoice,
        pointer: &str,
    ) -> Result<Player> {
        match (&choice.name, choice.id) {
            (Some(name), None) => {
                let name = name.checked(&format!("{pointer}/name"))?;
                if let Some(club) = club
                    && let Some(known) = players::find_by_name(self.connection, club, &name)?
                {
                    return Ok(known);
                }
                Ok(players::create(self.connection, club, name, self.account)?)
            }
            (None, Some(id)) => match players::find(self.connection, id)? {
                Some(player) if player.club_id == club && (club.is_some() || self.knows(id)?) => {
                    Ok(player)
                }
                _ => Err(Problem::invalid(format!("{pointer}/id"), text!("no-such-player"))),
            },
            _ => Err(Problem::invalid(pointer, text!("player-name-or-id"))),
        }
    }

    fn knows(&mut self, player: PlayerId) -> Result<bool> {
        let filter = db::matches::Filter { player: Some(player), ..Default::default() };
        let own = db::matches::Whose::Account(self.account);
        Ok(!db::matches::list(self.connection, own, &filter, 1)?.is_empty())
    }
}
