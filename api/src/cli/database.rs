//! Which database a command works on.

use anyhow::Context;
use clap::Args;
use db::{Database, Location};

#[derive(Args, Clone)]
pub struct DatabaseOption {
    /// A SQLite file, or a postgres:// URL
    #[arg(long = "database", env = "JASSKEEPER_DATABASE", hide_env_values = true)]
    #[arg(default_value = "jasskeeper.db", value_name = "PATH|URL")]
    pub location: Location,
}

impl DatabaseOption {
    pub fn open(&self) -> anyhow::Result<Database> {
        Database::open(&self.location).with_context(|| format!("cannot open {}", self.location))
    }

    /// For commands that would do no good to a new, empty database.
    pub fn open_existing(&self) -> anyhow::Result<Database> {
        if let Location::Sqlite(path) = &self.location {
            anyhow::ensure!(path.is_file(), "there is no database at {}", self.location);
        }
        self.open()
    }
}
