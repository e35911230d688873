//! Disputes: opening one, ruling on it, who may, and what waits for a ruling.

pub mod cases;
pub mod docket;
pub mod referee;
