//! A club's record as CSV, XLSX and JSON: out (`export`) and in (`import`).

pub mod account;
mod archive;
pub mod export;
pub mod import;
pub mod prize_list;
pub mod rankings;
mod stream;
mod turns;

use std::sync::Arc;

use rules::text::{Language, Wording};
use serde::Deserialize;
use sheets::{Format, Locale};
pub use stream::Download;
use turns::FileTurns;

use crate::Result;
use crate::limits::Limits;
use crate::store::Store;
use crate::words::CATALOG;

pub struct Files {
    store: Store,
    limits: Arc<Limits>,
    turns: FileTurns,
}

impl Files {
    pub fn new(store: Store, limits: Arc<Limits>) -> Self {
        Self { store, limits, turns: FileTurns::default() }
    }
}

/// What a file is saved as.
pub struct FileName {
    /// A user's text, as it stands.
    pub title: String,
    pub extension: &'static str,
    pub media_type: &'static str,
}

impl FileName {
    fn of_table(title: String, format: Format) -> Self {
        Self { title, extension: format.extension(), media_type: format.media_type() }
    }

    fn of_json(title: String) -> Self {
        Self { title, extension: "json", media_type: "application/json" }
    }
}

/// The `locale` of a query.
#[derive(Clone, Copy, Debug, Default)]
pub struct SheetLocale(pub Locale);

impl<'de> Deserialize<'de> for SheetLocale {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const KNOWN: &[&str] = &["en", "en-GB", "en-US", "de", "de-CH", "nl", "fr", "nb"];
        let tag = String::deserialize(deserializer)?;
        Locale::from_tag(&tag)
            .map(Self)
            .ok_or_else(|| serde::de::Error::unknown_variant(&tag, KNOWN))
    }
}

/// The language of a sheet is that of its locale, whoever asks for it.
pub fn wording(locale: Locale) -> Wording {
    CATALOG.wording(Language::from_tag(locale.language()).unwrap_or_default())
}
