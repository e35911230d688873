//! `jasskeeper restore`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use db::Location;
use db::sign_ins::{self, Newer};

use super::backup::FillOptions;
use super::installed;

#[derive(Args)]
pub struct RestoreOptions {
    #[command(flatten)]
    fill: FillOptions,
    /// The database that is replaced, whose passwords, recovery codes and devices hold [default: this
    /// server's newest beside the restored file or the backup, or the installed service's]
    #[arg(long, value_name = "PATH|URL")]
    sign_ins_from: Option<Location>,
    /// Bring back the backup's own passwords, recovery codes and devices
    #[arg(long, conflicts_with = "sign_ins_from")]
    old_sign_ins: bool,
}

pub fn restore(options: &RestoreOptions) -> anyhow::Result<ExitCode> {
    let (file, location) = (&options.fill.file, &options.fill.database.location);
    let cannot_fill = || format!("cannot fill {location}");
    let newer = match &options.sign_ins_from {
        Some(given) => {
            let opened = Newer::open(given).with_context(|| format!("cannot read {given}"))?;
            Some((given.clone(), opened))
        }
        None if options.old_sign_ins => None,
        None => find_newer(file, location).with_context(cannot_fill)?,
    };
    let (source, newer) = newer.unzip();
    let deleted = db::restore(file, location, newer).with_context(cannot_fill)?;
    println!("copied {} to {location}", file.display());
    match source {
        Some(source) => println!("passwords, recovery codes and devices are those of {source}"),
        None if options.old_sign_ins => {}
        None => eprintln!(
            "jasskeeper: found no newer database, so passwords, recovery codes and devices are \
             those of the backup; name one with --sign-ins-from"
        ),
    }
    if deleted > 0 {
        println!(
            "accounts deleted since the backup: {deleted}. They stay locked, and the guests among \
             them are removed again; --old-sign-ins would bring them back"
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// Damage is a common reason to restore, so a damaged database gives way to the next older one.
fn find_newer(backup: &Path, target: &Location) -> anyhow::Result<Option<(Location, Newer)>> {
    let mut candidates = files_beside(backup);
    if let Location::Sqlite(path) = target {
        candidates.extend(files_beside(path));
    }
    candidates.extend(installed::database()?);
    for location in sign_ins::newer_than(backup, candidates)? {
        match Newer::open(&location) {
            Ok(opened) => return Ok(Some((location, opened))),
            Err(error) => eprintln!("jasskeeper: passing over {location}: {error}"),
        }
    }
    Ok(None)
}

fn files_beside(file: &Path) -> Vec<Location> {
    let folder = std::path::absolute(file).ok().and_then(|file| file.parent()?.read_dir().ok());
    folder.into_iter().flatten().flatten().map(|entry| Location::Sqlite(entry.path())).collect()
}
