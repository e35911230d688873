//! A club's record, out and in.

use std::time::Duration;

use actix_web::http::header::CONTENT_LENGTH;
use actix_web::web::{Path, Payload};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use db::tournaments::TournamentId;
use db::{ClubId, MatchId};
use rules::text;
use rules::text::Localize;
use service::files::export::{ExportQuery, MatchExportQuery};
use service::files::import::entrants::{self, EntrantList};
use service::files::import::take_back::{self, ClubImports, TakeBackQuery};
use service::files::import::{ImportQuery, ImportReport};
use service::files::{export, import};
use service::{Error, Kind};

use crate::http::{File, Nothing, Query, Reply, Result, Visitor, Write, attachment};

const LONGEST_UPLOAD: Duration = Duration::from_secs(600);

/// Export a club's record
///
/// The file shows one moment, however long it takes to arrive. JSON is the whole club: settings,
/// players, seasons, standings, and every match with its ledger.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/export", params(("id" = ClubId, Path), ExportQuery),
    responses((status = 200, description = "The file, as an attachment.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
        (Object = "application/json"),
    ))),
)]
pub async fn export_club(
    Visitor { service, caller }: Visitor,
    id: Path<ClubId>,
    Query(query): Query<ExportQuery>,
) -> Result<HttpResponse> {
    let (name, file) = export::club(&service.files, caller.account, *id, query).await?;
    Ok(attachment(&name).streaming(file))
}

/// Import matches into a club
///
/// The body is the file, of at most 64 MiB: an export in any format, or a club's own sheet as CSV,
/// XLSX, ODS or XLS. A dry run proposes a `reading` of it, and a run takes one. All of the file is
/// added or nothing. Matches that the club has already are skipped.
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
    Visitor { service, caller }: Visitor,
    id: Path<ClubId>,
    Query(query): Query<ImportQuery>,
    request: HttpRequest,
    payload: Payload,
) -> Result<Reply> {
    let upload =
        import::admit(&service.files, caller.account, *id, query, announced(&request)).await?;
    let Write { sender, showing, body: File(file), .. } = receive(&request, payload).await?;
    Reply::ok(upload.import(&service.files, sender, file).await?.localized(showing.wording))
}

/// The size of the body, where its sender has said it.
fn announced(request: &HttpRequest) -> Option<u64> {
    request.headers().get(CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

async fn receive(request: &HttpRequest, payload: Payload) -> Result<Write<File>> {
    let receiving = Write::<File>::from_request(request, &mut payload.into_inner());
    let too_slow = |_| Error::new(Kind::TooSlow, "upload_too_slow", text!("import-too-slow"));
    tokio::time::timeout(LONGEST_UPLOAD, receiving).await.map_err(too_slow)?
}

/// List a club's imports
#[utoipa::path(
    get, path = "/v1/clubs/{id}/imports", params(("id" = ClubId, Path)),
    responses(
        (status = 200, description = "Those that have added anything.", body = ClubImports),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn list_imports(Visitor { service, caller }: Visitor, id: Path<ClubId>) -> Result<Reply> {
    let id = *id;
    Reply::ok(
        service
            .store
            .read(caller.account, move |transaction| take_back::list(transaction, id))
            .await?,
    )
}

/// Take an import back
///
/// Deletes its matches, tournaments and seasons, and its new players who are in nothing else.
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/imports/{number}",
    params(("id" = ClubId, Path), ("number" = i32, Path, minimum = 1), TakeBackQuery),
    responses(
        (status = 204, description = "Nothing of it is left."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`import_changed`: some of its matches have been changed since."),
    ),
)]
pub async fn take_import_back(
    Visitor { service, .. }: Visitor,
    path: Path<(ClubId, i32)>,
    Query(query): Query<TakeBackQuery>,
    Write { sender, .. }: Write<Nothing>,
) -> Result<Reply> {
    take_back::take_back(&service.store, sender, path.0, path.1, query).await?;
    Ok(Reply::no_content(()))
}

/// Read entrants from a file
///
/// The body is a sheet with a row for each player or pair. Nothing is stored: check the `entrants`,
/// and send them to the tournament.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/entrants/read", params(("id" = TournamentId, Path)),
    request_body(content = File, content_type = "application/octet-stream"),
    responses(
        (status = 200, description = "Whom the file names.", body = EntrantList),
        (status = 400, description = "The body broke off."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 408, description = "The file took more than ten minutes to arrive."),
        (status = 413, description = "`body_too_large` or `file_too_large`: `detail` names the limit."),
    ),
)]
pub async fn read_entrants(
    Visitor { service, caller }: Visitor,
    id: Path<TournamentId>,
    request: HttpRequest,
    payload: Payload,
) -> Result<Reply> {
    let upload = entrants::admit(&service.files, caller.account, *id, announced(&request)).await?;
    let Write { showing, body: File(file), .. } = receive(&request, payload).await?;
    Reply::ok(upload.read(&service.files, file).await?.localized(showing.wording))
}

/// Export one match
///
/// A row for each round, as in a club's export.
#[utoipa::path(
    get, path = "/v1/matches/{id}/export", params(("id" = MatchId, Path), MatchExportQuery),
    responses((status = 200, description = "The file, as an attachment.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_match(
    Visitor { service, caller }: Visitor,
    id: Path<MatchId>,
    Query(query): Query<MatchExportQuery>,
) -> Result<HttpResponse> {
    let (name, file) = export::one_match(&service.files, caller.account, *id, query).await?;
    Ok(attachment(&name).streaming(file))
}
