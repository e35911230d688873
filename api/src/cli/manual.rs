//! What the program can print about itself.

use std::io::{Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use clap::Command;
use clap_complete::Shell;

pub fn openapi() -> anyhow::Result<ExitCode> {
    print(crate::openapi::yaml()?.as_bytes())
}

pub fn completions(shell: Shell, mut program: Command) -> anyhow::Result<ExitCode> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "jasskeeper", &mut script);
    print(&script)
}

pub fn man_pages(folder: &Path, program: Command) -> anyhow::Result<ExitCode> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(program, folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn print(text: &[u8]) -> anyhow::Result<ExitCode> {
    stdout().write_all(text)?;
    Ok(ExitCode::SUCCESS)
}
