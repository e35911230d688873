//! `jasskeeper backup`, `restore`, `copy` and `mark-restored`.

use std::path::{Path, PathBuf};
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

pub fn restore(options: &BackupOptions) -> anyhow::Result<ExitCode> {
    fill(options, db::restore)
}

pub fn copy(options: &BackupOptions) -> anyhow::Result<ExitCode> {
    fill(options, db::copy)
}

fn fill(
    BackupOptions { database, file }: &BackupOptions,
    from: fn(&Path, &db::Location) -> db::Result<()>,
) -> anyhow::Result<ExitCode> {
    let location = &database.location;
    from(file, location).with_context(|| format!("cannot fill {location}"))?;
    println!("copied {} to {location}", file.display());
    Ok(ExitCode::SUCCESS)
}

pub fn mark_restored(database: &DatabaseOption) -> anyhow::Result<ExitCode> {
    let opened = database.open_existing()?;
    actix_web::rt::System::new().block_on(opened.write(db::restores::mark))?;
    println!("marked {}; start the server now", database.location);
    Ok(ExitCode::SUCCESS)
}
