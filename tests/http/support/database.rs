use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// An empty database and a folder, both removed with the test.
pub struct TestDatabase {
    /// What `--database` takes.
    pub location: String,
    folder: TempDir,
    /// The server's URL and the database's name.
    postgres: Option<(String, String)>,
}

impl TestDatabase {
    /// Of the kind that this run of the suite tests.
    pub fn new() -> Self {
        std::env::var("JASSKEEPER_TEST_POSTGRES").map_or_else(|_| Self::sqlite(), Self::postgres)
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("jasskeeper.db").to_str().unwrap().to_owned();
        Self { location, folder, postgres: None }
    }

    pub fn postgres(server: String) -> Self {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        assert!(psql(&server, &format!("CREATE DATABASE {name}")), "cannot create a database");
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self {
            location: url.into(),
            folder: tempfile::tempdir().unwrap(),
            postgres: Some((server, name)),
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.postgres {
            psql(server, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn psql(url: &str, sql: &str) -> bool {
    Command::new("psql").args([url, "--quiet", "--command", sql]).status().unwrap().success()
}
