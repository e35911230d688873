//! Names of players, clubs and the like.

use rules::text;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup as Group, UnicodeGeneralCategory};
use utoipa::ToSchema;

use crate::{Error, Result};

pub(crate) const LONGEST_NAME: usize = 100;

/// One line of text. Spaces around it are dropped.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(min_length = 1, max_length = 100, example = "Müller")]
pub struct Name(pub String);

impl Name {
    /// The name as it is stored: trimmed, and with `ü` as one character however it was typed.
    pub fn checked(&self, pointer: &str) -> Result<String> {
        let name = Some(self.as_stored(pointer)?).filter(|name| name.chars().any(is_visible));
        name.ok_or_else(|| Error::invalid(pointer, text!("name-empty")))
    }

    /// For a name that goes into a file or comes from one. Earlier releases took names that nobody
    /// can see, and such a one is spelt out, as in `U+200B`.
    pub fn legible(name: &str) -> Self {
        if name.chars().any(is_visible) {
            return Self(name.into());
        }
        let codes = name.trim().chars().map(|letter| format!("U+{:04X}", u32::from(letter)));
        Self(codes.take(LONGEST_NAME / "U+10FFFF ".len()).collect::<Vec<_>>().join(" "))
    }

    /// For looking a name up, which an earlier release may have taken.
    pub fn as_stored(&self, pointer: &str) -> Result<String> {
        let name: String = self.0.trim().nfc().take(LONGEST_NAME + 1).collect();
        if name.is_empty() {
            Err(Error::invalid(pointer, text!("name-empty")))
        } else if name.chars().count() > LONGEST_NAME {
            Err(Error::invalid(pointer, text!("name-too-long", most = LONGEST_NAME)))
        } else if name.chars().any(char::is_control) {
            Err(Error::invalid(pointer, text!("text-control-character")))
        } else {
            Ok(name)
        }
    }
}

fn is_visible(letter: char) -> bool {
    // Hangul's fillers and the empty Braille cell count as letters and symbols, and show nothing.
    let is_blank = matches!(letter, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    // Unicode keeps these places for invisible characters to come.
    let is_reserved =
        matches!(letter, '\u{2065}' | '\u{fff0}'..='\u{fff8}' | '\u{e0000}'..='\u{e0fff}');
    !(is_blank
        || is_reserved
        || letter.general_category() == GeneralCategory::Format
        || matches!(letter.general_category_group(), Group::Mark | Group::Separator))
}
