//! Reading one match, and listing many.

use actix_web::web::{Data, Path};
use db::matches::{Filter, Whose};
use db::seasons::SeasonId;
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use rules::ledger::Status;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::MatchView;
use super::access::watch_match;
use super::view::SeatedPlayer;
use crate::app::App;
use crate::auth::Caller;
use crate::clubs::{ClubRight, DayOrTime, Period, open_club};
use crate::http::{Cursor, PageSize, Query, Reader, Reply, Result};

/// Read a match
#[utoipa::path(
    get, path = "/v1/matches/{id}",
    params(("id" = MatchId, Path), ("If-None-Match" = Option<String>, Header, nullable = false)),
    responses(
        (status = 200, description = "The match.", body = MatchView, headers(("ETag" = String, description = "The version, in quotes."))),
        (status = 304, description = "The match is still at the version in `If-None-Match`."),
    ),
)]
pub async fn get_match(
    app: Data<App>,
    caller: Caller,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let loaded = watch_match(&app, caller.account, *id).await?;
    let kept = &loaded.replies[wording.language as usize];
    if let Some(reply) = kept.get() {
        return Ok(reply.clone());
    }
    let reply = Reply::ok(&MatchView::whole(&loaded, wording))?.at_version(loaded.version());
    Ok(kept.get_or_init(|| reply).clone())
}

type Place = Cursor<(Time, MatchId)>;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct MatchQuery {
    /// This club's matches, in place of your own.
    club: Option<ClubId>,
    player: Option<PlayerId>,
    game: Option<String>,
    #[param(inline)]
    status: Option<Status>,
    /// The first day, in the club's time zone or else in UTC; or the first moment.
    #[param(value_type = Option<String>, example = "2026-01-01")]
    from: Option<DayOrTime>,
    /// The last day; or a moment, which is itself left out.
    #[param(value_type = Option<String>, example = "2026-12-31")]
    to: Option<DayOrTime>,
    /// A season of the club, in place of `from` and `to`.
    season: Option<SeasonId>,
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Place>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchPage {
    items: Vec<MatchSummary>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Place>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchSummary {
    id: MatchId,
    version: i64,
    game: String,
    players: Vec<SeatedPlayer>,
    club: Option<ClubId>,
    played_at: Time,
    #[schema(value_type = Status)]
    status: String,
    totals: Vec<i32>,
    winner: Option<i32>,
    next_round: i32,
    disputed: bool,
}

impl MatchSummary {
    pub fn of(connection: &mut Connection, row: db::matches::Match) -> Result<Self> {
        let db::matches::Projection { version, status, totals, winner, next_round, disputed } =
            row.projection;
        Ok(Self {
            id: row.id,
            version,
            game: row.game,
            players: SeatedPlayer::all(
                &db::players::seated_at(connection, row.id)?,
                totals.0.len(),
            ),
            club: row.club_id,
            played_at: row.played_at,
            status,
            totals: totals.0,
            winner,
            next_round,
            disputed,
        })
    }
}

/// List matches
///
/// Newest first, by when they were played. Pages neither skip nor repeat while others write.
#[utoipa::path(
    get, path = "/v1/matches", params(MatchQuery),
    responses(
        (status = 200, description = "A page of matches.", body = MatchPage),
        (status = 404, description = "There is no such club, or you do not belong to it."),
    ),
)]
pub async fn list_matches(
    app: Data<App>,
    caller: Caller,
    Query(query): Query<MatchQuery>,
) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        let open = |club| open_club(connection, caller.account, club, ClubRight::Belong);
        let club = query.club.map(open).transpose()?.map(|(club, _)| club);
        let whose =
            club.as_ref().map_or(Whose::Account(caller.account), |club| Whose::Club(club.id));
        let period = Period::asked(connection, club.as_ref(), query.from, query.to, query.season)?;
        let find = |id| db::players::find(connection, id);
        let after_merges = query.player.map(find).transpose()?.flatten();
        let filter = Filter {
            player: after_merges.map(|player| player.id).or(query.player),
            game: query.game,
            status: query.status.map(|status| status.as_str().into()),
            from: period.from,
            until: period.until,
            after: query.cursor.map(|cursor| cursor.0),
        };
        let mut rows = db::matches::list(connection, whose, &filter, query.limit.rows_to_load())?;
        let next_cursor = query.limit.cut(&mut rows, |row| (row.played_at, row.id));
        let items = rows.into_iter().map(|row| MatchSummary::of(connection, row));
        Reply::ok(&MatchPage { items: items.collect::<Result<_>>()?, next_cursor })
    });
    listing.await
}
