//! A device's session: its refresh token rotates, and reuse of an old one ends it.

use chrono::TimeDelta;
use db::sessions::{self, Session, SessionId};
use db::{AccountId, Connection, Time};

use super::Caller;
use super::refresh_tokens::RefreshToken;
use crate::secrets::{digest, random_secret};

/// Since the last refresh. A guest who plays one season a year is still known.
pub const SESSION_LIFE: TimeDelta = TimeDelta::days(400);
/// How long a phone that lost the reply may send the old token again.
const GRACE: TimeDelta = TimeDelta::seconds(30);
/// One more signs out the one that has been idle longest.
const MOST_DEVICES: usize = 200;
const LONGEST_DEVICE_NAME: usize = 200;

pub struct SignedIn {
    pub caller: Caller,
    /// Of the new refresh token.
    pub secret: String,
    pub generation: i64,
}

pub fn start(
    connection: &mut Connection,
    account_id: AccountId,
    device: String,
) -> db::Result<SignedIn> {
    let (id, now) = (SessionId::generate(), Time::now());
    let device = device.chars().take(LONGEST_DEVICE_NAME).collect();
    let session =
        Session { id, account_id, device, generation: 0, created_at: now, refreshed_at: now };
    for idle in sessions::of_account(connection, account_id)?.iter().skip(MOST_DEVICES - 1) {
        sessions::revoke(connection, idle.id)?;
    }
    sessions::insert(connection, &session)?;
    issue(connection, &session)
}

/// `None` where the token is refused. That is no error, because the revocation must commit.
pub fn refresh(connection: &mut Connection, token: RefreshToken) -> db::Result<Option<SignedIn>> {
    let place = sessions::place_of_token(connection, &digest(token.secret))?.or(token.place);
    let Some((id, generation)) = place else { return Ok(None) };
    let Some(mut session) = sessions::find(connection, id)? else { return Ok(None) };
    let now = Time::now();
    match session.generation - generation {
        // Below zero, the database has been restored from a backup.
        ..=0 if now < session.refreshed_at + SESSION_LIFE => {
            (session.generation, session.refreshed_at) = (generation + 1, now);
            sessions::rotate(connection, &session)?
        }
        // Its successor has not been used, so the reply that carried it may well have been lost.
        1 if now < session.refreshed_at + GRACE => {}
        _ => return sessions::revoke(connection, session.id).map(|()| None),
    }
    issue(connection, &session).map(Some)
}

fn issue(connection: &mut Connection, session: &Session) -> db::Result<SignedIn> {
    let secret = random_secret();
    sessions::add_token(connection, session, &digest(&secret))?;
    let caller = Caller { account: session.account_id, session: session.id };
    Ok(SignedIn { caller, secret, generation: session.generation })
}
