//! Scoring and the referee: seeded properties over every game, and worked examples.
//!
//! `JASSKEEPER_DEALS=1000000 cargo test --release -p jasskeeper-rules --test engine` is the long run.
//! `JASSKEEPER_GAME=coinche` spends all its deals on one game, and `JASSKEEPER_FIRST_SEED` goes on
//! from an earlier run.
#![allow(clippy::unwrap_used)]

mod card_names;
mod claims;
mod descriptions;
mod gaps;
mod garbage;
mod hiding;
mod house_rules;
mod known_faults;
mod left_out;
mod memories;
mod memory_properties;
mod model;
mod model_scores;
mod more_games;
mod placings;
mod points_bids;
mod referee_properties;
mod scores;
mod scoring_properties;
mod slips;
mod tables;
mod wording;
mod written;
