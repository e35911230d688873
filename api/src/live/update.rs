//! What has happened in a match since a known point, who may see it, and how it is sent.

use std::collections::HashSet;
use std::io::Write;
use std::sync::{Arc, OnceLock};

use actix_web::web::Bytes;
use db::{Connection, MatchId};
use rules::text::{Language, Wording};
use serde::Serialize;

use super::Viewer;
use crate::app::App;
use crate::http::{Problem, Result};
use crate::matches::events::LedgerEntry;
use crate::matches::{LoadedMatch, MatchView};

/// Bounds what one reader holds in memory, however far behind it is.
const MOST_EVENTS: i64 = 32;

/// How much of a match someone has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub version: i64,
    /// 0 between two pages of events.
    pub revision: i64,
}

impl Mark {
    pub fn of(loaded: &LoadedMatch) -> Self {
        Self { version: loaded.version(), revision: loaded.row.revision }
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
pub struct Update {
    pub from: Mark,
    pub to: Mark,
    pub admitted: HashSet<Viewer>,
    events: Vec<db::events::Event>,
    /// The match at `to`, unless nothing has changed or more events follow.
    state: Option<Arc<LoadedMatch>>,
    frames: [OnceLock<Bytes>; Language::ALL.len()],
}

impl Update {
    pub fn read(
        app: &App,
        connection: &mut Connection,
        id: MatchId,
        from: Mark,
        viewers: &[Viewer],
    ) -> Result<Self> {
        let mut admitted = HashSet::new();
        for viewer in viewers {
            if viewer.may_watch(connection, id)? {
                admitted.insert(*viewer);
            }
        }
        let mut update =
            Self { from, to: from, admitted, events: vec![], state: None, frames: <_>::default() };
        if db::matches::revision(connection, id)? != Some(from.revision)
            && let Some(loaded) = app.matches.load(connection, id)?
        {
            update.events = db::events::after(connection, id, from.version, MOST_EVENTS)?;
            (update.to, update.state) = match update.events.last() {
                Some(last) if last.seq < loaded.version() => (Mark::partway(last.seq), None),
                _ => (Mark::of(&loaded), Some(loaded)),
            };
        }
        Ok(update)
    }

    /// Written once for each language; empty where nothing has changed.
    pub fn frames(&self, wording: Wording) -> Result<Bytes> {
        let kept = &self.frames[wording.language as usize];
        if let Some(frames) = kept.get() {
            return Ok(frames.clone());
        }
        let mut frames = Vec::new();
        for event in &self.events {
            let state = self.state.as_ref().filter(|loaded| loaded.version() == event.seq);
            let entry = LiveEntry {
                entry: LedgerEntry::of(event.clone(), wording)?,
                r#match: state.map(|loaded| MatchView::without_rounds(loaded, wording)),
            };
            write_frame(&mut frames, Some(event.seq), &entry)?;
        }
        if let (Some(loaded), []) = (&self.state, &*self.events) {
            write_state(&mut frames, loaded, Some(self.from.version), wording)?;
        }
        Ok(kept.get_or_init(|| frames.into_boxed_slice().into()).clone())
    }
}

#[derive(Serialize)]
struct LiveEntry {
    #[serde(flatten)]
    entry: LedgerEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#match: Option<MatchView>,
}

/// The whole match. It has an id unless the reader is at its version, so that no id comes twice.
pub fn write_state(
    frames: &mut Vec<u8>,
    loaded: &LoadedMatch,
    seen: Option<i64>,
    wording: Wording,
) -> Result<()> {
    frames.extend_from_slice(b"event: match\n");
    let id = Some(loaded.version()).filter(|version| Some(*version) != seen);
    write_frame(frames, id, &MatchView::whole(loaded, wording))
}

/// Compact JSON holds no line break, so one `data` line carries it.
fn write_frame(frames: &mut Vec<u8>, id: Option<i64>, data: &impl Serialize) -> Result<()> {
    if let Some(id) = id {
        writeln!(frames, "id: {id}").map_err(Problem::internal)?;
    }
    frames.extend_from_slice(b"data: ");
    serde_json::to_writer(&mut *frames, data).map_err(Problem::internal)?;
    frames.extend_from_slice(b"\n\n");
    Ok(())
}
