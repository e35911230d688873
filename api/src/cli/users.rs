//! `jasskeeper add-user` and `jasskeeper reset-password`.

use std::process::ExitCode;

use actix_web::rt;
use clap::Args;
use db::Database;
use service::accounts::operator;
use service::input::Name;

use super::database::{ExistingDatabase, open_existing};

#[derive(Args)]
pub struct UserOptions {
    #[command(flatten)]
    database: ExistingDatabase,
    username: String,
}

pub fn add(options: UserOptions) -> anyhow::Result<ExitCode> {
    print_password(options, operator::add_user)
}

pub fn reset_password(options: UserOptions) -> anyhow::Result<ExitCode> {
    print_password(options, operator::reset_password)
}

fn print_password(
    UserOptions { database, username }: UserOptions,
    give: impl AsyncFnOnce(&Database, Name) -> service::Result<String>,
) -> anyhow::Result<ExitCode> {
    let database = open_existing(&database.location()?)?;
    println!("{}", rt::System::new().block_on(give(&database, Name(username)))?);
    Ok(ExitCode::SUCCESS)
}
