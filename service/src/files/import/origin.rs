//! An import's file, games and author, by which its user tells it from the others.

use std::collections::{BTreeSet, HashMap};

use db::imports::origins::{self, Origin};
use db::{AccountId, ClubId, Connection, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::Context;
use super::plan::Plan;
use crate::Result;

#[derive(Default, Serialize, ToSchema)]
pub struct ImportOrigin {
    /// Where its sender gave one.
    file_name: Option<String>,
    /// The ids of the games that it added.
    games: Vec<String>,
    /// The player or the username of the member who imported it.
    author: Option<String>,
}

impl Plan {
    pub(super) fn origin(&self, context: &Context, author: AccountId) -> Origin {
        let of_evenings = self.contents.evenings.iter().map(|evening| evening.list.game());
        let games: BTreeSet<&str> =
            of_evenings.chain(self.new_matches().map(|it| it.game)).collect();
        Origin {
            club_id: context.club.id,
            number: self.number,
            file_name: context.file_name.clone(),
            games: Json(games.into_iter().map(Into::into).collect()),
            author: Some(author),
            time_zone: context.club.time_zone.clone(),
        }
    }
}

/// By the imports' numbers, from `first` on.
pub fn shown(
    connection: &mut Connection,
    club: ClubId,
    first: i32,
) -> Result<HashMap<i32, ImportOrigin>> {
    let mut all = HashMap::new();
    for Origin { number, file_name, games, author, .. } in origins::of_club(connection, club)? {
        if number >= first {
            let author = author.map(|account| name_of(connection, club, account)).transpose()?;
            all.insert(
                number,
                ImportOrigin { file_name, games: games.0, author: author.flatten() },
            );
        }
    }
    Ok(all)
}

fn name_of(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
) -> Result<Option<String>> {
    Ok(match db::players::claimed_by(connection, club, account)? {
        Some(player) => Some(player.name),
        None => db::accounts::find(connection, account)?.and_then(|account| account.username),
    })
}
