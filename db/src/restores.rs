//! A restored database has lost what phones still hold, so it must not give out the same versions
//! again. Every version that is shown is an event's `seq` on top of a base, which a restore raises.

use crate::{AccountId, Connection, Error, Json, Result, settings};

const MARK: &str = "is_restored";
const COUNT: &str = "restores";
const HEIRS: &str = "heirs";
const BASE: &str = "version_base";

/// Notes that phones may know more than this database. It works on that of any release.
pub fn mark(connection: &mut Connection) -> Result<()> {
    settings::set(connection, MARK, "yes")
}

pub(crate) fn is_marked(connection: &mut Connection) -> Result<bool> {
    Ok(settings::find(connection, MARK)?.is_some())
}

/// Guests who have been taken along since the backup, each with the account that did so.
pub(crate) fn note_heirs(
    connection: &mut Connection,
    heirs: &[(AccountId, AccountId)],
) -> Result<()> {
    settings::set(connection, HEIRS, &Json(heirs).to_string())
}

/// Returns and forgets the (guest, heir) pairs that a restore noted, whose takeover must be done
/// again.
pub fn take_heirs(connection: &mut Connection) -> Result<Vec<(AccountId, AccountId)>> {
    let Some(noted) = settings::find(connection, HEIRS)? else { return Ok(Vec::new()) };
    settings::remove(connection, HEIRS)?;
    serde_json::from_str(&noted)
        .map_err(|error| Error::Failed(format!("the setting {HEIRS}: {error}")))
}

/// Where the database is marked, takes the mark away and raises the base to what `next` makes of
/// the old one and of the number of restores, this one included. Gives the new base.
pub fn settle(
    connection: &mut Connection,
    next: impl FnOnce(i64, i64) -> i64,
) -> Result<Option<i64>> {
    if !settings::remove(connection, MARK)? {
        return Ok(None);
    }
    let count = settings::number(connection, COUNT)? + 1;
    let base = next(settings::number(connection, BASE)?, count);
    settings::set(connection, COUNT, &count.to_string())?;
    settings::set(connection, BASE, &base.to_string())?;
    Ok(Some(base))
}

/// 0 until the first restore. It is settled before a server answers, so a connection asks once.
pub fn version_base(connection: &mut Connection) -> Result<i64> {
    if let Some(base) = connection.version_base {
        return Ok(base);
    }
    let base = settings::number(connection, BASE)?;
    Ok(*connection.version_base.insert(base))
}
