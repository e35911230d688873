//! What the server's operator does for people. Both make up the password, so that none stands in a
//! shell's history.

use db::accounts::{self, Account};
use db::{AccountId, Connection, Database, Time};
use rand::seq::IndexedRandom;
use rules::text::Text;

use super::{passwords, take_back};
use crate::input::Name;
use crate::{Error, Result};

/// Gives the password.
pub async fn add_user(database: &Database, username: Name) -> Result<String> {
    let adding = give_password(database, username, |connection, username, known| {
        if known.is_some() {
            let taken = Text::Worded(format!("the username {username} is taken"));
            return Err(Error::conflict("username_taken", taken));
        }
        let account = accounts::create_guest(connection, Time::now())?;
        accounts::name(connection, account, username)?;
        Ok(account)
    });
    adding.await
}

/// Signs the user out everywhere, ends their recovery codes, and gives the new password.
pub async fn reset_password(database: &Database, username: Name) -> Result<String> {
    let resetting = give_password(database, username, |connection, username, known| {
        let unknown = || Error::not_found(Text::Worded(format!("there is no user {username}")));
        let account = known.ok_or_else(unknown)?.id;
        take_back::end_all_ways_in(connection, account)?;
        Ok(account)
    });
    resetting.await
}

async fn give_password(
    database: &Database,
    username: Name,
    whom: fn(&mut Connection, &str, Option<Account>) -> Result<AccountId>,
) -> Result<String> {
    let (username, password) = (username.checked("")?, made_up_password());
    let hash = passwords::hash(&password)?;
    let giving = database.write(move |connection| {
        let known = accounts::find_by_username(connection, &username)?;
        let account = whom(connection, &username, known)?;
        accounts::set_password(connection, account, &hash)?;
        Ok(password)
    });
    giving.await
}

/// 79 bits that can be read out over the telephone.
fn made_up_password() -> String {
    let letters = b"abcdefghjkmnpqrstuvwxyz23456789";
    let letter = |_| letters.choose(&mut rand::rng()).copied().map(char::from);
    [(); 4].map(|()| (0..4).filter_map(letter).collect::<String>()).join("-")
}
