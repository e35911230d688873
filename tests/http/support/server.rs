use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, RwLock};

use super::{Client, TestDatabase, Value, json};

/// The binary, untouched by the developer's own `JASSKEEPER_*` variables.
pub fn jasskeeper() -> Command {
    jasskeeper_under(&[])
}

fn jasskeeper_under(wrapper: &[&str]) -> Command {
    let line = [wrapper, &[env!("CARGO_BIN_EXE_jasskeeper")]].concat();
    let mut command = Command::new(line[0]);
    command.args(&line[1..]);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("JASSKEEPER_")) {
        command.env_remove(name);
    }
    command
}

/// Runs the binary to its end: what it printed, or its complaint where it failed.
pub fn command(arguments: &[&str]) -> Result<String, String> {
    let output = jasskeeper().args(arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

pub const PASSWORD: &str = "nell and buur";

pub struct Server {
    pub database: Arc<TestDatabase>,
    process: Child,
    flags: Vec<String>,
    /// Shared with the clients, which so follow a restart to its new port.
    url: Arc<RwLock<String>>,
    log: PathBuf,
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&["--no-rate-limit"])
    }

    pub fn start_with(flags: &[&str]) -> Self {
        Self::start_on(Arc::new(TestDatabase::new()), flags)
    }

    pub fn start_on(database: Arc<TestDatabase>, flags: &[&str]) -> Self {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let log = database.folder().join(format!("{}.log", uuid::Uuid::new_v4()));
        let (process, url) = spawn(&[], &database, &flags, &log);
        Self { database, process, flags, url: Arc::new(RwLock::new(url)), log }
    }

    pub fn url(&self) -> String {
        self.url.read().unwrap().clone()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// A client with no token.
    pub fn stranger(&self) -> Client {
        Client::new(self.url.clone())
    }

    /// A client with a new guest account.
    pub fn guest(&self) -> Client {
        self.guest_with_tokens().0
    }

    /// A new guest's client and tokens.
    pub fn guest_with_tokens(&self) -> (Client, Value) {
        let tokens = self.stranger().post_empty("/v1/auth/guest").expect(200);
        (self.stranger().signed_in(&tokens), tokens)
    }

    /// The tokens of a new user, whose password is [`PASSWORD`].
    pub fn register(&self, username: &str) -> Value {
        let credentials = json!({"username": username, "password": PASSWORD});
        self.stranger().post("/v1/auth/register", credentials).expect(200)
    }

    pub fn log_in(&self, username: &str) -> Client {
        let credentials = json!({"username": username, "password": PASSWORD});
        self.stranger().signed_in(&self.stranger().post("/v1/auth/login", credentials).expect(200))
    }

    /// Of the process.
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn back_up(&self) -> TestDatabase {
        let backup = TestDatabase::sqlite();
        command(&["backup", "--database", &self.database.location, &backup.location]).unwrap();
        backup
    }

    /// Serves the backup in place of the database, to the same clients.
    pub fn restore(&mut self, backup: &TestDatabase) {
        let restored = TestDatabase::new();
        command(&["restore", "--database", &restored.location, &backup.location]).unwrap();
        self.restart_on(restored);
    }

    pub fn restart_on(&mut self, database: TestDatabase) {
        self.log = database.folder().join("server.log");
        let _old = std::mem::replace(&mut self.database, database.into());
        self.restart();
    }

    /// `kill -9`, and a new process on the same database.
    pub fn restart(&mut self) {
        self.restart_under(&[]);
    }

    /// `wrapper` is a command that runs the rest of its line, such as `nohup`.
    pub fn restart_under(&mut self, wrapper: &[&str]) {
        self.process.kill().unwrap();
        self.wait();
        let (process, url) = spawn(wrapper, &self.database, &self.flags, &self.log);
        (self.process, *self.url.write().unwrap()) = (process, url);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            let log = self.log();
            log.lines()
                .filter(|line| !line.contains(r#""INFO""#))
                .for_each(|line| eprintln!("{line}"));
        }
    }
}

fn spawn(
    wrapper: &[&str],
    database: &TestDatabase,
    flags: &[String],
    log: &PathBuf,
) -> (Child, String) {
    let mut process = jasskeeper_under(wrapper)
        .args(["serve", "--listen", "127.0.0.1:0", "--database", &database.location])
        .args(flags)
        .current_dir(database.folder())
        .stdout(Stdio::piped())
        .stderr(std::fs::File::options().create(true).append(true).open(log).unwrap())
        .spawn()
        .unwrap();
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    let Some(start) = greeting.find("http://") else {
        panic!("{:?}: {}", process.wait(), std::fs::read_to_string(log).unwrap());
    };
    (process, greeting[start..].trim().to_owned())
}
