//! `jasskeeper backup --keep`: a folder of dated backups, each of which has passed `check`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use chrono::{NaiveDateTime, Utc};
use db::Location;

use super::check;

/// Sorts by age, and has no colon, which Windows forbids.
const DATED_NAME: &str = "jasskeeper-%Y-%m-%dT%H%M%SZ.db";
/// One name for all, so that a fault that stays does not fill the disk night by night.
const FAILED_NAME: &str = "jasskeeper-failed-check.db";

pub fn add(database: &Location, folder: &Path, keep: NonZeroUsize) -> anyhow::Result<ExitCode> {
    let drafts = fs::create_dir_all(folder)
        .and_then(|()| tempfile::Builder::new().suffix(".partial").tempdir_in(folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    let draft = drafts.path().join("backup.db");
    let file = folder.join(Utc::now().format(DATED_NAME).to_string());
    db::back_up(database, &draft).with_context(|| format!("cannot back up {database}"))?;

    if !check::is_sound(&Location::Sqlite(draft.clone()))? {
        let failed = folder.join(FAILED_NAME);
        move_durably(&draft, &failed, folder)?;
        eprintln!("jasskeeper: {} failed its check; no backup was removed", failed.display());
        return Ok(ExitCode::FAILURE);
    }
    anyhow::ensure!(!file.exists(), "{} is there already", file.display());
    // Listed first, so that the new one stays even where the clock has been put back.
    let earlier = newest_first(folder)?;
    move_durably(&draft, &file, folder)?;
    println!("copied {database} to {}", file.display());
    for old in earlier.iter().skip(keep.get() - 1) {
        fs::remove_file(old).with_context(|| format!("cannot remove {}", old.display()))?;
        println!("removed {}", old.display());
    }
    Ok(ExitCode::SUCCESS)
}

fn newest_first(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut backups = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if NaiveDateTime::parse_from_str(&name.to_string_lossy(), DATED_NAME).is_ok() {
            backups.push(folder.join(name));
        }
    }
    backups.sort_by(|one, other| other.cmp(one));
    Ok(backups)
}

fn move_durably(draft: &Path, file: &Path, folder: &Path) -> anyhow::Result<()> {
    fs::rename(draft, file).with_context(|| format!("cannot write {}", file.display()))?;
    if cfg!(unix) {
        fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}
