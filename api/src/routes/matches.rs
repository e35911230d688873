//! Opening a match, and reading one or many.

use actix_web::web::Path;
use db::MatchId;
use service::MatchView;
use service::clubs::history;
use service::clubs::history::{MatchPage, MatchQuery};
use service::commands::rights;
use service::commands::rights::MatchRights;
use service::matches::create::NewMatch;

use crate::http::{Query, Reader, Reply, Result, Visitor, Write};

/// Create a match
#[utoipa::path(
    post, path = "/v1/matches", request_body = NewMatch,
    responses(
        (status = 201, description = "The new match.", body = MatchView),
        (status = 200, description = "The same request came before, or another phone has opened the same sequel; the match as it is now.", body = MatchView),
        (status = 404, description = "There is no such club, or you do not belong to it."),
        (status = 409, description = "`match_conflict`: another match has this `id`. `match_not_over` or `already_followed`: the match that it `follows` is attached."),
    ),
)]
pub async fn create_match(
    Write { visitor, sender, showing, body, .. }: Write<NewMatch>,
) -> Result<Reply> {
    showing.of(visitor.service.commands.create(sender, body).await?).whole()
}

/// Read a match
#[utoipa::path(
    get, path = "/v1/matches/{id}",
    params(("id" = MatchId, Path), ("If-None-Match" = Option<String>, Header, nullable = false)),
    responses(
        (status = 200, description = "The match.", body = MatchView, headers(("ETag" = String, description = "The version, in quotes."))),
        (status = 304, description = "The match is still at the version in `If-None-Match`."),
    ),
)]
pub async fn get_match(
    visitor: Visitor,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    Reply::whole_match(&*visitor.watch(*id).await?, wording)
}

/// List matches
///
/// Newest first, by when they were played. Pages neither skip nor repeat while others write.
#[utoipa::path(
    get, path = "/v1/matches", params(MatchQuery),
    responses(
        (status = 200, description = "A page of matches.", body = MatchPage),
        (status = 404, description = "There is no such club, or you do not belong to it."),
    ),
)]
pub async fn list_matches(visitor: Visitor, Query(query): Query<MatchQuery>) -> Result<Reply> {
    visitor.read(move |transaction| history::list(transaction, query)).await.and_then(Reply::ok)
}

/// Read your rights in a match
///
/// They are not part of the match, which is the same for everyone who may watch it.
#[utoipa::path(
    get, path = "/v1/matches/{id}/rights", params(("id" = MatchId, Path)),
    responses((status = 200, description = "What you may do besides watching.", body = MatchRights)),
)]
pub async fn get_match_rights(visitor: Visitor, id: Path<MatchId>) -> Result<Reply> {
    visitor.read(move |transaction| rights::of_caller(transaction, *id)).await.and_then(Reply::ok)
}
