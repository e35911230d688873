//! A match's news as server-sent events.

use std::sync::OnceLock;

use actix_web::web::Bytes;
use rules::text::{Language, Wording};
use serde::Serialize;
use service::matches::events::LedgerEntry;
use service::matches::following::News;
use service::{LoadedMatch, MatchView};

use super::stream::write_frame;
use crate::http::Result;

pub struct Update {
    pub news: News,
    frames: [OnceLock<Bytes>; Language::ALL.len()],
}

impl Update {
    pub fn new(news: News) -> Self {
        Self { news, frames: Default::default() }
    }

    /// Written once for each language; empty where nothing has changed.
    pub fn frames(&self, wording: Wording) -> Result<Bytes> {
        let News { from, events, latest: Some(loaded), .. } = &self.news else {
            return Ok(Bytes::new());
        };
        let kept = &self.frames[wording.language as usize];
        if let Some(frames) = kept.get() {
            return Ok(frames.clone());
        }
        let mut frames = Vec::new();
        for event in events {
            let is_last = loaded.length() == event.seq;
            let entry = LiveEntry {
                entry: LedgerEntry::of(event.clone(), loaded, wording)?,
                r#match: is_last.then(|| MatchView::without_rounds(loaded, wording)),
            };
            write_frame(&mut frames, Some(loaded.version_base + event.seq), &entry)?;
        }
        if events.is_empty() {
            write_state(&mut frames, loaded, Some(loaded.version_base + from.version), wording)?;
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
