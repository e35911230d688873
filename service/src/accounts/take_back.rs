//! Taking an account back ends every older way in. Registering, a new password and signing the
//! other devices out all come here, so that none of them can forget one.

use db::{AccountId, Connection};

use super::{Caller, sessions};
use crate::Result;

/// Every device, with its tokens and its cookie, and every recovery code.
pub fn end_all_ways_in(connection: &mut Connection, account: AccountId) -> Result<()> {
    db::sessions::revoke_all(connection, account, None)?;
    Ok(db::recovery_codes::revoke_all(connection, account, None)?)
}

/// The caller keeps its tokens, or a lost reply would lock it out. Of two devices that try this at
/// once, the second has been signed out, and is refused.
pub fn end_other_ways_in(connection: &mut Connection, caller: Caller) -> Result<()> {
    sessions::confirm(connection, caller)?;
    db::sessions::revoke_all(connection, caller.account, Some(caller.session))?;
    db::sessions::end_cookie(connection, caller.session)?;
    Ok(db::recovery_codes::revoke_all(connection, caller.account, None)?)
}
