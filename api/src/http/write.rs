//! A signed-in request that changes something: one transaction, safe to send again.

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Data};
use actix_web::{FromRequest, HttpRequest};
use chrono::TimeDelta;
use db::kept_replies::{self, KeptReply, Key};
use db::{AccountId, Connection, Time};
use futures_util::future::LocalBoxFuture;
use rules::text;
use rules::text::Wording;

use super::body::receive;
use super::{FromBody, Problem, Reader, Reply, Result, digest};
use crate::app::App;
use crate::auth::Caller;

pub const REPLIES_ARE_KEPT: TimeDelta = TimeDelta::days(30);
const LONGEST_KEY: usize = 255;
const KEY_POINTER: &str = "/Idempotency-Key";

/// What a write works with.
pub struct Transaction<'a> {
    pub connection: &'a mut Connection,
    pub app: &'a App,
    pub account: AccountId,
    pub now: Time,
    pub wording: Wording,
}

/// The caller and body of a write. It honours `Idempotency-Key`.
pub struct Write<T> {
    pub caller: Caller,
    pub body: T,
    app: Data<App>,
    wording: Wording,
    attempt: Option<Attempt>,
}

/// A request that came with a key.
#[derive(Clone)]
struct Attempt {
    key: Key,
    request_hash: String,
}

impl<T: Send + 'static> Write<T> {
    /// Runs `work` all or nothing, and answers once it is on disk.
    pub async fn commit(
        self,
        work: impl FnOnce(&mut Transaction, T) -> Result<Reply> + Send + 'static,
    ) -> Result<Reply> {
        let Self { caller, body, app, wording, attempt } = self;
        let shared = app.clone();
        let write = move |connection: &mut Connection| {
            if let Some(attempt) = &attempt
                && let Some(reply) = attempt.earlier_reply(connection)?
            {
                return Ok(reply);
            }
            let (account, now) = (caller.account, Time::now());
            let reply =
                work(&mut Transaction { connection, app: &shared, account, now, wording }, body)?;
            if let Some(attempt) = attempt {
                attempt.keep(connection, &reply, now)?;
            }
            Ok(reply)
        };
        app.database.write(write).await
    }
}

impl Attempt {
    fn of(request: &HttpRequest, account_id: AccountId, body: &Bytes) -> Result<Option<Self>> {
        let Some(key) = request.headers().get("idempotency-key") else { return Ok(None) };
        let key = key.to_str().ok().filter(|key| (1..=LONGEST_KEY).contains(&key.len()));
        let key = key.ok_or_else(|| {
            Problem::invalid(KEY_POINTER, text!("idempotency-key-form", most = LONGEST_KEY))
        })?;
        // A phone may write the same JSON with its fields in another order.
        let small = body.len() <= <() as FromBody>::MOST_BYTES;
        let request_hash = match small.then(|| serde_json::from_slice::<serde_json::Value>(body)) {
            Some(Ok(mut json)) => {
                json.sort_all_objects();
                digest(json.to_string())
            }
            _ => digest(body),
        };
        let route =
            format!("{} {}?{}", request.method(), request.path(), digest(request.query_string()));
        Ok(Some(Self { key: Key { account_id, route, idempotency_key: key.into() }, request_hash }))
    }

    fn earlier_reply(&self, connection: &mut Connection) -> Result<Option<Reply>> {
        let Some(kept) = kept_replies::find(connection, &self.key)? else { return Ok(None) };
        if kept.request_hash != self.request_hash {
            let (status, text) =
                (StatusCode::UNPROCESSABLE_ENTITY, text!("idempotency-key-reused"));
            return Err(Problem::new(status, "idempotency_key_reused", text).at(KEY_POINTER));
        }
        let status = StatusCode::from_u16(kept.status as u16).map_err(Problem::internal)?;
        Ok(Some(Reply { status, version: kept.version, body: kept.body.into() }))
    }

    fn keep(self, connection: &mut Connection, reply: &Reply, now: Time) -> Result<()> {
        let kept = KeptReply {
            request_hash: self.request_hash,
            status: reply.status.as_u16().into(),
            version: reply.version,
            body: String::from_utf8_lossy(&reply.body).into_owned(),
            created_at: now,
        };
        Ok(kept_replies::keep(connection, &self.key, &kept)?)
    }
}

impl<T: FromBody> FromRequest for Write<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let app = App::of(&request)?.clone();
            let caller = Caller::of(&request).await?;
            let bytes = receive(&request, payload, T::MOST_BYTES).await?;
            let attempt = Attempt::of(&request, caller.account, &bytes)?;
            let body = T::from_body(bytes);
            if let (Err(_), Some(attempt)) = (&body, attempt.clone()) {
                // The key comes before anything else, so its reuse is the fault to report.
                app.database.read(move |connection| attempt.earlier_reply(connection)).await?;
            }
            Ok(Self { caller, body: body?, app, wording: Reader::of(&request), attempt })
        })
    }
}
