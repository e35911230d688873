//! Deleting an account.

use rules::ledger::Event;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::passwords::{has_same_password, wrong_password};
use super::profile::own_account;
use super::{Accounts, Caller};
use crate::input::Name;
use crate::limits::Address;
use crate::{Error, Result};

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

pub async fn delete(
    accounts: &Accounts,
    caller: Caller,
    address: Address,
    AccountDeletion { password, played_as }: AccountDeletion,
) -> Result<()> {
    accounts.limits.writes.take(&caller.account)?;
    if played_as.len() > MOST_NAMES {
        return Err(Error::invalid("/played_as", text!("too-many-names", most = MOST_NAMES)));
    }
    let mut names = (played_as.iter().enumerate())
        .map(|(index, name)| name.checked(&format!("/played_as/{index}")))
        .collect::<Result<Vec<_>>>()?;
    let account =
        accounts.database.read(move |connection| own_account(connection, caller.account)).await?;
    if let Some(username) = &account.username {
        let missing = || Error::invalid("/password", text!("field-missing", field = "password"));
        let password = password.ok_or_else(missing)?;
        if !accounts.passwords.is_right(address, username, Some(&account), password).await? {
            return Err(wrong_password("/password"));
        }
        names.push(username.clone());
    }
    let deleting = accounts.database.write(move |connection| {
        own_account(connection, caller.account)?;
        if !has_same_password(connection, &account)? {
            return Err(wrong_password("/password"));
        }
        if let Some(club) = db::erasure::club_left_without_owner(connection, account.id)? {
            return Err(Error::conflict("last_owner", text!("account-owns-club", club = club)));
        }
        db::erasure::erase(connection, &account, &names, own_texts)?;
        Ok(())
    });
    deleting.await
}

fn own_texts(row: &db::events::Event) -> usize {
    serde_json::from_str(&row.body).is_ok_and(|event: Event| event.has_own_reason()).into()
}
