//! The cookie with which a guest outlasts a browser that clears its storage.

use actix_web::http::header::{COOKIE, SET_COOKIE};
use actix_web::web::Data;
use actix_web::{CustomizeResponder, HttpRequest, Responder};
use service::Service;
use service::accounts::sign_in::Tokens;
use service::accounts::{SESSION_LIFE, device_cookie};

use super::sign_in::device;
use crate::http::{Peer, Reply, Result, Visitor};

const NAME_IS: &str = "jasskeeper_device=";

fn setting(request: &HttpRequest, value: &str, seconds: i64) -> CustomizeResponder<Reply> {
    // A forged header about the scheme changes only its sender's own cookie.
    let secure = if request.connection_info().scheme() == "https" { "; Secure" } else { "" };
    let cookie = format!(
        "{NAME_IS}{value}; Max-Age={seconds}; Path=/v1/auth/cookie; HttpOnly; SameSite=Strict{secure}"
    );
    Reply::no_content(()).customize().insert_header((SET_COOKIE, cookie))
}

/// Remember this browser
///
/// For a web app on the server's own origin. Sets an `HttpOnly` cookie that is sent to this path
/// alone, and is good until this device is signed out, or signs the others out.
#[utoipa::path(put, path = "/v1/auth/cookie", responses((status = 204, description = "The cookie is set.")))]
pub async fn set_device_cookie(
    visitor: Visitor,
    request: HttpRequest,
) -> Result<CustomizeResponder<Reply>> {
    let value = device_cookie::issue(&visitor.service.accounts, visitor.caller).await?;
    Ok(setting(&request, &value, SESSION_LIFE.num_seconds()))
}

/// Sign in a remembered guest
///
/// For a browser that has lost its tokens and still has the cookie.
#[utoipa::path(
    post, path = "/v1/auth/cookie",
    responses(
        (status = 200, description = "Signed in, as another device of the same guest.", body = Tokens),
        (status = 204, description = "No cookie was sent."),
        (status = 401, description = "The device was signed out, or its account has a password."),
    ),
)]
pub async fn sign_in_by_cookie(
    service: Data<Service>,
    request: HttpRequest,
    Peer(address): Peer,
) -> Result<Reply> {
    let cookie = (request.headers().get_all(COOKIE))
        .flat_map(|header| header.as_bytes().split(|byte| *byte == b';'))
        .find_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(NAME_IS));
    let Some(cookie) = cookie else { return Ok(Reply::no_content(())) };
    let device = device(&request).into();
    Reply::ok(device_cookie::resume(&service.accounts, address, device, cookie).await?)
}

/// Forget this browser
#[utoipa::path(delete, path = "/v1/auth/cookie", responses((status = 204, description = "The cookie is cleared.")))]
pub async fn clear_device_cookie(request: HttpRequest) -> CustomizeResponder<Reply> {
    setting(&request, "", 0)
}
