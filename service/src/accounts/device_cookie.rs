//! Safari clears what a site's scripts have stored after seven days, tokens too. It keeps a cookie
//! that the server has set, so one names the browser's session, and gets a guest back in.

use db::Time;
use db::sessions::{Session, SessionId};
use rules::text;

use super::sign_in::{Tokens, tokens};
use super::{Accounts, Caller, SESSION_LIFE, sessions};
use crate::limits::Address;
use crate::{Error, Result};

fn refused() -> Error {
    Error::unauthorized("invalid_token", text!("token-invalid"))
}

/// Unlike anything else that is signed with this key.
fn signed_text(Session { id, cookie_generation, .. }: &Session) -> String {
    match cookie_generation {
        0 => format!("cookie~{id}"),
        later => format!("cookie~{id}~{later}"),
    }
}

async fn find(accounts: &Accounts, id: SessionId) -> Result<Session> {
    let found = accounts.database.look_up(move |connection| db::sessions::find(connection, id));
    found.await?.ok_or_else(refused)
}

pub async fn issue(accounts: &Accounts, Caller { session, .. }: Caller) -> Result<String> {
    let signature = accounts.tokens.sign(&signed_text(&find(accounts, session).await?))?;
    Ok(format!("{session}~{signature}"))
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
    let (session, signature) = cookie.split_once('~').ok_or_else(refused)?;
    let signed = find(accounts, session.parse().map_err(|_| refused())?).await?;
    if !accounts.tokens.has_signed(&signed_text(&signed), signature) {
        return Err(refused());
    }
    let resuming = accounts.database.write(move |connection| {
        let live = db::sessions::find(connection, signed.id)?
            .filter(|session| session.cookie_generation == signed.cookie_generation)
            .filter(|session| Time::now() < session.refreshed_at + SESSION_LIFE);
        let account = db::accounts::find(connection, live.ok_or_else(refused)?.account_id)?;
        let guest = account.filter(|account| account.username.is_none()).ok_or_else(refused)?;
        Ok::<_, Error>(sessions::start(connection, guest.id, device)?)
    });
    tokens(accounts, resuming.await?)
}
