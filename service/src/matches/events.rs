//! The ledger, as it was written.

use db::{AccountId, MatchId, Time};
use rules::ledger::Event;
use rules::text;
use rules::text::Wording;
use serde::Serialize;
use utoipa::ToSchema;

use super::following::Viewer;
use crate::input::{Cursor, PageSize};
use crate::ledger::{self, Entry};
use crate::store::Store;
use crate::{Error, Kind, LoadedMatch, Result};

#[derive(Serialize, ToSchema)]
pub struct LedgerEntry {
    seq: i64,
    at: Time,
    /// The account that wrote it.
    by: AccountId,
    #[serde(flatten)]
    event: Event,
}

impl LedgerEntry {
    pub fn of(row: db::events::Event, loaded: &LoadedMatch, wording: Wording) -> Result<Self> {
        let seq = loaded.version_base + row.seq;
        let Entry { event, by, at } = ledger::decode(row)?;
        Ok(Self { seq, at, by, event: loaded.worded(event, wording) })
    }
}

#[derive(Serialize, ToSchema)]
pub struct LedgerPage {
    items: Vec<LedgerEntry>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<i64>>,
}

pub async fn page(
    store: &Store,
    viewer: Viewer,
    id: MatchId,
    (limit, cursor): (PageSize, Option<Cursor<i64>>),
    wording: Wording,
) -> Result<LedgerPage> {
    let matches = store.matches.clone();
    let listing = store.database.read(move |connection| {
        let loaded = viewer.open(&matches, connection, id)?;
        let after = cursor.map_or(0, |cursor| cursor.0.saturating_sub(loaded.version_base));
        if !(0..=loaded.length()).contains(&after) {
            let refusal = Error::new(Kind::Invalid, "stale_cursor", text!("cursor-stale"));
            return Err(refusal.at("/cursor"));
        }
        let mut rows = db::events::after(connection, id, after, limit.rows_to_load())?;
        let next_cursor = limit.cut(&mut rows, |row| loaded.version_base + row.seq);
        let items = rows.into_iter().map(|row| LedgerEntry::of(row, &loaded, wording));
        Ok(LedgerPage { items: items.collect::<Result<_>>()?, next_cursor })
    });
    listing.await
}
