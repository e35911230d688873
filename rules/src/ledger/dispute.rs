//! Disputes: a player's objection to a round, its evidence, and the referee's report on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::state::index;
use super::{Decision, Event, FinalTotals, Match, Rejection, Ruling, Testimony, limits};
use crate::text::{Localize, Wording};
use crate::{Report, Round, ScoredRound, text};

/// An objection to a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDispute {
    #[schema(example = "Daan trumped the first trick although he had a spade.")]
    pub reason: String,
    /// What the table remembers of the round. It may have gaps, and may contradict the record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Round>,
}

/// A piece of one person's account of a disputed round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    pub evidence: Round,
    /// Where it comes from, or what it is meant to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// A disputed round, and what became of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Dispute {
    /// Counts from 1 within the match.
    #[schema(example = 1)]
    pub id: u32,
    /// The number of the round.
    #[schema(example = 3)]
    pub round: u32,
    pub status: DisputeStatus,
    pub reason: String,
    /// The account that opened it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The round as it stood when the dispute was opened, or was first written while it was open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<ScoredRound>)]
    pub written: Option<Arc<ScoredRound>>,
    /// Of a dispute on a paper sheet: its result when the dispute was opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written_totals: Option<FinalTotals>,
    /// The evidence as it came in, each piece with its author, to recognise one that is sent again.
    #[serde(skip)]
    pub(super) pieces: Vec<(Option<String>, Evidence)>,
    /// The evidence, by author.
    #[serde(default)]
    pub accounts: Vec<Testimony>,
    /// The referee on the record and all the evidence, when the last of it came in. Where the
    /// accounts differ, it has only what holds under all of them.
    pub report: Report,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    /// Rulings that a review has set aside, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<Ruling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DisputeStatus {
    Open,
    Ruled,
}

impl Dispute {
    pub fn is_open(&self) -> bool {
        self.status == DisputeStatus::Open
    }
}

impl Localize for Dispute {
    fn localize(&mut self, wording: Wording) {
        self.report.localize(wording);
        self.accounts.iter_mut().for_each(|account| account.report.localize(wording));
        self.written.iter_mut().for_each(|round| Arc::make_mut(round).localize(wording));
    }
}

impl Match {
    /// Opens a dispute on a round, on the deal that is being played, or on a paper sheet. The same
    /// objection again, while it is open, is a repeat.
    pub fn open_dispute(&self, number: u32, new: NewDispute) -> Result<Decision, Rejection> {
        self.open_dispute_as(number, None, new)
    }

    /// [`Self::open_dispute`] by an author, whose account its evidence is.
    pub fn open_dispute_as(
        &self,
        number: u32,
        author: Option<&str>,
        new: NewDispute,
    ) -> Result<Decision, Rejection> {
        if !self.is_running(number) && !self.is_on_paper(number) {
            self.row(number)?;
        }
        let reason = limits::reason(&new.reason)?;
        let same = |other: &&Dispute| {
            (other.is_open() && other.round == number && other.reason == reason)
                && (new.evidence.iter())
                    .all(|round| other.pieces.iter().any(|(_, one)| one.evidence == *round))
        };
        if let Some(earlier) = self.disputes().find(same) {
            return Ok(Decision::on_dispute(number, earlier.id, Vec::new()));
        }
        limits::room(self.disputes.len(), limits::DISPUTES, "ledger-limit-disputes")?;
        self.room_for_an_event()?;
        let report = self.report(number, new.evidence.iter())?;
        let dispute = self.disputes.last().map_or(1, |last| last.id + 1);
        let (evidence, report) = (new.evidence.map(Box::new), Box::new(report));
        let author = author.map(Into::into);
        let event = Event::DisputeOpened { dispute, number, reason, evidence, report, author };
        Ok(Decision::on_dispute(number, dispute, vec![event]))
    }

    /// [`Self::testify`] without an author: all such evidence is one account.
    pub fn add_evidence(&self, id: u32, new: Evidence) -> Result<Decision, Rejection> {
        self.testify(id, None, new, false)
    }

    /// Every dispute, open or ruled, oldest first.
    pub fn disputes(&self) -> impl Iterator<Item = &Dispute> {
        self.disputes.iter().map(AsRef::as_ref)
    }

    pub fn dispute(&self, id: u32) -> Result<&Dispute, Rejection> {
        let found = index(id).and_then(|index| self.disputes.get(index)).map(AsRef::as_ref);
        found.ok_or_else(|| Rejection::NotFound(text!("ledger-no-dispute", id = id)))
    }

    /// Whether any dispute waits for a ruling.
    pub fn disputed(&self) -> bool {
        self.disputes().any(Dispute::is_open)
    }
}

pub(super) fn still_open(dispute: &Dispute) -> Result<(), Rejection> {
    if dispute.is_open() {
        return Ok(());
    }
    Err(Rejection::conflict("dispute_ruled", text!("ledger-dispute-ruled", id = dispute.id)))
}
