//! The draw and the ranking of a card tournament. No I/O and no clock.
//!
//! ```
//! use jasskeeper_tournament::{Draw, Format, Method};
//!
//! let present: Vec<u32> = (1..=9).collect();
//! let draw = Draw {
//!     format: Format::DrawnPartners,
//!     present: &present,
//!     earlier: &[],
//!     method: Method::Lot { sessions_left: 4 },
//!     seed: 1884,
//! };
//! let seating = draw.seat();
//! assert_eq!((seating.tables.len(), seating.sitting_out.len()), (2, 1));
//! ```

mod draw;
mod league;
mod ranking;
mod season;
mod seating;

pub use draw::{Draw, Method};
pub use league::{league_length, league_session};
pub use ranking::{
    Criterion, Outing, RankBy, RankingRules, Scorecard, SessionScore, Standing, TableOutcome,
    average, rank, rank_lowest_first,
};
pub use season::{Placing, SeasonBy, SeasonScore, SeasonStanding, season};
pub use seating::{Entrant, Format, Misseated, Seating};
