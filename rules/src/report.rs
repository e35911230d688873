//! What the referee says of a round, finished or in progress.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::named::Named;
use crate::parts::Duty;
use crate::text::{Localize, Text, Wording};
use crate::{Bid, Card, IrregularityKind, Line, Note, Outcome, PlayedTrick, Round, Trick, Trump};

/// The referee's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    pub verdict: Verdict,
    /// Bids first, then cards in order of play, then claims and sums.
    pub findings: Vec<Finding>,
    /// What would be a fault if the piles lie as they were played, or under a style that nobody
    /// chose. They accuse nobody. The first answer of the `question` proves them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspicions: Vec<Finding>,
    pub tricks: Vec<PlayedTrick>,
    /// By side: the worth of its pile without the last trick, where the piles show it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub card_points: Vec<Option<i32>>,
    /// Whose melds count, in a round that has no `score` yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meld_contest: Option<MeldContest>,
    /// How the round ended, where the evidence settles it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The score as played, by side, where the evidence settles it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Vec<i32>>,
    /// The reasons for `score`.
    pub lines: Vec<Line>,
    /// The fields whose claims the evidence cannot test, such as `bela` or `claimed_score`.
    pub unchecked: Vec<Cow<'static, str>>,
    /// What further evidence would settle the rest. Each `code` is the field to add.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needed: Vec<Note>,
    /// The first of `needed`, where that is a question with a few possible answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
}

impl Report {
    /// The `code` under `needed` for piles that no order of play gives.
    pub(crate) const PILES_FIT_NO_DEAL: &str = "piles_in_order";
}

/// The question to the table that is likeliest to settle the matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Question {
    pub text: Text,
    /// Those that the evidence leaves possible.
    pub answers: Vec<Answer>,
    /// The tricks that it is about, as they lie in the piles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tricks: Vec<Trick>,
}

impl Question {
    pub(crate) fn new(text: Text, answers: Vec<Answer>) -> Self {
        Self { text, answers, tricks: Vec::new() }
    }
}

/// Whose meld is higher, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct MeldContest {
    /// The side with the best meld. Absent where they are level, all count, or more is needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<u8>,
    /// What would decide it: more of the `melds`, or the `trump`, `leader` or `declarer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Cow<'static, str>>,
    pub text: Text,
}

/// What the table may say to a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Answer {
    pub text: Text,
    /// Put these fields in place of the round's and ask again, or add them to the dispute.
    pub evidence: Round,
}

/// `fault` is proved whatever the gaps held. `clean` has every trick, and nothing wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Clean,
    Fault,
    Undecided,
}

impl Verdict {
    pub fn as_str(self) -> &'static str {
        ["clean", "fault", "undecided"][self as usize]
    }
}

/// One proved fault. It names a seat only where that seat is certainly the one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Finding {
    pub code: FindingCode,
    /// The trick, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<u8>,
    /// Who is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    /// Where partners play and the seat is not certain: the side that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<u8>,
    /// The card at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// The cards known to be held that meet every duty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal: Option<Vec<Card>>,
    /// The card that proves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// Of a `wrong_score`: `last_trick_forgotten`, `last_trick_misplaced`, `bela_forgotten`,
    /// `melds_forgotten`, `all_tricks_forgotten`, `multiplier_forgotten`, `sides_swapped` or
    /// `failure_not_applied`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Cow<'static, str>>,
    /// Of an irregularity: what this table's rules do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<Remedy>,
    /// Where the fault is, as a JSON pointer into the round.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schema(example = "/tricks/2/cards/1")]
    pub pointer: String,
    /// An id that the game's description explains.
    pub rule: Cow<'static, str>,
    pub text: Text,
}

/// What kind of fault a finding is. `contradicts_record` occurs only in a dispute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FindingCode {
    MustFollowSuit,
    MustTrump,
    MustOvertrump,
    MustNotUndertrump,
    MustBeat,
    WrongLeader,
    WrongOpeningCard,
    DuplicateCard,
    CardNotHeld,
    FalseMeld,
    FalseBela,
    IllegalBid,
    WrongCount,
    WrongScore,
    NoLegalPlay,
    Misdeal,
    OutOfTurn,
    ExposedCard,
    MissingCard,
    FalseClaim,
    LookedAtTricks,
    TableTalk,
    ContradictsRecord,
}

impl From<Duty> for FindingCode {
    fn from(duty: Duty) -> Self {
        match duty {
            Duty::FollowSuit => Self::MustFollowSuit,
            Duty::Trump => Self::MustTrump,
            Duty::Overtrump => Self::MustOvertrump,
            Duty::NotUndertrump => Self::MustNotUndertrump,
            Duty::Beat => Self::MustBeat,
        }
    }
}

impl From<IrregularityKind> for FindingCode {
    fn from(kind: IrregularityKind) -> Self {
        match kind {
            IrregularityKind::Misdeal => Self::Misdeal,
            IrregularityKind::OutOfTurn => Self::OutOfTurn,
            IrregularityKind::ExposedCard => Self::ExposedCard,
            IrregularityKind::MissingCard => Self::MissingCard,
            IrregularityKind::FalseClaim => Self::FalseClaim,
            IrregularityKind::LookedAtTricks => Self::LookedAtTricks,
            IrregularityKind::TableTalk => Self::TableTalk,
        }
    }
}

impl Finding {
    /// Whether two hearings have found the same thing, however each proves it.
    pub(crate) fn is_about_the_same(&self, other: &Self) -> bool {
        let is_a_renege = |one: &Self| Duty::ALL.map(FindingCode::from).contains(&one.code);
        (self.seat, self.side, self.card) == (other.seat, other.side, other.card)
            && (self.code == other.code || is_a_renege(self) && is_a_renege(other))
    }

    pub(crate) fn is_about_a_sum(&self) -> bool {
        matches!(self.code, FindingCode::WrongCount | FindingCode::WrongScore)
    }

    pub(crate) fn new(
        code: FindingCode,
        rule: &'static str,
        pointer: impl Into<String>,
        text: Text,
    ) -> Self {
        Self {
            code,
            trick: None,
            seat: None,
            side: None,
            card: None,
            legal: None,
            proof: None,
            explanation: None,
            remedy: None,
            pointer: pointer.into(),
            rule: rule.into(),
            text,
        }
    }
}

/// The card back in its hand, a new deal by the same dealer, a forfeit by the finding's `seat`, a
/// warning, or the remaining tricks to that seat's opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    TakeBack,
    Redeal,
    Forfeit,
    Warning,
    LoseTheRest,
}

impl Named for Remedy {
    const VALUES: &[Self] =
        &[Self::TakeBack, Self::Redeal, Self::Forfeit, Self::Warning, Self::LoseTheRest];
    const NAMES: &[&str] = &["take_back", "redeal", "forfeit", "warning", "lose_the_rest"];

    fn place(self) -> usize {
        self as usize
    }
}

/// A card that proves a finding, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Proof {
    pub card: Card,
    pub source: ProofSource,
    /// The trick in which it fell, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<u8>,
}

/// The evidence that places a card: it was played, shown or announced, or no other was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ProofSource {
    Tricks,
    Hands,
    Melds,
    Bela,
    Elimination,
}

/// Where a round in progress stands, and what may come next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Turn {
    pub phase: Phase,
    /// Whose turn it is. Absent when the round is over, or when a card decides who opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    /// The calls allowed now, each ready to be sent.
    pub calls: Vec<Bid>,
    /// Whether a meld may be announced now.
    pub melds_allowed: bool,
    /// The cards that may be played now, as far as the hands are known.
    pub cards: Vec<Card>,
    /// The trick in progress, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<u8>,
    /// The declarer's seat, once it is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declarer: Option<u8>,
    /// The contract, once it is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    /// The highest bid so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks_bid: Option<u8>,
    /// The highest bid of points so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points_bid: Option<i32>,
    /// With `points_bid`: how often it is doubled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubled: Option<u8>,
    /// Coiffeur: the row that is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u8>,
    /// The tricks so far.
    pub tricks: Vec<PlayedTrick>,
    /// The faults proved so far.
    pub findings: Vec<Finding>,
}

/// How far a round has come. `played` and `passed` rounds are ready to be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Bidding,
    Playing,
    Played,
    Passed,
}

impl Localize for Report {
    fn localize(&mut self, wording: Wording) {
        self.findings.localize(wording);
        self.suspicions.localize(wording);
        self.meld_contest.iter_mut().for_each(|contest| contest.text.localize(wording));
        self.lines.localize(wording);
        self.needed.localize(wording);
        if let Some(Question { text, answers, .. }) = &mut self.question {
            text.localize(wording);
            answers.iter_mut().for_each(|answer| answer.text.localize(wording));
        }
    }
}

impl Localize for Finding {
    fn localize(&mut self, wording: Wording) {
        self.text.localize(wording);
    }
}

impl Localize for Turn {
    fn localize(&mut self, wording: Wording) {
        self.findings.localize(wording);
    }
}
