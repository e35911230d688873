//! Changing the password.

use db::accounts;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::passwords::{has_same_password, wrong_password};
use super::profile::own_account;
use super::{Accounts, Caller, take_back};
use crate::limits::Address;
use crate::{Error, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    current_password: String,
    #[schema(min_length = 8, max_length = 256, example = "a long pass phrase")]
    new_password: String,
}

pub async fn change(
    accounts: &Accounts,
    caller: Caller,
    address: Address,
    PasswordChange { current_password, new_password }: PasswordChange,
) -> Result<()> {
    accounts.limits.writes.take(&caller.account)?;
    let account =
        accounts.database.read(move |connection| own_account(connection, caller.account)).await?;
    let Some(username) = &account.username else {
        return Err(Error::conflict("not_registered", text!("not-registered")));
    };
    let is_right =
        |password| accounts.passwords.is_right(address, username, Some(&account), password);
    // A phone that lost the reply asks for the password that the account has by now.
    if !is_right(current_password).await? && !is_right(new_password.clone()).await? {
        return Err(wrong_password("/current_password"));
    }
    let hash = accounts.passwords.hash(new_password, "/new_password").await?;
    let changing = accounts.database.write(move |connection| {
        if !has_same_password(connection, &account)? {
            return Err(wrong_password("/current_password"));
        }
        accounts::set_password(connection, account.id, &hash)?;
        take_back::end_other_ways_in(connection, caller)
    });
    changing.await
}
