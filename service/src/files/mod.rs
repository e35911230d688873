//! A club's record as CSV, XLSX and JSON: out (`export`) and in (`import`).

pub mod account;
mod archive;
pub mod export;
pub mod import;
pub mod prize_list;
mod stream;
mod turns;
mod words;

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
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct SheetLocale(pub Locale);

impl TryFrom<String> for SheetLocale {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let locale = Locale::from_tag(&tag).map(Self);
        locale.ok_or("expected one of en, en-GB, en-US, de, de-CH, nl, fr, nb")
    }
}

/// The language of a sheet is that of its locale, whoever asks for it.
pub fn wording(locale: Locale) -> Wording {
    CATALOG.wording(Language::from_tag(locale.language()).unwrap_or_default())
}
