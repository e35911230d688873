//! The referee's report on a recorded round and the evidence brought against it.

use super::dealer::whoever_dealt;
use super::overlay::{clashes, overlay};
use super::{Match, Rejection, limits};
use crate::text::Text;
use crate::{
    Finding, FindingCode, Game, Outcome, Refusal, Report, Round, ScoredRound, Seat, Verdict, text,
};

/// Fields that only count what the cards did.
const COUNTS: [&str; 8] = [
    "card_points",
    "trick_points",
    "piles",
    "tricks_won",
    "last_trick",
    "all_tricks",
    "roem",
    "set_aside_points",
];

impl Match {
    /// Refuses only evidence that cannot be refereed even on its own. Pointers lie under `/evidence`.
    pub(super) fn report<'a>(
        &self,
        number: u32,
        accounts: impl Iterator<Item = &'a Round>,
    ) -> Result<Report, Rejection> {
        let game = &self.game;
        let evidence = accounts.fold(Round::default(), |all, next| overlay(game, &all, next).round);
        if number == self.next_round() {
            return Ok(self.running_report(&evidence).map_err(|bad| bad.under("/evidence"))?);
        }
        let record = &*self.row(number)?.round;
        let under = |dealer| judge(game, &dealt_by(record, dealer), &evidence);
        let report = match (self.dealer_in_doubt(number), evidence.dealer) {
            (false, _) => judge(game, record, &evidence),
            (true, Some(dealer)) => under(dealer),
            (true, None) => whoever_dealt(game, under),
        };
        Ok(report.map_err(|refusal| refusal.under("/evidence"))?)
    }
}

/// The record, less the seats that it derived from another dealer.
fn dealt_by(record: &ScoredRound, dealer: Seat) -> ScoredRound {
    let mut record = record.clone();
    if std::mem::replace(&mut record.dealer, dealer) != dealer {
        let given = record.entered.tricks();
        for (trick, given) in record.tricks.iter_mut().flatten().zip(given) {
            trick.leader = given.as_ref().and_then(|given| given.leader);
        }
    }
    record
}

fn judge(game: &Game, record: &ScoredRound, evidence: &Round) -> Result<Report, Refusal> {
    limits::offence(evidence)?;
    let (miscounted, contradicted): (Vec<_>, Vec<_>) =
        clashes(game, record, evidence).into_iter().partition(|field| COUNTS.contains(&&**field));
    let differs = |field: &String| (field.clone(), text!("ledger-contradicts", field = &**field));
    let mut contradictions: Vec<_> = contradicted.iter().map(differs).collect();

    // Half of one story and half of another could convict an innocent player, so accounts that
    // differ in more than a count or a claim are not mixed.
    let one_story = contradicted
        .iter()
        .all(|field| matches!(&**field, "bela" | "more_bela" | "went_out" | "berg"));
    let mut report = match one_story.then(|| with_the_record(game, record, evidence)) {
        Some(Ok(report)) => report,
        None => on_its_own(game, record, evidence)?,
        Some(Err(refusal)) => {
            let report = on_its_own(game, record, evidence)?;
            if contradicted.is_empty() && miscounted.is_empty() {
                contradictions.extend(refusal.faults.into_iter().map(|fault| {
                    let field = fault.pointer.trim_start_matches('/').to_owned();
                    (field, text!("ledger-contradicts-because", cause = fault.text))
                }));
            }
            report
        }
    };

    let finding = |code, (field, text): (String, Text)| {
        Finding::new(code, "record", format!("/{field}"), text)
    };
    let mut added: Vec<_> = contradictions
        .into_iter()
        .map(|one| finding(FindingCode::ContradictsRecord, one))
        .collect();
    if report.findings.iter().all(|known| known.code != FindingCode::WrongCount) {
        added.extend(
            miscounted.iter().map(|field| finding(FindingCode::WrongCount, differs(field))),
        );
    }
    let sums = report.findings.iter().position(|known| known.code == FindingCode::WrongScore);
    let place = sums.unwrap_or(report.findings.len());
    report.findings.splice(place..place, added);
    if !report.findings.is_empty() {
        report.verdict = Verdict::Fault;
    }
    Ok(report)
}

/// The record's counts and score are claims, which the evidence tests.
fn with_the_record(game: &Game, record: &ScoredRound, evidence: &Round) -> Result<Report, Refusal> {
    let recorded = Round { dealer: Some(record.dealer), row: record.row, ..record.entered.clone() };
    let played_out = record.outcome != Outcome::Forfeited && record.went_out.is_none();
    let claimed = played_out.then_some(record.score.as_slice());
    game.referee(&overlay(game, &recorded, evidence).round, claimed)
}

/// The evidence, with the record's contract only where it has none of its own.
fn on_its_own(game: &Game, record: &ScoredRound, evidence: &Round) -> Result<Report, Refusal> {
    let dealt = Round { dealer: evidence.dealer.or(Some(record.dealer)), ..evidence.clone() };
    let contract = dealt.clone().or_contract_of(&record.contract());
    let (first, second) = if dealt.bids.is_some() { (dealt, contract) } else { (contract, dealt) };
    game.referee(&first, None).or_else(|refusal| game.referee(&second, None).map_err(|_| refusal))
}
