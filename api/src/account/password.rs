//! Changing the password. Like every route that takes one, it keeps no reply under an
//! `Idempotency-Key`: the digest of the request would be a quick hash of the password.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use db::accounts::{self, Account};
use db::{Connection, sessions};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::profile::own_account;
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Body, Problem, Reply, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    current_password: String,
    #[schema(min_length = 8, max_length = 256, example = "a long pass phrase")]
    new_password: String,
}

/// Not 401, which an app answers by refreshing its tokens.
pub fn wrong_password(pointer: &str) -> Problem {
    Problem::new(StatusCode::FORBIDDEN, "wrong_password", text!("password-wrong")).at(pointer)
}

/// The password may have been changed while it was being checked.
pub fn has_same_password(connection: &mut Connection, checked: &Account) -> Result<bool> {
    let current = accounts::find(connection, checked.id)?;
    Ok(current.is_some_and(|current| current.password_hash == checked.password_hash))
}

/// Change my password
///
/// Every other device is signed out. The request is safe to send again.
#[utoipa::path(
    post, path = "/v1/auth/password", request_body = PasswordChange,
    responses(
        (status = 204, description = "The new password holds."),
        (status = 403, description = "`wrong_password`."),
        (status = 409, description = "`not_registered`: a guest has no password."),
    ),
)]
pub async fn change_password(
    app: Data<App>,
    request: HttpRequest,
    caller: Caller,
    Body(PasswordChange { current_password, new_password }): Body<PasswordChange>,
) -> Result<Reply> {
    app.limits.writes.take(&caller.account)?;
    let account = app.database.read(move |connection| own_account(connection, caller)).await?;
    let Some(username) = &account.username else {
        return Err(Problem::conflict("not_registered", text!("not-registered")));
    };
    let is_right = |password| app.is_password(&request, username, Some(&account), password);
    // A phone that lost the reply asks for the password that the account has by now.
    if !is_right(current_password).await? && !is_right(new_password.clone()).await? {
        return Err(wrong_password("/current_password"));
    }
    let hash = app.passwords.hash(new_password, "/new_password").await?;
    let changing = app.database.write(move |connection| {
        if !has_same_password(connection, &account)? {
            return Err(wrong_password("/current_password"));
        }
        accounts::set_password(connection, account.id, &hash)?;
        sessions::revoke_all(connection, account.id, Some(caller.session))?;
        Ok(Reply::no_content())
    });
    changing.await
}
