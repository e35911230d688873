//! The database of the service that the package sets up.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use db::Location;

use super::database::DEFAULT_FILE;

const PROGRAM_FOLDER: &str = "usr/bin";
const SETTINGS: &str = "etc/default/jasskeeper";
const WORKING_FOLDER: &str = "var/lib/jasskeeper";

/// Only the package's own program finds it, so that a developer's build never touches a real club.
pub fn database() -> anyhow::Result<Option<Location>> {
    let Some(root) = package_root() else { return Ok(None) };
    let (file, folder) = (root.join(SETTINGS), root.join(WORKING_FOLDER));
    if !folder.is_dir() {
        return Ok(None);
    }
    let settings = match std::fs::read_to_string(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.with_context(|| {
            format!("use sudo, or give --database: cannot read {}", file.display())
        })?,
    };
    let named = setting(&settings, "JASSKEEPER_DATABASE").unwrap_or(DEFAULT_FILE);
    Ok(Some(match named.parse()? {
        Location::Sqlite(path) => Location::Sqlite(folder.join(path)),
        url => url,
    }))
}

fn package_root() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let folder = program.parent().filter(|folder| folder.ends_with(PROGRAM_FOLDER))?;
    folder.ancestors().nth(2).map(Path::to_owned)
}

/// As systemd reads it: the last line counts. A dotenv library would expand a `$` in a password.
fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    let mut assignments = settings.lines().filter_map(|line| line.split_once('='));
    let value = assignments.rfind(|(key, _)| key.trim() == name)?.1.trim();
    let within = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    Some(within('"').or_else(|| within('\'')).unwrap_or(value))
}
