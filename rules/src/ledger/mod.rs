//! A match as a pure fold over its events.
//!
//! [`Match::decide`] reads the match and answers a [`Command`] with the events to append;
//! [`Match::apply`] folds them in. The fold adds up stored score lines and never scores again, so
//! a later change to a rule rewrites no history.

mod amendment;
mod appointment;
mod board;
mod command;
mod confirmation;
mod dealer;
mod decision;
mod dispute;
mod event;
mod evidence;
pub mod limits;
mod memories;
mod overlay;
mod paper_sheet;
mod queue;
mod reenact;
mod review;
mod rounds;
mod ruling;
mod running;
mod state;
mod step;
mod steps;
mod strokes;
mod tally;
mod testimony;
mod totals;
mod view;

pub use amendment::{Amendment, Replaced};
pub use appointment::{Proposal, RefereeChange};
pub use board::{BoardCell, BoardRow};
pub use command::{Author, Command};
pub use decision::{Decision, Rejection};
pub use dispute::{Dispute, DisputeStatus, Evidence, NewDispute};
pub use event::{Event, Setup};
pub use queue::{ChangeReason, QueueAction, QueuedRequest};
pub use review::{Judge, Office};
pub use ruling::{NewRuling, Penalty, Ruling, RulingKind};
pub use state::{BrokenLedger, Match};
pub use step::{BidStep, MeldStep, Play, PlayStep, Step, StepRequest};
pub use strokes::Stroke;
pub use testimony::Testimony;
pub use totals::{FinalTotals, has_points};
pub use view::{CurrentRound, MatchRound, Status, View};
