//! A backup is a SQLite file, whatever it was taken from, and can be restored into either database.

use std::fs::File;
use std::path::Path;

use diesel::prelude::*;
use diesel::sql_types::Text;

use super::sign_ins::Newer;
use super::{Backend, Connection, Location, Purpose, migrate, sqlite, tables};
use crate::{Error, Result, restores};

/// Writes one moment of the database to a new file. The source is only read: it may be in use, and
/// it is not migrated. However the file comes to be served, it counts as restored.
pub fn back_up(database: &Location, file: &Path) -> Result<()> {
    write_file(database, file, restores::mark)
}

/// Copies a SQLite file into a database that is not there yet, all or nothing. Phones may know
/// more than the file does. Gives the number of accounts that the `newer` database no longer has.
pub fn restore(file: &Path, database: &Location, newer: Option<Newer>) -> Result<usize> {
    let mut deleted = 0;
    fill(file, database, |restored: &mut Connection| {
        if let Some(mut newer) = newer {
            let all = tables::all(&mut open_source(&Location::Sqlite(file.into()))?.0)?;
            deleted = newer.carry_over(all, restored)?;
        }
        restores::mark(restored)
    })?;
    Ok(deleted)
}

/// [`restore`] for a database that moves, and loses nothing.
pub fn copy(file: &Path, database: &Location) -> Result<()> {
    fill(file, database, |_: &mut Connection| Ok(()))
}

/// What is done to a copy before it appears.
trait Finish: FnOnce(&mut Connection) -> Result<()> {}

impl<F: FnOnce(&mut Connection) -> Result<()>> Finish for F {}

fn write_file(database: &Location, file: &Path, finish: impl Finish) -> Result<()> {
    let (source, versions) = &mut open_source(database)?;
    create_whole(file, |draft| {
        let open_draft = || Connection::open(&Location::Sqlite(draft.into()), Purpose::Maintain);
        if source.is_postgres() {
            let target = &mut open_draft()?;
            target.begin_writing()?;
            migrate::run_only(target, versions)?;
            let tables = tables::all(target)?;
            source.snapshot(|source| tables::copy(&tables, source, target))?;
            finish(target)?;
            return target.finish_writing().map(drop);
        }
        let vacuum = diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(draft.to_string_lossy());
        query!(source => vacuum.execute(source))?;
        source.confirm_reads()?;
        let target = &mut open_draft()?;
        target.begin_writing()?;
        finish(target)?;
        target.finish_writing().map(drop)
    })
}

fn fill(file: &Path, database: &Location, finish: impl Finish) -> Result<()> {
    let backup = Location::Sqlite(file.into());
    let (source, versions) = &mut open_undamaged(&backup)?;
    if let Location::Sqlite(path) = database {
        return write_file(&backup, path, finish);
    }
    let target = &mut Connection::open(database, Purpose::Maintain)?;
    target.begin_writing()?;
    if !migrate::applied_versions(target)?.is_empty() {
        return Err(Error::Refused(format!(
            "{database} is in use already; give an empty database"
        )));
    }
    migrate::run_only(target, versions)?;
    source.snapshot(|source| tables::copy(&tables::all(source)?, source, target))?;
    finish(target)?;
    target.execute_script("ANALYZE")?;
    target.finish_writing().map(drop)
}

/// [`open_source`], and a look at every page of a SQLite file.
pub(super) fn open_undamaged(location: &Location) -> Result<(Connection, Vec<String>)> {
    let (mut source, versions) = open_source(location)?;
    if let Backend::Sqlite(file) = &mut source.backend
        && let Some(damage) = sqlite::damage(file)?
    {
        return Err(Error::Refused(format!("{location} is damaged: {damage}")));
    }
    Ok((source, versions))
}

/// Also gives the migrations that the database has had.
pub(super) fn open_source(location: &Location) -> Result<(Connection, Vec<String>)> {
    let absent = || Error::Refused(format!("there is no jasskeeper database at {location}"));
    if matches!(location, Location::Sqlite(path) if !path.is_file()) {
        return Err(absent());
    }
    let mut connection = Connection::open(location, Purpose::Inspect)?;
    let versions = migrate::applied_versions(&mut connection)?;
    if versions.is_empty() { Err(absent()) } else { Ok((connection, versions)) }
}

/// The file appears only when it is whole and on disk, and replaces nothing.
fn create_whole(file: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let refused = |error| Error::Refused(format!("cannot write {}: {error}", file.display()));
    // SQLite would replay an old database's log into the new one.
    for other in sqlite::logs_of(file).iter().map(AsRef::as_ref).chain([file]) {
        if other.exists() {
            return Err(Error::Refused(format!("{} is there already", other.display())));
        }
    }
    let file = std::path::absolute(file).map_err(refused)?;
    let folder = file.parent().unwrap_or(&file);
    let draft = tempfile::Builder::new().suffix(".partial").tempfile_in(folder).map_err(refused)?;
    fill(draft.path())?;
    draft.as_file().sync_all().map_err(refused)?;
    draft.persist_noclobber(&file).map_err(|failure| refused(failure.error))?;
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).map_err(refused)?;
    }
    Ok(())
}
