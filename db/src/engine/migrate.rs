use std::time::{Duration, Instant};

use diesel::dsl::sql;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel::sql_types::{Bool, Text};
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Backend, Connection, Location, Purpose, sqlite, tables};
use crate::{Error, Result};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("../migrations");

/// How long an instance that is starting waits for another, which may be migrating.
const PATIENCE: Duration = Duration::from_secs(60);

/// Opens the database and brings its schema up to date, all or nothing.
pub fn open_migrated(location: &Location) -> Result<Connection> {
    let started = Instant::now();
    loop {
        let mut connection = Connection::open(location, Purpose::Maintain)?;
        match migrate(&mut connection) {
            Err(Error::Unavailable(cause)) if started.elapsed() < PATIENCE => {
                tracing::warn!(cause, "waiting for the database");
                std::thread::sleep(Duration::from_millis(200));
            }
            migrated => return migrated.map(|()| connection),
        }
    }
}

pub fn migrate(connection: &mut Connection) -> Result<()> {
    let up_to_date = is_current(&applied_versions(connection)?)?;
    if !connection.is_postgres() {
        connection.execute_script("PRAGMA journal_mode = WAL")?;
    }
    if up_to_date {
        return Ok(());
    }
    connection.begin_writing()?;
    // A newer instance may have been quicker.
    applied_versions(connection)?;
    run_only(connection, &known_versions()?)?;
    connection.finish_writing().map(drop)
}

/// Runs those of these migrations that the database has not had.
pub fn run_only(connection: &mut Connection, versions: &[String]) -> Result<()> {
    fn run<DB: diesel::backend::Backend>(
        database: &mut impl MigrationHarness<DB>,
        versions: &[String],
    ) -> diesel::migration::Result<()> {
        let mut pending = database.pending_migrations(MIGRATIONS)?;
        pending.retain(|migration| versions.contains(&migration.name().version().to_string()));
        database.run_migrations(&pending).map(drop)
    }
    match &mut connection.backend {
        Backend::Sqlite(sqlite) => run(sqlite, versions),
        Backend::Postgres(line) => run(&mut line.queries, versions),
        Backend::Absent => return Err(super::absent()),
    }
    .map_err(|error| Error::Failed(error.to_string()))?;
    // SQL that both databases read cannot name a collation.
    if let Backend::Postgres(line) = &mut connection.backend {
        let tables = own_tables()?;
        line.collate_bytewise(&Vec::from_iter(tables.iter().map(|table| &*table.name)))?;
    }
    Ok(())
}

/// What the migrations create. A PostgreSQL database may hold other programs' tables too.
pub fn own_tables() -> Result<Vec<tables::Table>> {
    let model = &mut Connection::on(Backend::Sqlite(sqlite::in_memory()?));
    run_only(model, &known_versions()?)?;
    tables::all(model)
}

pub fn is_current(applied: &[String]) -> Result<bool> {
    Ok(applied.len() == known_versions()?.len())
}

fn known_versions() -> Result<Vec<String>> {
    let migrations = MigrationSource::<Sqlite>::migrations(&MIGRATIONS)
        .map_err(|error| Error::Failed(error.to_string()))?;
    Ok(migrations.iter().map(|migration| migration.name().version().to_string()).collect())
}

/// Only reads, so that a database from a newer release is refused untouched.
pub fn applied_versions(connection: &mut Connection) -> Result<Vec<String>> {
    let has_history = sql::<Bool>(if connection.is_postgres() {
        "SELECT to_regclass('__diesel_schema_migrations') IS NOT NULL"
    } else {
        "SELECT count(*) > 0 FROM sqlite_schema WHERE name = '__diesel_schema_migrations'"
    });
    if !query!(connection => has_history.get_result::<bool>(connection))? {
        return Ok(Vec::new());
    }
    let history = sql::<Text>("SELECT version FROM __diesel_schema_migrations");
    let applied: Vec<String> = query!(connection => history.load(connection))?;
    let known = known_versions()?;
    match applied.iter().find(|version| !known.contains(version)) {
        Some(unknown) => Err(Error::NewerRelease(unknown.clone())),
        None => Ok(applied),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_up_down_and_up_again() {
        let connection = &mut Connection::on(Backend::Sqlite(sqlite::in_memory().unwrap()));
        migrate(connection).unwrap();
        let Backend::Sqlite(sqlite) = &mut connection.backend else { unreachable!() };
        sqlite.revert_all_migrations(MIGRATIONS).unwrap();
        let tables = sql::<Text>("SELECT name FROM sqlite_schema WHERE type = 'table'");
        assert_eq!(tables.load::<String>(sqlite).unwrap(), ["__diesel_schema_migrations"]);
        migrate(connection).unwrap();
        assert_eq!(applied_versions(connection).unwrap().len(), known_versions().unwrap().len());
    }
}
