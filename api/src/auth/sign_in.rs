//! The four ways to get tokens.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::http::header::USER_AGENT;
use actix_web::web::Data;
use clap::builder::FalseyValueParser;
use db::{AccountId, Time, accounts};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Caller;
use super::access_tokens::ACCESS_LIFE;
use super::refresh_tokens::RefreshToken;
use super::sessions::{self, SignedIn};
use crate::account::password::has_same_password;
use crate::app::App;
use crate::http::{Body, Name, Problem, Reply, Result};

#[derive(clap::Args, Clone, Copy)]
pub struct Admission {
    /// Let nobody register; `jasskeeper add-user` still works
    #[arg(long, env = "JASSKEEPER_NO_REGISTRATION", value_parser = FalseyValueParser::new())]
    no_registration: bool,
    /// Make no new guest accounts
    #[arg(long, env = "JASSKEEPER_NO_GUESTS", value_parser = FalseyValueParser::new())]
    no_guests: bool,
}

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
pub struct RefreshRequest {
    refresh_token: String,
}

#[derive(Serialize, ToSchema)]
struct Tokens {
    /// For `Authorization: Bearer`.
    access_token: String,
    /// Good for one refresh, within 400 days.
    refresh_token: String,
    #[schema(example = "Bearer")]
    token_type: &'static str,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    expires_in: i64,
    account_id: AccountId,
}

fn tokens(app: &App, SignedIn { caller, secret, generation }: SignedIn) -> Result<Reply> {
    Reply::ok(&Tokens {
        access_token: app.access_tokens.issue(caller, Time::now())?,
        refresh_token: RefreshToken::write(
            &secret,
            (caller.session, generation),
            &app.access_tokens,
        )?,
        token_type: "Bearer",
        expires_in: ACCESS_LIFE.num_seconds(),
        account_id: caller.account,
    })
}

/// What the list of devices will call this one.
fn device(request: &HttpRequest) -> String {
    let agent = request.headers().get(USER_AGENT).and_then(|agent| agent.to_str().ok());
    agent.unwrap_or_default().chars().take(200).collect()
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
pub async fn sign_in_as_guest(app: Data<App>, request: HttpRequest) -> Result<Reply> {
    if app.admission.no_guests {
        return Err(Problem::new(StatusCode::FORBIDDEN, "guests_refused", text!("guests-refused")));
    }
    app.limits.new_accounts.take(&app.limits.address(&request))?;
    let device = device(&request);
    let signing_in = app.database.write(move |connection| {
        let account = accounts::create_guest(connection, Time::now())?;
        sessions::start(connection, account, device)
    });
    tokens(&app, signing_in.await?)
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
    app: Data<App>,
    request: HttpRequest,
    Body(credentials): Body<Credentials>,
) -> Result<Reply> {
    if app.admission.no_registration {
        let text = text!("registration-closed");
        return Err(Problem::new(StatusCode::FORBIDDEN, "registration_closed", text));
    }
    app.limits.new_accounts.take(&app.limits.address(&request))?;
    let guest = Caller::if_any(&request).await?;
    let username = credentials.username.checked("/username")?;
    let hash = app.passwords.hash(credentials.password, "/password").await?;
    let device = device(&request);
    let registering = app.database.write(move |connection| {
        let account = match guest {
            Some(guest) => guest.account,
            None => accounts::create_guest(connection, Time::now())?,
        };
        if accounts::find(connection, account)?.is_some_and(|known| known.username.is_some()) {
            return Err(Problem::conflict("already_registered", text!("already-registered")));
        }
        if accounts::find_by_username(connection, &username)?.is_some() {
            return Err(
                Problem::conflict("username_taken", text!("username-taken")).at("/username")
            );
        }
        accounts::name(connection, account, &username)?;
        accounts::set_password(connection, account, &hash)?;
        // The guest's session goes on: were it ended, a lost reply would lock the phone out.
        Ok(sessions::start(connection, account, device)?)
    });
    tokens(&app, registering.await?)
}

/// Log in
#[utoipa::path(
    post, path = "/v1/auth/login", request_body = Credentials,
    responses(
        (status = 200, description = "Signed in.", body = Tokens),
        (status = 401, description = "`invalid_credentials`."),
    ),
)]
pub async fn log_in(
    app: Data<App>,
    request: HttpRequest,
    Body(credentials): Body<Credentials>,
) -> Result<Reply> {
    let wrong = || Problem::unauthorized("invalid_credentials", text!("credentials-wrong"));
    let username = credentials.username.checked("/username")?;
    let sought = username.clone();
    let lookup = move |connection: &mut _| accounts::find_by_username(connection, &sought);
    let account = app.database.look_up(lookup).await?;
    let right =
        app.is_password(&request, &username, account.as_ref(), credentials.password).await?;
    let account = account.filter(|_| right).ok_or_else(wrong)?;
    let device = device(&request);
    let signing_in = app.database.write(move |connection| {
        if !has_same_password(connection, &account)? {
            return Err(wrong());
        }
        Ok(sessions::start(connection, account.id, device)?)
    });
    tokens(&app, signing_in.await?)
}

/// Refresh the tokens
///
/// The old refresh token is spent. Sent again within 30 seconds, and before its successor is used,
/// it still works, for a phone that lost the reply; any other reuse signs the device out.
#[utoipa::path(
    post, path = "/v1/auth/refresh", request_body = RefreshRequest,
    responses(
        (status = 200, description = "New tokens.", body = Tokens),
        (status = 401, description = "`invalid_refresh_token`."),
    ),
)]
pub async fn refresh_tokens(
    app: Data<App>,
    request: HttpRequest,
    Body(RefreshRequest { refresh_token }): Body<RefreshRequest>,
) -> Result<Reply> {
    app.limits.refreshes.take(&app.limits.address(&request))?;
    let token = RefreshToken::read(&refresh_token, &app.access_tokens);
    let refresh = move |connection: &mut _| sessions::refresh(connection, token);
    match app.database.write(refresh).await? {
        Some(signed_in) => tokens(&app, signed_in),
        None => Err(Problem::unauthorized("invalid_refresh_token", text!("refresh-token-invalid"))),
    }
}
