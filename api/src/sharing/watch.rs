//! Watch links, with which anyone sees a match and nothing more.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use db::watch_links::{self, WatchLinkId};
use db::{MatchId, Time};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::random_secret;
use crate::http::{Body, Nothing, Problem, Reader, Reply, Result, Transaction, Write};
use crate::live::{FeedTicket, Viewer};
use crate::matches::{MatchView, Right};

const MOST_LINKS: usize = 20;

#[derive(Serialize, ToSchema)]
pub struct WatchLink {
    id: WatchLinkId,
    /// The secret. It belongs in a link's fragment, which reaches no log: `/#/watch/TOKEN`.
    token: String,
    created_at: Time,
}

impl From<watch_links::WatchLink> for WatchLink {
    fn from(row: watch_links::WatchLink) -> Self {
        Self { id: row.id, token: row.token, created_at: row.created_at }
    }
}

/// Create a watch link
///
/// Anyone who has it can see the match and its ledger, live, until the link is revoked.
#[utoipa::path(
    post, path = "/v1/matches/{id}/watch-links", params(("id" = MatchId, Path)),
    responses(
        (status = 201, description = "The new link.", body = WatchLink),
        (status = 403, description = "You may not let others into this match."),
        (status = 409, description = "`too_many_watch_links`: the match has 20."),
    ),
)]
pub async fn create_watch_link(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    let work = move |transaction: &mut Transaction, _| {
        transaction.open_match(*id, Right::Manage)?;
        if watch_links::of_match(transaction.connection, *id)?.len() >= MOST_LINKS {
            let text = text!("watch-links-too-many", most = MOST_LINKS);
            return Err(Problem::conflict("too_many_watch_links", text));
        }
        let link = watch_links::WatchLink {
            id: WatchLinkId::generate(),
            match_id: *id,
            token: random_secret(),
            created_at: transaction.now,
        };
        watch_links::insert(transaction.connection, &link)?;
        Reply::new(StatusCode::CREATED, &WatchLink::from(link))
    };
    write.commit(work).await
}

/// Revoke a watch link
///
/// The live feeds that were opened with it end.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/watch-links/{link}",
    params(("id" = MatchId, Path), ("link" = WatchLinkId, Path)),
    responses(
        (status = 204, description = "The link does not open this match."),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn revoke_watch_link(
    path: Path<(MatchId, WatchLinkId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, link) = *path;
    let work = move |transaction: &mut Transaction, _| {
        transaction.open_match(id, Right::Manage)?;
        watch_links::revoke(transaction.connection, link, id)?;
        Ok(Reply::no_content())
    };
    write.commit(work).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WatchRequest {
    /// Of a watch link.
    token: String,
}

#[derive(Serialize, ToSchema)]
struct WatchedMatch {
    r#match: MatchView,
    #[serde(flatten)]
    ticket: FeedTicket,
}

/// Open a watch link
///
/// Needs no account, and changes nothing.
#[utoipa::path(
    post, path = "/v1/watch", request_body = WatchRequest,
    responses(
        (status = 200, description = "The match, and a ticket for its live feed.", body = WatchedMatch),
        (status = 404, description = "There is no such link, or it has been revoked."),
    ),
)]
pub async fn open_watch_link(
    app: Data<App>,
    Reader(wording): Reader,
    Body(WatchRequest { token }): Body<WatchRequest>,
) -> Result<Reply> {
    let unknown = || Problem::not_found(text!("watch-link-unknown"));
    // PostgreSQL's text cannot hold a NUL.
    if token.contains('\0') {
        return Err(unknown());
    }
    let shared = app.clone();
    let reading = app.database.read(move |connection| {
        let link = watch_links::find_by_token(connection, token.trim())?.ok_or_else(unknown)?;
        let loaded = shared.matches.load(connection, link.match_id)?.ok_or_else(unknown)?;
        Reply::ok(&WatchedMatch {
            r#match: MatchView::whole(&loaded, wording),
            ticket: shared.tickets.issue(link.match_id, Viewer::Link(link.id), wording)?,
        })
    });
    reading.await
}
