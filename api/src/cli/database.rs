//! Which database a command works on.

use std::path::Path;

use anyhow::Context;
use clap::Args;
use db::{Database, Location};

use super::installed;

pub const DEFAULT_FILE: &str = "jasskeeper.db";

/// For commands that may make the database.
#[derive(Args, Clone)]
pub struct DatabaseOption {
    /// A SQLite file, or a postgres:// URL
    #[arg(long = "database", env = "JASSKEEPER_DATABASE", hide_env_values = true)]
    #[arg(default_value = DEFAULT_FILE, value_name = "PATH|URL")]
    pub location: Location,
}

/// For commands that would do no good to a new, empty database.
#[derive(Args)]
pub struct ExistingDatabase {
    /// A SQLite file, or a postgres:// URL [default: jasskeeper.db if it is in this folder, or else
    /// the installed service's database]
    #[arg(long = "database", env = "JASSKEEPER_DATABASE", hide_env_values = true)]
    #[arg(value_name = "PATH|URL")]
    given: Option<Location>,
}

impl ExistingDatabase {
    pub fn location(&self) -> anyhow::Result<Location> {
        if let Some(given) = &self.given {
            return Ok(given.clone());
        }
        if !Path::new(DEFAULT_FILE).exists()
            && let Some(location) = installed::database()?
        {
            eprintln!("jasskeeper: using the service's database, {location}");
            return Ok(location);
        }
        Ok(Location::Sqlite(DEFAULT_FILE.into()))
    }
}

pub fn open_existing(location: &Location) -> anyhow::Result<Database> {
    if let Location::Sqlite(path) = location {
        anyhow::ensure!(path.is_file(), "there is no database at {location}");
    }
    Database::open(location).with_context(|| format!("cannot open {location}"))
}
