//! Matches: who may, what the rules decide, what is appended, and how it is shown.

mod access;
mod cache;
pub mod create;
pub mod events;
pub mod ledger;
pub mod read;
pub mod rights;
pub mod rounds;
mod seating;
mod view;

pub use access::{Right, open_match};
pub use cache::{LoadedMatch, MatchCache};
pub use view::MatchView;
