//! Bringing a file in: read it (`sheet`, `json`), compare it with the club (`plan`), and add what
//! is new in one transaction (`store`). Only the last holds up other writers.

mod columns;
mod contents;
mod games;
mod json;
mod plan;
mod play;
mod report;
mod row;
mod sheet;
mod sides;
mod store;

use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{self, Bytes, Data, Path, Payload};
use actix_web::{FromRequest, HttpRequest};
use db::clubs::Club;
use db::{ClubId, Connection};
use rules::text;
use rules::text::Localize;
use serde::Deserialize;
use sheets::Locale;
use utoipa::{IntoParams, ToSchema};

use super::SheetLocale;
use super::export::File;
use crate::app::App;
use crate::auth::Caller;
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, open_club};
use crate::http::{FromBody, Problem, Query, Reader, Reply, Result, Write};
use contents::Contents;
use plan::Plan;
use report::ImportReport;

const LONGEST_UPLOAD: Duration = Duration::from_secs(600);

impl FromBody for File {
    const MOST_BYTES: usize = 64 << 20;

    fn from_body(body: Bytes) -> Result<Self> {
        Ok(Self(body))
    }
}

/// Who plays with player 1, where a sheet numbers four players.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Partners {
    Adjacent,
    Opposite,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Only say what would happen.
    dry_run: Option<bool>,
    /// How the file writes dates and numbers, where that is ambiguous: `en-GB`, `en-US`, `de`,
    /// `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
    /// The game of rows that name none.
    #[param(example = "klaberjass")]
    game: Option<String>,
    /// For a sheet with players 1 to 4: `adjacent` if 1 and 2 play together, `opposite` if 1 and 3.
    #[param(inline)]
    partners: Option<Partners>,
}

/// What a sheet leaves open.
struct Context {
    club: Club,
    locale: Option<Locale>,
    game: Option<&'static str>,
    partners: Option<Partners>,
}

/// Import matches into a club
///
/// The body is the file, of at most 64 MiB: an export in any format, or a sheet of dates, players
/// and totals. All of it is added or nothing. Matches that the club has already are skipped.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/import", params(("id" = ClubId, Path), ImportQuery),
    request_body(content = File, content_type = "application/octet-stream"),
    responses(
        (status = 200, description = "What was added; with `dry_run`, what would be, and every problem.", body = ImportReport),
        (status = 400, description = "The body broke off."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 408, description = "The file took more than ten minutes to arrive."),
        (status = 413, description = "`body_too_large` or `file_too_large`: `detail` names the limit."),
        (status = 422, description = "`import_refused`: `errors` lists the file's problems. Or a parameter is wrong."),
    ),
)]
pub async fn import_into_club(
    app: Data<App>,
    Caller { account, .. }: Caller,
    id: Path<ClubId>,
    Query(query): Query<ImportQuery>,
    request: HttpRequest,
    payload: Payload,
) -> Result<Reply> {
    let id = *id;
    let open = move |connection: &mut Connection| {
        open_club(connection, account, id, ClubRight::Keep).map(|(club, _)| club)
    };
    // Before the file is let into memory.
    let context = Context {
        club: app.database.read(open).await?,
        locale: query.locale.map(|locale| locale.0),
        game: query.game.as_deref().map(|game| known_game(game, "/game")).transpose()?,
        partners: query.partners,
    };
    app.limits.files.take(&account)?;
    let _uploading = app.files.uploads.take().await?;
    let mut write = receive(&request, payload).await?;

    // The turn travels with the work, which goes on even if the caller hangs up.
    let (file, turn) = (std::mem::take(&mut write.body.0), app.files.imports.take().await?);
    let reading = web::block(move || (read(&file, &context), turn));
    let (contents, turn) = reading.await.map_err(Problem::internal)?;
    let planning = app.database.read(move |connection| {
        let club = open(connection)?;
        Plan::of(connection, &club, contents?).map(|plan| (plan, turn))
    });
    let (plan, turn) = planning.await?;
    if query.dry_run == Some(true) {
        return Reply::ok(&plan.report().localized(Reader::of(&request)));
    }
    let storing = write.commit(move |transaction, _| {
        let (_turn, (club, _)) = (turn, transaction.open_club(id, ClubRight::Keep)?);
        Reply::ok(&store::store(transaction, club, plan)?.localized(transaction.wording))
    });
    storing.await
}

async fn receive(request: &HttpRequest, payload: Payload) -> Result<Write<File>> {
    let receiving = Write::from_request(request, &mut payload.into_inner());
    tokio::time::timeout(LONGEST_UPLOAD, receiving).await.unwrap_or_else(|_| {
        Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "upload_too_slow", text!("import-too-slow")))
    })
}

/// Fails only where the file is over a limit. What is wrong in it is part of its contents.
fn read(file: &[u8], context: &Context) -> Result<Contents> {
    let mut contents = Contents::default();
    match json::text(file) {
        Some(json) => json::read(&json, &mut contents)?,
        None => sheet::read(file, context, &mut contents)?,
    }
    Ok(contents)
}

/// Reads a file as an import does, and keeps nothing.
#[cfg(feature = "fuzz")]
pub fn read_import(file: &[u8]) {
    let club = Club {
        id: ClubId(Default::default()),
        name: String::new(),
        time_zone: "Europe/Zurich".into(),
        house_rules: Default::default(),
        created_at: db::Time::from_micros(0),
    };
    drop(read(file, &Context { club, locale: None, game: None, partners: None }));
}
