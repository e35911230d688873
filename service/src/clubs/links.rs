//! Links with which anyone sees a club's standings, or one of its tournaments, and nothing more.

use db::club_links::{self, ClubLink};
use db::tournaments::TournamentId;
use db::watch_links::WatchLinkId;
use db::{ClubId, Connection};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClubRight, open_club};
use crate::matches::sharing::Linked;
use crate::matches::sharing::watch::{MOST_LINKS, WatchLink};
use crate::secrets::random_secret;
use crate::store::Transaction;
use crate::{Error, Result};

/// What a link shows: the club, or with it one of its tournaments.
pub type Subject = (ClubId, Option<TournamentId>);

#[derive(Serialize, ToSchema)]
pub struct WatchLinkList {
    /// Oldest first.
    items: Vec<WatchLink>,
}

impl Linked for WatchLinkList {
    fn urls(&mut self) -> impl Iterator<Item = &mut String> {
        self.items.iter_mut().flat_map(Linked::urls)
    }
}

impl From<ClubLink> for WatchLink {
    fn from(ClubLink { id, token, created_at, .. }: ClubLink) -> Self {
        Self { id, url: format!("/#/live/{token}"), token, created_at }
    }
}

fn of(transaction: &mut Transaction, (club, tournament): Subject) -> Result<Vec<ClubLink>> {
    open_club(transaction, club, ClubRight::Keep)?;
    let mut links = club_links::of_club(transaction.connection, club)?;
    links.retain(|link| link.tournament_id == tournament);
    Ok(links)
}

pub fn list(transaction: &mut Transaction, subject: Subject) -> Result<WatchLinkList> {
    Ok(WatchLinkList { items: of(transaction, subject)?.into_iter().map(Into::into).collect() })
}

pub fn create(transaction: &mut Transaction, subject: Subject) -> Result<WatchLink> {
    if of(transaction, subject)?.len() >= MOST_LINKS {
        let text = text!("club-links-too-many", most = MOST_LINKS);
        return Err(Error::conflict("too_many_watch_links", text));
    }
    let ((club_id, tournament_id), created_at) = (subject, transaction.now);
    let (id, token) = (WatchLinkId::generate(), random_secret());
    let link = ClubLink { id, club_id, tournament_id, token, created_at };
    club_links::insert(transaction.connection, &link)?;
    Ok(link.into())
}

pub fn revoke(transaction: &mut Transaction, subject: Subject, id: WatchLinkId) -> Result<()> {
    if of(transaction, subject)?.iter().any(|link| link.id == id) {
        club_links::revoke(transaction.connection, id)?;
    }
    Ok(())
}

/// Whoever has kept the club has seen them all.
pub(super) fn revoke_all(connection: &mut Connection, club: ClubId) -> Result<()> {
    let links = club_links::of_club(connection, club)?;
    Ok(links.iter().try_for_each(|link| club_links::revoke(connection, link.id))?)
}
