//! Names of players, clubs and the like.

use rules::text;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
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
