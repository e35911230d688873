//! Builds a match's ledger by the same commands as a table does.

use db::Time;
use importer::{Standing, WrittenRound};
use rules::ledger::{Decision, Event, FinalTotals, Match, Rejection, Setup, Status};

use crate::{Error, Result};

pub struct Played {
    pub state: Match,
    pub events: Vec<(Event, Option<Time>)>,
}

impl Played {
    pub fn start(setup: Setup, at: Option<Time>) -> Result<Self> {
        let (state, created) = Match::start(setup)?;
        Ok(Self { state, events: vec![(created, at)] })
    }

    pub fn by_totals(setup: Setup, standing: &Standing) -> Result<Self> {
        let mut played = Self::start(setup, None)?;
        let (totals, winner) = (standing.totals.clone(), standing.winner);
        played.decide(|state| match standing.status {
            Status::Finished => {
                state.enter_result(FinalTotals { totals, winner, ..FinalTotals::default() })
            }
            Status::Playing | Status::Abandoned => state.resume_at(totals),
        })?;
        played.end_as(standing)
    }

    /// `None` unless the rounds score as written and lead to just this standing.
    pub fn by_rounds(setup: Setup, rounds: Vec<WrittenRound>, standing: &Standing) -> Option<Self> {
        let mut played = Self::start(setup, None).ok()?;
        for (number, WrittenRound { entered, points, .. }) in (1..).zip(rounds) {
            let round = entered?;
            played.decide(|state| state.record(round)).ok()?;
            played.state.round(number).filter(|shown| shown.round.score.starts_with(&points))?;
        }
        played.end_as(standing).ok().filter(|Self { state, .. }| {
            (state.totals(), state.status()) == (&standing.totals, standing.status)
                && standing.winner.is_none_or(|side| state.winner() == Some(side))
        })
    }

    /// Gives the score that a round holds and today's, where they differ.
    pub fn reenact(&mut self, claimed: Event, at: Time) -> Result<Option<[Vec<i32>; 2]>> {
        let (event, today) = self.state.reenact_as_held(claimed)?;
        let held = match &event {
            Event::RoundRecorded { round, .. } | Event::RoundCorrected { round, .. } => {
                Some(&round.score)
            }
            _ => None,
        };
        let scores = today.zip(held).map(|(today, held)| [held.clone(), today]);
        self.append(event, Some(at)).map(|()| scores)
    }

    fn end_as(mut self, standing: &Standing) -> Result<Self> {
        if standing.status == Status::Abandoned {
            self.decide(|state| state.abandon(true))?;
        }
        if standing.is_unconfirmed {
            self.append(Event::ConfirmationAsked, None)?;
        }
        Ok(self)
    }

    fn decide(
        &mut self,
        command: impl FnOnce(&Match) -> Result<Decision, Rejection>,
    ) -> Result<()> {
        command(&self.state)?.events.into_iter().try_for_each(|event| self.append(event, None))
    }

    fn append(&mut self, event: Event, at: Option<Time>) -> Result<()> {
        self.state.apply(&event).map_err(Error::internal)?;
        self.events.push((event, at));
        Ok(())
    }
}
