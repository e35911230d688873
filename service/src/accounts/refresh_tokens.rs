//! A refresh token is a secret, stored as its hash, and a signed note of its place in its session.
//! The note still counts where the hash is missing: for a token spent long ago, and for one newer
//! than a restored backup. A guest has nothing else to sign in with.

use db::sessions::SessionId;

use super::access_tokens::AccessTokens;
use crate::Result;

#[derive(Clone)]
pub struct RefreshToken {
    pub secret: String,
    /// The session, and the generation in which the token was issued.
    pub place: Option<(SessionId, i64)>,
}

impl RefreshToken {
    /// Without a dot, what is signed here cannot pass for a JWT.
    pub fn write(secret: &str, place: (SessionId, i64), keys: &AccessTokens) -> Result<String> {
        let text = format!("{secret}~{}~{}", place.0, place.1);
        Ok(format!("{text}~{}", keys.sign(&text)?))
    }

    pub fn read(token: &str, keys: &AccessTokens) -> Self {
        let signed_place = || {
            let (text, signature) = token.rsplit_once('~')?;
            let (session, generation) = text.split_once('~')?.1.split_once('~')?;
            let place = (session.parse().ok()?, generation.parse().ok()?);
            keys.has_signed(text, signature).then_some(place)
        };
        Self { secret: token.split('~').next().unwrap_or_default().into(), place: signed_place() }
    }
}
