//! Recovery codes: a slip of paper that opens an account on a new phone, or without its password.
//!
//! Any reply can be lost. So signing in with a code does not spend it, and a new code ends the older
//! ones only once its owner has confirmed it. A code that has set a password is spent: it gets no
//! further than that password does.

use chrono::TimeDelta;
use db::accounts::{self, Account};
use db::{Connection, Time, recovery_codes};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::passwords::wrong_password;
use super::profile::own_account;
use super::refresh_tokens::RefreshToken;
use super::sign_in::{Tokens, tokens};
use super::{Accounts, Caller, sessions, take_back, takeover};
use crate::limits::Address;
use crate::secrets::{codes, digest};
use crate::{Error, Result};

/// 100 bits, for which a quick hash is enough.
const GROUPS: usize = 5;
const MOST_CODES: usize = 10;
/// For this long after signing in, a device need not give the password again.
const JUST_SIGNED_IN: TimeDelta = TimeDelta::minutes(10);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecoveryCodeRequest {
    /// Needed where the account has one, unless this device signed in within the last ten minutes.
    password: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecoveryCode {
    /// Letter case, hyphens and spaces do not matter.
    #[schema(example = "7K2M-9QXD-4TBW-H0CE-R8NZ")]
    recovery_code: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    /// Letter case, hyphens and spaces do not matter.
    #[schema(example = "7K2M-9QXD-4TBW-H0CE-R8NZ")]
    recovery_code: String,
    /// Takes the place of a forgotten one, signs every other device out, and ends every code, this
    /// one too. The same request is still safe to send again.
    #[schema(min_length = 8, max_length = 256, example = "a long pass phrase")]
    password: Option<String>,
    /// As when logging in: the account takes over this guest's matches and clubs.
    guest_refresh_token: Option<String>,
}

fn hash_of(typed: &str) -> String {
    digest(codes::as_issued(typed))
}

fn unknown() -> Error {
    Error::unauthorized("invalid_recovery_code", text!("recovery-code-unknown"))
        .at("/recovery_code")
}

/// The account that a code belongs to, and whether the code is spent.
fn holder(connection: &mut Connection, hash: &str) -> Result<(Account, bool)> {
    let (id, is_spent) = match recovery_codes::holder(connection, hash)? {
        Some(id) => (id, false),
        None => (recovery_codes::spender(connection, hash)?.ok_or_else(unknown)?, true),
    };
    Ok((own_account(connection, id)?, is_spent))
}

pub async fn issue(
    accounts: &Accounts,
    caller: Caller,
    address: Address,
    RecoveryCodeRequest { password }: RecoveryCodeRequest,
) -> Result<RecoveryCode> {
    accounts.limits.writes.take(&caller.account)?;
    let reading = accounts.database.read(move |connection| {
        let account = own_account(connection, caller.account)?;
        Ok::<_, Error>((account, db::sessions::find(connection, caller.session)?))
    });
    let (account, session) = reading.await?;
    let is_new = session.is_some_and(|session| Time::now() < session.created_at + JUST_SIGNED_IN);
    // A code replaces the password, so a phone that lies on the table must not give one away.
    if let Some(username) = account.username.as_ref().filter(|_| password.is_some() || !is_new) {
        let missing = || Error::invalid("/password", text!("field-missing", field = "password"));
        let password = password.ok_or_else(missing)?;
        if !accounts.passwords.is_right(address, username, Some(&account), password).await? {
            return Err(wrong_password("/password"));
        }
    }
    let issuing = accounts.database.write(move |connection| {
        sessions::confirm(connection, caller)?;
        // The oldest is the one that was confirmed, if any was.
        let held = recovery_codes::of_account(connection, caller.account)?;
        if let Some(unconfirmed) = held.get(1).filter(|_| held.len() >= MOST_CODES) {
            recovery_codes::revoke(connection, unconfirmed)?;
        }
        let recovery_code = codes::generate(GROUPS);
        recovery_codes::add(connection, caller.account, &hash_of(&recovery_code), Time::now())?;
        Ok(RecoveryCode { recovery_code })
    });
    issuing.await
}

/// Ends the account's other codes.
pub async fn confirm(accounts: &Accounts, caller: Caller, kept: RecoveryCode) -> Result<()> {
    accounts.limits.writes.take(&caller.account)?;
    let hash = hash_of(&kept.recovery_code);
    let confirming = accounts.database.write(move |connection| {
        sessions::confirm(connection, caller)?;
        if recovery_codes::holder(connection, &hash)? != Some(caller.account) {
            return Err(Error::invalid("/recovery_code", text!("recovery-code-unknown")));
        }
        Ok(recovery_codes::revoke_all(connection, caller.account, Some(&hash))?)
    });
    confirming.await
}

pub async fn recover(
    accounts: &Accounts,
    address: Address,
    device: String,
    Recovery { recovery_code, password, guest_refresh_token }: Recovery,
) -> Result<Tokens> {
    let used = hash_of(&recovery_code);
    let guess = accounts.limits.recoveries.take(&address)?;
    let sought = used.clone();
    let reading = accounts.database.read(move |connection| holder(connection, &sought));
    let (holding, was_spent) = reading.await?;
    if was_spent {
        let (username, password) =
            holding.username.as_ref().zip(password.clone()).ok_or_else(unknown)?;
        if !accounts.passwords.is_right(address, username, Some(&holding), password).await? {
            return Err(unknown());
        }
    }
    guess.give_back();
    let account = holding.id;
    accounts.limits.writes.take(&account)?;
    let hash = match password.filter(|_| !was_spent) {
        Some(password) => Some(accounts.passwords.hash(password, "/password").await?),
        None => None,
    };
    let token = guest_refresh_token.map(|token| RefreshToken::read(&token, &accounts.tokens));
    let recovering = accounts.store.commit(move |connection| {
        // The account may have been taken back meanwhile.
        let (current, is_spent) = holder(connection, &used)?;
        if is_spent != was_spent || current.password_hash != holding.password_hash {
            return Err(unknown());
        }
        if let Some(hash) = hash {
            if current.username.is_none() {
                let text = text!("recovery-without-password");
                return Err(Error::conflict("not_registered", text).at("/password"));
            }
            accounts::set_password(connection, account, &hash)?;
            take_back::end_all_ways_in(connection, account)?;
            recovery_codes::note_spent(connection, account, &used)?;
        }
        takeover::start(connection, token, account)?;
        Ok(sessions::start(connection, account, device)?)
    });
    tokens(accounts, recovering.await?)
}
