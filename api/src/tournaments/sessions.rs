//! Drawing a session, drawing it again, and taking it back.

use actix_web::web::{Data, Path};
use db::tournaments::TournamentId;
use db::tournaments::sessions::{self, Session};
use db::{AccountId, Connection, Time};
use rules::text;

use super::draw::SessionDraw;
use super::evening::Evening;
use super::view::SessionView;
use crate::app::App;
use crate::auth::Caller;
use crate::clubs::{ClubRight, open_club};
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};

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
        (status = 409, description = "`session_not_next`, `all_sessions_drawn`, `too_few_entrants`, or by standing `tables_playing`."),
    ),
)]
pub async fn draw_session(id: Path<TournamentId>, write: Write<SessionDraw>) -> Result<Reply> {
    let drawing = write.commit(move |transaction, draw| {
        let evening = transaction.organise(*id)?;
        let planned = evening.terms.planned_sessions;
        if evening.drawn() >= planned {
            let text = text!("all-sessions-drawn", planned = planned);
            return Err(Problem::conflict("all_sessions_drawn", text));
        }
        Reply::created_unless(false, &hold(transaction, &evening, draw, None)?)
    });
    drawing.await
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
    path: Path<(TournamentId, u32)>,
    write: Write<SessionDraw>,
) -> Result<Reply> {
    let (id, number) = *path;
    let drawing = write.commit(move |transaction, draw| {
        let mut evening = transaction.organise(id)?;
        let replaced = take_last(&mut evening, number)?;
        Reply::ok(&hold(transaction, &evening, draw, Some(replaced))?)
    });
    drawing.await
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
    let deleting = write.commit(move |transaction, _| {
        let last = take_last(&mut transaction.organise(id)?, number)?;
        transaction.clear_tables(last.tables, &[])?;
        sessions::delete(transaction.connection, id, number)?;
        Ok(Reply::no_content())
    });
    deleting.await
}

/// Read a session
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/sessions/{session}",
    params(("id" = TournamentId, Path), ("session" = u32, Path)),
    responses((status = 200, description = "Who sits where, and how each table stands.", body = SessionView)),
)]
pub async fn get_session(
    app: Data<App>,
    caller: Caller,
    path: Path<(TournamentId, u32)>,
) -> Result<Reply> {
    let (id, number) = *path;
    let shared = app.clone();
    let reading = app.database.read(move |connection| {
        let evening = Evening::open(connection, caller.account, id, ClubRight::Belong)?;
        Reply::ok(&shown_to(
            &shared,
            connection,
            caller.account,
            &evening,
            evening.session(number)?,
        )?)
    });
    reading.await
}

/// Later draws rest on the earlier ones, so only the last can change.
fn take_last(evening: &mut Evening, number: u32) -> Result<Session> {
    evening.session(number)?;
    let text = text!("session-not-last", last = evening.drawn());
    let last = evening.sessions.pop_if(|last| last.number == number);
    last.ok_or_else(|| Problem::conflict("session_not_last", text))
}

/// Seats the session that follows those of `evening`.
fn hold(
    transaction: &mut Transaction,
    evening: &Evening,
    draw: SessionDraw,
    replaced: Option<Session>,
) -> Result<SessionView> {
    let (method, seed, seating) = draw.seat(evening, replaced.as_ref())?;
    let standing = replaced.map(|session| session.tables).unwrap_or_default();
    let session = Session {
        number: evening.drawn() + 1,
        method,
        seed,
        tables: transaction.lay_tables(evening, seating.tables, standing)?,
        sitting_out: seating.sitting_out,
    };
    sessions::put(transaction.connection, evening.row.id, &session)?;
    shown_to(transaction.app, transaction.connection, transaction.account, evening, &session)
}

fn shown_to(
    app: &App,
    connection: &mut Connection,
    account: AccountId,
    evening: &Evening,
    session: &Session,
) -> Result<SessionView> {
    let mut view = evening.session_view(session);
    let (_, role) = open_club(connection, account, evening.row.club_id, ClubRight::Belong)?;
    if ClubRight::Keep.is_held_by(role) {
        for table in &mut view.tables {
            let valid = db::join_codes::valid_for(connection, table.r#match, Time::now())?;
            table.join_code = valid.map(|row| row.code);
            table.takes_sheet = if table.begun {
                let loaded = app.matches.load(connection, table.r#match)?;
                loaded.map(|one| !one.state.has_unstruck_rounds())
            } else {
                Some(true)
            };
        }
    }
    Ok(view)
}
