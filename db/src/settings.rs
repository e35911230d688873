//! Values that all instances share, such as the key that signs tokens.

use diesel::prelude::*;

use crate::schema::settings;
use crate::{Connection, Result};

/// The stored value, which is `first` if there was none yet.
pub fn get_or_set(connection: &mut Connection, name: &str, first: &str) -> Result<String> {
    let row = (settings::name.eq(name), settings::value.eq(first));
    query!(connection => {
        diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(connection)
    })?;
    query!(connection => settings::table.find(name).select(settings::value).first(connection))
}
