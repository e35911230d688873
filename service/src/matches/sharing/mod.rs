//! Letting others into a match: to score by a code, or to watch by a link.

pub mod handover;
pub mod join;
pub mod members;
pub mod watch;
