//! Accounts, passwords and tokens.

mod access_tokens;
pub mod deletion;
pub mod device_cookie;
pub mod devices;
pub mod operator;
pub mod password_change;
mod passwords;
pub mod profile;
pub mod recovery;
mod refresh_tokens;
mod sessions;
pub mod sign_in;
mod take_back;
pub(crate) mod takeover;

use std::sync::Arc;

use access_tokens::AccessTokens;
pub use access_tokens::Caller;
use db::Database;
use passwords::Passwords;
pub use sessions::SESSION_LIFE;

use crate::Result;
use crate::limits::Limits;
use crate::store::Store;

/// Who may make an account.
#[derive(Clone, Copy, Default)]
pub struct Admission {
    pub no_registration: bool,
    pub no_guests: bool,
}

pub struct Accounts {
    /// For writes that may start a job.
    store: Store,
    database: Arc<Database>,
    limits: Arc<Limits>,
    tokens: AccessTokens,
    passwords: Passwords,
    admission: Admission,
}

impl Accounts {
    /// Without a `secret`, tokens are signed with one that the database keeps.
    pub async fn new(
        store: Store,
        limits: Arc<Limits>,
        secret: Option<String>,
        admission: Admission,
    ) -> Result<Self> {
        let database = store.database.clone();
        let tokens = AccessTokens::new(&database, secret).await?;
        Ok(Self {
            passwords: Passwords::new(limits.clone()),
            store,
            database,
            limits,
            tokens,
            admission,
        })
    }

    /// Whose access token this is. An account that has caused too much work must wait.
    pub async fn caller(&self, token: &str) -> Result<Caller> {
        let caller = self.tokens.verify(&self.database, token).await?;
        self.limits.work.admit(caller.account).map(|()| caller)
    }
}
