//! Rulings: how a dispute ends, and what that does to the score.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::dispute::still_open;
use super::overlay::overlay;
use super::{Author, Decision, Dispute, Event, Judge, Match, Rejection, limits};
use crate::{FindingCode, Forfeit, Report, Round, ScoredRound, Seat, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RulingKind {
    /// The round stands.
    Uphold,
    /// The round is replaced by `round`.
    Correct,
    /// The round is struck, and the table deals another.
    Strike,
    /// The round is forfeited by `seat`.
    Forfeit,
    /// The round stands, and `points` come off the total of `seat`'s side.
    Penalty,
}

/// A referee's decision on a dispute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuling {
    pub decision: RulingKind,
    #[schema(example = "The spade in trick 4 proves the renege in trick 1.")]
    pub reason: String,
    /// With `correct`: the round as it should have been written. With `forfeit` of the deal being
    /// played: its contract, where neither its steps nor the evidence tell it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    /// With `correct` on a paper sheet, in place of `round`: the totals, by side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub totals: Option<Vec<i32>>,
    /// With `forfeit` and `penalty`: the offender.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    /// With `penalty`: the points to take off. A negative number gives back points that an earlier
    /// penalty on this round took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<i32>,
}

/// How a dispute was settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Ruling {
    pub decision: RulingKind,
    pub reason: String,
    /// Absent where the ruling was stored without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judge: Option<Judge>,
}

/// Points that a ruling took off a side's total, or added where the lowest wins. They are no part
/// of any round's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Penalty {
    pub dispute: u32,
    /// The number of the round at which they come off.
    pub round: u32,
    pub side: u8,
    /// Negative where points were given back.
    #[schema(example = 50)]
    pub points: i32,
}

impl Match {
    /// Settles a dispute.
    pub fn rule(&self, id: u32, ruling: NewRuling, by: &Author) -> Result<Decision, Rejection> {
        let dispute = self.dispute(id)?;
        let reason = limits::reason(&ruling.reason)?;
        ruling.check_fields(self.is_on_paper(dispute.round), dispute.written.is_none())?;
        if self.repeats_ruling(dispute, &ruling) {
            return Ok(Decision::on_dispute(dispute.round, id, Vec::new()));
        }
        still_open(dispute)?;
        let (number, why) = (dispute.round, Some(reason.clone()));
        // Its replay may be on the sheet already, and the deal would count twice.
        let rewrites = matches!(ruling.decision, RulingKind::Correct | RulingKind::Forfeit);
        if rewrites && self.row(number).is_ok_and(|row| row.struck) {
            let text = text!("ledger-round-struck", number = number);
            return Err(Rejection::conflict("round_struck", text));
        }
        let effect = match (&ruling.round, ruling.seat, ruling.points) {
            _ if self.is_on_paper(number) => self.settling_the_sheet(&ruling, &reason)?,
            _ if number == self.next_round() => {
                self.settling_the_deal(dispute, &ruling, &reason)?
            }
            (Some(round), None, _) => {
                self.correction(number, round.clone(), why).map_err(|bad| bad.under("/round"))?
            }
            (_, Some(seat), Some(points)) => Some(self.penalty(dispute, seat, points)?),
            (_, Some(seat), _) => {
                self.correction(number, self.forfeit(dispute, seat, &reason)?, why)?
            }
            _ if ruling.decision == RulingKind::Strike => self.striking(number, why)?,
            _ => None,
        };
        let judge = by.as_judge_of(dispute);
        let ruled = Event::DisputeRuled { dispute: id, decision: ruling.decision, reason, judge };
        Ok(Decision::on_dispute(number, id, [ruled].into_iter().chain(effect).collect()))
    }

    /// The penalties that count: none of those that lie after the match's end.
    pub fn penalties(&self) -> Vec<Penalty> {
        let counts = |one: &&Penalty| self.row(one.round).is_ok_and(|row| row.before.end.is_none());
        self.penalties.iter().filter(|one| self.rounds_count() && counts(one)).copied().collect()
    }

    /// Whether a referee has ruled on this round.
    pub fn ruled(&self, number: u32) -> bool {
        self.disputes_on(number).any(|dispute| !dispute.is_open())
    }

    fn repeats_ruling(&self, dispute: &Dispute, again: &NewRuling) -> bool {
        let Some(ruling) = &dispute.ruling else { return false };
        let row = self.row(dispute.round).into_iter();
        let mut versions = row.flat_map(|row| row.earlier.iter().chain([&row.round]));
        let same_effect = match (&again.round, again.seat, again.points) {
            _ if again.totals.is_some() => again.totals.as_deref() == Some(self.totals()),
            (Some(round), None, _) => {
                // A ruling on the running deal writes it, with the steps that it had.
                dispute.written.is_none() || versions.any(|version| version.entered == *round)
            }
            (_, Some(seat), Some(points)) => self.penalties.iter().any(|one| {
                (one.dispute, one.side, one.points) == (dispute.id, self.game.side_of(seat), points)
            }),
            (_, Some(seat), _) => {
                versions.any(|one| one.forfeit.as_ref().is_some_and(|given| given.seat == seat))
            }
            _ => true,
        };
        same_effect && ruling.decision == again.decision && ruling.reason == again.reason.trim()
    }

    /// The round's contract and Bela, ended on this seat's offence.
    fn forfeit(&self, dispute: &Dispute, seat: Seat, reason: &str) -> Result<Round, Rejection> {
        self.check_seat(seat)?;
        let record = &self.row(dispute.round)?.round;
        let bela = record.bela.filter(|_| !self.disproves_bela(dispute, record));
        // Where the accounts differ, the ruling believes the one that accuses this seat.
        let apart = dispute.accounts.iter().filter_map(|account| account.report.as_ref());
        let accuses = |report: &&Report| report.findings.iter().any(|one| one.seat == Some(seat));
        let report = apart.chain([&dispute.report]).find(accuses).unwrap_or(&dispute.report);
        Ok(Round {
            dealer: record.entered.dealer,
            bela,
            more_bela: bela.and(record.more_bela.clone()),
            forfeit: Some(Forfeit { seat, reason: reason.to_owned() }),
            kept_points: self.game.kept_by(seat, &report.findings, &report.tricks),
            ..record.contract()
        })
    }

    /// Asked afresh: the round may have changed since the report, and evidence that is judged apart
    /// from the record was never held against its Bela.
    fn disproves_bela(&self, dispute: &Dispute, record: &ScoredRound) -> bool {
        let claim = Round { bela: record.bela, trump: record.trump, ..Round::default() };
        let with_claim = |story: &Round| overlay(&self.game, story, &claim).round;
        let mut stories: Vec<_> = dispute.stories().iter().map(with_claim).collect();
        if stories.is_empty() {
            stories.push(claim);
        }
        let weighed = self.weigh(dispute.round, &stories);
        let mut findings = weighed.iter().flat_map(|(report, _)| &report.findings);
        findings
            .any(|finding| finding.code == FindingCode::FalseBela && finding.seat == record.bela)
    }

    pub(super) fn penalty(
        &self,
        dispute: &Dispute,
        seat: Seat,
        points: i32,
    ) -> Result<Event, Rejection> {
        self.check_seat(seat)?;
        let (number, side) = (dispute.round, self.game.side_of(seat));
        let earlier = self.penalties.iter().filter(|one| (one.round, one.side) == (number, side));
        let taken: i32 = earlier.map(|one| one.points).sum();
        if points == 0 || !(-taken..=limits::PENALTY_POINTS).contains(&points) {
            let fault =
                text!("ledger-penalty-range", limit = limits::PENALTY_POINTS, taken = taken);
            return Err(Rejection::invalid("/points", fault));
        }
        Ok(Event::PenaltyGiven { dispute: dispute.id, number, side, points })
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<(), Rejection> {
        if seat < self.game.seats() {
            return Ok(());
        }
        let fault = text!("ledger-no-seat", seat = seat, last = self.game.seats() - 1);
        Err(Rejection::invalid("/seat", fault))
    }
}

impl NewRuling {
    /// Each decision has its own fields, and no others.
    fn check_fields(&self, on_paper: bool, is_unwritten: bool) -> Result<(), Rejection> {
        use RulingKind::{Correct, Forfeit, Penalty};
        let corrects = self.decision == Correct;
        let gives_the_contract = self.decision == Forfeit && is_unwritten && self.round.is_some();
        let fields = [
            ("round", self.round.is_some(), corrects && !on_paper || gives_the_contract),
            ("totals", self.totals.is_some(), corrects && on_paper),
            ("seat", self.seat.is_some(), matches!(self.decision, Forfeit | Penalty)),
            ("points", self.points.is_some(), self.decision == Penalty),
        ];
        let Some((field, given, _)) = fields.into_iter().find(|(_, given, due)| given != due)
        else {
            return Ok(());
        };
        let message = if given { "ledger-ruling-takes-no" } else { "ledger-ruling-needs" };
        Err(Rejection::invalid(&format!("/{field}"), text!(message, field = field)))
    }
}
