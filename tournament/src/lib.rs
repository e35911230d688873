//! The draws and the rankings of card tournaments, their stages and series. No I/O and no clock.
//!
//! ```
//! use jasskeeper_tournament::{Draw, Format, Method};
//!
//! let present: Vec<u32> = (1..=9).collect();
//! let draw = Draw {
//!     format: Format::DrawnPartners,
//!     present: &present,
//!     earlier: &[],
//!     kept: &[],
//!     method: Method::Lot { sessions_left: 4 },
//!     seed: 1884,
//! };
//! let seating = draw.seat();
//! assert_eq!((seating.tables.len(), seating.sitting_out.len()), (2, 1));
//! ```

mod draw;
mod knockout;
mod league;
mod order;
mod pools;
mod ranking;
mod seating;
mod series;
mod stages;

pub use draw::{Draw, Method};
pub use knockout::{Bout, Knockout, KnockoutDraw, KnockoutPlaces, KnockoutRules, Round};
pub use league::{league_length, league_session, pools_session};
pub use pools::{Seed, by_lot, deal_pools};
pub use ranking::{
    AbsencePoints, Criterion, MatchPoints, Outing, RankBy, Ranking, RankingRules, Scorecard,
    SessionScore, Standing, TableOutcome, average,
};
pub use seating::{Entrant, Format, Misseated, Seating};
pub use series::{
    Part, Placing, Presence, SeasonBy, SeasonOrder, SeriesRules, SeriesScore, SeriesStanding,
    SeriesTieBreak, Tally, WHOLE,
};
pub use stages::{
    EventPlace, Finisher, LevelAtTheCut, Quota, Selection, StageResult, event_ranking,
};
