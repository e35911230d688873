use diesel::dsl::sql;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel::sql_types::{Bool, Text};
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Backend, Connection};
use crate::{Error, Result};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("../migrations");

/// Brings the schema up to date, all or nothing, while other instances wait.
pub fn migrate(connection: &mut Connection) -> Result<()> {
    let up_to_date = is_up_to_date(connection)?;
    if !connection.is_postgres() {
        connection.execute_script("PRAGMA journal_mode = WAL")?;
    }
    if up_to_date {
        return Ok(());
    }
    connection.begin_writing()?;
    // A newer instance may have been quicker.
    is_up_to_date(connection)?;
    match &mut connection.backend {
        Backend::Sqlite(sqlite) => sqlite.run_pending_migrations(MIGRATIONS),
        Backend::Postgres(postgres) => postgres.run_pending_migrations(MIGRATIONS),
    }
    .map_err(|error| Error::Failed(error.to_string()))?;
    connection.finish_writing().map(drop)
}

/// Only reads, so that a database from a newer release is refused untouched.
fn is_up_to_date(connection: &mut Connection) -> Result<bool> {
    let known: Vec<String> = MigrationSource::<Sqlite>::migrations(&MIGRATIONS)
        .map_err(|error| Error::Failed(error.to_string()))?
        .iter()
        .map(|migration| migration.name().version().to_string())
        .collect();
    let applied = applied_versions(connection)?;
    match applied.iter().find(|version| !known.contains(version)) {
        Some(unknown) => Err(Error::NewerRelease(unknown.clone())),
        None => Ok(applied.len() == known.len()),
    }
}

fn applied_versions(connection: &mut Connection) -> Result<Vec<String>> {
    let has_history = sql::<Bool>(if connection.is_postgres() {
        "SELECT to_regclass('__diesel_schema_migrations') IS NOT NULL"
    } else {
        "SELECT count(*) > 0 FROM sqlite_schema WHERE name = '__diesel_schema_migrations'"
    });
    if !query!(connection => has_history.get_result::<bool>(connection))? {
        return Ok(Vec::new());
    }
    query!(connection => sql::<Text>("SELECT version FROM __diesel_schema_migrations").load(connection))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Location;

    #[test]
    fn migrations_run_up_down_and_up_again() {
        let folder = tempfile::tempdir().unwrap();
        let connection =
            &mut Connection::open(&Location::Sqlite(folder.path().join("test.db"))).unwrap();
        migrate(connection).unwrap();
        let Backend::Sqlite(sqlite) = &mut connection.backend else { unreachable!() };
        sqlite.revert_all_migrations(MIGRATIONS).unwrap();
        let tables = sql::<Text>("SELECT name FROM sqlite_schema WHERE type = 'table'");
        assert_eq!(tables.load::<String>(sqlite).unwrap(), ["__diesel_schema_migrations"]);
        migrate(connection).unwrap();
        assert!(is_up_to_date(connection).unwrap());
    }
}
