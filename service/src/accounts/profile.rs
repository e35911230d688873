//! Who is signed in.

use db::accounts::{self, Account};
use db::{AccountId, Connection, Time};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::Transaction;
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = Account)]
pub struct AccountView {
    id: AccountId,
    /// `null` for a guest.
    username: Option<String>,
    created_at: Time,
    has_recovery_code: bool,
}

/// The account may have been deleted since the token was checked.
pub fn own_account(connection: &mut Connection, account: AccountId) -> Result<Account> {
    accounts::find(connection, account)?
        .ok_or_else(|| Error::unauthorized("invalid_token", text!("token-invalid")))
}

pub fn get(transaction: &mut Transaction) -> Result<AccountView> {
    let Account { id, username, created_at, .. } =
        own_account(transaction.connection, transaction.account)?;
    let has_recovery_code = !db::recovery_codes::of_account(transaction.connection, id)?.is_empty();
    Ok(AccountView { id, username, created_at, has_recovery_code })
}
