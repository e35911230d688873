//! A club's tournament evenings.
//!
//! The `tournament` crate draws and ranks. Each table is an ordinary match, and the ranking is
//! worked out from those matches whenever it is read, so a correction needs no step here.

pub mod archive;
pub mod board;
pub mod closing;
mod draw;
pub mod entrants;
pub(crate) mod evening;
pub mod penalties;
pub(crate) mod points;
pub mod presets;
pub mod published;
pub mod ranking;
pub mod season;
pub mod sessions;
pub mod settings;
pub mod substitutes;
mod tables;
mod terms;
mod view;
pub mod walkovers;

pub use draw::SessionDraw;
pub(crate) use substitutes::follow_the_seats;
pub(crate) use tables::{TablePlace, check_sheet};
pub use view::{SessionView, TournamentView};
