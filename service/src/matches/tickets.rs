//! Tickets for a browser's `EventSource`, which can send no `Authorization`. A ticket stands in a
//! URL, so it opens one match's events, for minutes, and only while its viewer may watch.

use chrono::TimeDelta;
use db::{Database, MatchId, Time};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use rules::text;
use rules::text::{Language, Wording};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::following::Viewer;
use crate::secrets::random_secret;
use crate::words::CATALOG;
use crate::{Error, Result};

const LIFE: TimeDelta = TimeDelta::minutes(5);

#[derive(Serialize, ToSchema)]
pub struct FeedTicket {
    /// For `GET /v1/matches/{id}/events?ticket=`.
    ticket: String,
    /// Seconds in which a feed can be opened with it. An open feed outlasts its ticket.
    expires_in: i64,
}

#[derive(Serialize, Deserialize)]
pub struct Claims {
    r#match: MatchId,
    viewer: Viewer,
    /// `EventSource` sends the browser's languages, not the one chosen in the app.
    language: String,
    exp: i64,
}

/// Signs with a key of its own, so that no ticket can pass for an access token.
pub struct Tickets {
    encoding: EncodingKey,
    decoding: DecodingKey,
}

impl Tickets {
    pub async fn new(database: &Database) -> Result<Self> {
        let kept = |connection: &mut _| {
            db::settings::get_or_set(connection, "ticket_secret", &random_secret())
        };
        let secret = database.write(kept).await?;
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes()).map_err(Error::internal)?,
            decoding: DecodingKey::from_secret(secret.as_bytes()).map_err(Error::internal)?,
        })
    }

    pub fn issue(&self, id: MatchId, viewer: Viewer, wording: Wording) -> Result<FeedTicket> {
        let exp = (Time::now() + LIFE).utc().timestamp();
        let claims = Claims { r#match: id, viewer, language: wording.language.tag().into(), exp };
        let ticket = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding);
        Ok(FeedTicket { ticket: ticket.map_err(Error::internal)?, expires_in: LIFE.num_seconds() })
    }

    pub fn verify(&self, ticket: &str, id: MatchId) -> Result<(Viewer, Wording)> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        let decoded = jsonwebtoken::decode::<Claims>(ticket, &self.decoding, &validation);
        match decoded.map(|decoded| decoded.claims) {
            Ok(claims) if claims.r#match == id => {
                let language = Language::from_tag(&claims.language).unwrap_or_default();
                Ok((claims.viewer, CATALOG.wording(language)))
            }
            Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                Err(Error::unauthorized("ticket_expired", text!("ticket-expired")))
            }
            _ => Err(Error::unauthorized("invalid_ticket", text!("ticket-invalid"))),
        }
    }
}
