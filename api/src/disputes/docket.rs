//! What waits for one account's ruling.

use actix_web::web::Data;
use db::{MatchId, Time};
use rules::ledger::Dispute;
use rules::text::Localize;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::auth::Caller;
use crate::http::{Cursor, PageSize, Query, Reader, Reply, Result};
use crate::matches::read::MatchSummary;
use crate::matches::{Right, open_match};

type Place = (Time, MatchId, u32);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DocketQuery {
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Place>>,
}

#[derive(Serialize, ToSchema)]
struct OpenDispute {
    r#match: MatchSummary,
    dispute: Dispute,
}

#[derive(Serialize, ToSchema)]
struct OpenDisputePage {
    items: Vec<OpenDispute>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<Place>>,
}

/// List the disputes that you may rule on
///
/// The open ones in the matches that you own or referee, and in the clubs that you own or referee
/// for. The oldest match comes first.
#[utoipa::path(
    get, path = "/v1/disputes", params(DocketQuery),
    responses((status = 200, description = "A page of open disputes.", body = OpenDisputePage)),
)]
pub async fn list_open_disputes(
    app: Data<App>,
    caller: Caller,
    Query(DocketQuery { limit, cursor }): Query<DocketQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let shared = app.clone();
    let listing = app.database.read(move |connection| {
        let after = cursor.map(|cursor| cursor.0);
        let from = after.map(|(played_at, id, _)| (played_at, id));
        // One more, since the match of the cursor may have no dispute left.
        let most = limit.rows_to_load() + 1;
        let roles = Right::Rule.roles();
        let mut open = Vec::new();
        for id in db::referees::disputed_matches(connection, caller.account, &roles, from, most)? {
            let loaded = open_match(&shared, connection, caller.account, id, Right::Rule)?;
            let waiting = loaded.state.disputes().filter(|dispute| dispute.is_open());
            let unseen = waiting.filter(|dispute| {
                after.is_none_or(|(_, last_match, last)| last_match != id || dispute.id > last)
            });
            open.extend(unseen.map(|dispute| (loaded.row.clone(), dispute.clone())));
            if open.len() as i64 >= most {
                break;
            }
        }
        let next_cursor =
            limit.cut(&mut open, |(row, dispute)| (row.played_at, row.id, dispute.id));
        let items = open.into_iter().map(|(row, dispute)| {
            let r#match = MatchSummary::of(connection, row)?;
            Ok(OpenDispute { r#match, dispute: dispute.localized(wording) })
        });
        Reply::ok(&OpenDisputePage { items: items.collect::<Result<_>>()?, next_cursor })
    });
    listing.await
}
