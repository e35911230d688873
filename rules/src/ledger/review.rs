//! Who gave a ruling, and setting one aside so that its dispute is ruled anew.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Author, Decision, Dispute, Event, Match, Rejection, RulingKind, limits};
use crate::text;

/// In what capacity someone rules. What one office has decided, no lower one changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Office {
    /// The match's owner or organiser, where no referee is appointed.
    Host,
    /// The appointed referee.
    Referee,
    /// A referee or owner of the club, from outside the table.
    Club,
}

/// Who gave a ruling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Judge {
    pub account: String,
    pub office: Office,
    /// The judge plays in the match, or keeps its score.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub at_table: bool,
}

impl Author {
    /// A referee who rules on their own objection sits at the table too.
    pub(super) fn as_judge_of(&self, dispute: &Dispute) -> Option<Judge> {
        let (account, office) = (self.account.clone()?, self.office?);
        let objects = office == Office::Referee && dispute.author == self.account;
        Some(Judge { account, office, at_table: self.is_party || objects })
    }
}

impl Match {
    /// Sets a ruling aside and opens its dispute again. A penalty is given back, and a corrected or
    /// forfeited round is as it was written. A struck one stays so: it may have been replayed.
    pub fn review(&self, id: u32, reason: &str) -> Result<Decision, Rejection> {
        let dispute = self.dispute(id)?;
        let (number, reason) = (dispute.round, limits::reason(reason)?);
        let Some(ruling) = &dispute.ruling else {
            if dispute.set_aside.is_empty() {
                return Err(Rejection::conflict(
                    "dispute_open",
                    text!("ledger-not-ruled", id = id),
                ));
            }
            return Ok(Decision::on_dispute(number, id, Vec::new()));
        };
        let is_later =
            |other: &&Dispute| other.round == number && other.id > id && !other.is_open();
        if let Some(later) = self.disputes().find(is_later) {
            let text = text!("ledger-ruled-since", id = later.id);
            return Err(Rejection::conflict("ruled_since", text));
        }
        self.room_for_an_event()?;
        let undoing = match (ruling.decision, &dispute.written, self.charged_by(id)) {
            (.., Some((side, points))) => {
                Some(Event::PenaltyGiven { dispute: id, number, side, points: -points })
            }
            (RulingKind::Correct | RulingKind::Forfeit, Some(written), _)
                if !self.row(number)?.struck =>
            {
                self.correction(number, written.entered.clone(), Some(reason.clone()))?
            }
            (RulingKind::Correct, ..) if self.is_on_paper(number) => {
                match &dispute.written_totals {
                    Some(written) => self.rewriting_the_sheet(written.clone(), &reason)?,
                    None => None,
                }
            }
            // The ruling itself wrote the round.
            (RulingKind::Correct | RulingKind::Forfeit, None, _) => {
                self.striking(number, Some(reason.clone()))?
            }
            _ => None,
        };
        let reopened = Event::RulingSetAside { dispute: id, reason };
        Ok(Decision::on_dispute(number, id, [reopened].into_iter().chain(undoing).collect()))
    }

    /// The side and points of the dispute's penalty, unless a review has given it back.
    pub(super) fn charged_by(&self, dispute: u32) -> Option<(u8, i32)> {
        let given = || self.penalties.iter().filter(|one| one.dispute == dispute);
        let points = given().map(|one| one.points).sum();
        given().next_back().filter(|_| points != 0).map(|last| (last.side, points))
    }
}
