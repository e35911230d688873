//! Evidence by author. One person's account never replaces another's: accounts that fit are
//! refereed together, and those that differ each by itself.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::dispute::still_open;
use super::overlay::overlay;
use super::{Decision, Dispute, Event, Evidence, Match, Rejection, limits, memories};
use crate::{Finding, FindingCode, Game, Note, Report, Round, Verdict, text};

/// Findings that say only that two stories cannot both be true.
const CLASHES: [FindingCode; 4] = [
    FindingCode::DuplicateCard,
    FindingCode::CardNotHeld,
    FindingCode::ContradictsRecord,
    FindingCode::NoLegalPlay,
];

/// All that one person says of a disputed round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Testimony {
    /// Absent for evidence that was stored without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The author's pieces as one round; the later prevails.
    pub evidence: Round,
    /// The reasons that came with them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    /// Only where the accounts differ: what this one would prove.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
}

impl Match {
    /// Adds to the author's account of an open dispute, or `replaces` it, and referees again.
    pub fn testify(
        &self,
        id: u32,
        author: Option<&str>,
        new: Evidence,
        replaces: bool,
    ) -> Result<Decision, Rejection> {
        let dispute = self.dispute(id)?;
        let new = Evidence { reason: limits::optional_reason(new.reason.as_deref())?, ..new };
        let own: Vec<_> = dispute.pieces_by(author).collect();
        let is_repeat = match replaces {
            true => own == [&new],
            false => own.last().is_some_and(|last| last.evidence == new.evidence),
        };
        if is_repeat {
            return Ok(Decision::on_dispute(dispute.round, id, Vec::new()));
        }
        still_open(dispute)?;
        if own.is_empty() {
            let held = dispute.accounts.len();
            limits::room(held, limits::ACCOUNTS_PER_DISPUTE, "ledger-limit-accounts")?;
        } else if !replaces {
            limits::room(own.len(), limits::EVIDENCE_PER_DISPUTE, "ledger-limit-evidence")?;
        }
        self.room_for_an_event()?;
        let mut after = dispute.clone();
        after.hear(&self.game, author, Some(new.clone()), replaces);
        let (report, apart) = self.weigh(dispute.round, &after.stories())?;
        let event = Event::EvidenceAdded {
            dispute: id,
            evidence: Box::new(new.evidence),
            reason: new.reason,
            report: Box::new(report),
            author: author.map(Into::into),
            replaces,
            apart,
        };
        Ok(Decision::on_dispute(dispute.round, id, vec![event]))
    }

    /// Takes the author's account out of an open dispute, and referees again without it.
    pub fn withdraw_evidence(&self, id: u32, author: &str) -> Result<Decision, Rejection> {
        let dispute = self.dispute(id)?;
        if dispute.pieces_by(Some(author)).next().is_none() {
            return Ok(Decision::on_dispute(dispute.round, id, Vec::new()));
        }
        still_open(dispute)?;
        self.room_for_an_event()?;
        let mut after = dispute.clone();
        after.hear(&self.game, Some(author), None, true);
        let (report, apart) = self.weigh(dispute.round, &after.stories())?;
        let (author, report) = (author.into(), Box::new(report));
        let event = Event::EvidenceWithdrawn { dispute: id, author, report, apart };
        Ok(Decision::on_dispute(dispute.round, id, vec![event]))
    }

    /// The report on all the stories, and where they differ, the one on each.
    pub(super) fn weigh(
        &self,
        number: u32,
        stories: &[Round],
    ) -> Result<(Report, Vec<Report>), Rejection> {
        if stories.len() < 2 {
            return Ok((self.report(number, stories.iter())?, Vec::new()));
        }
        let alone = stories.iter().map(|story| self.report(number, [story].into_iter()));
        let apart = alone.collect::<Result<Vec<_>, _>>()?;
        // They are heard in an order of their own, so that no report depends on who saved last.
        let mut heard: Vec<_> = stories.iter().zip(&apart).collect();
        heard.sort_by_cached_key(|(story, _)| {
            serde_json::to_value(story).map(|json| json.to_string()).ok()
        });
        let (stories, reports): (Vec<_>, Vec<_>) = heard.into_iter().unzip();
        let pooled = memories::pooled(&stories);
        match self.report(number, stories.iter().copied().chain([&pooled])) {
            Ok(together) if self.fit(&stories, &together, &reports) => Ok((together, Vec::new())),
            _ => Ok((self.under_all(number, &stories, &reports)?, apart)),
        }
    }

    /// A card in two tricks, or another trump, clashes in no one field. It shows in the report on
    /// all of them, which loses a proof or gains a contradiction.
    fn fit(&self, stories: &[&Round], together: &Report, apart: &[&Report]) -> bool {
        let agrees_with_earlier = |(at, story): (usize, &&Round)| {
            stories[..at].iter().all(|other| overlay(&self.game, other, story).clashes.is_empty())
        };
        let mut proved = apart.iter().flat_map(|report| &report.findings);
        let mut clashes = together.findings.iter().filter(|one| CLASHES.contains(&one.code));
        let is_denied = |one| {
            stories.iter().zip(apart).any(|(story, alone)| denies(story, one) && !finds(alone, one))
        };
        stories.iter().enumerate().all(agrees_with_earlier)
            && proved.all(|one| one.seat.is_none() || finds(together, one))
            && clashes.all(|one| apart.iter().any(|report| finds(report, one)))
            && !together.findings.iter().any(is_denied)
            && (!misfits(together) || apart.iter().any(|alone| misfits(alone)))
    }

    /// What one story proves by itself, and still holds where any other has the last word.
    fn under_all(
        &self,
        number: u32,
        stories: &[&Round],
        apart: &[&Report],
    ) -> Result<Report, Rejection> {
        let mut findings = Vec::<Finding>::new();
        for one in apart.iter().flat_map(|report| &report.findings) {
            if !findings.iter().any(|known| same_fault(known, one)) {
                findings.push(one.clone());
            }
        }
        for (story, alone) in stories.iter().zip(apart) {
            if findings.iter().any(|one| !finds(alone, one)) {
                let prevailing = self.report(number, stories.iter().chain([story]).copied()).ok();
                let prevailing =
                    prevailing.filter(|all| !misfits(all) || !story.has_ordered_piles());
                let holds = |one: &Finding| prevailing.iter().any(|report| finds(report, one));
                findings.retain(|one| finds(alone, one) || holds(one) && !denies(story, one));
            }
        }
        // What is wrong with one story is not a fault of the round.
        findings.retain(|one| {
            !CLASHES.contains(&one.code) || apart.iter().all(|report| finds(report, one))
        });
        let mut report = self.report(number, [].into_iter())?;
        report.verdict = if findings.is_empty() { Verdict::Undecided } else { Verdict::Fault };
        (report.findings, report.suspicions, report.question) = (findings, Vec::new(), None);
        report.needed = vec![Note::new("accounts_differ", text!("ledger-accounts-differ"))];
        if apart.iter().any(|alone| alone.score != report.score) {
            (report.score, report.outcome, report.lines) = (None, None, Vec::new());
        }
        Ok(report)
    }
}

/// Whether its author has said that the trick was not played so.
fn denies(story: &Round, finding: &Finding) -> bool {
    finding.card.is_some_and(|card| story.out_of_order().contains(&card))
}

/// Piles prove nothing by their order, but they do contradict another's memory.
fn misfits(report: &Report) -> bool {
    report.needed.iter().any(|note| note.code == Report::PILES_FIT_NO_DEAL)
}

fn finds(report: &Report, finding: &Finding) -> bool {
    report.findings.iter().any(|other| same_fault(finding, other))
}

/// Two stories may prove one card's fault by different cards. Of a sum they must say the same.
fn same_fault(one: &Finding, other: &Finding) -> bool {
    match one.seat.and(one.card) {
        Some(_) => one.is_about_the_same(other),
        None => {
            (one.code, &one.pointer, one.seat, one.card)
                == (other.code, &other.pointer, other.seat, other.card)
                && (one.seat.is_some() || one.text == other.text)
        }
    }
}

impl Dispute {
    /// One for each account.
    pub(super) fn stories(&self) -> Vec<Round> {
        self.accounts.iter().map(|account| account.evidence.clone()).collect()
    }

    fn pieces_by(&self, author: Option<&str>) -> impl Iterator<Item = &Evidence> {
        self.pieces.iter().filter(move |(by, _)| by.as_deref() == author).map(|(_, piece)| piece)
    }

    /// Takes a piece in, after dropping the author's earlier ones if it `replaces` them.
    pub(super) fn hear(
        &mut self,
        game: &Game,
        author: Option<&str>,
        piece: Option<Evidence>,
        replaces: bool,
    ) {
        if replaces {
            self.pieces.retain(|(by, _)| by.as_deref() != author);
            self.accounts.retain(|account| account.author.as_deref() != author);
        }
        let Some(piece) = piece else { return };
        let (author, reason) = (author.map(String::from), piece.reason.clone());
        match self.accounts.iter_mut().find(|account| account.author == author) {
            Some(account) => {
                memories::take_back(&mut account.evidence, &piece.evidence);
                account.evidence = overlay(game, &account.evidence, &piece.evidence).round;
                account.reasons.extend(reason);
            }
            None => self.accounts.push(Testimony {
                author: author.clone(),
                evidence: piece.evidence.clone(),
                reasons: reason.into_iter().collect(),
                report: None,
            }),
        }
        self.pieces.push((author, piece));
    }

    pub(super) fn take_reports(&mut self, report: &Report, apart: &[Report]) {
        self.report = report.clone();
        for (at, account) in self.accounts.iter_mut().enumerate() {
            account.report = apart.get(at).cloned();
        }
    }
}
