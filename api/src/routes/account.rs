//! What people do with their own account. No route that takes a password honours an
//! `Idempotency-Key`: the digest of the request would be a quick hash of the password.

use actix_web::HttpResponse;
use actix_web::web::Path;
use db::sessions::SessionId;
use service::accounts::deletion::AccountDeletion;
use service::accounts::devices::DeviceList;
use service::accounts::password_change::PasswordChange;
use service::accounts::profile::AccountView;
use service::accounts::recovery::{RecoveryCode, RecoveryCodeRequest};
use service::accounts::{deletion, devices, password_change, profile, recovery};
use service::files::account;
use service::files::account::AccountExport;

use crate::http::{Body, Nothing, Peer, Reader, Reply, Result, Visitor, Write, attachment};

/// Change my password
///
/// Every other device is signed out, and every recovery code ends. The request is safe to send again.
#[utoipa::path(
    post, path = "/v1/auth/password", request_body = PasswordChange,
    responses(
        (status = 204, description = "The new password holds."),
        (status = 403, description = "`wrong_password`."),
        (status = 409, description = "`not_registered`: a guest has no password."),
    ),
)]
pub async fn change_password(
    visitor: Visitor,
    Peer(address): Peer,
    Body(change): Body<PasswordChange>,
) -> Result<Reply> {
    password_change::change(&visitor.service.accounts, visitor.caller, address, change).await?;
    Ok(Reply::no_content(()))
}

/// Get a recovery code
///
/// It is shown only this once. The account's earlier codes stay good until this one is confirmed,
/// so a lost reply costs nothing.
#[utoipa::path(
    post, path = "/v1/auth/recovery-code", request_body = Option<RecoveryCodeRequest>,
    responses(
        (status = 200, description = "A new code, which is good at once.", body = RecoveryCode),
        (status = 403, description = "`wrong_password`."),
    ),
)]
pub async fn issue_recovery_code(
    visitor: Visitor,
    Peer(address): Peer,
    Body(asked): Body<RecoveryCodeRequest>,
) -> Result<Reply> {
    Reply::ok(recovery::issue(&visitor.service.accounts, visitor.caller, address, asked).await?)
}

/// Confirm a recovery code
///
/// Send it once its owner has written it down.
#[utoipa::path(
    post, path = "/v1/auth/recovery-code/confirm", request_body = RecoveryCode,
    responses((status = 204, description = "No other code opens the account.")),
)]
pub async fn confirm_recovery_code(
    visitor: Visitor,
    Body(kept): Body<RecoveryCode>,
) -> Result<Reply> {
    Ok(Reply::no_content(recovery::confirm(&visitor.service.accounts, visitor.caller, kept).await?))
}

/// Read my account
#[utoipa::path(get, path = "/v1/account", responses((status = 200, description = "The account.", body = AccountView)))]
pub async fn get_account(visitor: Visitor) -> Result<Reply> {
    visitor.read(profile::get).await.and_then(Reply::ok)
}

/// List my devices
///
/// The one seen last comes first.
#[utoipa::path(get, path = "/v1/account/devices", responses((status = 200, description = "The devices.", body = DeviceList)))]
pub async fn list_devices(visitor: Visitor) -> Result<Reply> {
    let current = visitor.caller.session;
    visitor.read(move |transaction| devices::list(transaction, current)).await.and_then(Reply::ok)
}

/// Sign a device out
#[utoipa::path(
    delete, path = "/v1/account/devices/{id}", params(("id" = SessionId, Path)),
    responses((status = 204, description = "Its tokens work no longer.")),
)]
pub async fn sign_out_device(id: Path<SessionId>, write: Write<Nothing>) -> Result<Reply> {
    write
        .commit(move |transaction, _| devices::sign_out(transaction, *id))
        .await
        .map(Reply::no_content)
}

/// Sign all other devices out
///
/// Every recovery code ends too, and so does this device's cookie until it is set again.
#[utoipa::path(delete, path = "/v1/account/devices", responses((status = 204, description = "Only this device is signed in.")))]
pub async fn sign_out_other_devices(write: Write<Nothing>) -> Result<Reply> {
    let current = write.visitor.caller.session;
    write
        .commit(move |transaction, _| devices::sign_out_others(transaction, current))
        .await
        .map(Reply::no_content)
}

/// Log out
///
/// A guest with no other device and no recovery code is then removed, with the matches that
/// nobody else can open.
#[utoipa::path(post, path = "/v1/auth/logout", responses((status = 204, description = "This device's tokens work no longer.")))]
pub async fn log_out(Visitor { service, caller, .. }: Visitor) -> Result<Reply> {
    Ok(Reply::no_content(devices::log_out(&service.accounts, caller).await?))
}

/// Delete my account
///
/// Matches and clubs that nobody else can open are deleted. The others stay with their scores, but without
/// the reasons that this account wrote and without its name. In a club, a player whose claim a secretary has
/// confirmed becomes anonymous. Elsewhere it is one player in each match that the account played in and was not put
/// out of: the first of `played_as` that has a seat, or else the username.
#[utoipa::path(
    post, path = "/v1/auth/delete-account", request_body = AccountDeletion,
    responses(
        (status = 204, description = "The account is gone. Sent again, the request gets 401."),
        (status = 403, description = "`wrong_password`."),
        (status = 409, description = "`last_owner`: a club with other members needs another owner first."),
    ),
)]
pub async fn delete_account(
    visitor: Visitor,
    Peer(address): Peer,
    Body(asked): Body<AccountDeletion>,
) -> Result<Reply> {
    deletion::delete(&visitor.service.accounts, visitor.caller, address, asked).await?;
    Ok(Reply::no_content(()))
}

/// Download my data
///
/// The account, its devices, clubs and players, and its matches with their ledgers.
#[utoipa::path(get, path = "/v1/account/export", responses((status = 200, description = "A JSON file.", body = AccountExport)))]
pub async fn export_account(
    Visitor { service, caller }: Visitor,
    Reader(wording): Reader,
) -> Result<HttpResponse> {
    let (name, file) = account::export(&service.files, caller, wording).await?;
    Ok(attachment(&name).streaming(file))
}
