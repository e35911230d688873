//! A club's tournaments, their stages, and the series over them.
//!
//! The `tournament` crate draws and ranks. Each table is an ordinary match, and the ranking is
//! worked out from those matches whenever it is read, so a correction needs no step here.

pub mod archive;
pub mod board;
pub mod closing;
mod current;
mod draw;
pub mod entrants;
pub(crate) mod evening;
mod explain;
pub mod latest_draws;
pub mod marks;
mod meetings;
pub mod penalties;
pub(crate) mod points;
pub mod presets;
pub mod published;
mod qualifying;
pub mod ranking;
mod schedule;
pub mod season;
pub mod series;
pub mod sessions;
pub mod settings;
pub mod sign_up;
pub mod stages;
pub mod substitutes;
pub mod table_changes;
mod tables;
mod terms;
mod view;
pub mod walkovers;

pub use draw::SessionDraw;
pub(crate) use substitutes::follow_the_seats;
pub(crate) use tables::TableMove;
pub(crate) use tables::{TablePlace, check_sheet};
pub use view::{SessionView, TournamentView};
