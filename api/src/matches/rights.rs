//! What the caller may do in a match, so that an app offers nothing that would be refused.

use actix_web::web::{Data, Path};
use db::MatchId;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Right, open_match};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Reply, Result};
use crate::tournaments::TablePlace;

#[derive(Serialize, ToSchema)]
struct MatchRights {
    /// Write and correct rounds, and open disputes.
    score: bool,
    /// Rule on disputes.
    rule: bool,
    /// Let others in and put them out.
    manage: bool,
    /// What you may know of the tournament in which this match is a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<TablePlace>,
}

/// Read your rights in a match
///
/// They are not part of the match, which is the same for everyone who may watch it.
#[utoipa::path(
    get, path = "/v1/matches/{id}/rights", params(("id" = MatchId, Path)),
    responses((status = 200, description = "What you may do besides watching.", body = MatchRights)),
)]
pub async fn get_match_rights(app: Data<App>, caller: Caller, id: Path<MatchId>) -> Result<Reply> {
    let shared = app.clone();
    let rights = app.database.read(move |connection| -> Result<_> {
        let loaded = open_match(&shared, connection, caller.account, *id, Right::Watch)?;
        let mut may = |right| loaded.allows(connection, caller.account, right);
        Ok(MatchRights {
            score: may(Right::Score)?,
            rule: may(Right::Rule)?,
            manage: may(Right::Manage)?,
            place: TablePlace::of(connection, *id, caller.account)?,
        })
    });
    Reply::ok(&rights.await?)
}
