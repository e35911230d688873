//! Clubs: members, players, history and standings.

mod access;

pub use access::{ClubRight, open_club};
