//! A signed-in request that changes something: one transaction, safe to send again.

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Data};
use actix_web::{FromRequest, HttpRequest, ResponseError};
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
pub struct Attempt {
    key: Key,
    request_hash: String,
}

impl<T: Send + 'static> Write<T> {
    /// [`Self::commit`] for a request that names a code. Each 404 counts as a wrong guess.
    pub async fn commit_guess(
        self,
        request: &HttpRequest,
        work: impl FnOnce(&mut Transaction, T) -> Result<Reply> + Send + 'static,
    ) -> Result<Reply> {
        let guess = self.app.limits.guess_code(request, self.caller.account)?;
        let outcome = self.commit(work).await;
        if !outcome.as_ref().is_err_and(|problem| problem.status_code() == StatusCode::NOT_FOUND) {
            guess.give_back();
        }
        outcome
    }

    /// Runs `work` all or nothing, and answers once it is on disk.
    pub async fn commit(
        mut self,
        work: impl FnOnce(&mut Transaction, T) -> Result<Reply> + Send + 'static,
    ) -> Result<Reply> {
        let attempt = self.attempt.take();
        let once = move |transaction: &mut Transaction, body| {
            transaction.once(attempt, |transaction| work(transaction, body))
        };
        self.on_the_writer(once).await
    }

    /// [`Self::commit`] for a busy route: the writer does not wait for the reply to be worded,
    /// unless it has to keep that under a key.
    pub async fn commit_then<Done: Send + 'static>(
        self,
        work: impl FnOnce(&mut Transaction, T) -> Result<Done> + Send + 'static,
        reply: fn(&Done, Wording) -> Result<Reply>,
    ) -> Result<Reply> {
        let wording = self.wording;
        match self.attempt {
            None => reply(&self.on_the_writer(work).await?, wording),
            Some(_) => self.commit(move |within, body| reply(&work(within, body)?, wording)).await,
        }
    }

    async fn on_the_writer<Done: Send + 'static>(
        self,
        work: impl FnOnce(&mut Transaction, T) -> Result<Done> + Send + 'static,
    ) -> Result<Done> {
        let Self { caller, body, app, wording, .. } = self;
        let shared = app.clone();
        let write = move |connection: &mut Connection| {
            let (account, now) = (caller.account, Time::now());
            work(&mut Transaction { connection, app: &shared, account, now, wording }, body)
        };
        app.database.write(write).await
    }
}

impl Transaction<'_> {
    /// Runs `work`, unless the attempt's key has a reply already.
    pub fn once(
        &mut self,
        attempt: Option<Attempt>,
        work: impl FnOnce(&mut Self) -> Result<Reply>,
    ) -> Result<Reply> {
        let Some(attempt) = attempt else { return work(self) };
        if let Some(reply) = attempt.earlier_reply(self.connection)? {
            return Ok(reply);
        }
        let reply = work(self)?;
        attempt.keep(self.connection, &reply, self.now)?;
        Ok(reply)
    }

    /// Undoes what `work` wrote if it fails, and lets the transaction go on.
    pub fn separately<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        let Self { app, account, now, wording, .. } = *self;
        (self.connection)
            .attempt(|connection| work(&mut Transaction { connection, app, account, now, wording }))
    }
}

impl Attempt {
    fn of(request: &HttpRequest, account: AccountId, body: &Bytes) -> Result<Option<Self>> {
        let Some(key) = request.headers().get("idempotency-key") else { return Ok(None) };
        let key = Self::checked_key(key.as_bytes(), KEY_POINTER)?;
        let target = (request.method().as_str(), request.path(), request.query_string());
        Ok(Some(Self::new(account, key, target, body)))
    }

    pub fn checked_key(key: &[u8], pointer: &str) -> Result<String> {
        if (1..=LONGEST_KEY).contains(&key.len())
            && key.iter().all(|byte| matches!(byte, b' '..=b'~'))
        {
            return Ok(String::from_utf8_lossy(key).into_owned());
        }
        Err(Problem::invalid(pointer, text!("idempotency-key-form", most = LONGEST_KEY)))
    }

    pub fn new(
        account_id: AccountId,
        idempotency_key: String,
        (method, path, query): (&str, &str, &str),
        body: &[u8],
    ) -> Self {
        // A phone may write the same JSON with its fields in another order.
        let small = body.len() <= <() as FromBody>::MOST_BYTES;
        let request_hash = match small.then(|| serde_json::from_slice::<serde_json::Value>(body)) {
            Some(Ok(mut json)) => {
                json.sort_all_objects();
                digest(json.to_string())
            }
            _ => digest(body),
        };
        // Swift writes a UUID in capitals.
        let route = format!("{method} {}?{}", path.to_ascii_lowercase(), digest(query));
        Self { key: Key { account_id, route, idempotency_key }, request_hash }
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
            app.limits.writes.take(&caller.account)?;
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
