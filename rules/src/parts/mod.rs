//! The parts that games are made of.

mod auction;
mod bidding;
mod board;
mod contracts;
mod duties;
mod goal;
mod melds;
mod promise;
mod roem;
mod seating;
mod settlement;
mod talon;

pub(crate) use auction::{AllPass, Auction, Schmeiss};
pub(crate) use bidding::{Bidding, Stage};
pub(crate) use board::{Board, Row, RowKind};
pub(crate) use contracts::Contracts;
pub use duties::Style;
pub(crate) use duties::{Denied, Duties, Duty, WhenVoid};
pub use goal::Direction;
pub(crate) use goal::{BergBy, Ending, Feat, Goal, GoingOut, Level, Moment, Strokes};
pub(crate) use melds::{LevelMelds, Melds, Precedence, Shape, Trickless, WhoseMelds};
pub(crate) use promise::{Doubling, Ladder, Promise};
pub(crate) use roem::Roem;
pub(crate) use seating::{NextDealer, Opening, Seating};
pub(crate) use settlement::{
    AllTricks, Contest, Counted, Doubles, Failure, Pot, Rounding, RowScore, Settlement, Stakes,
    Tie, Written,
};
pub(crate) use talon::{OddCard, SetAsideGoesTo, Talon};
