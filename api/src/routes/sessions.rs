//! A tournament's sessions, walkovers and penalties.

use actix_web::web::Path;
use db::tournaments::TournamentId;
use db::tournaments::penalties::{Penalty, PenaltyId};
use service::matches::sharing::Linked;
use service::tournaments::penalties::NewPenalty;
use service::tournaments::sessions::SessionChange;
use service::tournaments::table_changes::{self, TableChange};
use service::tournaments::walkovers::Walkover;
use service::tournaments::{SessionDraw, SessionView, penalties, sessions, walkovers};

use crate::http::{Nothing, Origin, Reply, Result, Visitor, Write};

/// Draw the next session
///
/// Each table becomes a match of the club, with a join code. With its `number`, the request cannot
/// draw two sessions by being sent twice.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/sessions", params(("id" = TournamentId, Path)),
    request_body = SessionDraw,
    responses(
        (status = 201, description = "The session.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`session_not_next`, `all_sessions_drawn`, `too_few_entrants`; by standing or in a knock-out `tables_playing`; in a later stage `stage_not_ready` or `level_at_the_cut`."),
    ),
)]
pub async fn draw_session(
    Origin(origin): Origin,
    id: Path<TournamentId>,
    Write { visitor: Visitor { service, .. }, sender, body, .. }: Write<SessionDraw>,
) -> Result<Reply> {
    let drawing = sessions::draw(&service.store, &service.draws, sender, (*id, None), body);
    Reply::created(drawing.await?.at(&origin))
}

/// Draw the last session again, or move its players
///
/// A table that stays the same keeps its match and join code; any other gets new ones. A table that
/// has begun must stay the same.
#[utoipa::path(
    put, path = "/v1/tournaments/{id}/sessions/{session}", request_body = SessionDraw,
    params(("id" = TournamentId, Path), ("session" = u32, Path)),
    responses(
        (status = 200, description = "The session.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`session_not_last`, `table_has_begun`, `too_few_entrants`, or by standing `tables_playing`."),
    ),
)]
pub async fn redraw_session(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32)>,
    Write { visitor: Visitor { service, .. }, sender, body, .. }: Write<SessionDraw>,
) -> Result<Reply> {
    let (id, number) = *path;
    let drawing = sessions::draw(&service.store, &service.draws, sender, (id, Some(number)), body);
    Reply::ok(drawing.await?.at(&origin))
}

/// Take back the last session
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/sessions/{session}",
    params(("id" = TournamentId, Path), ("session" = u32, Path)),
    responses(
        (status = 204, description = "The session and its matches are gone."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`session_not_last` or `table_has_begun`."),
    ),
)]
pub async fn delete_session(
    path: Path<(TournamentId, u32)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, number) = *path;
    write
        .commit(move |transaction, _| sessions::delete(transaction, id, number))
        .await
        .map(Reply::no_content)
}

/// Read a session
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/sessions/{session}",
    params(("id" = TournamentId, Path), ("session" = u32, Path)),
    responses((status = 200, description = "Who sits where, and how each table stands.", body = SessionView)),
)]
pub async fn get_session(
    Origin(origin): Origin,
    visitor: Visitor,
    path: Path<(TournamentId, u32)>,
) -> Result<Reply> {
    let (id, number) = *path;
    let reading = visitor.read(move |transaction| sessions::get(transaction, id, number));
    Reply::ok(reading.await?.at(&origin))
}

/// Give a penalty
///
/// It is taken off the entrant's points, and changes no table's result.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/penalties", params(("id" = TournamentId, Path)),
    request_body = NewPenalty,
    responses(
        (status = 201, description = "The penalty.", body = Penalty),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_penalties`: a tournament has at most 1,000."),
    ),
)]
pub async fn give_penalty(id: Path<TournamentId>, write: Write<NewPenalty>) -> Result<Reply> {
    write
        .commit(move |transaction, new| penalties::give(transaction, *id, new))
        .await
        .and_then(Reply::created)
}

/// Withdraw a penalty
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/penalties/{penalty}",
    params(("id" = TournamentId, Path), ("penalty" = PenaltyId, Path)),
    responses(
        (status = 204, description = "The penalty is gone."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn withdraw_penalty(
    path: Path<(TournamentId, PenaltyId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (tournament, id) = *path;
    write
        .commit(move |transaction, _| penalties::withdraw(transaction, tournament, id))
        .await
        .map(Reply::no_content)
}

/// Move a session to another day, or call the room to it
#[utoipa::path(
    patch, path = "/v1/tournaments/{id}/sessions/{session}", request_body = SessionChange,
    params(("id" = TournamentId, Path), ("session" = u32, Path)),
    responses(
        (status = 200, description = "The session.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`session_not_due`."),
    ),
)]
pub async fn update_session(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32)>,
    write: Write<SessionChange>,
) -> Result<Reply> {
    let moving =
        write.commit(move |transaction, change| sessions::update(transaction, *path, change));
    Reply::ok(moving.await?.at(&origin))
}

/// Give a table as a walkover
///
/// The absent lose and get what a missed session is worth. Their opponents win, with the points for
/// sitting out, and a drawn partner sits out. The match is abandoned, so no rating changes.
#[utoipa::path(
    put, path = "/v1/tournaments/{id}/sessions/{session}/tables/{table}/walkover", request_body = Walkover,
    params(("id" = TournamentId, Path), ("session" = u32, Path), ("table" = u32, Path)),
    responses(
        (status = 200, description = "The session.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`table_has_result`."),
    ),
)]
pub async fn give_walkover(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32, u32)>,
    write: Write<Walkover>,
) -> Result<Reply> {
    let giving =
        write.commit(move |transaction, given| walkovers::set(transaction, *path, Some(given)));
    Reply::ok(giving.await?.at(&origin))
}

/// Take a walkover back
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/sessions/{session}/tables/{table}/walkover",
    params(("id" = TournamentId, Path), ("session" = u32, Path), ("table" = u32, Path)),
    responses(
        (status = 200, description = "The session, with that table playing again.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn take_walkover_back(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32, u32)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let undoing = write.commit(move |transaction, _| walkovers::set(transaction, *path, None));
    Reply::ok(undoing.await?.at(&origin))
}

/// Put one table off, or say who goes through
#[utoipa::path(
    patch, path = "/v1/tournaments/{id}/sessions/{session}/tables/{table}", request_body = TableChange,
    params(("id" = TournamentId, Path), ("session" = u32, Path), ("table" = u32, Path)),
    responses(
        (status = 200, description = "The session.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`table_has_result` or `meeting_not_level`."),
    ),
)]
pub async fn update_table(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32, u32)>,
    write: Write<TableChange>,
) -> Result<Reply> {
    let changing =
        write.commit(move |transaction, change| table_changes::update(transaction, *path, change));
    Reply::ok(changing.await?.at(&origin))
}

/// Add a deciding game to a table
///
/// For a meeting that is `undecided`: nobody has won enough games, or it is level in a knock-out.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/sessions/{session}/tables/{table}/games",
    params(("id" = TournamentId, Path), ("session" = u32, Path), ("table" = u32, Path)),
    responses(
        (status = 201, description = "The session, with the new game.", body = SessionView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`no_game_due` or `too_many_games`."),
    ),
)]
pub async fn add_deciding_game(
    Origin(origin): Origin,
    path: Path<(TournamentId, u32, u32)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let adding = write.commit(move |transaction, _| table_changes::add_game(transaction, *path));
    Reply::created(adding.await?.at(&origin))
}
