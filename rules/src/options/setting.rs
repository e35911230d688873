//! An option of a game, as one table has set it.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub name: &'static str,
    pub value: Set,
}

type Names = Vec<&'static str>;

#[derive(Clone, Debug)]
pub(crate) enum Set {
    Number { value: Option<i32>, range: RangeInclusive<i32> },
    Switch(bool),
    Choice { value: Option<&'static str>, choices: Names },
    Several { value: Names, choices: Names },
    Order { value: Names, choices: Names },
    Numbers { value: Vec<(&'static str, i32)>, range: RangeInclusive<i32> },
    Rows { value: Vec<(&'static str, i32)>, choices: Names, range: RangeInclusive<i32> },
}

impl Set {
    pub fn to_json(&self) -> Value {
        match self {
            Self::Number { value, .. } => json!(value),
            Self::Switch(on) => json!(on),
            Self::Choice { value, .. } => json!(value),
            Self::Several { value, .. } | Self::Order { value, .. } => json!(value),
            Self::Numbers { value, .. } => value.iter().copied().collect(),
            Self::Rows { value, .. } => (value.iter())
                .map(|(contract, factor)| json!({"contract": contract, "factor": factor}))
                .collect(),
        }
    }
}
