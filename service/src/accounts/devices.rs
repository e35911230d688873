//! The devices on which an account is signed in.

use db::Time;
use db::sessions::{self, SessionId};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Caller, take_back};
use crate::store::Transaction;
use crate::{Error, Result};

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
pub struct DeviceList {
    pub items: Vec<Device>,
}

pub fn list(transaction: &mut Transaction, current: SessionId) -> Result<DeviceList> {
    let devices = sessions::of_account(transaction.connection, transaction.account)?
        .into_iter()
        .map(|session| Device {
            id: session.id,
            name: session.device,
            current: session.id == current,
            signed_in_at: session.created_at,
            last_seen_at: session.refreshed_at,
        });
    Ok(DeviceList { items: devices.collect() })
}

pub fn sign_out(transaction: &mut Transaction, id: SessionId) -> Result<()> {
    let own = sessions::of_account(transaction.connection, transaction.account)?;
    if own.iter().all(|session| session.id != id) {
        return Err(Error::not_found(text!("no-such-device")));
    }
    sessions::revoke(transaction.connection, id)?;
    Ok(())
}

pub fn sign_out_others(transaction: &mut Transaction, current: SessionId) -> Result<()> {
    let caller = Caller { account: transaction.account, session: current };
    take_back::end_other_ways_in(transaction.connection, caller)
}

pub async fn log_out(accounts: &Accounts, caller: Caller) -> Result<()> {
    Ok(accounts
        .database
        .write(move |connection| sessions::revoke(connection, caller.session))
        .await?)
}
