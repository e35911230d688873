//! Who is signed in.

use actix_web::web::Data;
use db::accounts::{self, Account};
use db::{AccountId, Connection, Time};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::http::{Problem, Reply, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = Account)]
pub struct AccountView {
    id: AccountId,
    /// `null` for a guest.
    username: Option<String>,
    created_at: Time,
}

impl From<Account> for AccountView {
    fn from(Account { id, username, created_at, .. }: Account) -> Self {
        Self { id, username, created_at }
    }
}

/// The account may have been deleted since the token was checked.
pub fn own_account(connection: &mut Connection, caller: Caller) -> Result<Account> {
    accounts::find(connection, caller.account)?
        .ok_or_else(|| Problem::unauthorized("invalid_token", text!("token-invalid")))
}

/// Read my account
#[utoipa::path(get, path = "/v1/account", responses((status = 200, description = "The account.", body = AccountView)))]
pub async fn get_account(app: Data<App>, caller: Caller) -> Result<Reply> {
    let account = app.database.read(move |connection| own_account(connection, caller)).await?;
    Reply::ok(&AccountView::from(account))
}
