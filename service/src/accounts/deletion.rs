//! Deleting an account: at its owner's wish, or because nobody can reach it.

use std::time::Duration;

use db::jobs::{self, Job};
use db::{AccountId, Connection, Database};
use rules::ledger::Event;
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::passwords::{has_same_password, wrong_password};
use super::profile::own_account;
use super::{Accounts, Caller, sessions};
use crate::input::Name;
use crate::limits::Address;
use crate::store::Store;
use crate::{Error, Result};

const MOST_NAMES: usize = 20;
const SCRUB_AGAIN_AFTER: Duration = Duration::from_secs(5);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountDeletion {
    /// A guest has none.
    password: Option<String>,
    /// Other names under which this person sat in matches outside a club. Where two of them sat in
    /// one match, only the first is erased.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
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
    let closing = accounts.store.commit(move |connection| {
        sessions::confirm(connection, caller)?;
        if !has_same_password(connection, &account)? {
            return Err(wrong_password("/password"));
        }
        if let Some(club) = db::erasure::club_left_without_owner(connection, account.id)? {
            return Err(Error::conflict("last_owner", text!("account-owns-club", club = club)));
        }
        db::erasure::close(connection, account.id, Some(names))?;
        Ok(jobs::start(connection, Job::DeleteAccount { account: account.id }, &())?)
    });
    closing.await?;
    scrub(&accounts.database).await;
    Ok(())
}

/// Takes what has been deleted out of the database's files: at once, or as soon as a download that
/// still reads the old pages has ended. Otherwise the hourly sweep does it.
pub(crate) async fn scrub(database: &Database) {
    if !matches!(database.scrub().await, Ok(false)) {
        return;
    }
    let database = database.clone();
    tokio::spawn(async move {
        while matches!(database.scrub().await, Ok(false)) {
            tokio::time::sleep(SCRUB_AGAIN_AFTER).await;
        }
    });
}

/// Removes the guests that nobody can sign in as. Such a guest asked for no erasure, so what others
/// share keeps its names and words.
pub(crate) async fn remove_unreachable(store: &Store) -> Result<()> {
    for id in store.database.read(|connection| db::accounts::unreachable(connection, None)).await? {
        let closing = store.commit(move |connection| {
            if !db::accounts::unreachable(connection, Some(id))?.is_empty()
                && db::erasure::club_left_without_owner(connection, id)?.is_none()
            {
                db::erasure::close(connection, id, None)?;
                jobs::start(connection, Job::DeleteAccount { account: id }, &())?;
            }
            Ok(())
        });
        closing.await?;
    }
    Ok(())
}

/// A step of the job. Says whether more is left.
pub(crate) fn remove_some(connection: &mut Connection, closed: AccountId) -> Result<bool> {
    Ok(db::erasure::remove_some(connection, closed, own_texts)?)
}

fn own_texts(row: &db::events::Event) -> usize {
    serde_json::from_str(&row.body).is_ok_and(|event: Event| event.has_own_reason()).into()
}
