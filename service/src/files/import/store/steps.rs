//! The smallest pieces in which an import is stored.

use std::collections::HashMap;

use db::imports::{self, ItemKind};
use db::players::{self, Player};
use db::seasons::{self, SeasonId};
use db::tournaments::TournamentId;
use db::tournaments::series::SeriesId;
use db::{MatchId, PlayerId};
use rules::ledger::Match;
use rules::text;

use super::Storing;
use crate::closing::archive::ArchivedTables;
use crate::clubs::Results;
use crate::clubs::seasons::MOST as MOST_SEASONS;
use crate::clubs::store_match;
use crate::files::import::contents::Season;
use crate::files::import::plan::{Fate, Plan, find_player, id_within, possible_ids, seated_twice};
use crate::ledger::Entry;
use crate::matches::create::Opening;
use crate::store::Transaction;
use crate::tournaments::archive::{ArchivedSeries, Here, Ids};
use crate::{Error, Result};

/// Each with an index into the plan.
pub enum Step {
    Player(usize),
    Match(usize, MatchId),
    Evening(usize, TournamentId),
    Entrant(usize, TournamentId, usize),
    Tournament,
    Series,
    /// After all series, since it may have others within it.
    CloseSeries(SeriesId),
}

impl Storing {
    pub(super) fn take(&mut self, transaction: &mut Transaction, step: Step) -> Result<()> {
        let club = self.import.club_id;
        // A match is charged by its ledger.
        if !matches!(step, Step::Match(..)) {
            transaction.charge(players::BYTES)?;
        }
        match step {
            Step::Player(index) => self.player(transaction, index).map(drop),
            Step::Match(index, id) => self.add_match(transaction, index, id),
            Step::Evening(index, id) => {
                self.plan.contents.evenings[index].list.open(transaction.connection, club, id)?;
                self.import.evenings += 1;
                self.note(transaction, ItemKind::Tournament, id.0, 0)
            }
            Step::Entrant(index, id, entrant) => {
                let people = self.plan.contents.evenings[index].entrants[entrant].clone();
                let players = self.players(transaction, &people)?;
                self.plan.contents.evenings[index].list.enter(
                    transaction.connection,
                    id,
                    entrant,
                    players,
                )
            }
            Step::Tournament => self.add_tournament(transaction),
            Step::Series => self.add_series(transaction),
            Step::CloseSeries(id) => ArchivedSeries::hold(transaction.connection, id),
        }
    }

    fn note(
        &self,
        transaction: &mut Transaction,
        kind: ItemKind,
        id: uuid::Uuid,
        version: i64,
    ) -> Result<()> {
        Ok(imports::add_item(transaction.connection, &self.import, kind, id, version)?)
    }

    /// A new player keeps the id from the file, unless another club here has it.
    fn player(&mut self, transaction: &mut Transaction, index: usize) -> Result<Player> {
        if let Some(player) = self.found.get(&index) {
            return Ok(player.clone());
        }
        let (club, who) = (self.import.club_id, &self.plan.contents.people[index]);
        let planned = self.plan.players[index]
            .as_ref()
            .map(|it| players::find(transaction.connection, it.id));
        let known = match planned.transpose()?.flatten() {
            None => find_player(transaction.connection, club, who)?,
            known => known,
        };
        let player = match known {
            Some(player) => player,
            None => {
                let mut id = PlayerId::generate();
                for wanted in
                    who.id.into_iter().flat_map(|id| [PlayerId(id_within(club, id.0)), id])
                {
                    if players::find(transaction.connection, wanted)?.is_none() {
                        id = wanted;
                    }
                }
                let (name, archived, created_by) =
                    (who.name.clone(), who.archived, transaction.account);
                let player = Player {
                    id,
                    club_id: Some(club),
                    name,
                    account_id: None,
                    archived,
                    created_by,
                };
                players::insert(transaction.connection, &player)?;
                self.note(transaction, ItemKind::Player, id.0, 0)?;
                player
            }
        };
        self.plan.players[index] = Some(player.clone());
        self.found.insert(index, player.clone());
        Ok(player)
    }

    fn players(&mut self, transaction: &mut Transaction, people: &[usize]) -> Result<Vec<Player>> {
        let players: Vec<_> =
            people.iter().map(|at| self.player(transaction, *at)).collect::<Result<_>>()?;
        match seated_twice(&players) {
            Some(twice) => {
                Err(Error::invalid("", text!("player-seated-twice", name = &*twice.name)))
            }
            None => Ok(players),
        }
    }

    pub(super) fn add_seasons(&mut self, transaction: &mut Transaction) -> Result<()> {
        let club_id = self.import.club_id;
        let known = seasons::of_club(transaction.connection, club_id)?;
        let mut names: Vec<_> = known.into_iter().map(|season| season.name).collect();
        let results = &mut Results::default();
        let people = self.plan.contents.people.iter().zip(&self.plan.players);
        let players: HashMap<_, _> =
            people.filter_map(|(who, here)| Some((who.id?, here.as_ref()?.id))).collect();
        // The file lists the latest first.
        while let Some(Season { name, days: (first_day, last_day), closed_at, tables }) =
            self.plan.contents.seasons.pop()
        {
            if names.contains(&name) {
                continue;
            }
            if names.len() >= MOST_SEASONS {
                return Err(Error::invalid(
                    "/seasons",
                    text!("seasons-too-many", most = MOST_SEASONS),
                ));
            }
            names.push(name.clone());
            let season =
                seasons::Season { id: SeasonId::generate(), club_id, name, first_day, last_day };
            seasons::put(transaction.connection, &season)?;
            db::closing::set_season(transaction.connection, season.id, closed_at)?;
            if closed_at.is_some() {
                let player = |id| players.get(&id).copied();
                let ids = |id: TournamentId| possible_ids(club_id, id.0).map(TournamentId);
                ArchivedTables::restore(
                    tables,
                    transaction.connection,
                    (&season, results),
                    player,
                    ids,
                )?;
            }
            self.note(transaction, ItemKind::Season, season.id.0, 0)?;
        }
        Ok(())
    }

    fn add_match(
        &mut self,
        transaction: &mut Transaction,
        index: usize,
        mut id: MatchId,
    ) -> Result<()> {
        if db::matches::revision(transaction.connection, id)?.is_some() {
            id = MatchId::generate();
            self.plan.fates[index] = Fate::New(id);
        }
        let incoming = &mut self.plan.contents.matches[index];
        let (meeting, events) = (incoming.meeting.clone(), std::mem::take(&mut incoming.events));
        let state =
            Match::replay(events.iter().map(|(event, _)| event)).map_err(Error::internal)?;
        let (by, now) = (transaction.account, transaction.now);
        let entries =
            events.into_iter().map(|(event, at)| Entry { event, by, at: at.unwrap_or(now) });
        let opening = Opening {
            id,
            club: Some(self.import.club_id),
            players: self.players(transaction, &meeting.seats)?,
            played_at: meeting.played_at,
            request_hash: String::new(),
            club_owned: true,
        };
        let version = store_match(transaction, opening, state.into(), entries.collect())?
            .row
            .projection
            .version;
        self.import.matches += 1;
        self.note(transaction, ItemKind::Match, id.0, version)
    }

    fn add_series(&mut self, transaction: &mut Transaction) -> Result<()> {
        let Some(series) = self.plan.contents.series.pop() else { return Ok(()) };
        let restored = series.restore(transaction.connection, ids_in(self.import.club_id))?;
        let Some(id) = restored else { return Ok(()) };
        self.steps.push_back(Step::CloseSeries(id));
        self.note(transaction, ItemKind::Series, id.0, 0)
    }

    fn add_tournament(&mut self, transaction: &mut Transaction) -> Result<()> {
        let Plan { contents, players, fates, .. } = &mut self.plan;
        let Some(tournament) = contents.tournaments.pop() else { return Ok(()) };
        let here = self.here.get_or_insert_with(|| Here {
            players: (contents.people.iter().zip(&*players))
                .filter_map(|(who, player)| who.id.zip(player.clone()))
                .collect(),
            matches: (contents.matches.iter().zip(&*fates))
                .filter_map(|(one, Fate::New(id) | Fate::Known(id))| Some((one.meeting.id?, *id)))
                .collect(),
        });
        let ids = ids_in(self.import.club_id);
        let Some(id) = tournament.restore(transaction.connection, ids, here)? else {
            return Ok(());
        };
        self.import.evenings += 1;
        self.note(transaction, ItemKind::Tournament, id.0, 0)
    }
}

fn ids_in(club: db::ClubId) -> Ids {
    Ids { club, possible: possible_ids }
}
