//! The names that players had before, which a club's sheets go on using. Only hashes are kept.

use std::collections::HashMap;

use db::imports::memory;
use db::players::{self, Player};
use db::{ClubId, Connection, PlayerId, Time};

use crate::secrets::digest;
use crate::{Error, Result};

/// Prefix of these keys in the importer's memory, which holds readings and aliases too.
const MARK: &str = "former:";

fn key(name: &str) -> String {
    format!("{MARK}{}", digest(importer::names::key(name)))
}

/// Before the player is renamed.
pub(super) fn keep(
    connection: &mut Connection,
    club: ClubId,
    player: &Player,
    now: Time,
) -> Result<()> {
    let body = serde_json::to_string(&player.id).map_err(Error::internal)?;
    memory::put(connection, club, &key(&player.name), &body, now)?;
    Ok(memory::keep_latest(connection, club)?)
}

pub(crate) struct FormerNames(HashMap<String, PlayerId>);

impl FormerNames {
    pub fn of(connection: &mut Connection, club: ClubId) -> Result<Self> {
        let all =
            memory::of_club(connection, club)?.into_iter().filter(|it| it.0.starts_with(MARK));
        let read = |(key, body, _): (_, String, _)| Some((key, serde_json::from_str(&body).ok()?));
        Ok(Self(all.filter_map(read).collect()))
    }

    /// Who went by this name last.
    pub fn bearer(&self, connection: &mut Connection, name: &str) -> Result<Option<Player>> {
        let id = (!self.0.is_empty()).then(|| self.0.get(&key(name))).flatten();
        Ok(id.map(|id| players::find(connection, *id)).transpose()?.flatten())
    }
}
