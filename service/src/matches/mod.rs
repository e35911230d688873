//! Matches: who may, what the rules decide, what is appended, and who else gets to see it.

mod access;
pub(crate) mod amendment;
pub(crate) mod authority;
pub mod changes;
pub mod create;
mod decided;
pub mod disputes;
mod effect;
pub mod events;
pub mod following;
pub mod people;
mod seating;
mod seen;
pub(crate) mod sequel;
pub mod sharing;
mod summary;
pub mod tickets;

pub use access::{Right, no_such_match, open_match, watch_match};
pub use decided::{Decided, DecidedAt, RoundReply, StepReply};
pub(crate) use effect::{Effect, is_slow, prepare};
pub use seating::PlayerChoice;
pub(crate) use seating::{add_namesake, choose_player, seat_players};
pub use seen::Seen;
pub use summary::MatchSummary;
pub(crate) use summary::awaits_confirmation;
