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
}

impl From<Account> for AccountView {
    fn from(Account { id, username, created_at, .. }: Account) -> Self {
        Self { id, username, created_at }
    }
}

/// The account may have been deleted since the token was checked.
pub fn own_account(connection: &mut Connection, account: AccountId) -> Result<Account> {
    accounts::find(connection, account)?
        .ok_or_else(|| Error::unauthorized("invalid_token", text!("token-invalid")))
}

pub fn get(transaction: &mut Transaction) -> Result<AccountView> {
    own_account(transaction.connection, transaction.account).map(Into::into)
}
