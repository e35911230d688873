//! House rules, as requests send them.

mod house;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use house::{HouseRules, MULTIPLIERS, Named, Set, Setting, named};

/// House rules by name. `Game::new` checks them, and `Game::options` gives the complete set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(transparent)]
pub struct Options(pub BTreeMap<String, Value>);
