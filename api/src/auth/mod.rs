//! Accounts, passwords and tokens.

mod access_tokens;
mod caller;
pub mod codes;
mod passwords;
mod refresh_tokens;
mod sessions;
pub mod sign_in;

pub use access_tokens::AccessTokens;
pub use caller::Caller;
pub use passwords::Passwords;
pub use sessions::SESSION_LIFE;

/// 256 random bits, as text that fits a URL.
pub fn random_secret() -> String {
    use base64::Engine;
    base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}
