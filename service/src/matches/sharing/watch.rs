//! Watch links, with which anyone sees a match and nothing more.

use db::watch_links::{self, WatchLinkId};
use db::{MatchId, Time};
use rules::text;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Linked;
use crate::matches::access::{Right, open_match};
use crate::matches::following::Viewer;
use crate::matches::tickets::{FeedTicket, Tickets};
use crate::secrets::random_secret;
use crate::store::{Store, Transaction, kept_whole};
use crate::{Error, MatchView, Result};

pub(crate) const MOST_LINKS: usize = 20;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WatchLink {
    pub(crate) id: WatchLinkId,
    /// The secret.
    pub(crate) token: String,
    /// The page that shows it. The token is in the fragment, which reaches no log.
    // A receipt from before there were URLs has none.
    #[serde(default)]
    #[schema(required, example = "https://jass.example/#/watch/TOKEN")]
    pub(crate) url: String,
    pub(crate) created_at: Time,
}

impl Linked for WatchLink {
    fn urls(&mut self) -> impl Iterator<Item = &mut String> {
        std::iter::once(&mut self.url)
    }
}

kept_whole!(WatchLink);

impl From<watch_links::WatchLink> for WatchLink {
    fn from(row: watch_links::WatchLink) -> Self {
        let url = format!("/#/watch/{}", row.token);
        Self { id: row.id, token: row.token, url, created_at: row.created_at }
    }
}

pub fn create_link(transaction: &mut Transaction, id: MatchId) -> Result<WatchLink> {
    open_match(transaction, id, Right::Manage)?;
    if watch_links::of_match(transaction.connection, id)?.len() >= MOST_LINKS {
        let text = text!("watch-links-too-many", most = MOST_LINKS);
        return Err(Error::conflict("too_many_watch_links", text));
    }
    let link = watch_links::WatchLink {
        id: WatchLinkId::generate(),
        match_id: id,
        token: random_secret(),
        created_at: transaction.now,
    };
    watch_links::insert(transaction.connection, &link)?;
    Ok(WatchLink::from(link))
}

pub fn revoke_link(transaction: &mut Transaction, id: MatchId, link: WatchLinkId) -> Result<()> {
    open_match(transaction, id, Right::Manage)?;
    watch_links::revoke(transaction.connection, link, id)?;
    Ok(())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WatchRequest {
    /// Of a watch link.
    token: String,
}

#[derive(Serialize, ToSchema)]
pub struct WatchedMatch {
    r#match: MatchView,
    #[serde(flatten)]
    ticket: FeedTicket,
}

pub async fn open_link(
    store: &Store,
    tickets: &Tickets,
    WatchRequest { token }: WatchRequest,
    wording: Wording,
) -> Result<WatchedMatch> {
    let unknown = || Error::not_found(text!("watch-link-unknown"));
    // PostgreSQL's text cannot hold a NUL.
    if token.contains('\0') {
        return Err(unknown());
    }
    let matches = store.matches.clone();
    let reading = store.database.read(move |connection| {
        let link = watch_links::find_by_token(connection, token.trim())?.ok_or_else(unknown)?;
        let loaded = matches.load(connection, link.match_id, false)?.ok_or_else(unknown)?;
        Ok::<_, Error>((link, MatchView::whole(&loaded, wording)))
    });
    let (link, r#match) = reading.await?;
    Ok(WatchedMatch {
        r#match,
        ticket: tickets.issue(link.match_id, Viewer::Link(link.id), wording)?,
    })
}
