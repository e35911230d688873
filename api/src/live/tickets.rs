//! Tickets for a browser's `EventSource`, which can send no `Authorization`. A ticket stands in a
//! URL, so it opens one match's events, for minutes, and only while its viewer may watch.

use actix_web::web::{Data, Path};
use chrono::TimeDelta;
use db::{Database, MatchId, Time};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use rules::text;
use rules::text::{Language, Wording};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Viewer;
use crate::app::App;
use crate::auth::{Caller, random_secret};
use crate::http::{CATALOG, Problem, Reader, Reply, Result};
use crate::matches::watch_match;

const LIFE: TimeDelta = TimeDelta::minutes(5);

#[derive(Serialize, ToSchema)]
pub struct FeedTicket {
    /// For `GET /v1/matches/{id}/events?ticket=`.
    ticket: String,
    /// Seconds in which a feed can be opened with it. An open feed outlasts its ticket.
    expires_in: i64,
}

#[derive(Serialize, Deserialize)]
struct Claims {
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
    pub async fn new(database: &Database) -> anyhow::Result<Self> {
        let kept = |connection: &mut _| {
            db::settings::get_or_set(connection, "ticket_secret", &random_secret())
        };
        let secret = database.write(kept).await?;
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes())?,
            decoding: DecodingKey::from_secret(secret.as_bytes())?,
        })
    }

    pub fn issue(&self, id: MatchId, viewer: Viewer, wording: Wording) -> Result<FeedTicket> {
        let exp = (Time::now() + LIFE).utc().timestamp();
        let claims = Claims { r#match: id, viewer, language: wording.language.tag().into(), exp };
        let ticket = jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding);
        Ok(FeedTicket {
            ticket: ticket.map_err(Problem::internal)?,
            expires_in: LIFE.num_seconds(),
        })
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
                Err(Problem::unauthorized("ticket_expired", text!("ticket-expired")))
            }
            _ => Err(Problem::unauthorized("invalid_ticket", text!("ticket-invalid"))),
        }
    }
}

/// Get a ticket for the live feed
///
/// For a browser's `EventSource`. The feed will speak the language of this request.
#[utoipa::path(
    get, path = "/v1/matches/{id}/feed-ticket", params(("id" = MatchId, Path)),
    responses((status = 200, description = "A ticket.", body = FeedTicket)),
)]
pub async fn get_feed_ticket(
    app: Data<App>,
    caller: Caller,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    watch_match(&app, caller.account, *id).await?;
    Reply::ok(&app.tickets.issue(*id, Viewer::Device(caller), wording)?)
}
