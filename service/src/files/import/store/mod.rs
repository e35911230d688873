//! Carries a plan out in portions. It was made on a snapshot, so what may have changed since is
//! looked up again.
//!
//! The plan lives in memory only. So the job that is recorded is the one that removes the import:
//! each portion puts it off, and the last one ends it and makes the import count.

mod steps;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use db::closed_tables::Reach;
use db::imports::{self, Import, ImportStatus};
use db::jobs::{self, Job};
use db::players::Player;
use db::tournaments::TournamentId;

use super::contents::Settings;
use super::memory::Lesson;
use super::plan::{Fate, Plan};
use super::report::ImportReport;
use super::take_back::Removal;
use super::{busy, open};
use crate::clubs::acts::{ActKind, Deed};
use crate::limits::sizes;
use crate::store::jobs::PORTION;
use crate::store::{Sender, Store, Transaction};
use crate::tournaments::archive::Here;
use crate::{Error, Result, closing};
use steps::Step;

/// So many steps go into the write that finishes the import.
const FEW: usize = 8;

pub struct Storing {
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

impl Storing {
    pub fn new(club_id: db::ClubId, plan: Plan, lessons: Vec<Lesson>) -> Self {
        let mut steps: VecDeque<_> = plan.new_people().into_iter().map(Step::Player).collect();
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
        steps.extend(plan.contents.series.iter().map(|_| Step::Series));
        let import = Import {
            club_id,
            number: plan.number,
            created_at: db::Time::now(),
            status: ImportStatus::Storing,
            matches: 0,
            evenings: 0,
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
        let removal = self.removal();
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
                store.in_turn(store.write(unkeyed, portion)).await?;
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
        if outcome.is_err() && shared.lock().unwrap_or_else(PoisonError::into_inner).has_begun {
            store.clone().finish(removal, Some(sender.account)).await;
        }
        outcome
    }

    fn removal(&self) -> Job {
        Job::RemoveImport { club: self.import.club_id, number: self.import.number }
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
        let removal: Option<Removal> = jobs::state(transaction.connection, self.removal())?;
        if stored != self.has_begun.then_some(ImportStatus::Storing)
            || removal.is_some_and(|removal| removal.has_begun)
        {
            return Err(busy());
        }
        if !self.has_begun {
            super::refuse_while_busy(transaction.connection, club_id)?;
            // Refuse a change to a closed table now. The last write checks again, but only after
            // all the work.
            let incoming = self.plan.contents.matches.iter().zip(&self.plan.fates);
            let new = incoming.filter(|(_, fate)| matches!(fate, Fate::New(_)));
            let times = new.map(|(one, _)| one.meeting.played_at).collect();
            closing::warn(transaction, club_id, Reach { times, ..Reach::default() })?;
            let new = self.steps.iter().filter(|step| matches!(step, Step::Player(_))).count();
            sizes::room_for_players(transaction.connection, club_id, new)?;
        }
        self.has_begun = true;
        jobs::save(transaction.connection, self.removal(), &Removal::default())?;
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
        let contents = &self.plan.contents;
        let changes_the_club = contents.settings.is_some() || !contents.seasons.is_empty();
        if self.has_begun || !self.steps.is_empty() || changes_the_club {
            self.work(transaction, |_| true)?;
            if let Some(settings) = self.plan.contents.settings.take() {
                let change = [&Settings::of(transaction.connection, &club)?, &settings];
                self.import.settings =
                    Some(serde_json::to_string(&change).map_err(Error::internal)?);
                settings.apply(transaction.connection, club.clone())?;
            }
            jobs::end(transaction.connection, self.removal())?;
            self.import.status = ImportStatus::Stored;
            imports::put(transaction.connection, &self.import)?;
            if let Some(origin) = &self.plan.origin {
                imports::origins::insert(transaction.connection, origin)?;
            }
            // What the file itself has closed is not changed by it.
            let mut reach = Reach::of_import(transaction.connection, club.id, self.import.number)?;
            reach.tournaments.clear();
            closing::follow(transaction, club.id, reach, Deed::new(ActKind::Import))?;
            self.add_seasons(transaction)?;
        }
        Lesson::keep_all(&self.lessons, transaction.connection, club.id, transaction.now)
    }
}
