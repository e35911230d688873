//! Looking after the database: what a release left behind, what has expired, and whether it adds up.

pub mod check;
pub mod housekeeping;
pub(crate) mod kept_replies;
pub(crate) mod restores;
