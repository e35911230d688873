//! Join codes, which seat another phone at a match.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use chrono::TimeDelta;
use db::{MatchId, Time, join_codes};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::auth::codes;
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};
use crate::matches::{MatchView, Right};

/// 40 bits, far more than the limit on wrong guesses lets anyone try.
const GROUPS: usize = 2;
const USUAL_LIFE: TimeDelta = TimeDelta::hours(12);
const LONGEST_LIFE: TimeDelta = TimeDelta::days(7);
const MOST_MEMBERS: usize = 50;

#[derive(Serialize, ToSchema)]
pub struct JoinCode {
    #[schema(example = "7K2M-9QXD")]
    pub code: String,
    pub expires_at: Time,
}

impl From<join_codes::JoinCode> for JoinCode {
    fn from(row: join_codes::JoinCode) -> Self {
        Self { code: row.code, expires_at: row.expires_at }
    }
}

impl Transaction<'_> {
    /// The match's code, good for at least `life`. It checks no right.
    pub fn join_code(&mut self, match_id: MatchId, life: TimeDelta) -> Result<JoinCode> {
        let expires_at = self.now + life;
        let row = match join_codes::valid_for(self.connection, match_id, self.now)? {
            Some(row) => join_codes::JoinCode { expires_at: expires_at.max(row.expires_at), ..row },
            None => join_codes::JoinCode { match_id, code: self.unused_join_code()?, expires_at },
        };
        join_codes::set(self.connection, &row)?;
        Ok(row.into())
    }

    fn unused_join_code(&mut self) -> Result<String> {
        loop {
            let code = codes::generate(GROUPS);
            if join_codes::find(self.connection, &code)?.is_none() {
                return Ok(code);
            }
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinCodeRequest {
    /// In seconds; 12 hours unless given.
    #[schema(minimum = 1, maximum = 604_800, example = 3600)]
    valid_for: Option<u32>,
}

/// Get a join code
///
/// Whoever has the code can score in the match. While it is valid, asking again gives the same code
/// and never shortens its life.
#[utoipa::path(
    post, path = "/v1/matches/{id}/join-code", params(("id" = MatchId, Path)),
    request_body = Option<JoinCodeRequest>,
    responses(
        (status = 200, description = "The match's code.", body = JoinCode),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn issue_join_code(id: Path<MatchId>, write: Write<JoinCodeRequest>) -> Result<Reply> {
    let work = move |transaction: &mut Transaction, asked: JoinCodeRequest| {
        transaction.open_match(*id, Right::Manage)?;
        let life = asked.valid_for.map_or(USUAL_LIFE, |life| TimeDelta::seconds(life.into()));
        if life.is_zero() || life > LONGEST_LIFE {
            let text = text!("join-code-life", most = LONGEST_LIFE.num_seconds());
            return Err(Problem::invalid("/valid_for", text));
        }
        Reply::ok(&transaction.join_code(*id, life)?)
    };
    write.commit(work).await
}

/// Revoke the join code
///
/// Those who have joined stay.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/join-code", params(("id" = MatchId, Path)),
    responses(
        (status = 204, description = "The match has no code."),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn revoke_join_code(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    let work = move |transaction: &mut Transaction, _| {
        transaction.open_match(*id, Right::Manage)?;
        join_codes::revoke(transaction.connection, *id)?;
        Ok(Reply::no_content())
    };
    write.commit(work).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    /// Letter case, spaces and dashes do not matter.
    #[schema(example = "7K2M-9QXD")]
    code: String,
}

/// Join a match
///
/// From now on it is among your matches, and you can score in it.
#[utoipa::path(
    post, path = "/v1/join", request_body = JoinRequest,
    responses(
        (status = 200, description = "The match that you are now in.", body = MatchView),
        (status = 404, description = "`join_code_unknown`: mistyped, expired or revoked."),
        (status = 409, description = "`match_full`: 50 accounts are in it."),
    ),
)]
pub async fn join_match(request: HttpRequest, write: Write<JoinRequest>) -> Result<Reply> {
    write.commit_guess(&request, join).await
}

fn join(transaction: &mut Transaction, request: JoinRequest) -> Result<Reply> {
    let Transaction { connection, app, account, now, wording } = transaction;
    let unknown =
        || Problem::new(StatusCode::NOT_FOUND, "join_code_unknown", text!("join-code-unknown"));
    let code = codes::as_issued(&request.code);
    let valid = join_codes::find(connection, &code)?.filter(|row| row.expires_at > *now);
    let id = valid.ok_or_else(unknown)?.match_id;
    let loaded = app.matches.load(connection, id)?.ok_or_else(unknown)?;
    let is_new = loaded.role_of(*account).is_none();
    if is_new && loaded.grants.len() >= MOST_MEMBERS {
        return Err(Problem::conflict("match_full", text!("match-full", most = MOST_MEMBERS)));
    }
    db::grants::join(connection, &loaded.row, *account)?;
    if is_new {
        db::matches::touch(connection, id)?;
    }
    Ok(Reply::ok(&MatchView::whole(&loaded, *wording))?.at_version(loaded.version()))
}
