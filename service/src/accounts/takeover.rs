//! A guest who signs in to an account takes along all that the guest has.

use db::jobs::{self, Job};
use db::{AccountId, Connection, accounts, takeover};
use rules::text;

use super::refresh_tokens::RefreshToken;
use super::sessions;
use crate::{Error, Result};

/// For the guest whose token this is. One that is no longer good is passed over: an earlier try,
/// whose reply was lost, may have done the work.
pub(super) fn start(
    connection: &mut Connection,
    token: Option<RefreshToken>,
    heir: AccountId,
) -> Result<()> {
    let held = token.map(|token| sessions::check(connection, &token)).transpose()?.flatten();
    match held.map(|(session, _)| session.account_id).filter(|holder| *holder != heir) {
        Some(holder) if !is_guest(connection, holder)? => {
            let refusal = Error::conflict("already_registered", text!("takeover-not-a-guest"));
            Err(refusal.at("/guest_refresh_token"))
        }
        // Refused, because two takeovers could otherwise hand matches back and forth for ever.
        Some(_) if is_being_taken_over(connection, heir)? => {
            Err(Error::unavailable("the account is itself being taken over"))
        }
        Some(guest) => Ok(jobs::start(connection, Job::TakeOver { guest, heir }, &())?),
        None => Ok(()),
    }
}

/// A step of the job. Between two portions, the guest may have registered or the heir been deleted.
pub fn move_some(connection: &mut Connection, guest: AccountId, heir: AccountId) -> Result<bool> {
    let has_heir = accounts::find(connection, heir)?.is_some();
    Ok(has_heir && is_guest(connection, guest)? && takeover::move_some(connection, guest, heir)?)
}

fn is_being_taken_over(connection: &mut Connection, id: AccountId) -> Result<bool> {
    let mut all = jobs::under_way(connection)?.into_iter();
    Ok(all.any(|(job, _)| matches!(job, Job::TakeOver { guest, .. } if guest == id)))
}

fn is_guest(connection: &mut Connection, id: AccountId) -> Result<bool> {
    Ok(accounts::find(connection, id)?.is_some_and(|account| account.username.is_none()))
}
