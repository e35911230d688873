//! Passwords: Argon2id with the crate's defaults, which are 19 MiB, two passes and one lane.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use db::Connection;
use db::accounts::{self, Account};
use rules::text;

use crate::limits::{Address, Limits};
use crate::slow_work::SlowWork;
use crate::{Error, Kind, Result};

const SHORTEST: usize = 8;
const LONGEST: usize = 256;

pub struct Passwords {
    hashers: SlowWork,
    limits: Arc<Limits>,
}

impl Passwords {
    pub fn new(limits: Arc<Limits>) -> Self {
        Self { hashers: SlowWork::default(), limits }
    }

    /// Hashes a new password, or refuses the field at `pointer`.
    pub async fn hash(&self, password: String, pointer: &str) -> Result<String> {
        if !(SHORTEST..=LONGEST).contains(&password.chars().count()) {
            let text = text!("password-length", least = SHORTEST, most = LONGEST);
            return Err(Error::invalid(pointer, text));
        }
        self.hashers.run(move || hash(&password)).await
    }

    /// Takes as long without an account as with one, so that the time gives no username away.
    pub async fn is_right(
        &self,
        address: Address,
        username: &str,
        account: Option<&Account>,
        password: String,
    ) -> Result<bool> {
        let (limits, username) = (self.limits.clone(), username.to_owned());
        let known =
            account.and_then(|account| PasswordHash::new(account.password_hash.as_ref()?).ok());
        let verifying = self.hashers.run(move || {
            // Counted only in its turn, so that right passwords that wait together use nothing up.
            let guess = limits.guess_password(address, &username)?;
            let Some(known) = known else {
                return std::hint::black_box(hash(&password)).map(|_| false);
            };
            let verdict = Argon2::default().verify_password(password.as_bytes(), &known);
            Ok(verdict.map(|()| guess.give_back()).is_ok())
        });
        verifying.await
    }
}

pub fn hash(password: &str) -> Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(Error::internal)?.to_string())
}

/// Not `Unauthorized`, which an app answers by refreshing its tokens.
pub fn wrong_password(pointer: &str) -> Error {
    Error::new(Kind::Forbidden, "wrong_password", text!("password-wrong")).at(pointer)
}

/// The password may have been changed while it was being checked.
pub fn has_same_password(connection: &mut Connection, checked: &Account) -> Result<bool> {
    let current = accounts::find(connection, checked.id)?;
    Ok(current.is_some_and(|current| current.password_hash == checked.password_hash))
}
