//! The parts that games are made of.

mod auction;
mod duties;
mod melds;
mod roem;
mod settlement;
mod talon;

pub(crate) use auction::{AllPass, Auction, Bidding, Stage};
pub(crate) use duties::{Denied, Duties, Duty, WhenVoid};
pub(crate) use melds::{Melds, Precedence, Shape, Trickless, WhoseMelds};
pub(crate) use roem::Roem;
pub(crate) use settlement::{AllTricks, Contest, Counted, Failure, Moment, Settlement, Tie};
pub(crate) use talon::{OddCard, SetAsideGoesTo, Talon};
