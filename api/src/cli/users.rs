//! `jasskeeper add-user` and `jasskeeper reset-password`. Both make up the password and print it,
//! so that none stands in a shell's history.

use std::process::ExitCode;

use actix_web::rt;
use anyhow::{Context, ensure};
use clap::Args;
use db::accounts::{self, Account};
use db::{AccountId, Connection, Time};
use rand::seq::IndexedRandom;

use super::DatabaseOption;
use crate::auth::Passwords;
use crate::http::Name;

#[derive(Args)]
pub struct UserOptions {
    #[command(flatten)]
    database: DatabaseOption,
    username: String,
}

pub fn add(options: &UserOptions) -> anyhow::Result<ExitCode> {
    give_password(options, |connection, username, known| {
        ensure!(known.is_none(), "the username {username} is taken");
        let account = accounts::create_guest(connection, Time::now())?;
        accounts::name(connection, account, username)?;
        Ok(account)
    })
}

pub fn reset_password(options: &UserOptions) -> anyhow::Result<ExitCode> {
    give_password(options, |connection, username, known| {
        let account = known.with_context(|| format!("there is no user {username}"))?.id;
        db::sessions::revoke_all(connection, account, None)?;
        Ok(account)
    })
}

fn give_password(
    options: &UserOptions,
    whom: fn(&mut Connection, &str, Option<Account>) -> anyhow::Result<AccountId>,
) -> anyhow::Result<ExitCode> {
    let username = Name(options.username.clone()).checked("")?;
    let database = options.database.open_existing()?;
    let (runtime, password) = (rt::System::new(), made_up_password());
    let hash = runtime.block_on(Passwords::default().hash(password.clone(), ""))?;
    runtime.block_on(database.write(move |connection| {
        let known = accounts::find_by_username(connection, &username)?;
        let account = whom(connection, &username, known)?;
        anyhow::Ok(accounts::set_password(connection, account, &hash)?)
    }))?;
    println!("{password}");
    Ok(ExitCode::SUCCESS)
}

/// 79 bits that can be read out over the telephone.
fn made_up_password() -> String {
    let letters = b"abcdefghjkmnpqrstuvwxyz23456789";
    let letter = |_| letters.choose(&mut rand::rng()).copied().map(char::from);
    [(); 4].map(|()| (0..4).filter_map(letter).collect::<String>()).join("-")
}
