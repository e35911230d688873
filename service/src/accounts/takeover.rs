//! A guest who signs in to an account takes along all that the guest has.

use db::{AccountId, Connection, accounts, takeover};
use rules::text;

use super::refresh_tokens::RefreshToken;
use super::{Accounts, Caller, sessions};
use crate::{Error, Result};

/// The guest whose token this is. One that is no longer good is passed over: an earlier try, whose
/// reply was lost, may have done the work.
pub fn guest_of(
    connection: &mut Connection,
    token: Option<RefreshToken>,
    heir: AccountId,
) -> Result<Option<AccountId>> {
    let held = token.map(|token| sessions::check(connection, &token)).transpose()?.flatten();
    match held.map(|(session, _)| session.account_id).filter(|holder| *holder != heir) {
        Some(holder) if !is_guest(connection, holder)? => {
            let refusal = Error::conflict("already_registered", text!("takeover-not-a-guest"));
            Err(refusal.at("/guest_refresh_token"))
        }
        guest => Ok(guest),
    }
}

pub async fn take_along(accounts: &Accounts, guest: Option<AccountId>, heir: Caller) -> Result<()> {
    let Some(guest) = guest else { return Ok(()) };
    // Between two portions, either account may have changed.
    let move_some = move |connection: &mut Connection| -> Result<bool> {
        sessions::confirm(connection, heir)?;
        Ok(is_guest(connection, guest)? && takeover::move_some(connection, guest, heir.account)?)
    };
    while accounts.database.write(move_some).await? {}
    Ok(())
}

fn is_guest(connection: &mut Connection, id: AccountId) -> Result<bool> {
    Ok(accounts::find(connection, id)?.is_some_and(|account| account.username.is_none()))
}
