//! A device's session: its refresh token rotates, and reuse of an old one ends it.

use chrono::TimeDelta;
use db::sessions::{self, Session, SessionId};
use db::{AccountId, Connection, Time};
use rules::text;

use super::Caller;
use super::refresh_tokens::RefreshToken;
use crate::secrets::{digest, random_secret};
use crate::{Error, Result};

/// Since the last refresh. A guest who plays one season a year is still known.
pub const SESSION_LIFE: TimeDelta = TimeDelta::days(400);
/// How long a token outlives the use of its twin, which a retry of the same refresh gave out.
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
    let (generation, cookie_generation, created_at, refreshed_at) = (0, 0, now, now);
    let session =
        Session { id, account_id, device, generation, cookie_generation, created_at, refreshed_at };
    for idle in sessions::of_account(connection, account_id)?.iter().skip(MOST_DEVICES - 1) {
        sessions::revoke(connection, idle.id)?;
    }
    sessions::insert(connection, &session)?;
    issue(connection, &session)
}

/// The session in which the token is good, and the token's generation. A token that is spent ends
/// its session. That is no error, because the revocation must commit.
pub fn check(
    connection: &mut Connection,
    token: &RefreshToken,
) -> db::Result<Option<(Session, i64)>> {
    match standing(connection, token)? {
        Standing::Good(session, generation) => Ok(Some((session, generation))),
        Standing::Spent(id) => sessions::revoke(connection, id).map(|()| None),
        Standing::Unknown => Ok(None),
    }
}

enum Standing {
    Good(Session, i64),
    Spent(SessionId),
    Unknown,
}

fn standing(connection: &mut Connection, token: &RefreshToken) -> db::Result<Standing> {
    let stored = sessions::place_of_token(connection, &digest(&token.secret))?;
    let Some((id, generation)) = stored.or(token.place) else { return Ok(Standing::Unknown) };
    let Some(session) = sessions::find(connection, id)? else { return Ok(Standing::Unknown) };
    let good_for = match session.generation - generation {
        // Below zero, the database has been restored from a backup.
        ..=0 => SESSION_LIFE,
        // It was sent last and no successor has been used: the reply may never have arrived.
        1 if stored.is_some() => SESSION_LIFE,
        // Its twin was used in its place, so two holders may be taking turns.
        1 => GRACE,
        _ => return Ok(Standing::Spent(id)),
    };
    let is_good = Time::now() < session.refreshed_at + good_for;
    Ok(if is_good { Standing::Good(session, generation) } else { Standing::Spent(id) })
}

/// While nothing can be written, a good token is given back as its own successor.
pub fn without_rotating(
    connection: &mut Connection,
    token: RefreshToken,
) -> db::Result<Option<SignedIn>> {
    let Standing::Good(session, generation) = standing(connection, &token)? else {
        return Ok(None);
    };
    let caller = Caller { account: session.account_id, session: session.id };
    Ok(Some(SignedIn { caller, secret: token.secret, generation }))
}

/// `None` where the token is refused.
pub fn refresh(connection: &mut Connection, token: RefreshToken) -> db::Result<Option<SignedIn>> {
    let Some((mut session, generation)) = check(connection, &token)? else { return Ok(None) };
    (session.generation, session.refreshed_at) = (generation + 1, Time::now());
    // The successors of earlier tries stay good by their signed place.
    sessions::rotate(connection, &session)?;
    sessions::add_token(connection, (session.id, generation), &digest(token.secret))?;
    issue(connection, &session).map(Some)
}

/// The device may have been signed out since its token was checked.
pub fn confirm(connection: &mut Connection, caller: Caller) -> Result<()> {
    if !sessions::exists(connection, caller.session)? {
        return Err(Error::unauthorized("invalid_token", text!("token-invalid")));
    }
    Ok(())
}

fn issue(connection: &mut Connection, session: &Session) -> db::Result<SignedIn> {
    let secret = random_secret();
    sessions::add_token(connection, (session.id, session.generation), &digest(&secret))?;
    let caller = Caller { account: session.account_id, session: session.id };
    Ok(SignedIn { caller, secret, generation: session.generation })
}
