//! `jasskeeper backup`, `copy` and `mark-restored`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;

use super::database::{DatabaseOption, ExistingDatabase, open_existing};
use super::kept_backups;

#[derive(Args)]
pub struct BackupOptions {
    #[command(flatten)]
    database: ExistingDatabase,
    /// Take FILE as a folder: add a dated backup to it, check that, and keep only the newest COUNT
    #[arg(long, value_name = "COUNT")]
    keep: Option<NonZeroUsize>,
    /// The backup: a SQLite file, whichever kind the database is
    file: PathBuf,
}

#[derive(Args)]
pub struct FillOptions {
    #[command(flatten)]
    pub database: DatabaseOption,
    /// The backup: a SQLite file, whichever kind the database is
    pub file: PathBuf,
}

pub fn back_up(BackupOptions { database, keep, file }: &BackupOptions) -> anyhow::Result<ExitCode> {
    let location = &database.location()?;
    if let Some(keep) = keep {
        return kept_backups::add(location, file, *keep);
    }
    db::back_up(location, file).with_context(|| format!("cannot back up {location}"))?;
    println!("copied {location} to {}", file.display());
    Ok(ExitCode::SUCCESS)
}

pub fn copy(FillOptions { database, file }: &FillOptions) -> anyhow::Result<ExitCode> {
    let location = &database.location;
    db::copy(file, location).with_context(|| format!("cannot fill {location}"))?;
    println!("copied {} to {location}", file.display());
    Ok(ExitCode::SUCCESS)
}

pub fn mark_restored(database: &ExistingDatabase) -> anyhow::Result<ExitCode> {
    let location = database.location()?;
    let opened = open_existing(&location)?;
    actix_web::rt::System::new().block_on(opened.write(db::restores::mark))?;
    println!("marked {location}; start the server now");
    Ok(ExitCode::SUCCESS)
}
