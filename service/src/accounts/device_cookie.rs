//! Safari clears what a site's scripts have stored after seven days, tokens too. It keeps a cookie
//! that the server has set, so one names the browser's session, and gets a guest back in.

use db::Time;
use db::sessions::SessionId;
use rules::text;

use super::sign_in::{Tokens, tokens};
use super::{Accounts, Caller, SESSION_LIFE, sessions};
use crate::limits::Address;
use crate::{Error, Result};

/// Unlike anything else that is signed with this key.
fn signed_text(session: SessionId) -> String {
    format!("cookie~{session}")
}

pub fn issue(accounts: &Accounts, Caller { session, .. }: Caller) -> Result<String> {
    Ok(format!("{session}~{}", accounts.tokens.sign(&signed_text(session))?))
}

/// A session beside the cookie's, whose tokens may live on elsewhere: an installed app inherits
/// the browser's cookies. Whoever has a password signs in with that.
pub async fn resume(
    accounts: &Accounts,
    address: Address,
    device: String,
    cookie: &str,
) -> Result<Tokens> {
    accounts.limits.refreshes.take(&address)?;
    let refused = || Error::unauthorized("invalid_token", text!("token-invalid"));
    let (session, signature) = cookie.split_once('~').ok_or_else(refused)?;
    let session: SessionId = session.parse().map_err(|_| refused())?;
    if !accounts.tokens.has_signed(&signed_text(session), signature) {
        return Err(refused());
    }
    let resuming = accounts.database.write(move |connection| {
        let live = db::sessions::find(connection, session)?
            .filter(|session| Time::now() < session.refreshed_at + SESSION_LIFE);
        let account = db::accounts::find(connection, live.ok_or_else(refused)?.account_id)?;
        let guest = account.filter(|account| account.username.is_none()).ok_or_else(refused)?;
        Ok::<_, Error>(sessions::start(connection, guest.id, device)?)
    });
    tokens(accounts, resuming.await?)
}
