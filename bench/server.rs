//! The processes under test.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::client::Connection;

pub const JASSKEEPER: &str = env!("CARGO_BIN_EXE_jasskeeper");

pub struct Server {
    pub address: SocketAddr,
    pub process: Child,
    pub _folder: TempDir,
}

/// On the disk of the build, since `/tmp` may be memory, where a sync costs nothing.
pub fn scratch_folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

impl Server {
    pub fn jasskeeper() -> Result<Self> {
        Self::jasskeeper_on("jasskeeper.db")
    }

    /// With its defaults, logging too, but for the rate limits.
    pub fn jasskeeper_on(database: &str) -> Result<Self> {
        let flags = ["serve", "--no-rate-limit", "--listen", "127.0.0.1:0", "--database", database];
        Self::start(Command::new(JASSKEEPER).args(flags))
    }

    pub fn bare() -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).args(["--bare", "bare.db"]))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let folder = scratch_folder()?;
        let mut process =
            command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().context("no output")?).read_line(&mut greeting)?;
        let (_, address) = greeting.split_once("http://").context("the server did not start")?;
        Ok(Self { address: address.trim().parse()?, process, _folder: folder })
    }

    pub async fn connect(&self) -> Result<Connection> {
        Connection::open(self.address).await
    }

    /// Resident memory.
    pub fn megabytes(&self) -> Result<f64> {
        self.status("VmRSS:")
    }

    /// Resident memory without the pages of the binary and its libraries, which the kernel shares.
    pub fn own_megabytes(&self) -> Result<f64> {
        self.status("RssAnon:")
    }

    /// The most resident memory since the start or since [`Self::forget_peak`].
    pub fn peak_megabytes(&self) -> Result<f64> {
        self.status("VmHWM:")
    }

    pub fn forget_peak(&self) -> Result<()> {
        Ok(std::fs::write(format!("/proc/{}/clear_refs", self.process.id()), "5")?)
    }

    /// What its threads have used so far. The total in `stat` counts only hundredths of a second.
    pub fn processor_micros(&self) -> Result<f64> {
        let mut nanoseconds = 0.0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.process.id()))? {
            let times = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += times.split(' ').next().context("no times")?.parse::<f64>()?;
        }
        Ok(nanoseconds / 1e3)
    }

    fn status(&self, field: &str) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix(field)).context("no such field")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
