//! For a phone that was offline: its queue up, and everyone's changes down.

mod actions;
pub mod changes;
pub mod queue;
