//! Carries a plan out in portions, between which other writes get their turn. The plan was made on
//! a snapshot, so what may have changed since is looked up again.

mod steps;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use db::imports::{self, Import, ImportStatus};
use db::players::Player;
use db::tournaments::TournamentId;

use super::contents::Settings;
use super::memory::Lesson;
use super::plan::{Fate, Plan};
use super::report::ImportReport;
use super::take_back::{self, PORTION};
use super::{busy, open};
use crate::store::{Sender, Store, Transaction};
use crate::tournaments::archive::Here;
use crate::{Error, Result};
use steps::Step;

/// So many steps go into the write that finishes the import.
const FEW: usize = 8;

pub struct Job {
    plan: Plan,
    lessons: Vec<Lesson>,
    steps: VecDeque<Step>,
    import: Import,
    has_begun: bool,
    /// By the index of a person: as this write has found them.
    found: HashMap<usize, Player>,
    /// Once the players and matches are there.
    here: Option<Here>,
}

impl Job {
    pub fn new(club_id: db::ClubId, plan: Plan, lessons: Vec<Lesson>) -> Self {
        let mut steps: VecDeque<_> = plan.new_people().into_iter().map(Step::Player).collect();
        steps.extend((!plan.contents.seasons.is_empty()).then_some(Step::Seasons));
        for (index, fate) in plan.fates.iter().enumerate() {
            if let Fate::New(id) = *fate {
                steps.push_back(Step::Match(index, id));
            }
        }
        for (index, evening) in plan.contents.evenings.iter().enumerate() {
            let id = TournamentId::generate();
            steps.push_back(Step::Evening(index, id));
            steps.extend(
                (0..evening.entrants.len()).map(|entrant| Step::Entrant(index, id, entrant)),
            );
        }
        steps.extend(plan.contents.tournaments.iter().map(|_| Step::Tournament));
        let now = db::Time::now();
        let import = Import {
            club_id,
            number: plan.number,
            created_at: now,
            status: ImportStatus::Storing,
            worked_at: now,
            matches: 0,
            evenings: 0,
            removed: 0,
            settings: None,
        };
        Self { plan, lessons, steps, import, has_begun: false, found: HashMap::new(), here: None }
    }

    /// All of it, or after a failure nothing.
    pub async fn run(
        self,
        store: &Store,
        sender: Sender,
        report: ImportReport,
    ) -> Result<ImportReport> {
        let (club, number, created_at) =
            (self.import.club_id, self.import.number, self.import.created_at);
        let shared = Arc::new(Mutex::new(self));
        let storing = async {
            let is_long =
                || shared.lock().unwrap_or_else(PoisonError::into_inner).steps.len() > FEW;
            while is_long() {
                let (job, unkeyed) = (shared.clone(), Sender { key: None, ..sender });
                let portion = move |transaction: &mut Transaction| {
                    let started = Instant::now();
                    let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
                    job.work(transaction, |left| left > 0 && started.elapsed() < PORTION)
                };
                store.write(unkeyed, portion).await?;
            }
            let job = shared.clone();
            let finish = move |transaction: &mut Transaction| {
                job.lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .finish(transaction)
                    .map(|()| report)
            };
            store.write(sender.clone(), finish).await
        };
        let outcome = storing.await;
        // Where this fails too, the next sweep does it.
        let is_ours = move |import: &Import| {
            import.created_at == created_at && import.status == ImportStatus::Storing
        };
        if outcome.is_err()
            && let Err(error) = take_back::abandon(store, club, number, is_ours).await
        {
            tracing::warn!(%error, "a failed import is not yet taken back");
        }
        outcome
    }

    /// One step, and more while `goes_on` with so many left.
    fn work(
        &mut self,
        transaction: &mut Transaction,
        goes_on: impl Fn(usize) -> bool,
    ) -> Result<()> {
        let Import { club_id, number, .. } = self.import;
        open(transaction, club_id)?;
        let stored = imports::find(transaction.connection, club_id, number)?.map(|it| it.status);
        if stored != self.has_begun.then_some(ImportStatus::Storing) {
            return Err(busy());
        }
        if !self.has_begun {
            super::refuse_while_busy(transaction.connection, club_id)?;
        }
        (self.has_begun, self.import.worked_at) = (true, transaction.now);
        imports::put(transaction.connection, &self.import)?;
        self.found.clear();
        while let Some(step) = self.steps.pop_front() {
            self.take(transaction, step)?;
            if !goes_on(self.steps.len()) {
                break;
            }
        }
        Ok(())
    }

    fn finish(&mut self, transaction: &mut Transaction) -> Result<()> {
        let club = open(transaction, self.import.club_id)?;
        if self.has_begun || !self.steps.is_empty() || self.plan.contents.settings.is_some() {
            self.work(transaction, |_| true)?;
            if let Some(settings) = self.plan.contents.settings.take() {
                let change = [&Settings::of(transaction.connection, &club)?, &settings];
                self.import.settings =
                    Some(serde_json::to_string(&change).map_err(Error::internal)?);
                settings.apply(transaction.connection, club.clone())?;
            }
            self.import.status = ImportStatus::Stored;
            imports::put(transaction.connection, &self.import)?;
        }
        Lesson::keep_all(&self.lessons, transaction.connection, club.id, transaction.now)
    }
}
