//! A round that the rules have accepted, with every point's reason.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::with_round_fields;
use crate::text::{Localize, Text, Wording};
use crate::{Bid, Card, Forfeit, Irregularity, Meld, Recalled, Round, Style, Trump};

macro_rules! scored_round {
    ($($(#[$about:meta])* $name:ident: $entered:ty => $scored:ty, $source:ident, $field:expr;)+) => {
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
            $(
                $(#[$about])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $name: Option<$scored>,
            )+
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
            /// The side that wins the match with this round, whatever the totals.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub wins_match: Option<u8>,
            /// The round as it was sent. An app edits this and sends it back.
            pub entered: Round,
        }

        impl ScoredRound {
            /// The fields that stay as they were given, and nothing else yet.
            pub(crate) fn repeating(round: &Round, outcome: Outcome, dealer: u8) -> Self {
                Self {
                    outcome,
                    score: Vec::new(),
                    lines: Vec::new(),
                    notes: Vec::new(),
                    dealer,
                    $($name: scored_round!($source round.$name),)+
                    carried: 0,
                    winners: Vec::new(),
                    moments: Vec::new(),
                    wins_match: None,
                    entered: round.clone(),
                }
            }
        }
    };
    (as_given $value:expr) => { Clone::clone(&$value) };
    (derived $value:expr) => { None };
}
with_round_fields!(scored_round);

impl ScoredRound {
    /// Every seat that announced king and queen of trumps, once for each pair.
    pub fn belas(&self) -> impl Iterator<Item = u8> {
        self.entered.belas()
    }

    /// Who played what, for how much, as a round with nothing else in it.
    pub fn contract(&self) -> Round {
        Round {
            declarer: self.declarer,
            trump: self.trump,
            tricks_bid: self.tricks_bid,
            points_bid: self.points_bid,
            doubled: self.doubled,
            row: self.row,
            predictions: self
                .predictions
                .as_ref()
                .map(|all| all.iter().copied().map(Some).collect()),
            ..Round::default()
        }
    }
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
