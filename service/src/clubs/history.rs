//! Listing matches: a club's, or an account's own.

use db::matches::{Filter, Whose};
use db::seasons::SeasonId;
use db::{ClubId, MatchId, PlayerId, Time};
use rules::ledger::Status;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClubRight, DayOrTime, Period, open_club};
use crate::Result;
use crate::input::{Cursor, PageSize};
use crate::matches::MatchSummary;
use crate::store::Transaction;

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

pub fn list(transaction: &mut Transaction, query: MatchQuery) -> Result<MatchPage> {
    let open = |club| open_club(transaction, club, ClubRight::Belong);
    let club = query.club.map(open).transpose()?.map(|(club, _)| club);
    let whose =
        club.as_ref().map_or(Whose::Account(transaction.account), |club| Whose::Club(club.id));
    let period =
        Period::asked(transaction.connection, club.as_ref(), query.from, query.to, query.season)?;
    let find = |id| db::players::find(transaction.connection, id);
    let after_merges = query.player.map(find).transpose()?.flatten();
    let filter = Filter {
        player: after_merges.map(|player| player.id).or(query.player),
        game: query.game,
        status: query.status.map(|status| status.as_str().into()),
        from: period.from,
        until: period.until,
        after: query.cursor.map(|cursor| cursor.0),
    };
    let mut rows =
        db::matches::list(transaction.connection, whose, &filter, query.limit.rows_to_load())?;
    let next_cursor = query.limit.cut(&mut rows, |row| (row.played_at, row.id));
    let items = rows.into_iter().map(|row| MatchSummary::of(transaction.connection, row));
    Ok(MatchPage { items: items.collect::<Result<_>>()?, next_cursor })
}
