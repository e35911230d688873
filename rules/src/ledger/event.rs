//! The events of a ledger. They are stored for ever: a variant or a field may be added, and none
//! is ever renamed or removed.

use std::mem;
use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Amendment, Judge, RefereeChange, RulingKind, Step};
use crate::text::{Localize, Wording};
use crate::{Options, Report, Round, ScoredRound};

/// What a match is played by. Nothing in it changes after the first event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MatchSetup)]
pub struct Setup {
    #[schema(example = "klaberjass")]
    pub game: String,
    /// The number of players.
    pub seats: u8,
    pub options: Options,
    pub first_dealer: u8,
}

/// One thing that happened in a match. `number` is always the number of a round.
// In the phone's engine `lean` reads the tag, with far less code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(jasskeeper_engine), serde(tag = "type"))]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchEvent)]
pub enum Event {
    /// The first event of every ledger, with the complete options.
    #[schema(title = "MatchCreated")]
    MatchCreated(Setup),
    /// A bid, meld or play of the round in progress.
    #[schema(title = "StepRecorded")]
    StepRecorded { number: u32, dealer: u8, step: Arc<Step> },
    /// Step `from` and those after it were taken back.
    #[schema(title = "StepsUndone")]
    StepsUndone { number: u32, from: u32 },
    /// A round was written down, with its own score lines.
    #[schema(title = "RoundRecorded")]
    RoundRecorded {
        number: u32,
        round: Arc<ScoredRound>,
        /// The round's `went_out` fell short of the target when it was entered.
        #[serde(default, skip_serializing_if = "Not::not")]
        false_claim: bool,
    },
    /// A round was replaced whole. A struck round counts again.
    #[schema(title = "RoundCorrected")]
    RoundCorrected {
        number: u32,
        round: Arc<ScoredRound>,
        previous: Arc<ScoredRound>,
        #[serde(default, skip_serializing_if = "Not::not")]
        false_claim: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// A round no longer counts.
    #[schema(title = "RoundStruck")]
    RoundStruck {
        number: u32,
        previous: Arc<ScoredRound>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// The result of a match whose rounds are not known; with `previous`, a correction of it.
    #[schema(title = "TotalsEntered")]
    TotalsEntered {
        totals: Vec<i32>,
        /// Absent in a draw.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        winner: Option<u8>,
        /// By side, the deals in which it took all tricks; absent where there are none.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        all_tricks: Vec<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        previous: Option<Vec<i32>>,
        /// The match came from a sheet before its end, and goes on from these totals.
        #[serde(default, skip_serializing_if = "Not::not")]
        unfinished: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    /// The table stopped before the match was decided, or its result was voided.
    #[schema(title = "MatchAbandoned")]
    MatchAbandoned,
    /// An abandoned match goes on.
    #[schema(title = "MatchResumed")]
    MatchResumed,
    /// Its day, a player or a name was corrected.
    #[schema(title = "MatchAmended")]
    MatchAmended(Amendment),
    /// The result will count only once it is confirmed, or entered anew.
    #[schema(title = "ConfirmationAsked")]
    ConfirmationAsked,
    /// The result counts.
    #[schema(title = "ResultConfirmed")]
    ResultConfirmed,
    /// A player disputes a round.
    #[schema(title = "DisputeOpened")]
    DisputeOpened {
        dispute: u32,
        number: u32,
        reason: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        evidence: Option<Box<Round>>,
        report: Box<Report>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        author: Option<String>,
    },
    /// More evidence, and the report on all of it.
    #[schema(title = "EvidenceAdded")]
    EvidenceAdded {
        dispute: u32,
        evidence: Box<Round>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        report: Box<Report>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        author: Option<String>,
        /// It takes the place of all that its author had given.
        #[serde(default, skip_serializing_if = "Not::not")]
        replaces: bool,
        /// Where the accounts differ: the report on each, in their order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        apart: Vec<Report>,
    },
    /// An author took all their evidence back; with the report on the rest.
    #[schema(title = "EvidenceWithdrawn")]
    EvidenceWithdrawn {
        dispute: u32,
        author: String,
        report: Box<Report>,
        /// Where the accounts differ: the report on each, in their order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        apart: Vec<Report>,
    },
    /// A dispute was settled. What the ruling changes follows as an event of its own.
    #[schema(title = "DisputeRuled")]
    DisputeRuled {
        dispute: u32,
        decision: RulingKind,
        reason: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        judge: Option<Judge>,
    },
    /// A review opened the dispute again. What undoes the ruling follows as an event of its own.
    #[schema(title = "RulingSetAside")]
    RulingSetAside { dispute: u32, reason: String },
    /// Points were taken off a side's total at this round, or, if negative, given back.
    #[schema(title = "PenaltyGiven")]
    PenaltyGiven { dispute: u32, number: u32, side: u8, points: i32 },
    /// The account `referee` was proposed, appointed or dismissed.
    #[schema(title = "RefereeChanged")]
    RefereeChanged {
        change: RefereeChange,
        referee: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        author: Option<String>,
    },
}

impl Event {
    /// The event's `type`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::MatchCreated(_) => "match_created",
            Self::StepRecorded { .. } => "step_recorded",
            Self::StepsUndone { .. } => "steps_undone",
            Self::RoundRecorded { .. } => "round_recorded",
            Self::RoundCorrected { .. } => "round_corrected",
            Self::RoundStruck { .. } => "round_struck",
            Self::TotalsEntered { .. } => "totals_entered",
            Self::MatchAbandoned => "match_abandoned",
            Self::MatchResumed => "match_resumed",
            Self::MatchAmended(_) => "match_amended",
            Self::ConfirmationAsked => "confirmation_asked",
            Self::ResultConfirmed => "result_confirmed",
            Self::DisputeOpened { .. } => "dispute_opened",
            Self::EvidenceAdded { .. } => "evidence_added",
            Self::EvidenceWithdrawn { .. } => "evidence_withdrawn",
            Self::DisputeRuled { .. } => "dispute_ruled",
            Self::RulingSetAside { .. } => "ruling_set_aside",
            Self::PenaltyGiven { .. } => "penalty_given",
            Self::RefereeChanged { .. } => "referee_changed",
        }
    }

    /// Whether it alters a score, an end or a player that was written down.
    pub fn alters(&self) -> bool {
        matches!(
            self,
            Self::RoundCorrected { .. }
                | Self::RoundStruck { .. }
                | Self::TotalsEntered { previous: Some(_), .. }
                | Self::MatchAbandoned
                | Self::MatchResumed
                | Self::PenaltyGiven { .. }
        ) || matches!(self, Self::MatchAmended(amendment) if amendment.played_at.is_none() && !amendment.into_club || !amendment.reseated.is_empty())
    }

    /// Whether it alters, amends, rules or confirms, where the others only tell the story of the play.
    pub fn is_remarkable(&self) -> bool {
        self.alters()
            || matches!(
                self,
                Self::MatchAmended(_)
                    | Self::DisputeRuled { .. }
                    | Self::RulingSetAside { .. }
                    | Self::ConfirmationAsked
                    | Self::ResultConfirmed
                    | Self::RefereeChanged { change: RefereeChange::Dismissed, .. }
            )
    }

    /// The author or judge that the event names.
    pub fn signer_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::DisputeOpened { author, .. }
            | Self::EvidenceAdded { author, .. }
            | Self::RefereeChanged { author, .. } => author.as_mut(),
            Self::EvidenceWithdrawn { author, .. } => Some(author),
            Self::DisputeRuled { judge, .. } => judge.as_mut().map(|judge| &mut judge.account),
            _ => None,
        }
    }

    /// Takes out everything that a person wrote, so that it can be stored apart and erased.
    pub fn take_free_text(&mut self) -> Vec<String> {
        self.free_text().into_iter().map(mem::take).collect()
    }

    /// Puts back what [`Self::take_free_text`] took. Text that was erased stays empty.
    pub fn restore_free_text(&mut self, texts: Vec<String>) {
        for (place, text) in self.free_text().into_iter().zip(texts) {
            *place = text;
        }
    }

    /// Whether the first of its free texts is a reason for the event itself. The others are the
    /// offences of forfeits, which pass from event to event with their round.
    pub fn has_own_reason(&self) -> bool {
        match self {
            Self::RoundCorrected { reason, .. }
            | Self::RoundStruck { reason, .. }
            | Self::TotalsEntered { reason, .. }
            | Self::MatchAmended(Amendment { reason, .. })
            | Self::EvidenceAdded { reason, .. } => reason.is_some(),
            Self::DisputeOpened { .. }
            | Self::DisputeRuled { .. }
            | Self::RulingSetAside { .. } => true,
            Self::MatchCreated(_)
            | Self::StepRecorded { .. }
            | Self::StepsUndone { .. }
            | Self::RoundRecorded { .. }
            | Self::MatchAbandoned
            | Self::MatchResumed
            | Self::ConfirmationAsked
            | Self::ResultConfirmed
            | Self::EvidenceWithdrawn { .. }
            | Self::RefereeChanged { .. }
            | Self::PenaltyGiven { .. } => false,
        }
    }

    /// Stored text is matched to these places by position, so a new one goes last.
    fn free_text(&mut self) -> Vec<&mut String> {
        match self {
            Self::RoundRecorded { round, .. } => scored_text(round).collect(),
            Self::RoundCorrected { round, previous, reason, .. } => {
                reason.iter_mut().chain(scored_text(round)).chain(scored_text(previous)).collect()
            }
            Self::RoundStruck { previous, reason, .. } => {
                reason.iter_mut().chain(scored_text(previous)).collect()
            }
            Self::TotalsEntered { reason, .. } | Self::MatchAmended(Amendment { reason, .. }) => {
                reason.iter_mut().collect()
            }
            Self::DisputeOpened { reason, evidence, .. } => {
                let offence = evidence.as_deref_mut().and_then(round_text);
                [reason].into_iter().chain(offence).collect()
            }
            Self::EvidenceAdded { evidence, reason, .. } => {
                reason.iter_mut().chain(round_text(evidence)).collect()
            }
            Self::DisputeRuled { reason, .. } | Self::RulingSetAside { reason, .. } => vec![reason],
            Self::MatchCreated(_)
            | Self::StepRecorded { .. }
            | Self::StepsUndone { .. }
            | Self::MatchAbandoned
            | Self::MatchResumed
            | Self::ConfirmationAsked
            | Self::ResultConfirmed
            | Self::EvidenceWithdrawn { .. }
            | Self::RefereeChanged { .. }
            | Self::PenaltyGiven { .. } => Vec::new(),
        }
    }
}

fn round_text(round: &mut Round) -> Option<&mut String> {
    Some(&mut round.forfeit.as_mut()?.reason)
}

fn scored_text(round: &mut Arc<ScoredRound>) -> impl Iterator<Item = &mut String> {
    // Only a forfeit holds text; any other round stays shared.
    let round = round.forfeit.is_some().then(|| Arc::make_mut(round));
    round.into_iter().flat_map(|round| {
        let offence = round.forfeit.as_mut().map(|forfeit| &mut forfeit.reason);
        offence.into_iter().chain(round_text(&mut round.entered))
    })
}

impl Localize for Event {
    fn localize(&mut self, wording: Wording) {
        match self {
            Self::RoundRecorded { round, .. } | Self::RoundStruck { previous: round, .. } => {
                Arc::make_mut(round).localize(wording);
            }
            Self::RoundCorrected { round, previous, .. } => {
                Arc::make_mut(round).localize(wording);
                Arc::make_mut(previous).localize(wording);
            }
            Self::DisputeOpened { report, .. } => report.localize(wording),
            Self::EvidenceAdded { report, apart, .. }
            | Self::EvidenceWithdrawn { report, apart, .. } => {
                report.localize(wording);
                apart.localize(wording);
            }
            Self::MatchCreated(_)
            | Self::StepRecorded { .. }
            | Self::StepsUndone { .. }
            | Self::TotalsEntered { .. }
            | Self::MatchAbandoned
            | Self::MatchAmended(_)
            | Self::DisputeRuled { .. }
            | Self::MatchResumed
            | Self::ConfirmationAsked
            | Self::ResultConfirmed
            | Self::RulingSetAside { .. }
            | Self::RefereeChanged { .. }
            | Self::PenaltyGiven { .. } => {}
        }
    }
}
