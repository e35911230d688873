//! Looking after the database: what has expired, restores, and whether it adds up.

pub mod check;
pub mod housekeeping;
pub mod jobs;
pub mod readiness;
pub(crate) mod restores;
