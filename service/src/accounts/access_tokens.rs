//! Short-lived JWTs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use chrono::TimeDelta;
use db::sessions::SessionId;
use db::{AccountId, Database, Notice, Time};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use quick_cache::sync::Cache;
use rules::text;
use serde::{Deserialize, Serialize};

use crate::secrets::random_secret;
use crate::{Error, Result};

pub const ACCESS_LIFE: TimeDelta = TimeDelta::minutes(15);
const ISSUER: &str = "jasskeeper";
const AUDIENCE: &str = "jasskeeper-api";
const SHORTEST_SECRET: usize = 32;
/// A sign-out is announced at once, except by another process on a SQLite file; this bounds that.
const TRUSTED_FOR: TimeDelta = TimeDelta::seconds(5);

/// A signed-in device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Caller {
    pub account: AccountId,
    pub session: SessionId,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    iss: String,
    aud: String,
    sub: AccountId,
    sid: SessionId,
    iat: i64,
    exp: i64,
}

#[derive(Clone, Copy)]
struct Verified {
    caller: Caller,
    until: Time,
    /// How many withdrawals had been announced when the session was looked up.
    withdrawals: u64,
}

pub struct AccessTokens {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
    verified: Cache<String, Verified>,
    withdrawals: Arc<AtomicU64>,
}

impl AccessTokens {
    pub async fn new(database: &Database, configured: Option<String>) -> Result<Self> {
        let kept = |connection: &mut _| {
            db::settings::get_or_set(connection, "jwt_secret", &random_secret())
        };
        let secret = match configured {
            Some(secret) => secret,
            None => database.write(kept).await?,
        };
        if secret.len() < SHORTEST_SECRET {
            return Err(Error::internal(format!(
                "--jwt-secret needs at least {SHORTEST_SECRET} bytes"
            )));
        }
        let mut validation = Validation::new(Algorithm::HS256);
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["iss", "aud", "exp", "sub"]);
        validation.leeway = 0;

        let withdrawals = Arc::new(AtomicU64::new(0));
        let counter = withdrawals.clone();
        database.listen(move |notice| {
            if matches!(notice, Notice::AccessWithdrawn | Notice::Missed) {
                counter.fetch_add(1, Ordering::SeqCst);
            }
        });
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes()).map_err(Error::internal)?,
            decoding: DecodingKey::from_secret(secret.as_bytes()).map_err(Error::internal)?,
            validation,
            verified: Cache::new(8192),
            withdrawals,
        })
    }

    pub fn issue(&self, caller: Caller, now: Time) -> Result<String> {
        let claims = Claims {
            iss: ISSUER.into(),
            aud: AUDIENCE.into(),
            sub: caller.account,
            sid: caller.session,
            iat: now.utc().timestamp(),
            exp: (now + ACCESS_LIFE).utc().timestamp(),
        };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding)
            .map_err(Error::internal)
    }

    pub(super) fn sign(&self, text: &str) -> Result<String> {
        jsonwebtoken::crypto::sign(text.as_bytes(), &self.encoding, Algorithm::HS256)
            .map_err(Error::internal)
    }

    pub(super) fn has_signed(&self, text: &str, signature: &str) -> bool {
        jsonwebtoken::crypto::verify(signature, text.as_bytes(), &self.decoding, Algorithm::HS256)
            .is_ok_and(|matches| matches)
    }

    /// Checks the signature and the claims, and that the device has not been signed out.
    pub async fn verify(&self, database: &Database, token: &str) -> Result<Caller> {
        let (now, withdrawals) = (Time::now(), self.withdrawals.load(Ordering::SeqCst));
        if let Some(known) = self.verified.get(token)
            && now < known.until
            && known.withdrawals == withdrawals
        {
            return Ok(known.caller);
        }
        let invalid = || Error::unauthorized("invalid_token", text!("token-invalid"));
        let Claims { sub, sid, exp, .. } =
            match jsonwebtoken::decode(token, &self.decoding, &self.validation) {
                Ok(decoded) => decoded.claims,
                Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                    return Err(Error::unauthorized("token_expired", text!("token-expired")));
                }
                Err(_) => return Err(invalid()),
            };
        if !database.look_up(move |connection| db::sessions::exists(connection, sid)).await? {
            return Err(invalid());
        }
        let caller = Caller { account: sub, session: sid };
        let until = (now + TRUSTED_FOR).min(Time::from_micros(exp.saturating_mul(1_000_000)));
        self.verified.insert(token.to_owned(), Verified { caller, until, withdrawals });
        Ok(caller)
    }
}
