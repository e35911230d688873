//! The command line.

mod backup;
mod check;
mod database;
mod demo;
mod installed;
mod kept_backups;
mod manual;
mod networks;
mod referee;
mod restore;
mod serve;
mod signals;
mod users;
mod wifi;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use database::ExistingDatabase;
pub use networks::likeliest_first;
use serve::ServeOptions;

/// A scorekeeper and referee for Klaberjass and Jass. Without a command it serves.
#[derive(Parser)]
#[command(name = "jasskeeper", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API, its documentation and the scorepad
    Serve(ServeOptions),
    /// Serve the phones on this machine's network, and print the address with a QR code
    Wifi(wifi::WifiOptions),
    /// Serve a throwaway club with a season of simulated deals
    Demo(demo::DemoOptions),
    /// Referee the deals in a file, and print a report for each
    Referee(referee::RefereeOptions),
    /// Replay every ledger; exit with 1 where a stored total differs
    Check(ExistingDatabase),
    /// Write the database to a new file, also while it is being served
    Backup(backup::BackupOptions),
    /// Copy a backup, or any SQLite database, into a new SQLite or an empty PostgreSQL database
    Restore(restore::RestoreOptions),
    /// Like restore, for a database that moves and loses nothing: phones notice no change
    Copy(backup::FillOptions),
    /// Tell a database that it was put back by other means, so that phones notice what it has lost
    MarkRestored(ExistingDatabase),
    /// Register a user, and print the password
    AddUser(users::UserOptions),
    /// Sign a user out everywhere, and print a new password
    ResetPassword(users::UserOptions),
    /// Print the API's OpenAPI description
    Openapi,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Man { folder: PathBuf },
}

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    let line = CommandLine::parse();
    let outcome = match line.command.unwrap_or(Command::Serve(line.serve)) {
        Command::Serve(options) => serve::run(options, async |_, _| Ok(String::new())),
        Command::Wifi(options) => wifi::run(options),
        Command::Demo(options) => demo::run(options),
        Command::Referee(options) => referee::run(&options),
        Command::Check(database) => check::run(&database),
        Command::Backup(options) => backup::back_up(&options),
        Command::Restore(options) => restore::restore(&options),
        Command::Copy(options) => backup::copy(&options),
        Command::MarkRestored(database) => backup::mark_restored(&database),
        Command::AddUser(options) => users::add(options),
        Command::ResetPassword(options) => users::reset_password(options),
        Command::Openapi => manual::openapi(),
        Command::Completions { shell } => manual::completions(shell, CommandLine::command()),
        Command::Man { folder } => manual::man_pages(&folder, CommandLine::command()),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("jasskeeper: {error:#}");
        ExitCode::from(2)
    })
}
