//! Argon2id with the crate's defaults: 19 MiB, two passes, one lane.

use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rules::text;
use tokio::sync::Semaphore;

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
        let hash =
            self.in_turn(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(Problem::internal)?.to_string())
    }

    /// Takes as long without a hash as with one, so that the time gives no username away.
    pub async fn verify(&self, password: String, hash: Option<String>) -> Result<bool> {
        self.in_turn(move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
                false
            }
        })
        .await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned())
            .await
            .map_err(|_| Problem::unavailable("too many passwords are waiting"))?;
        let hashing = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        hashing.await.map_err(Problem::internal)
    }
}
