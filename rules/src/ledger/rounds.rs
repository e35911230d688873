//! Writing rounds down, correcting and striking them, and giving up.

use std::sync::Arc;

use super::overlay::{clashes, continued};
use super::state::Row;
use super::tally::{Race, Tally};
use super::{Decision, Event, Match, Rejection, Status, Step, limits, step};
use crate::{Note, Refusal, Round, ScoredRound, Seat, text};

impl Match {
    /// Writes the next round down, or recognises an earlier one that is sent again. After steps,
    /// the round needs only what they left out.
    pub fn record(&self, round: Round) -> Result<Decision, Rejection> {
        let number = round.number.unwrap_or(self.next_round());
        if number != self.next_round() {
            let row = self.earlier_row(number)?;
            if self.repeats(row, &round) {
                return Ok(Decision::on_round(number, Vec::new()));
            }
            let text = text!("ledger-round-conflict", number = number);
            return Err(Rejection::conflict("round_conflict", text));
        }
        self.room_for_a_round()?;
        let entered = match &self.draft {
            Some(draft) => self.completed(&draft.steps, draft.dealer, self.tally.dealer, round)?,
            None => round,
        };
        let round = self.scored(entered, self.tally.dealer, &self.tally)?;
        let false_claim = self.is_false_claim(&self.tally, &round)?;
        let event = Event::RoundRecorded { number, round: Arc::new(round), false_claim };
        Ok(Decision::on_round(number, vec![event]))
    }

    /// Replaces a round whole, its steps too. A struck round counts again.
    pub fn correct(
        &self,
        number: u32,
        round: Round,
        reason: Option<&str>,
    ) -> Result<Decision, Rejection> {
        let reason = limits::optional_reason(reason)?;
        let correction = self.correction(number, round, reason)?;
        self.changed_by(number, correction)
    }

    /// Strikes a round. It keeps its number and no longer counts.
    pub fn strike(&self, number: u32, reason: Option<&str>) -> Result<Decision, Rejection> {
        let reason = limits::optional_reason(reason)?;
        self.changed_by(number, self.striking(number, reason)?)
    }

    /// Ends the match without a winner, and voids any result: its totals go back to 0.
    pub fn abandon(&self, may_be_late: bool) -> Result<Decision, Rejection> {
        if may_be_late && self.status() == Status::Finished && !self.totals_only {
            self.still_playing()?;
        }
        if self.status() == Status::Abandoned {
            return Ok(Decision::on_match(Vec::new()));
        }
        Ok(Decision::on_match(vec![Event::MatchAbandoned]))
    }

    /// Lets an abandoned match go on where it stopped. Voided rounds or totals count again.
    pub fn resume(&self) -> Result<Decision, Rejection> {
        if self.status() != Status::Abandoned {
            return self.still_playing().map(|()| Decision::on_match(Vec::new()));
        }
        self.room_for_an_event()?;
        Ok(Decision::on_match(vec![Event::MatchResumed]))
    }

    fn changed_by(&self, number: u32, event: Option<Event>) -> Result<Decision, Rejection> {
        if event.is_some() {
            self.room_for_an_event()?;
        }
        Ok(Decision::on_round(number, event.into_iter().collect()))
    }

    /// `None` where the round already reads so.
    pub(super) fn correction(
        &self,
        number: u32,
        round: Round,
        reason: Option<String>,
    ) -> Result<Option<Event>, Rejection> {
        let row = self.row(number)?;
        if self.totals_only {
            return Err(Rejection::conflict("match_totals_only", text!("ledger-totals-only")));
        }
        if self.voided {
            return Err(Rejection::conflict("match_abandoned", text!("ledger-abandoned")));
        }
        if let Some(other) = round.number.filter(|given| *given != number) {
            let fault = text!("ledger-other-number", given = other, number = number);
            return Err(Rejection::invalid("/number", fault));
        }
        let entered = &row.round.entered;
        if !row.struck && *entered == (Round { number: entered.number, ..round.clone() }) {
            return Ok(None);
        }
        limits::room(row.earlier.len() + 1, limits::VERSIONS_PER_ROUND, "ledger-limit-versions")?;
        // After a change to an earlier round, the seat whose turn it now was needs no note either.
        let due = round.dealer.filter(|dealer| *dealer == row.before.dealer);
        let round = self.scored(round, due.unwrap_or(row.due_dealer), &row.before)?;
        let mut before = row.before.clone();
        before.charge(&self.penalties, number);
        // A claim that an earlier correction undid was honest; editing its round leaves it so.
        let claimant = |round: &ScoredRound| round.went_out.map(|seat| self.game.side_of(seat));
        let undone = !row.false_claim
            && claimant(&row.round) == claimant(&round)
            && (before.end.is_some() || before.race(&self.game, &row.round) == Race::Nobody);
        let false_claim = self.is_false_claim(&before, &round)? && !undone;
        let (round, previous) = (Arc::new(round), row.round.clone());
        Ok(Some(Event::RoundCorrected { number, round, previous, false_claim, reason }))
    }

    /// `None` where the round is struck already.
    pub(super) fn striking(
        &self,
        number: u32,
        reason: Option<String>,
    ) -> Result<Option<Event>, Rejection> {
        let row = self.row(number)?;
        let previous = row.round.clone();
        Ok((!row.struck).then_some(Event::RoundStruck { number, previous, reason }))
    }

    /// The row that a `number` other than the next one refers to.
    pub(super) fn earlier_row(&self, number: u32) -> Result<&Row, Rejection> {
        if number == 0 {
            return Err(Rejection::invalid("/number", text!("ledger-counts-from-one")));
        }
        self.row(number).or_else(|_| {
            self.still_playing()?;
            let text = text!("ledger-round-gap", number = number, next = self.next_round());
            Err(Rejection::conflict("round_gap", text))
        })
    }

    pub(super) fn room_for_a_round(&self) -> Result<(), Rejection> {
        self.still_playing()?;
        limits::room(self.rows.len(), limits::ROUNDS, "ledger-limit-rounds")?;
        self.room_for_an_event()
    }

    pub(super) fn still_playing(&self) -> Result<(), Rejection> {
        let (code, text) = match self.status() {
            Status::Playing => return Ok(()),
            Status::Finished if self.totals_only => ("match_finished", text!("ledger-totals-only")),
            Status::Finished => ("match_finished", text!("ledger-finished")),
            Status::Abandoned => ("match_abandoned", text!("ledger-abandoned")),
        };
        Err(Rejection::conflict(code, text))
    }

    /// Whether a round means the same as any version that this row has had.
    fn repeats(&self, row: &Row, round: &Round) -> bool {
        let versions = || row.earlier.iter().chain([&row.round]);
        let means = |version: &ScoredRound, round: Round| {
            let scored = self.scored(round, row.due_dealer, &row.before);
            scored.is_ok_and(|scored| {
                // Melds that are left out were not announced, even where they would score nothing.
                scored.entered.melds().len() == version.entered.melds().len()
                    && clashes(&self.game, version, &scored).is_empty()
            })
        };
        let closed_the_steps = |first: &Arc<ScoredRound>| {
            let whole = self.completed(&row.steps, first.dealer, row.due_dealer, round.clone());
            whole.is_ok_and(|whole| means(first, whole))
        };
        // The first test needs no scoring, so it holds whatever becomes of the rules.
        versions().any(|version| version.entered == *round)
            || versions().any(|version| {
                let dealer = round.dealer.or(Some(version.dealer));
                means(version, Round { dealer, ..round.clone() })
            })
            || (!row.steps.is_empty() && versions().next().is_some_and(closed_the_steps))
    }

    /// The steps and their closing round as one round.
    fn completed(
        &self,
        steps: &[Arc<Step>],
        dealer: Seat,
        due: Seat,
        closing: Round,
    ) -> Result<Round, Refusal> {
        let so_far = step::round_of(&self.game, dealer, steps);
        let (number, names_dealer) = (closing.number, closing.dealer.is_some());
        let whole = continued(&self.game, &so_far, &closing);
        if let Some(field) = whole.clashes.first() {
            return Err(step::contradiction(field));
        }
        let dealer = (names_dealer || dealer != due).then_some(dealer);
        Ok(Round { number, dealer, ..whole.round })
    }

    fn scored(&self, entered: Round, due: Seat, before: &Tally) -> Result<ScoredRound, Refusal> {
        limits::offence(&entered)?;
        let dealer = entered.dealer.unwrap_or(due);
        let mut scored =
            self.game.on(before.board).score(&Round { dealer: Some(dealer), ..entered.clone() })?;
        if dealer != due {
            let text = text!("ledger-other-dealer", dealer = dealer, due = due);
            scored.notes.push(Note::new("other_dealer", text));
        }
        Ok(ScoredRound { entered, ..scored })
    }

    /// Whether `went_out` falls short. Asks for it, and for `berg`, where the round cannot be decided without.
    fn is_false_claim(&self, before: &Tally, round: &ScoredRound) -> Result<bool, Refusal> {
        if before.end.is_some() {
            return Ok(false);
        }
        if before.berg(&self.game, round) == Race::TooClose {
            return Err(Refusal::new("berg_needed", "/berg", text!("ledger-berg-needed")));
        }
        match before.race(&self.game, round) {
            Race::TooClose => {
                Err(Refusal::new("went_out_needed", "/went_out", text!("ledger-went-out-needed")))
            }
            Race::Nobody => Ok(round.went_out.is_some()),
            Race::First(_) => Ok(false),
        }
    }
}
