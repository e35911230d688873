//! One cursor over everything that changes in an account's matches.

use db::changes::Place;
use db::{AccountId, MatchId};
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::input::{Cursor, PageSize};
use crate::store::{Store, Transaction};
use crate::{MatchView, Result};

/// A page ends early after this many events, so that long matches do not make it huge.
const MOST_EVENTS: i64 = 1000;
const BEGINNING: Place = (0, MatchId(uuid::Uuid::nil()));

/// A [`Place`], and the version base under which it was reached.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Reached(i64, MatchId, #[serde(default)] i64);

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ChangesQuery {
    /// The `cursor` of the last reply. Without it, every match counts as changed.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Reached>>,
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// Without a cursor, or with one from before a restore, leave out what has changed until now.
    from_now: Option<bool>,
}

impl ChangesQuery {
    /// What follows this page.
    pub fn after(self, page: &Changes) -> Self {
        Self { cursor: Some(page.cursor), ..self }
    }

    /// With the cursor of a query that holds nothing else.
    pub fn resuming(self, Self { cursor, .. }: Self) -> Self {
        Self { cursor, ..self }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Changes {
    /// Each match that is new to you or has changed, whole and as it stands.
    matches: Vec<MatchView>,
    /// Matches that you have left or were put out of.
    removed: Vec<MatchId>,
    /// Keep it for the next time. It does not expire.
    #[schema(value_type = String)]
    cursor: Cursor<Reached>,
    /// The server has been restored from a backup since your cursor, so the list starts again.
    /// Your copies may hold what the server has lost, and a match that is not listed is lost whole.
    restored: bool,
    /// Whether to ask again at once.
    pub more: bool,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.matches.is_empty() && self.removed.is_empty()
    }

    /// The cursor, as a live feed's event id.
    pub fn cursor(&self) -> impl Serialize + use<> {
        self.cursor
    }
}

/// Who may have news once these matches have changed.
pub async fn audience(store: &Store, ids: Vec<MatchId>) -> Result<Vec<AccountId>> {
    store.database.read(move |connection| Ok(db::changes::audience(connection, &ids)?)).await
}

pub fn list(
    transaction: &mut Transaction,
    ChangesQuery { cursor, limit, from_now }: ChangesQuery,
    wording: Wording,
) -> Result<Changes> {
    let base = db::restores::version_base(transaction.connection)?;
    let (from, restored) = match cursor {
        Some(Cursor(Reached(revision, id, then))) if then == base => ((revision, id), false),
        other if from_now == Some(true) => {
            (db::changes::end(transaction.connection, transaction.account)?, other.is_some())
        }
        other => (BEGINNING, other.is_some()),
    };
    let reached = |(revision, id): Place| Cursor(Reached(revision, id, base));
    let mut rows = db::changes::after(
        transaction.connection,
        transaction.account,
        from,
        limit.rows_to_load(),
    )?;
    let more = limit.cut(&mut rows, |_| ()).is_some();
    let mut page =
        Changes { matches: vec![], removed: vec![], cursor: reached(from), restored, more };
    let mut events = 0;
    for db::changes::Change { place: place @ (_, id), departed } in rows {
        if events >= MOST_EVENTS {
            page.more = true;
            break;
        }
        if departed {
            page.removed.push(id);
        } else if let Some(loaded) = transaction.load_match(id)? {
            events += loaded.length();
            page.matches.push(MatchView::whole(&loaded, wording));
        }
        page.cursor = reached(place);
    }
    Ok(page)
}
