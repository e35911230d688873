//! The fold: events in, the state of the match out.

use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use super::confirmation::Confirmation;
use super::tally::{End, Tally};
use super::{
    Dispute, DisputeStatus, Event, Evidence, Penalty, Proposal, RefereeChange, Rejection, Ruling,
    Setup, Step, limits,
};
use crate::{Game, Refusal, ScoredRound, Seat, text};

/// A match as its events leave it. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) setup: Arc<Setup>,
    pub(super) game: Game,
    pub(super) rows: Vec<Arc<Row>>,
    pub(super) draft: Option<Draft>,
    /// The step that the last event took back, so that the request can be repeated.
    pub(super) just_undone: Option<u32>,
    pub(super) disputes: Vec<Arc<Dispute>>,
    pub(super) penalties: Vec<Penalty>,
    /// Where the match stands after its last row.
    pub(super) tally: Tally,
    pub(super) totals_only: bool,
    /// What the last final totals said of deals with all tricks.
    pub(super) all_tricks_on_sheet: Vec<u32>,
    pub(super) abandoned: bool,
    /// Abandoned after its end: its rounds stay, and count for nothing.
    pub(super) voided: bool,
    /// The final totals that abandoning took away, and resuming brings back.
    voided_totals: Option<Tally>,
    pub(super) confirmation: Confirmation,
    pub(super) proposal: Option<Proposal>,
    pub(super) changed: bool,
    pub(super) last_remarkable: usize,
    pub(super) events: usize,
}

/// One numbered row of the score sheet.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub round: Arc<ScoredRound>,
    /// The versions that corrections replaced, oldest first.
    pub earlier: Vec<Arc<ScoredRound>>,
    /// The steps that led to the first version.
    pub steps: Vec<Arc<Step>>,
    /// The dealer of a version that names none.
    pub due_dealer: Seat,
    pub struck: bool,
    pub false_claim: bool,
    /// Where the match stood before this row: a change here refolds only from here on.
    pub before: Tally,
}

/// The round in progress.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub dealer: Seat,
    pub steps: Vec<Arc<Step>>,
}

/// Events that no sequence of commands can have produced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenLedger {
    /// The event at fault, counted from 1.
    pub seq: usize,
    pub cause: &'static str,
}

impl fmt::Display for BrokenLedger {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "event {}: {}", self.seq, self.cause)
    }
}

impl std::error::Error for BrokenLedger {}

const NO_ROUND: &str = "it names a round that was never recorded";

impl Match {
    /// A new match, and the first event of its ledger, which is already applied.
    pub fn start(setup: Setup) -> Result<(Self, Event), Refusal> {
        let game = Game::new(&setup.game, Some(setup.seats), &setup.options)?;
        if setup.first_dealer >= game.seats() {
            let fault = text!("ledger-no-seat", seat = setup.first_dealer, last = game.seats() - 1);
            return Err(Refusal::new("invalid_field", "/first_dealer", fault));
        }
        let setup = Setup { game: game.id().to_owned(), options: game.options(), ..setup };
        let opened = Self {
            setup: Arc::new(setup.clone()),
            rows: Vec::new(),
            draft: None,
            just_undone: None,
            disputes: Vec::new(),
            penalties: Vec::new(),
            tally: Tally::opening(&game, setup.first_dealer),
            totals_only: false,
            all_tricks_on_sheet: Vec::new(),
            abandoned: false,
            voided: false,
            voided_totals: None,
            confirmation: Confirmation::Needless,
            proposal: None,
            changed: false,
            last_remarkable: 0,
            events: 1,
            game,
        };
        Ok((opened, Event::MatchCreated(setup)))
    }

    /// Folds a whole ledger.
    pub fn replay<E: Borrow<Event>>(
        events: impl IntoIterator<Item = E>,
    ) -> Result<Self, BrokenLedger> {
        let broken = |cause| BrokenLedger { seq: 1, cause };
        let mut events = events.into_iter();
        let first = events.next().ok_or(broken("the ledger is empty"))?;
        let Event::MatchCreated(setup) = first.borrow() else {
            return Err(broken("the ledger does not start with match_created"));
        };
        let (mut state, _) =
            Self::start(setup.clone()).map_err(|_| broken("its game or options are unknown"))?;
        events.try_for_each(|event| state.apply(event.borrow()))?;
        Ok(state)
    }

    /// Folds one more event in. After an error the match is as it was.
    pub fn apply(&mut self, event: &Event) -> Result<(), BrokenLedger> {
        self.fold(event).map_err(|cause| BrokenLedger { seq: self.events + 1, cause })?;
        self.events += 1;
        self.changed |= event.alters();
        if event.is_remarkable() {
            self.last_remarkable = self.events;
        }
        self.just_undone = match event {
            Event::StepsUndone { from, .. } => Some(*from),
            _ => None,
        };
        Ok(())
    }

    fn fold(&mut self, event: &Event) -> Result<(), &'static str> {
        match event {
            Event::MatchCreated(_) => return Err("the match is created twice"),
            Event::StepRecorded { number, dealer, step } => {
                let fits = step.step as usize == self.steps().len() + 1;
                ensure(fits && *number == self.next_round(), "its step is out of order")?;
                let opened = || Draft { dealer: *dealer, steps: Vec::new() };
                self.draft.get_or_insert_with(opened).steps.push(step.clone());
            }
            Event::StepsUndone { number, from } => {
                let taken = (1..=self.steps().len()).contains(&(*from as usize));
                ensure(taken && *number == self.next_round(), "its step was never taken")?;
                self.draft.iter_mut().for_each(|draft| draft.steps.truncate(*from as usize - 1));
                self.draft.take_if(|draft| draft.steps.is_empty());
            }
            Event::RoundRecorded { number, round, false_claim } => {
                ensure(*number == self.next_round(), "its round is out of order")?;
                self.check_shape(round)?;
                self.rows.push(Arc::new(Row {
                    round: round.clone(),
                    earlier: Vec::new(),
                    due_dealer: self.next_dealer(),
                    steps: self.draft.take().map(|draft| draft.steps).unwrap_or_default(),
                    struck: false,
                    false_claim: *false_claim,
                    before: self.tally.clone(),
                }));
                for dispute in &mut self.disputes {
                    if dispute.round == *number && dispute.is_open() {
                        Arc::make_mut(dispute).written = Some(round.clone());
                    }
                }
                self.refold_from(*number);
            }
            Event::RoundCorrected { number, round, false_claim, .. } => {
                self.check_shape(round)?;
                let row = self.row_mut(*number)?;
                row.earlier.push(std::mem::replace(&mut row.round, round.clone()));
                (row.struck, row.false_claim) = (false, *false_claim);
                self.refold_from(*number);
            }
            Event::RoundStruck { number, .. } => {
                self.row_mut(*number)?.struck = true;
                self.refold_from(*number);
            }
            Event::TotalsEntered { totals, winner, all_tricks, unfinished, .. } => {
                ensure(totals.len() == self.tally.totals.len(), "its totals do not fit the sides")?;
                ensure(winner.is_none_or(|side| side < self.game.sides()), "it names no side")?;
                (self.tally.totals, self.confirmation) = (totals.clone(), Confirmation::Needless);
                if !unfinished {
                    self.tally.end = Some(winner.map_or(End::Drawn, End::Won));
                    (self.totals_only, self.voided, self.draft) = (true, false, None);
                    (self.voided_totals, self.all_tricks_on_sheet) = (None, all_tricks.clone());
                }
            }
            Event::MatchAbandoned => {
                self.abandoned = true;
                if self.tally.end.is_some() {
                    self.voided_totals = self.totals_only.then(|| self.tally.clone());
                    self.voided = !std::mem::take(&mut self.totals_only);
                    self.tally = Tally::opening(&self.game, self.setup.first_dealer);
                    self.refold_from(1);
                }
            }
            Event::MatchResumed => {
                self.abandoned = false;
                if let Some(totals) = self.voided_totals.take() {
                    (self.tally, self.totals_only) = (totals, true);
                } else if std::mem::take(&mut self.voided) {
                    self.refold_from(1);
                }
            }
            Event::MatchAmended(_)
            | Event::RefereeChanged { change: RefereeChange::Dismissed, .. } => {}
            Event::RefereeChanged { change, referee, author } => {
                let proposal = || Proposal { referee: referee.clone(), author: author.clone() };
                self.proposal = (*change == RefereeChange::Proposed).then(proposal);
            }
            Event::ConfirmationAsked => self.confirmation = Confirmation::Asked,
            Event::ResultConfirmed => self.confirmation = Confirmation::Given,
            Event::DisputeOpened { dispute, number, reason, evidence, report, author } => {
                ensure(
                    *dispute as usize == self.disputes.len() + 1,
                    "its dispute is out of order",
                )?;
                let written = self.row(*number).ok().map(|row| row.round.clone());
                ensure(written.is_some() || *number == self.next_round(), NO_ROUND)?;
                let mut opened = Dispute {
                    id: *dispute,
                    round: *number,
                    status: DisputeStatus::Open,
                    reason: reason.clone(),
                    author: author.clone(),
                    written,
                    written_totals: self.paper_result(*number),
                    pieces: Vec::new(),
                    accounts: Vec::new(),
                    report: (**report).clone(),
                    ruling: None,
                    set_aside: Vec::new(),
                };
                let first = |round: &_| Evidence { evidence: Clone::clone(round), reason: None };
                opened.hear(&self.game, author.as_deref(), evidence.as_deref().map(first), false);
                self.disputes.push(Arc::new(opened));
            }
            Event::EvidenceAdded { dispute, evidence, reason, report, author, replaces, apart } => {
                let dispute = dispute_mut(&mut self.disputes, *dispute, DisputeStatus::Open)?;
                let piece = Evidence { evidence: (**evidence).clone(), reason: reason.clone() };
                dispute.hear(&self.game, author.as_deref(), Some(piece), *replaces);
                dispute.take_reports(report, apart);
            }
            Event::EvidenceWithdrawn { dispute, author, report, apart } => {
                let dispute = dispute_mut(&mut self.disputes, *dispute, DisputeStatus::Open)?;
                dispute.hear(&self.game, Some(author), None, true);
                dispute.take_reports(report, apart);
            }
            Event::DisputeRuled { dispute, decision, reason, judge } => {
                let dispute = dispute_mut(&mut self.disputes, *dispute, DisputeStatus::Open)?;
                let (reason, judge) = (reason.clone(), judge.clone());
                dispute.status = DisputeStatus::Ruled;
                dispute.ruling = Some(Ruling { decision: *decision, reason, judge });
            }
            Event::RulingSetAside { dispute, .. } => {
                let dispute = dispute_mut(&mut self.disputes, *dispute, DisputeStatus::Ruled)?;
                dispute.status = DisputeStatus::Open;
                dispute.set_aside.extend(dispute.ruling.take());
            }
            &Event::PenaltyGiven { dispute, number, side, points } => {
                self.row(number).map_err(|_| NO_ROUND)?;
                ensure(side < self.game.sides(), "it names no side")?;
                self.penalties.push(Penalty { dispute, round: number, side, points });
                self.refold_from(number);
            }
        }
        Ok(())
    }

    pub(super) fn rounds_count(&self) -> bool {
        !self.totals_only && !self.voided
    }

    fn refold_from(&mut self, number: u32) {
        let first = number as usize - 1;
        // Final totals stand whatever becomes of the struck rounds under them.
        let Some(row) = self.rows.get(first).filter(|_| self.rounds_count()) else { return };
        let mut tally = row.before.clone();
        for (row, number) in self.rows[first..].iter_mut().zip(number..) {
            if row.before != tally {
                Arc::make_mut(row).before = tally.clone();
            }
            tally.charge(&self.penalties, number);
            tally.add(&self.game, row);
        }
        self.tally = tally;
    }

    pub(super) fn check_shape(&self, round: &ScoredRound) -> Result<(), &'static str> {
        let sides = self.game.sides();
        let adds_up = |side: u8| {
            let lines = round.lines.iter().filter(|line| line.side == side);
            lines.map(|line| i64::from(line.points)).sum::<i64>()
                == i64::from(round.score[usize::from(side)])
        };
        let fits = round.score.len() == usize::from(sides)
            && round.dealer < self.game.seats()
            && round.declarer.is_none_or(|seat| seat < self.game.seats())
            && round.winners.iter().chain(&round.wins_match).all(|side| *side < sides);
        ensure(fits, "its round does not fit the table")?;
        ensure((0..sides).all(adds_up), "its lines do not add up to its score")
    }

    pub(super) fn row(&self, number: u32) -> Result<&Row, Rejection> {
        let row = index(number).and_then(|index| self.rows.get(index));
        row.map(Arc::as_ref)
            .ok_or_else(|| Rejection::NotFound(text!("ledger-no-round", number = number)))
    }

    fn row_mut(&mut self, number: u32) -> Result<&mut Row, &'static str> {
        index(number).and_then(|index| self.rows.get_mut(index)).map(Arc::make_mut).ok_or(NO_ROUND)
    }

    /// The steps of the round in progress.
    pub(super) fn steps(&self) -> &[Arc<Step>] {
        self.draft.as_ref().map_or(&[], |draft| &draft.steps)
    }

    pub(super) fn room_for_an_event(&self) -> Result<(), Rejection> {
        limits::room(self.events, limits::EVENTS, "ledger-limit-events")
    }
}

fn dispute_mut(
    disputes: &mut [Arc<Dispute>],
    id: u32,
    status: DisputeStatus,
) -> Result<&mut Dispute, &'static str> {
    let dispute = index(id).and_then(|index| disputes.get_mut(index));
    let fitting = dispute.filter(|one| one.status == status);
    fitting.map(Arc::make_mut).ok_or("it names no dispute that can take it")
}

/// Rounds, steps and disputes count from 1.
pub(super) fn index(number: u32) -> Option<usize> {
    (number as usize).checked_sub(1)
}

fn ensure(holds: bool, cause: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(cause) }
}
