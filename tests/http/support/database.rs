use std::path::Path;
use std::process::Command;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;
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
        Self::postgres_with(server, "")
    }

    /// With options for `CREATE DATABASE`.
    pub fn postgres_with(server: String, options: &str) -> Self {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        psql(&server, &format!("CREATE DATABASE {name} {options}")).unwrap();
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self {
            location: url.into(),
            folder: tempfile::tempdir().unwrap(),
            postgres: Some((server, name)),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Cuts every instance's connections to PostgreSQL; SQLite has none to cut.
    pub fn cut_connections(&self) {
        let Some((server, name)) = &self.postgres else { return };
        let cut = "PERFORM pg_terminate_backend(pid, 60000) FROM pg_stat_activity";
        psql(server, &format!("DO $$ BEGIN {cut} WHERE datname = '{name}'; END $$")).unwrap();
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Behind the server's back.
    pub fn execute(&self, sql: &str) {
        if self.postgres.is_some() {
            psql(&self.location, sql).unwrap();
        } else {
            let sql = format!("PRAGMA busy_timeout = 60000; {sql}");
            SqliteConnection::establish(&self.location).unwrap().batch_execute(&sql).unwrap();
        }
    }

    /// Every row of every table as a line of text, sorted.
    pub fn dump(&self) -> Vec<String> {
        let on_postgres = self.postgres.is_some();
        let selects = self.select(if on_postgres {
            "SELECT format('SELECT %L || '' '' || row_to_json(t) FROM %I t', tablename, tablename)
             FROM pg_tables WHERE schemaname = 'public'"
        } else {
            r#"SELECT format('SELECT %Q || '' '' || json_array(%s) FROM "%w"',
                             t.name, group_concat('"' || c.name || '"'), t.name)
               FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' GROUP BY t.name"#
        });
        let mut rows = self.select(&selects.join(" UNION ALL "));
        rows.retain(|row| !row.starts_with("__diesel"));
        rows.sort();
        rows
    }

    /// The rows that hold this text, in any letter case.
    pub fn traces_of(&self, text: &str) -> Vec<String> {
        let mut rows = self.dump();
        rows.retain(|row| row.to_lowercase().contains(&text.to_lowercase()));
        rows
    }

    /// The one text column of each row.
    pub fn select(&self, sql: &str) -> Vec<String> {
        if self.postgres.is_some() {
            return psql(&self.location, sql).unwrap().lines().map(String::from).collect();
        }
        let connection = &mut SqliteConnection::establish(&self.location).unwrap();
        connection.batch_execute("PRAGMA busy_timeout = 60000").unwrap();
        diesel::dsl::sql::<Text>(sql).load(connection).unwrap()
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.postgres {
            let _ = psql(server, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn psql(url: &str, sql: &str) -> Result<String, String> {
    let plain = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"];
    let output = Command::new("psql").args(plain).args([url, "--command", sql]).output().unwrap();
    let said = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(said(output.stdout)) } else { Err(said(output.stderr)) }
}
