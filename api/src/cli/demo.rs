//! `jasskeeper demo`.

use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};

use super::serve::{self, ServeOptions};
use crate::demo;

#[derive(Args)]
pub struct DemoOptions {
    /// The address to serve on; port 0 picks a free one
    #[arg(long, env = "JASSKEEPER_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    listen: String,
}

pub fn run(options: DemoOptions) -> anyhow::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    // No variable that is set for a real server may reach this one, least of all its database.
    let flags = ServeOptions::augment_args(Command::new("demo")).mut_args(|flag| flag.env(None));
    let database = folder.path().join("demo.db");
    let flags = flags.try_get_matches_from([
        "demo".as_ref(),
        "--no-rate-limit".as_ref(),
        "--log=warn".as_ref(),
        "--database".as_ref(),
        database.as_os_str(),
    ])?;
    let options =
        ServeOptions { listen: options.listen, ..ServeOptions::from_arg_matches(&flags)? };
    serve::run(options, async |app, address| {
        let (username, password) = (demo::USERNAME, demo::fill(app).await?);
        Ok(format!(
            "\nSign in at http://{address}/#/sign-in?username={username}&password={password}\n\
             The link works any number of times. All of it is gone when this program ends."
        ))
    })
}
