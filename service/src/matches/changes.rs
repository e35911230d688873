//! One cursor over everything that changes in an account's matches.

use db::MatchId;
use db::changes::Place;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::input::{Cursor, PageSize};
use crate::store::Transaction;
use crate::{MatchView, Result};

/// A page ends early after this many events, so that long matches do not make it huge.
const MOST_EVENTS: i64 = 1000;
const BEGINNING: Place = (0, MatchId(uuid::Uuid::nil()));

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ChangesQuery {
    /// The `cursor` of the last reply. Without it, every match counts as changed.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Place>>,
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
}

#[derive(Serialize, ToSchema)]
pub struct Changes {
    /// Each match that is new to you or has changed, whole and as it stands.
    matches: Vec<MatchView>,
    /// Matches that you have left or were put out of.
    removed: Vec<MatchId>,
    /// Keep it for the next time. It does not expire.
    #[schema(value_type = String)]
    cursor: Cursor<Place>,
    /// Whether to ask again at once.
    more: bool,
}

pub fn list(
    transaction: &mut Transaction,
    ChangesQuery { cursor, limit }: ChangesQuery,
    wording: Wording,
) -> Result<Changes> {
    let cursor = cursor.unwrap_or(Cursor(BEGINNING));
    let mut rows = db::changes::after(
        transaction.connection,
        transaction.account,
        cursor.0,
        limit.rows_to_load(),
    )?;
    let more = limit.cut(&mut rows, |_| ()).is_some();
    let mut page = Changes { matches: vec![], removed: vec![], cursor, more };
    let mut events = 0;
    for db::changes::Change { place: place @ (_, id), departed } in rows {
        if events >= MOST_EVENTS {
            page.more = true;
            break;
        }
        if departed {
            page.removed.push(id);
        } else if let Some(loaded) = transaction.load_match(id)? {
            events += loaded.version();
            page.matches.push(MatchView::whole(&loaded, wording));
        }
        page.cursor = Cursor(place);
    }
    Ok(page)
}
