use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use super::TestDatabase;

/// A PostgreSQL server of one test's own, which the test may stop. Needs `initdb` on the `PATH`.
pub struct Cluster {
    folder: TempDir,
    port: u16,
}

impl Cluster {
    pub fn start() -> Self {
        let cluster = Self::create();
        cluster.resume();
        cluster
    }

    /// Takes only TLS. Its certificate names `localhost`, and is signed by `authority.pem`.
    pub fn start_with_tls() -> Self {
        Self::start_with_certificate(
            "new='openssl req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'
             for name in authority stranger; do $new -keyout $name.key -out $name.pem -subj /CN=$name; done
             $new -keyout data/server.key -out data/server.crt -subj /CN=localhost \
                 -CA authority.pem -CAkey authority.key \
                 -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost",
        )
    }

    /// Takes only TLS, with the `data/server.crt` and `data/server.key` that the script makes.
    pub fn start_with_certificate(script: &str) -> Self {
        let cluster = Self::create();
        cluster.run(&format!(
            "echo 'ssl = on' >> data/postgresql.conf
             echo 'hostssl all all all trust' > data/pg_hba.conf
             {script}
             chmod 600 data/server.key"
        ));
        cluster.resume();
        cluster
    }

    fn create() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let cluster = Self { folder: tempfile::tempdir().unwrap(), port };
        if is_root() {
            let mut chown = Command::new("chown");
            assert!(chown.arg("postgres").arg(cluster.folder.path()).status().unwrap().success());
        }
        cluster.run("initdb -D data -U postgres -A trust -E UTF8 --no-locale --no-sync");
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}/postgres", self.port)
    }

    pub fn database(&self) -> Arc<TestDatabase> {
        Arc::new(TestDatabase::postgres(self.url()))
    }

    /// `STOP` freezes all of this server's processes, and `CONT` lets them go on.
    pub fn signal(&self, name: &str) {
        self.run(&signal_all(name));
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `fast` says goodbye to its clients; `immediate` is a crash.
    pub fn stop(&self, mode: &str) {
        self.run(&format!("pg_ctl -D data -m {mode} stop"));
    }

    pub fn resume(&self) {
        let options = format!("-p {} -k $PWD -c listen_addresses=127.0.0.1", self.port);
        self.run(&format!("pg_ctl -D data -l log -o \"{options}\" start"));
    }

    fn run(&self, script: &str) {
        let output = shell(self.folder.path(), script).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = shell(self.folder.path(), &signal_all("CONT")).output();
        let _ = shell(self.folder.path(), "pg_ctl -D data -m immediate stop").output();
    }
}

fn signal_all(name: &str) -> String {
    format!(
        "server=$(head -n 1 data/postmaster.pid)
         kill -{name} $server
         for child in $(ps -o pid= --ppid $server); do kill -{name} $child || true; done"
    )
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().unwrap().stdout == b"0\n"
}

/// PostgreSQL refuses to run as root.
fn shell(folder: &Path, script: &str) -> Command {
    let words: &[_] = if is_root() { &["runuser", "-u", "postgres", "--", "sh"] } else { &["sh"] };
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).args(["-ec", script]).current_dir(folder);
    command
}
