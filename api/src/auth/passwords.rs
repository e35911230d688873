//! Argon2id with the crate's defaults: 19 MiB, two passes, one lane.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use db::accounts::Account;
use rules::text;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::app::App;
use crate::http::{Problem, Result};

const SHORTEST: usize = 8;
const LONGEST: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Hashes off the request threads, on at most half the cores, so that scoring goes on.
pub struct Passwords {
    turns: Arc<Semaphore>,
}

impl Default for Passwords {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { turns: Arc::new(Semaphore::new((cores / 2).clamp(1, 4))) }
    }
}

impl Passwords {
    /// Hashes a new password, or refuses the field at `pointer`.
    pub async fn hash(&self, password: String, pointer: &str) -> Result<String> {
        if !(SHORTEST..=LONGEST).contains(&password.chars().count()) {
            let text = text!("password-length", least = SHORTEST, most = LONGEST);
            return Err(Problem::invalid(pointer, text));
        }
        let hashing = move || Argon2::default().hash_password(password.as_bytes());
        let hash = off_thread(self.turn().await?, hashing).await?;
        Ok(hash.map_err(Problem::internal)?.to_string())
    }

    async fn turn(&self) -> Result<OwnedSemaphorePermit> {
        tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned())
            .await
            .map_err(|_| Problem::unavailable("too many passwords are waiting"))?
            .map_err(Problem::internal)
    }
}

impl App {
    /// Takes as long without an account as with one, so that the time gives no username away.
    pub async fn is_password(
        &self,
        request: &HttpRequest,
        username: &str,
        account: Option<&Account>,
        password: String,
    ) -> Result<bool> {
        // Counted only in its turn, so that right passwords that wait together use nothing up.
        let turn = self.passwords.turn().await?;
        let guess = self.limits.guess_password(self.limits.address(request), username)?;
        let hash = account.and_then(|account| account.password_hash.as_deref());
        let hash = hash.and_then(|hash| PasswordHash::new(hash).ok());
        let verifying = move || match hash {
            Some(hash) => (Argon2::default().verify_password(password.as_bytes(), &hash))
                .map(|()| guess.give_back())
                .is_ok(),
            None => {
                let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
                false
            }
        };
        off_thread(turn, verifying).await
    }
}

async fn off_thread<T: Send + 'static>(
    turn: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let hashing = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    hashing.await.map_err(Problem::internal)
}
