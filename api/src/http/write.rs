//! A signed-in request that changes something: all or nothing, and safe to send again.

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::{FromRequest, HttpRequest};
use db::MatchId;
use db::storage::ROW;
use futures_util::future::LocalBoxFuture;
use rules::ledger::Command;
use service::limits::Address;
use service::matches::{Decided, Seen};
use service::secrets::digest;
use service::store::{IdempotencyKey, Repeatable, Sender, Transaction};

use super::body::{FromBody, receive};
use super::problem::{Problem, Result};
use super::showing::{Showing, Shown};
use super::visitor::Visitor;

/// The caller and body of a write. It honours `Idempotency-Key`.
pub struct Write<T> {
    pub visitor: Visitor,
    pub sender: Sender,
    pub showing: Showing,
    pub body: T,
    /// For a `POST`: the estimated bytes of what it creates, which the account is charged.
    adds: Option<i64>,
}

impl<T: Send + 'static> Write<T> {
    /// Runs `work` all or nothing, and returns once it is on disk.
    pub async fn commit<Done: Repeatable>(
        self,
        work: impl FnOnce(&mut Transaction, T) -> service::Result<Done> + Send + 'static,
    ) -> Result<Done> {
        let Self { visitor, sender, body, adds, .. } = self;
        let writing = visitor.service.store.write(sender, move |transaction| {
            let done = work(transaction, body)?;
            adds.map(|bytes| transaction.charge(bytes)).transpose()?;
            Ok(done)
        });
        Ok(writing.await?)
    }

    /// [`Self::commit`] for a request that names a code, which may be a guess.
    pub async fn commit_guess<Done: Repeatable>(
        self,
        address: Address,
        work: impl FnOnce(&mut Transaction, T) -> service::Result<Done> + Send + 'static,
    ) -> Result<Done> {
        let Self { visitor: Visitor { service, caller }, sender, body, .. } = self;
        let writing = service.store.write(sender, |transaction| work(transaction, body));
        Ok(service.limits.guess_code(address, caller.account, writing).await?)
    }

    /// [`Self::commit`] for work that is answered with a match.
    pub async fn decide(
        self,
        work: impl FnOnce(&mut Transaction, T) -> service::Result<Decided> + Send + 'static,
    ) -> Result<Shown> {
        Ok(self.showing.of(self.commit(work).await?))
    }

    /// Writes to a match's ledger.
    pub async fn command(
        self,
        id: MatchId,
        seen: Seen,
        command: impl FnOnce(T) -> Command,
    ) -> Result<Shown> {
        let Self { visitor, sender, showing, body, .. } = self;
        Ok(showing.of(visitor.service.commands.command(sender, id, seen, command(body)).await?))
    }
}

/// What a key counts for. Swift writes a UUID in capitals.
pub fn operation(method: &str, path: &str, query: &str) -> String {
    format!("{method} {}?{}", path.to_ascii_lowercase(), digest(query))
}

fn idempotency_key(request: &HttpRequest, body: &[u8]) -> service::Result<Option<IdempotencyKey>> {
    let Some(key) = request.headers().get("idempotency-key") else { return Ok(None) };
    let operation = operation(request.method().as_str(), request.path(), request.query_string());
    IdempotencyKey::new(&operation, key.as_bytes(), "/Idempotency-Key", body).map(Some)
}

fn changes_closed(request: &HttpRequest) -> service::Result<bool> {
    match request.headers().get("change-closed").map(|value| value.as_bytes()) {
        None | Some(b"false") => Ok(false),
        Some(b"true") => Ok(true),
        Some(_) => {
            Err(service::Error::invalid("/Change-Closed", rules::text!("change-closed-form")))
        }
    }
}

impl<T: FromBody> FromRequest for Write<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let visitor = Visitor::of(&request).await?;
            let account = visitor.caller.account;
            visitor.service.limits.writes.take(&account)?;
            let bytes = receive(&request, payload, T::MOST_BYTES).await?;
            let key = idempotency_key(&request, &bytes)?;
            let sender = Sender { account, key, changes_closed: changes_closed(&request)? };
            let adds = (request.method() == Method::POST).then(|| ROW + 2 * bytes.len() as i64);
            match T::from_body(bytes) {
                Ok(body) => {
                    Ok(Self { visitor, sender, showing: Showing::asked(&request), body, adds })
                }
                Err(unreadable) => {
                    // The key comes before anything else, so its reuse is the fault to report.
                    visitor.service.store.check_key(sender).await?;
                    Err(unreadable.into())
                }
            }
        })
    }
}
