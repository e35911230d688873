//! Opening and leaving a SQLite file.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use crate::{Error, Result};

pub fn open(path: &Path) -> Result<SqliteConnection> {
    // An absolute path cannot be taken for `:memory:` or a `file:` URI.
    let path = std::path::absolute(path).map_err(|error| Error::Failed(error.to_string()))?;
    // It will hold password hashes and the key to every token. SQLite reports any failure.
    #[cfg(unix)]
    let _ = std::os::unix::fs::OpenOptionsExt::mode(&mut std::fs::File::options(), 0o600)
        .write(true)
        .create_new(true)
        .open(&path);
    establish(path.to_str().ok_or_else(|| Error::Failed("the path is not UTF-8".into()))?)
}

pub fn in_memory() -> Result<SqliteConnection> {
    establish(":memory:")
}

fn establish(name: &str) -> Result<SqliteConnection> {
    establish_with(name, "")
}

fn establish_with(name: &str, first: &str) -> Result<SqliteConnection> {
    let mut connection =
        SqliteConnection::establish(name).map_err(|error| Error::Unavailable(error.to_string()))?;
    connection.batch_execute(first)?;
    // Each checkpoint waits for the disk twice, and copies a page once however often it changed.
    connection.batch_execute(
        "PRAGMA busy_timeout = 3000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;
         PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 4000",
    )?;
    Ok(connection)
}

/// A file that no process had open, and that is therefore read without locks.
pub struct AtRest {
    path: PathBuf,
    modified: Option<SystemTime>,
}

impl AtRest {
    /// Fails where a server has started on the file and written to it meanwhile.
    pub fn confirm(&self) -> Result<()> {
        if modified(&self.path) == self.modified {
            return Ok(());
        }
        Err(Error::Unavailable("it was changed while it was read; try again".into()))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Changes no byte of the file. Even to read, SQLite would put a log and an index beside a file
/// that has none, and fail in a folder that is read-only.
pub fn open_to_read(path: &Path) -> Result<(SqliteConnection, Option<AtRest>)> {
    let path = path.canonicalize().map_err(|error| Error::Refused(error.to_string()))?;
    let file = url::Url::from_file_path(&path)
        .map_err(|()| Error::Refused("SQLite cannot name this path".into()))?;
    let modified = modified(&path);
    let has = |suffix| beside(&path, suffix).exists();
    let connection = if has("-journal") || (has("-wal") && has("-shm")) {
        return Ok((establish(&format!("{file}?mode=ro"))?, None));
    } else if has("-wal") {
        // In this mode the log's index is kept in memory.
        let without_locks = if cfg!(windows) { "win32-none" } else { "unix-none" };
        let name = format!("{file}?mode=ro&vfs={without_locks}");
        establish_with(&name, "PRAGMA locking_mode = EXCLUSIVE")?
    } else {
        establish(&format!("{file}?mode=ro&immutable=1"))?
    };
    Ok((connection, Some(AtRest { path, modified })))
}

/// The files in which SQLite may keep a part of this database.
pub fn logs_of(path: &Path) -> [PathBuf; 2] {
    ["-wal", "-journal"].map(|suffix| beside(path, suffix))
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Moves the log into the file. The last connection to close then removes it.
pub fn empty_log(connection: &mut SqliteConnection) -> Result<()> {
    let checkpoint = sql::<(Integer, Integer, Integer)>("PRAGMA wal_checkpoint(TRUNCATE)");
    let (_, logged, moved): (i32, i32, i32) = checkpoint.get_result(connection)?;
    if moved < logged {
        return Err(Error::Unavailable("someone is still reading it".into()));
    }
    Ok(())
}

/// [`empty_log`] on a server at work. Writes wait for the second step, so the first does the copying.
pub fn try_emptying_log(connection: &mut SqliteConnection) -> Result<bool> {
    connection.batch_execute("PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(PASSIVE)")?;
    let checkpoint = sql::<(Integer, Integer, Integer)>("PRAGMA wal_checkpoint(TRUNCATE)");
    let (busy, ..): (i32, i32, i32) = checkpoint.get_result(connection)?;
    Ok(busy == 0)
}

/// What is wrong with the file's pages, if anything is.
pub fn damage(connection: &mut SqliteConnection) -> Result<Option<String>> {
    let verdict: String = sql::<Text>("PRAGMA quick_check(1)").get_result(connection)?;
    Ok((verdict != "ok").then_some(verdict))
}
