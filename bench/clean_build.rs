//! How long a user waits for `cargo build --release`, with the sources already fetched.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::report::{Goal, state_one};
use crate::server::scratch_folder;

pub fn measure() -> Result<()> {
    let (folder, started) = (scratch_folder()?, Instant::now());
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--quiet", "--target-dir"])
        .arg(folder.path())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .status()?;
    ensure!(built.success(), "the build failed");
    state_one(
        "a clean release build, minutes",
        started.elapsed().as_secs_f64() / 60.0,
        Goal::AtMost(8.0),
    );
    Ok(())
}
