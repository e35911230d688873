//! Deleting an account.

use actix_web::HttpRequest;
use actix_web::web::Data;
use rules::ledger::Event;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::password::{has_same_password, wrong_password};
use super::profile::own_account;
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Body, Name, Problem, Reply, Result};

const MOST_NAMES: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountDeletion {
    /// A guest has none.
    password: Option<String>,
    /// Other names under which this person sat in matches outside a club.
    #[serde(default)]
    #[schema(max_items = 20)]
    played_as: Vec<Name>,
}

/// Delete my account
///
/// Matches and clubs that nobody else can open are deleted. The others stay with their scores, but without
/// the reasons that this account wrote and without its name: a player whom it has claimed, or who
/// outside a club bears its username or a name in `played_as`, becomes anonymous.
#[utoipa::path(
    post, path = "/v1/auth/delete-account", request_body = AccountDeletion,
    responses(
        (status = 204, description = "The account is gone. Sent again, the request gets 401."),
        (status = 403, description = "`wrong_password`."),
        (status = 409, description = "`last_owner`: a club with other members needs another owner first."),
    ),
)]
pub async fn delete_account(
    app: Data<App>,
    request: HttpRequest,
    caller: Caller,
    Body(AccountDeletion { password, played_as }): Body<AccountDeletion>,
) -> Result<Reply> {
    app.limits.writes.take(&caller.account)?;
    if played_as.len() > MOST_NAMES {
        return Err(Problem::invalid("/played_as", text!("too-many-names", most = MOST_NAMES)));
    }
    let mut names = (played_as.iter().enumerate())
        .map(|(index, name)| name.checked(&format!("/played_as/{index}")))
        .collect::<Result<Vec<_>>>()?;
    let account = app.database.read(move |connection| own_account(connection, caller)).await?;
    if let Some(username) = &account.username {
        let missing = || Problem::invalid("/password", text!("field-missing", field = "password"));
        let password = password.ok_or_else(missing)?;
        if !app.is_password(&request, username, Some(&account), password).await? {
            return Err(wrong_password("/password"));
        }
        names.push(username.clone());
    }
    let deleting = app.database.write(move |connection| {
        own_account(connection, caller)?;
        if !has_same_password(connection, &account)? {
            return Err(wrong_password("/password"));
        }
        if let Some(club) = db::erasure::club_left_without_owner(connection, account.id)? {
            return Err(Problem::conflict("last_owner", text!("account-owns-club", club = club)));
        }
        db::erasure::erase(connection, &account, &names, own_texts)?;
        Ok(Reply::no_content())
    });
    deleting.await
}

fn own_texts(row: &db::events::Event) -> usize {
    serde_json::from_str(&row.body).is_ok_and(|event: Event| event.has_own_reason()).into()
}
