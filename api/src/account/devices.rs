//! The devices on which an account is signed in.

use actix_web::web::{Data, Path};
use db::sessions::{self, SessionId};
use db::{Connection, Time};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::http::{Nothing, Problem, Reply, Result, Write};

#[derive(Serialize, ToSchema)]
pub struct Device {
    id: SessionId,
    /// The `User-Agent` with which it signed in.
    name: String,
    /// Whether this is the device that asks.
    current: bool,
    signed_in_at: Time,
    /// When it last got tokens.
    last_seen_at: Time,
}

#[derive(Serialize, ToSchema)]
struct DeviceList {
    items: Vec<Device>,
}

pub fn devices_of(connection: &mut Connection, caller: Caller) -> Result<Vec<Device>> {
    let devices =
        sessions::of_account(connection, caller.account)?.into_iter().map(|session| Device {
            id: session.id,
            name: session.device,
            current: session.id == caller.session,
            signed_in_at: session.created_at,
            last_seen_at: session.refreshed_at,
        });
    Ok(devices.collect())
}

/// List my devices
///
/// The one seen last comes first.
#[utoipa::path(get, path = "/v1/account/devices", responses((status = 200, description = "The devices.", body = DeviceList)))]
pub async fn list_devices(app: Data<App>, caller: Caller) -> Result<Reply> {
    let items = app.database.read(move |connection| devices_of(connection, caller)).await?;
    Reply::ok(&DeviceList { items })
}

/// Sign a device out
#[utoipa::path(
    delete, path = "/v1/account/devices/{id}", params(("id" = SessionId, Path)),
    responses((status = 204, description = "Its tokens work no longer.")),
)]
pub async fn sign_out_device(id: Path<SessionId>, write: Write<Nothing>) -> Result<Reply> {
    let signing_out = write.commit(move |transaction, _| {
        let own = sessions::of_account(transaction.connection, transaction.account)?;
        if own.iter().all(|session| session.id != *id) {
            return Err(Problem::not_found(text!("no-such-device")));
        }
        sessions::revoke(transaction.connection, *id)?;
        Ok(Reply::no_content())
    });
    signing_out.await
}

/// Sign all other devices out
#[utoipa::path(delete, path = "/v1/account/devices", responses((status = 204, description = "Only this device is signed in.")))]
pub async fn sign_out_other_devices(write: Write<Nothing>) -> Result<Reply> {
    let Caller { account, session } = write.caller;
    let signing_out = write.commit(move |transaction, _| {
        sessions::revoke_all(transaction.connection, account, Some(session))?;
        Ok(Reply::no_content())
    });
    signing_out.await
}

/// Log out
///
/// A guest has no way back into the account afterwards.
#[utoipa::path(post, path = "/v1/auth/logout", responses((status = 204, description = "This device's tokens work no longer.")))]
pub async fn log_out(app: Data<App>, caller: Caller) -> Result<Reply> {
    app.database.write(move |connection| sessions::revoke(connection, caller.session)).await?;
    Ok(Reply::no_content())
}
