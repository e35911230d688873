//! A club's record, out and in.

use std::time::Duration;

use actix_web::web::{Path, Payload};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use db::ClubId;
use rules::text;
use rules::text::Localize;
use service::files::export::ExportQuery;
use service::files::import::{ImportQuery, ImportReport};
use service::files::{export, import};
use service::{Error, Kind};

use crate::http::{File, Query, Reply, Result, Visitor, Write, attachment};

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
    Visitor { service, caller }: Visitor,
    id: Path<ClubId>,
    Query(query): Query<ImportQuery>,
    request: HttpRequest,
    payload: Payload,
) -> Result<Reply> {
    let upload = import::admit(&service.files, caller.account, *id, query).await?;
    let receiving = Write::<File>::from_request(&request, &mut payload.into_inner());
    let too_slow = |_| Error::new(Kind::TooSlow, "upload_too_slow", text!("import-too-slow"));
    let Write { sender, showing, body: File(file), .. } =
        tokio::time::timeout(LONGEST_UPLOAD, receiving).await.map_err(too_slow)??;
    Reply::ok(upload.import(&service.files, sender, file).await?.localized(showing.wording))
}
