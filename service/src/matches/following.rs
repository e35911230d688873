//! Following a match: who is watching, and what has happened since they last looked.

use std::collections::HashSet;
use std::sync::Arc;

use db::watch_links::{self, WatchLinkId};
use db::{Connection, MatchId};
use serde::{Deserialize, Serialize};

use super::access::{may_watch, no_such_match};
use crate::accounts::Caller;
use crate::ledger::MatchCache;
use crate::store::{Store, Transaction};
use crate::{LoadedMatch, Result};

/// Bounds what one reader holds in memory, however far behind it is.
const MOST_EVENTS: i64 = 32;

/// What a feed rests on, and ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Device(Caller),
    Link(WatchLinkId),
}

/// A feed outlasts the access token that opened it, but not the device's session.
pub fn is_signed_in(transaction: &mut Transaction, caller: Caller) -> Result<bool> {
    Ok(db::sessions::exists(transaction.connection, caller.session)?)
}

impl Viewer {
    fn may_watch(self, connection: &mut Connection, id: MatchId) -> Result<bool> {
        Ok(match self {
            Self::Link(link) => watch_links::opens(connection, link, id)?,
            Self::Device(Caller { account, session }) => {
                db::sessions::exists(connection, session)? && may_watch(connection, account, id)?
            }
        })
    }

    pub(super) fn open(
        self,
        matches: &MatchCache,
        connection: &mut Connection,
        id: MatchId,
    ) -> Result<Arc<LoadedMatch>> {
        if !self.may_watch(connection, id)? {
            return Err(no_such_match());
        }
        matches.load(connection, id, false)?.ok_or_else(no_such_match)
    }

    pub async fn watch(self, store: &Store, id: MatchId) -> Result<Arc<LoadedMatch>> {
        let matches = store.matches.clone();
        store.database.read(move |connection| self.open(&matches, connection, id)).await
    }
}

/// How much of a match someone has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The last event's `seq`, as stored.
    pub version: i64,
    /// 0 between two pages of events.
    pub revision: i64,
}

impl Mark {
    pub fn of(loaded: &LoadedMatch) -> Self {
        Self { version: loaded.length(), revision: loaded.row.revision }
    }

    pub fn partway(version: i64) -> Self {
        Self { version, revision: 0 }
    }

    pub fn is_partway(self) -> bool {
        self.revision == 0
    }

    pub fn covers(self, other: Self) -> bool {
        self.version >= other.version && self.revision >= other.revision
    }
}

/// Events and rights come from one snapshot, so nobody sees what was written after they were put out.
pub struct News {
    pub from: Mark,
    pub to: Mark,
    pub admitted: HashSet<Viewer>,
    pub events: Vec<db::events::Event>,
    /// The match as it stands, unless nothing has changed.
    pub latest: Option<Arc<LoadedMatch>>,
}

impl News {
    pub async fn read(
        store: &Store,
        id: MatchId,
        from: Mark,
        viewers: Vec<Viewer>,
    ) -> Result<Self> {
        let matches = store.matches.clone();
        let reading = store.database.read(move |connection| {
            let mut news =
                Self { from, to: from, admitted: HashSet::new(), events: vec![], latest: None };
            for viewer in viewers {
                if viewer.may_watch(connection, id)? {
                    news.admitted.insert(viewer);
                }
            }
            if db::matches::revision(connection, id)? != Some(from.revision)
                && let Some(loaded) = matches.load(connection, id, false)?
            {
                news.events = db::events::after(connection, id, from.version, MOST_EVENTS)?;
                news.to = match news.events.last() {
                    Some(last) if last.seq < loaded.length() => Mark::partway(last.seq),
                    _ => Mark::of(&loaded),
                };
                news.latest = Some(loaded);
            }
            Ok(news)
        });
        reading.await
    }
}
