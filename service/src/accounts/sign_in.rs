//! Getting tokens.

use db::{AccountId, Time, accounts};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access_tokens::ACCESS_LIFE;
use super::passwords::has_same_password;
use super::refresh_tokens::RefreshToken;
use super::sessions::{self, SignedIn};
use super::{Accounts, Caller, take_back, takeover};
use crate::input::Name;
use crate::limits::Address;
use crate::{Error, Kind, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    /// Letter case does not matter.
    username: Name,
    #[schema(min_length = 8, max_length = 256, example = "a long pass phrase")]
    password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Login {
    /// Letter case does not matter.
    username: Name,
    #[schema(min_length = 8, max_length = 256, example = "a long pass phrase")]
    password: String,
    /// The account takes over this guest's matches and clubs, and the guest is gone. A token that
    /// is no longer good is passed over, so that the request is safe to send again.
    guest_refresh_token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RefreshRequest {
    refresh_token: String,
}

#[derive(Serialize, ToSchema)]
pub struct Tokens {
    /// For `Authorization: Bearer`.
    access_token: String,
    /// Good until the one that it gets you has been used, or for 400 days without a refresh.
    refresh_token: String,
    #[schema(example = "Bearer")]
    token_type: &'static str,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    expires_in: i64,
    account_id: AccountId,
}

pub(super) fn tokens(
    accounts: &Accounts,
    SignedIn { caller, secret, generation }: SignedIn,
) -> Result<Tokens> {
    Ok(Tokens {
        access_token: accounts.tokens.issue(caller, Time::now())?,
        refresh_token: RefreshToken::write(
            &secret,
            (caller.session, generation),
            &accounts.tokens,
        )?,
        token_type: "Bearer",
        expires_in: ACCESS_LIFE.num_seconds(),
        account_id: caller.account,
    })
}

/// `device` is what the list of devices will call this one.
pub async fn as_guest(accounts: &Accounts, address: Address, device: String) -> Result<Tokens> {
    if accounts.admission.no_guests {
        return Err(Error::new(Kind::Forbidden, "guests_refused", text!("guests-refused")));
    }
    accounts.limits.new_accounts.take(&address)?;
    let signing_in = accounts.database.write(move |connection| {
        let account = accounts::create_guest(connection, Time::now())?;
        sessions::start(connection, account, device)
    });
    tokens(accounts, signing_in.await?)
}

/// The account of a `guest` is kept with everything in it.
pub async fn register(
    accounts: &Accounts,
    address: Address,
    device: String,
    guest: Option<Caller>,
    credentials: Credentials,
) -> Result<Tokens> {
    if accounts.admission.no_registration {
        let text = text!("registration-closed");
        return Err(Error::new(Kind::Forbidden, "registration_closed", text));
    }
    accounts.limits.new_accounts.take(&address)?;
    let username = credentials.username.checked("/username")?;
    let hash = accounts.passwords.hash(credentials.password, "/password").await?;
    let registering = accounts.database.write(move |connection| {
        let account = match guest {
            Some(guest) => {
                take_back::end_other_ways_in(connection, guest).map(|()| guest.account)?
            }
            None => accounts::create_guest(connection, Time::now())?,
        };
        if accounts::find(connection, account)?.is_some_and(|known| known.username.is_some()) {
            return Err(Error::conflict("already_registered", text!("already-registered")));
        }
        if accounts::find_by_username(connection, &username)?.is_some() {
            return Err(Error::conflict("username_taken", text!("username-taken")).at("/username"));
        }
        accounts::name(connection, account, &username)?;
        accounts::set_password(connection, account, &hash)?;
        Ok(sessions::start(connection, account, device)?)
    });
    tokens(accounts, registering.await?)
}

pub async fn log_in(
    accounts: &Accounts,
    address: Address,
    device: String,
    credentials: Login,
) -> Result<Tokens> {
    let wrong = || Error::unauthorized("invalid_credentials", text!("credentials-wrong"));
    let username = credentials.username.as_stored("/username")?;
    let sought = username.clone();
    let lookup = move |connection: &mut _| accounts::find_by_username(connection, &sought);
    let account = accounts.database.look_up(lookup).await?;
    let right = accounts
        .passwords
        .is_right(address, &username, account.as_ref(), credentials.password)
        .await?;
    let account = account.filter(|_| right).ok_or_else(wrong)?;
    let (id, sent) = (account.id, credentials.guest_refresh_token);
    let token = sent.map(|token| RefreshToken::read(&token, &accounts.tokens));
    let signing_in = accounts.store.commit(move |connection| {
        if !has_same_password(connection, &account)? {
            return Err(wrong());
        }
        takeover::start(connection, token, id)?;
        Ok(sessions::start(connection, id, device)?)
    });
    tokens(accounts, signing_in.await?)
}

pub async fn refresh(
    accounts: &Accounts,
    address: Address,
    RefreshRequest { refresh_token }: RefreshRequest,
) -> Result<Tokens> {
    accounts.limits.refreshes.take(&address)?;
    let token = RefreshToken::read(&refresh_token, &accounts.tokens);
    let sent = token.clone();
    let refresh = move |connection: &mut _| sessions::refresh(connection, sent);
    let signed_in = match accounts.database.write(refresh).await {
        // On a full disk, reading goes on for longer than one access token lasts.
        Err(trouble @ db::Error::Unavailable(_)) => {
            let renew = move |connection: &mut _| sessions::without_rotating(connection, token);
            Some(accounts.database.read(renew).await?.ok_or(trouble)?)
        }
        refreshed => refreshed?,
    };
    match signed_in {
        Some(signed_in) => tokens(accounts, signed_in),
        None => Err(Error::unauthorized("invalid_refresh_token", text!("refresh-token-invalid"))),
    }
}
