//! Getting tokens.

use actix_web::HttpRequest;
use actix_web::http::header::USER_AGENT;
use actix_web::web::Data;
use service::Service;
use service::accounts::recovery::{self, Recovery};
use service::accounts::sign_in::{self, Credentials, Login, RefreshRequest, Tokens};

use crate::http::{Body, Peer, Reply, Result, Visitor};

/// What the list of devices will call this one.
pub(super) fn device(request: &HttpRequest) -> &str {
    request.headers().get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default()
}

/// Sign in as a guest
///
/// Makes an account with no name and no password, which can be registered later.
#[utoipa::path(
    post, path = "/v1/auth/guest",
    responses(
        (status = 200, description = "Signed in.", body = Tokens),
        (status = 403, description = "`guests_refused` by the server's operator."),
    ),
)]
pub async fn sign_in_as_guest(
    service: Data<Service>,
    request: HttpRequest,
    Peer(address): Peer,
) -> Result<Reply> {
    Reply::ok(sign_in::as_guest(&service.accounts, address, device(&request).into()).await?)
}

/// Register
///
/// With a guest's access token, that account is kept with everything in it.
#[utoipa::path(
    post, path = "/v1/auth/register", request_body = Credentials,
    security((), ("accessToken" = [])),
    responses(
        (status = 200, description = "Registered and signed in.", body = Tokens),
        (status = 401, description = "A token was sent, and it is not valid."),
        (status = 403, description = "`registration_closed` by the server's operator."),
        (status = 409, description = "`username_taken`, or the token's account is `already_registered`."),
    ),
)]
pub async fn register(
    service: Data<Service>,
    request: HttpRequest,
    Peer(address): Peer,
    Body(credentials): Body<Credentials>,
) -> Result<Reply> {
    let (guest, device) = (Visitor::if_any(&request).await?, device(&request).into());
    let guest = guest.map(|guest| guest.caller);
    Reply::ok(sign_in::register(&service.accounts, address, device, guest, credentials).await?)
}

/// Log in
///
/// With `guest_refresh_token`, a guest's matches come along.
#[utoipa::path(
    post, path = "/v1/auth/login", request_body = Login,
    responses(
        (status = 200, description = "Signed in.", body = Tokens),
        (status = 401, description = "`invalid_credentials`."),
        (status = 409, description = "`already_registered`: the refresh token is not a guest's."),
    ),
)]
pub async fn log_in(
    service: Data<Service>,
    request: HttpRequest,
    Peer(address): Peer,
    Body(credentials): Body<Login>,
) -> Result<Reply> {
    Reply::ok(
        sign_in::log_in(&service.accounts, address, device(&request).into(), credentials).await?,
    )
}

/// Refresh the tokens
///
/// The old refresh token stays good until the new one has been used, so a phone that lost the reply
/// sends it again. Reuse after that signs the device out.
#[utoipa::path(
    post, path = "/v1/auth/refresh", request_body = RefreshRequest,
    responses(
        (status = 200, description = "New tokens.", body = Tokens),
        (status = 401, description = "`invalid_refresh_token`."),
    ),
)]
pub async fn refresh_tokens(
    service: Data<Service>,
    Peer(address): Peer,
    Body(request): Body<RefreshRequest>,
) -> Result<Reply> {
    Reply::ok(sign_in::refresh(&service.accounts, address, request).await?)
}

/// Sign in with a recovery code
///
/// For a guest's new phone, or with `password` for a user who has forgotten theirs. The code stays
/// good, so the request is safe to send again.
#[utoipa::path(
    post, path = "/v1/auth/recover", request_body = Recovery,
    responses(
        (status = 200, description = "Signed in.", body = Tokens),
        (status = 401, description = "`invalid_recovery_code`."),
        (status = 409, description = "`not_registered`: a guest has no password to replace; `already_registered`: the refresh token is not a guest's."),
    ),
)]
pub async fn recover_account(
    service: Data<Service>,
    request: HttpRequest,
    Peer(address): Peer,
    Body(asked): Body<Recovery>,
) -> Result<Reply> {
    Reply::ok(recovery::recover(&service.accounts, address, device(&request).into(), asked).await?)
}
