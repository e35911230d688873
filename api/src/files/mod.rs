//! A club's record as CSV, XLSX and JSON: out (`export`) and in (`import`).

mod archive;
pub mod export;
pub mod import;
pub mod reply;
mod stream;
mod turns;
mod words;

use rules::text::{Language, Wording};
use serde::Deserialize;
use sheets::Locale;

pub use turns::FileTurns;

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
    crate::http::CATALOG.wording(Language::from_tag(locale.language()).unwrap_or_default())
}
