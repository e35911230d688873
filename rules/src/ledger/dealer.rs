//! Dealers that nobody entered. A round keeps the dealer under whom it was played and scored, but a
//! change to an earlier round can show that the sheet had the wrong one.

use super::Match;
use super::state::Row;
use crate::parts::Opening;
use crate::{Finding, Game, Note, Refusal, Report, Trump, Verdict, text};

impl Match {
    /// Whether the round has its dealer only from the order of dealing, and the rounds before it
    /// now give another.
    pub(super) fn dealer_in_doubt(&self, number: u32) -> bool {
        let mut due = self.setup.first_dealer;
        for (row, at) in self.rows.iter().zip(1..) {
            let dealer = if row.shows_its_dealer(&self.game) { row.round.dealer } else { due };
            if at == number {
                return dealer != row.round.dealer;
            }
            if !row.struck {
                due = self.game.next_dealer(dealer, &row.round);
            }
        }
        false
    }

    /// For the round at which the order of dealing breaks, since a correction starts there.
    pub(super) fn dealer_note(&self, row: &Row, number: u32) -> Option<Note> {
        let (dealer, due) = (row.round.dealer, row.before.dealer);
        (dealer != due && self.dealer_in_doubt(number)).then(|| {
            Note::new(
                "dealer_in_doubt",
                text!("ledger-dealer-in-doubt", dealer = dealer, due = due),
            )
        })
    }
}

impl Row {
    /// The dealer is named, or follows from who bid or led first.
    fn shows_its_dealer(&self, game: &Game) -> bool {
        let entered = &self.round.entered;
        let leader = entered.tricks().first().and_then(|trick| trick.as_ref()?.leader);
        let after_the_dealer = match game.parts.opening {
            Opening::AfterDealer => true,
            Opening::DeclarerIfItTurns => !self.round.trump.is_some_and(Trump::turns),
            Opening::Declarer | Opening::Card(_) => false,
        };
        entered.dealer.is_some()
            || !entered.bids().is_empty()
            || (leader.is_some() && after_the_dealer)
    }
}

/// What the reports under all dealers have in common.
pub(super) fn whoever_dealt(
    game: &Game,
    report_under: impl Fn(u8) -> Result<Report, Refusal>,
) -> Result<Report, Refusal> {
    let mut shared = report_under(0)?;
    let mut dealer_matters = false;
    for dealer in 1..game.seats() {
        let other = report_under(dealer)?;
        dealer_matters |= shared.verdict != other.verdict
            || shared.score != other.score
            || shared.suspicions != other.suspicions;
        let before = shared.findings.len();
        shared.findings.retain(|one| other.findings.iter().any(|there| same_fault(one, there)));
        dealer_matters |= shared.findings.len() < before;
        if (&shared.score, shared.outcome) != (&other.score, other.outcome) {
            (shared.score, shared.outcome, shared.lines) = (None, None, Vec::new());
        }
        for (trick, there) in shared.tricks.iter_mut().zip(&other.tricks) {
            trick.leader.take_if(|seat| Some(*seat) != there.leader);
            trick.winner.take_if(|seat| Some(*seat) != there.winner);
        }
    }
    if dealer_matters {
        if shared.question.take().is_some() {
            shared.needed.remove(0);
        }
        shared.suspicions.clear();
    }
    if dealer_matters && shared.findings.is_empty() {
        shared.verdict = Verdict::Undecided;
        shared.needed.insert(0, Note::new("dealer", text!("ledger-dealer-needed")));
    }
    Ok(shared)
}

/// The wording holds the seat that was due and the score, which may differ with the dealer.
fn same_fault(one: &Finding, other: &Finding) -> bool {
    (&one.code, &one.pointer, one.seat, &one.text)
        == (&other.code, &other.pointer, other.seat, &other.text)
}
