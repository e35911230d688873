//! The match as a fold over its ledger.
#![allow(clippy::unwrap_used)]

mod accounts;
mod boards;
mod corrections;
mod dealers;
mod disputes;
mod free;
mod goals;
mod going_out;
mod paper;
mod properties;
mod rounds;
mod steps;
mod stored;
mod strokes;
mod table;
mod witnesses;
