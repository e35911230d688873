//! The referee that a match's owner appoints.

use actix_web::web::Path;
use db::grants::MatchRole;
use db::{AccountId, Connection, MatchId};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};
use crate::matches::{LoadedMatch, MatchView, Right};

/// Who is to referee: exactly one of the three fields.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"username": "chloe"})))]
pub struct Appointment {
    username: Option<String>,
    account: Option<AccountId>,
    /// The account that has claimed this seat's player.
    seat: Option<u8>,
}

impl Appointment {
    fn account(self, connection: &mut Connection, loaded: &LoadedMatch) -> Result<AccountId> {
        let (pointer, found) = match (self.username, self.account, self.seat) {
            // PostgreSQL's text cannot hold a NUL.
            (Some(name), None, None) if name.contains('\0') => ("/username", None),
            (Some(name), None, None) => {
                let named = db::accounts::find_by_username(connection, name.trim())?;
                ("/username", named.map(|account| account.id))
            }
            (None, Some(id), None) => {
                ("/account", db::accounts::find(connection, id)?.map(|account| account.id))
            }
            (None, None, Some(seat)) => {
                let seated = loaded.players.get(usize::from(seat));
                ("/seat", seated.and_then(|player| player.account_id))
            }
            _ => return Err(Problem::invalid("", text!("referee-named-once"))),
        };
        match found {
            None => Err(Problem::invalid(pointer, text!("referee-unknown"))),
            Some(account) if loaded.role_of(account) == Some(MatchRole::Owner) => {
                Err(Problem::invalid(pointer, text!("referee-is-owner")))
            }
            Some(account) => Ok(account),
        }
    }
}

/// Appoint a referee
///
/// The referee sees the match, scores in it and rules on its disputes, and takes the place of any
/// appointed before.
#[utoipa::path(
    put, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)), request_body = Appointment,
    responses(
        (status = 200, description = "The match, with its `referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn appoint_referee(id: Path<MatchId>, write: Write<Appointment>) -> Result<Reply> {
    write.commit(move |transaction, who| replace(transaction, *id, Some(who))).await
}

/// Dismiss the referee
///
/// Rulings stand. A referee who belonged to the match before stays in it; any other leaves.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The match, without a `referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn dismiss_referee(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write.commit(move |transaction, _| replace(transaction, *id, None)).await
}

fn replace(transaction: &mut Transaction, id: MatchId, who: Option<Appointment>) -> Result<Reply> {
    let before = transaction.open_match(id, Right::Manage)?;
    // Whoever chooses the referee could choose themselves.
    transaction.open_match(id, Right::Rule)?;
    let referee = who.map(|who| who.account(transaction.connection, &before)).transpose()?;
    db::referees::replace(transaction.connection, &before.row, referee)?;
    let after = transaction.open_match(id, Right::Watch)?;
    Ok(Reply::ok(&MatchView::whole(&after, transaction.wording))?.at_version(after.version()))
}
