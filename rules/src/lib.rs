//! The games: cards, auctions, melds, play, scoring, the referee and a match's state.
//! No I/O and no clock.

pub mod text;
