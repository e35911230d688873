//! The games: cards, auctions, melds, play, scoring, the referee and a match's state.
//! No I/O and no clock.

#[doc(hidden)]
pub mod json;
pub mod ledger;
pub mod sides;
#[cfg(feature = "simulate")]
pub mod simulate;
pub mod text;

mod cards;
mod count;
mod deal;
mod describe;
mod evidence;
mod field;
mod game;
mod games;
mod named;
mod options;
mod parts;
mod referee;
mod refusal;
mod report;
mod round;
mod scored;
mod scoring;

pub use cards::{Card, Rank, Suit, Trump, UnknownWord};
pub use describe::*;
pub use evidence::{Irregularity, IrregularityKind, Noticed, Recalled};
pub use field::{FieldKind, FieldPlace};
pub use game::{Finish, Game};
pub use options::Options;
pub use parts::{Direction, Style};
pub use refusal::{Fault, Refusal};
pub use report::{
    Answer, Finding, FindingCode, MeldContest, Phase, Proof, ProofSource, Question, Remedy, Report,
    Turn, Verdict,
};
pub use round::{Bid, Call, Forfeit, Meld, MeldKind, Round, Seat, Side, Trick};
pub use scored::{Line, Note, Outcome, PlayedTrick, ScoredRound};
pub use scoring::SheetSum;
