//! A change to the past is made only from the match as it stands.

use std::sync::Arc;

use rules::text;

use crate::{Error, Kind, LoadedMatch, Result};

const POINTER: &str = "/If-Match";

/// Which version of the match the caller says that it has seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seen {
    #[default]
    Unsaid,
    Any,
    OneOf(Vec<i64>),
}

impl Seen {
    pub(crate) fn require(&self, loaded: &Arc<LoadedMatch>) -> Result<()> {
        if *self == Self::Unsaid {
            let text = text!("if-match-missing");
            return Err(Error::new(Kind::VersionMissing, "precondition_required", text).at(POINTER));
        }
        self.honour(loaded)
    }

    /// Where the caller need not say.
    pub(crate) fn honour(&self, loaded: &Arc<LoadedMatch>) -> Result<()> {
        match self {
            Self::OneOf(versions) if !versions.contains(&loaded.version()) => {
                let text = text!("if-match-stale", version = loaded.version());
                Err(Error::new(Kind::Stale, "precondition_failed", text)
                    .at(POINTER)
                    .in_match(loaded))
            }
            _ => Ok(()),
        }
    }
}
