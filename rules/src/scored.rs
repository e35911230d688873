//! A round that the rules have accepted, with every point's reason.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text::{Localize, Text, Wording};
use crate::{Bid, Card, Forfeit, Meld, Round, Trump};

/// What was given and derived, and the score. Lists of numbers are by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ScoredRound {
    pub outcome: Outcome,
    /// What each side writes.
    pub score: Vec<i32>,
    /// The reasons. Each side's lines add up to its score.
    pub lines: Vec<Line>,
    pub notes: Vec<Note>,
    /// The dealer's seat.
    pub dealer: u8,
    /// The card turned up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upcard: Option<Card>,
    /// The auction, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bids: Option<Vec<Bid>>,
    /// The declarer's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declarer: Option<u8>,
    /// The contract.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    /// The tricks that the declarer promised.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks_bid: Option<u8>,
    /// Without the last trick, where it is known who took that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_points: Option<Vec<i32>>,
    /// With the last trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick_points: Option<Vec<i32>>,
    /// The cards each side took, as given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piles: Option<Vec<Option<Vec<Card>>>>,
    /// The tricks, each with its winner and points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<Vec<PlayedTrick>>,
    /// A seat of the side that took the last trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_trick: Option<u8>,
    /// A seat of the side that took every trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_tricks: Option<u8>,
    /// How many tricks each side took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks_won: Option<Vec<u8>>,
    /// The seat that announced king and queen of trumps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bela: Option<u8>,
    /// The melds as announced; `lines` tell which of them scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub melds: Option<Vec<Meld>>,
    /// Each side's roem, stuk included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roem: Option<Vec<i32>>,
    /// The cards that stayed out of play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<Vec<Card>>,
    /// Their worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside_points: Option<i32>,
    /// The cards by seat as play began, as given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<Vec<Option<Vec<Option<Card>>>>>,
    /// The cards still to be drawn as play began, as given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub talon: Option<Vec<Option<Card>>>,
    /// A seat of the side that claimed the target first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub went_out: Option<u8>,
    /// The offence that ended the round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Points that a tie holds over for the next round's winner. They are not in `score`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub carried: i32,
    /// Who won the round and collects points held over: one side, or level ones, the earlier
    /// seat after the dealer first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<u32>)]
    pub winners: Vec<u8>,
    /// Where a match can end in mid-deal: the score, cut into the moments in which it counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moments: Vec<Vec<i32>>,
    /// The round as it was sent. An app edits this and sends it back.
    pub entered: Round,
}

fn is_zero(points: &i32) -> bool {
    *points == 0
}

/// How the round ended. `played` belongs to a game whose declarer cannot fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Made,
    Failed,
    Tied,
    Passed,
    Forfeited,
    Played,
}

impl Outcome {
    pub fn as_str(self) -> &'static str {
        ["made", "failed", "tied", "passed", "forfeited", "played"][self as usize]
    }
}

/// Points and their reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ScoreLine)]
pub struct Line {
    pub side: u8,
    /// Such as `card_points`, `last_trick`, `bela`, `meld` or `declarer_failed`.
    #[schema(example = "bela")]
    pub kind: Cow<'static, str>,
    #[schema(example = 20)]
    pub points: i32,
    /// An id that the game's description explains.
    #[schema(example = "bela")]
    pub rule: Cow<'static, str>,
    pub text: Text,
}

/// Something that the table should know, and that changes no score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Note {
    #[schema(example = "house_rule_decides")]
    pub code: Cow<'static, str>,
    pub text: Text,
}

impl Note {
    pub fn new(code: &'static str, text: Text) -> Self {
        Self { code: code.into(), text }
    }
}

/// A trick replayed. What the evidence leaves open is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PlayedTrick {
    /// The seat that led.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<u8>,
    /// The cards as played. A report does not repeat them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Option<Card>>>,
    /// The seat that took it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u8>,
    /// With the bonus for the last trick, and without a multiplier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i32>,
    /// Klaverjas: the roem that lies in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roem: Option<i32>,
}

impl Localize for ScoredRound {
    fn localize(&mut self, wording: Wording) {
        self.lines.localize(wording);
        self.notes.localize(wording);
    }
}

impl Localize for Line {
    fn localize(&mut self, wording: Wording) {
        self.text.localize(wording);
    }
}

impl Localize for Note {
    fn localize(&mut self, wording: Wording) {
        self.text.localize(wording);
    }
}
