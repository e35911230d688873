//! Values that all instances share, such as the key that signs tokens.

use diesel::prelude::*;

use crate::schema::settings;
use crate::{Connection, Error, Result};

/// The stored value, which is `first` if there was none yet.
pub fn get_or_set(connection: &mut Connection, name: &str, first: &str) -> Result<String> {
    let row = (settings::name.eq(name), settings::value.eq(first));
    query!(connection => {
        diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(connection)
    })?;
    query!(connection => settings::table.find(name).select(settings::value).first(connection))
}

pub(crate) fn set(connection: &mut Connection, name: &str, value: &str) -> Result<()> {
    remove(connection, name)?;
    get_or_set(connection, name, value).map(drop)
}

/// Whether it was there.
pub(crate) fn remove(connection: &mut Connection, name: &str) -> Result<bool> {
    Ok(query!(connection => diesel::delete(settings::table.find(name)).execute(connection))? > 0)
}

pub(crate) fn find(connection: &mut Connection, name: &str) -> Result<Option<String>> {
    let value = settings::table.find(name).select(settings::value);
    query!(connection => value.first(connection).optional())
}

/// 0 where there is none.
pub(crate) fn number(connection: &mut Connection, name: &str) -> Result<i64> {
    let value = find(connection, name)?;
    let unreadable = |error| Error::Failed(format!("the setting {name}: {error}"));
    value.map_or(Ok(0), |value| value.parse().map_err(unreadable))
}
