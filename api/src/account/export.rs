//! "Download my data".

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, ContentDisposition, ContentType};
use actix_web::web::{Bytes, Data};
use db::matches::{Filter, Whose};
use db::personal::{self, Membership, OwnPlayer};
use db::tournaments::penalties::{self, Penalty};
use db::{AccountId, Connection, MatchId, Time};
use futures_util::{StreamExt, stream};
use rules::text::Wording;
use serde::Serialize;
use utoipa::ToSchema;

use super::devices::{Device, devices_of};
use super::profile::{AccountView, own_account};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Problem, Reader, Result};
use crate::matches::events::LedgerEntry;
use crate::matches::{LoadedMatch, MatchView};

const MATCHES_AT_A_TIME: i64 = 20;
const END: &[u8] = b"]}";

#[derive(Serialize, ToSchema)]
struct AccountExport {
    exported_at: Time,
    account: AccountView,
    devices: Vec<Device>,
    clubs: Vec<Membership>,
    /// The players whom the account has claimed.
    players: Vec<OwnPlayer>,
    /// Those that the account has given in tournaments.
    penalties: Vec<Penalty>,
    /// Newest first.
    // The last field: it is sent a piece at a time.
    matches: Vec<ExportedMatch>,
}

#[derive(Serialize, ToSchema)]
struct ExportedMatch {
    r#match: MatchView,
    events: Vec<LedgerEntry>,
}

/// Download my data
///
/// The account, its devices, clubs and players, and its matches with their ledgers.
#[utoipa::path(get, path = "/v1/account/export", responses((status = 200, description = "A JSON file.", body = AccountExport)))]
pub async fn export_account(
    app: Data<App>,
    caller: Caller,
    Reader(wording): Reader,
) -> Result<HttpResponse> {
    app.limits.downloads.take(&caller.account)?;
    let beginning = app.database.read(move |connection| beginning(connection, caller)).await?;
    // No connection is held while a slow phone reads.
    let pieces = stream::try_unfold(Some(None), move |place| {
        let app = app.clone();
        async move {
            let Some(after) = place else { return Ok(None) };
            let read = move |connection: &mut _| piece(connection, caller.account, after, wording);
            let (json, last) = app.database.read(read).await?;
            Ok::<_, Problem>(Some((json, last.map(Some))))
        }
    });
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .insert_header(ContentDisposition::attachment("jasskeeper-account.json"))
        .insert_header((CACHE_CONTROL, "no-store"))
        .streaming(stream::iter([Ok(beginning)]).chain(pieces)))
}

/// Everything up to the first match.
fn beginning(connection: &mut Connection, caller: Caller) -> Result<Bytes> {
    let export = AccountExport {
        exported_at: Time::now(),
        account: own_account(connection, caller)?.into(),
        devices: devices_of(connection, caller)?,
        clubs: personal::memberships(connection, caller.account)?,
        players: personal::players(connection, caller.account)?,
        penalties: penalties::given_by(connection, caller.account)?,
        matches: Vec::new(),
    };
    let mut json = serde_json::to_vec(&export).map_err(Problem::internal)?;
    json.truncate(json.len() - END.len());
    Ok(json.into())
}

/// The next matches and the last one's place, or else the end of the file.
fn piece(
    connection: &mut Connection,
    account: AccountId,
    mut after: Option<(Time, MatchId)>,
    wording: Wording,
) -> Result<(Bytes, Option<(Time, MatchId)>)> {
    let filter = Filter { after, ..Filter::default() };
    let rows = db::matches::list(connection, Whose::Account(account), &filter, MATCHES_AT_A_TIME)?;
    if rows.is_empty() {
        return Ok((END.into(), None));
    }
    let mut json = Vec::new();
    for row in rows {
        if after.replace((row.played_at, row.id)).is_some() {
            json.push(b',');
        }
        let events = db::events::after(connection, row.id, 0, i64::MAX)?.into_iter();
        let exported = ExportedMatch {
            events: events.map(|event| LedgerEntry::of(event, wording)).collect::<Result<_>>()?,
            r#match: MatchView::whole(&LoadedMatch::read(connection, row)?, wording),
        };
        serde_json::to_writer(&mut json, &exported).map_err(Problem::internal)?;
    }
    Ok((json.into(), after))
}
