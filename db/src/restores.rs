//! A restored database has lost what phones still hold, so it must not give out the same versions
//! again. Every version that is shown is an event's `seq` on top of a base, which a restore raises.

use crate::{Connection, Result, settings};

const MARK: &str = "is_restored";
const COUNT: &str = "restores";
const BASE: &str = "version_base";

/// Notes that phones may know more than this database. It works on that of any release.
pub fn mark(connection: &mut Connection) -> Result<()> {
    settings::set(connection, MARK, "yes")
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
