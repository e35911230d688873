//! `jasskeeper backup` and `jasskeeper restore`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;

use super::database::DatabaseOption;

#[derive(Args)]
pub struct BackupOptions {
    #[command(flatten)]
    database: DatabaseOption,
    /// The backup: a SQLite file, whichever kind the database is
    file: PathBuf,
}

pub fn back_up(BackupOptions { database, file }: &BackupOptions) -> anyhow::Result<ExitCode> {
    let location = &database.location;
    db::back_up(location, file).with_context(|| format!("cannot back up {location}"))?;
    println!("copied {location} to {}", file.display());
    Ok(ExitCode::SUCCESS)
}

pub fn restore(BackupOptions { database, file }: &BackupOptions) -> anyhow::Result<ExitCode> {
    let location = &database.location;
    db::restore(file, location).with_context(|| format!("cannot fill {location}"))?;
    println!("copied {} to {location}", file.display());
    Ok(ExitCode::SUCCESS)
}
