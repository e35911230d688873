//! House rules, as requests send them.

mod house;
mod setting;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use house::HouseRules;
pub(crate) use setting::{Set, Setting};

/// House rules by name. `Game::new` checks them, and `Game::options` gives the complete set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(transparent)]
pub struct Options(pub BTreeMap<String, Value>);

impl Options {
    /// These options, and the `usual` ones where these are silent. `target` and `rounds` are one
    /// choice, so either keeps out both.
    #[must_use]
    pub fn over(self, mut usual: Self) -> Self {
        const LENGTH: [&str; 2] = ["target", "rounds"];
        if LENGTH.iter().any(|name| self.0.get(*name).is_some_and(|value| !value.is_null())) {
            usual.0.retain(|name, _| !LENGTH.contains(&name.as_str()));
        }
        usual.0.extend(self.0);
        usual
    }
}
