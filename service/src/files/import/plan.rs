//! What of a file is new to the club.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use db::clubs::Club;
use db::players::{self, Player, name_key};
use db::{ClubId, Connection, Day, MatchId, PlayerId, Time};
use rules::ledger::Status;
use rules::text;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::contents::{Contents, Incoming, Meeting, Person};
use super::report::{ImportReport, ImportedMatch, Place};
use crate::clubs::{Period, zone};
use crate::{Error, Result};

const PREVIEWED: usize = 20;
const MICROS_A_MINUTE: i64 = 60_000_000;

pub struct Plan {
    pub contents: Contents,
    /// For each of the file's people: who that is in the club.
    pub players: Vec<Option<Player>>,
    /// For each of the file's matches.
    pub fates: Vec<Fate>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    New(MatchId),
    Known(MatchId),
}

/// The same for the same club and key, so that a second import finds what the first one added.
pub fn id_within(club: ClubId, key: impl AsRef<[u8]>) -> Uuid {
    let hash = Sha256::new().chain_update(club.0).chain_update(key).finalize();
    uuid::Builder::from_custom_bytes(std::array::from_fn(|index| hash[index])).into_uuid()
}

pub fn find_player(
    connection: &mut Connection,
    club: ClubId,
    who: &Person,
) -> Result<Option<Player>> {
    for id in who.id.into_iter().flat_map(|id| [id, PlayerId(id_within(club, id.0))]) {
        if let Some(player) = players::find(connection, id)?.filter(|it| it.club_id == Some(club)) {
            return Ok(Some(player));
        }
    }
    Ok(players::find_by_name(connection, club, &who.name)?)
}

impl Plan {
    pub fn of(connection: &mut Connection, club: &Club, mut contents: Contents) -> Result<Self> {
        let people = contents.people.iter().map(|who| find_player(connection, club.id, who));
        let players = people.collect::<Result<_>>()?;
        if let Some(settings) = &contents.settings
            && !db::history::is_empty(connection, club.id)?
        {
            let differ = (&settings.name, &settings.time_zone, &settings.house_rules)
                != (&club.name, &club.time_zone, &club.house_rules.0);
            if differ {
                contents.notes.add(Place::default().says(text!("import-settings-stay")));
            }
            contents.settings = None;
        }
        let mut plan = Self { contents, players, fates: Vec::new() };
        plan.recognise_by_id(connection, club.id)?;
        plan.recognise_by_result(connection, club)?;
        Ok(plan)
    }

    /// An exported match keeps its id unless another club here has it. A row without one gets an
    /// id from what it says, and so is still known after a correction or a new name.
    fn recognise_by_id(&mut self, connection: &mut Connection, club: ClubId) -> Result<()> {
        let Contents { matches, people, notes, .. } = &mut self.contents;
        let mut alike = HashMap::<_, u32>::new();
        for Incoming { meeting, totals, place, .. } in matches.iter() {
            let ids = if let Some(id) = meeting.id {
                vec![id, MatchId(id_within(club, id.0))]
            } else {
                let names: Vec<_> =
                    meeting.seats.iter().map(|at| name_key(&people[*at].name)).collect();
                let row = serde_json::json!([minute(meeting.played_at), names, totals]).to_string();
                let count = alike.entry(row.clone()).and_modify(|count| *count += 1).or_default();
                vec![MatchId(id_within(club, format!("{row}{count}")))]
            };
            let (mut known, mut free) = (None, None);
            for id in ids {
                match db::matches::find(connection, id)? {
                    Some(row) if row.club_id == Some(club) => known = known.or(Some(row)),
                    Some(_) => {}
                    None => free = free.or(Some(id)),
                }
            }
            if known.as_ref().is_some_and(|row| row.projection.totals.0 != *totals) {
                notes.add(place.clone().says(text!("import-match-stays")));
            }
            let new = || Fate::New(free.unwrap_or_else(MatchId::generate));
            self.fates.push(known.map_or_else(new, |row| Fate::Known(row.id)));
        }
        Ok(())
    }

    /// A match that was typed in, or came in another file. Each stands for one row only, since
    /// two matches of an evening can end alike.
    fn recognise_by_result(&mut self, connection: &mut Connection, club: &Club) -> Result<()> {
        let known = |fate: &Fate| if let Fate::Known(id) = *fate { Some(id) } else { None };
        let taken: HashSet<_> = self.fates.iter().filter_map(known).collect();
        let (mut days, mut unknown) = (HashMap::new(), Vec::new());
        for (incoming, fate) in self.contents.matches.iter().zip(&mut self.fates) {
            let Meeting { played_at, untimed, seats, .. } = &incoming.meeting;
            let seated = || seats.iter().map(|index| self.players[*index].as_ref());
            if known(fate).is_some() {
                continue;
            }
            if let Some(twice) = seated_twice(seated().flatten()) {
                let text = text!("player-seated-twice", name = &*twice.name);
                self.contents.problems.add(incoming.place.clone().says(text));
            }
            let Some(seated) = seated().collect::<Option<Vec<_>>>() else { continue };
            let day = played_at.utc().with_timezone(&zone(club)).date_naive();
            let results = match days.entry(day) {
                Entry::Occupied(loaded) => loaded.into_mut(),
                Entry::Vacant(place) => place.insert(results_of(connection, club, day, &taken)?),
            };
            let (pairing, points) = result(&seated, &incoming.totals);
            let Some(of_pairing) = results.get_mut(&pairing) else { continue };
            let fits = |one: &Stored| *untimed || minute(one.played_at) == minute(*played_at);
            let alike = of_pairing.get_mut(&points);
            match alike.and_then(|alike| Some(alike.remove(alike.iter().position(fits)?))) {
                Some(stored) => *fate = Fate::Known(stored.id),
                None => unknown.push((incoming, day, seated)),
            }
        }
        // Only now is it clear which of the club's matches the file leaves unexplained.
        for (incoming, day, seated) in unknown {
            if let Some(totals) = other_totals(&days[&day], &seated, &incoming.totals) {
                let text = text!("import-match-resembles", totals = totals);
                self.contents.notes.add(incoming.place.clone().says(text));
            }
        }
        Ok(())
    }

    fn new_matches(&self) -> impl Iterator<Item = &Incoming> {
        let all = self.contents.matches.iter().zip(&self.fates);
        all.filter(|(_, fate)| matches!(fate, Fate::New(_))).map(|(incoming, _)| incoming)
    }

    /// Indexes of the people whom the import adds.
    pub fn new_people(&self) -> Vec<usize> {
        let seated: HashSet<_> = self.new_matches().flat_map(|one| &one.meeting.seats).collect();
        let is_needed = |at: &usize| seated.contains(at) || self.contents.people[*at].id.is_some();
        (0..self.players.len()).filter(|at| self.players[*at].is_none()).filter(is_needed).collect()
    }

    pub fn report(&self) -> ImportReport {
        let name = |index: usize| match &self.players[index] {
            Some(player) => player.name.clone(),
            None => self.contents.people[index].name.clone(),
        };
        let previewed = |incoming: &Incoming| ImportedMatch {
            played_at: incoming.meeting.played_at,
            game: incoming.game,
            players: incoming.meeting.seats.iter().copied().map(name).collect(),
            totals: incoming.totals.clone(),
            winner: incoming.winner,
        };
        let matches = self.new_matches().count();
        ImportReport {
            matches,
            rounds: self.new_matches().map(|incoming| incoming.rounds).sum(),
            skipped: self.fates.len() - matches,
            new_players: self.new_people().into_iter().map(name).collect(),
            preview: self.new_matches().take(PREVIEWED).map(previewed).collect(),
            problems: self.contents.problems.list(),
            notes: self.contents.notes.list(),
        }
    }
}

/// Two names in a file are one player where the club has merged them.
pub fn seated_twice<'a>(seated: impl IntoIterator<Item = &'a Player>) -> Option<&'a Player> {
    let mut seen = HashSet::new();
    seated.into_iter().find(|player| !seen.insert(player.id))
}

fn minute(time: Time) -> i64 {
    time.micros().div_euclid(MICROS_A_MINUTE)
}

/// Each player with the partner, whichever side is named first.
type Pairing = Vec<(PlayerId, PlayerId)>;
/// Each player's total, in the order of the pairing.
type Points = Vec<i32>;

fn result(seated: &[&Player], totals: &[i32]) -> (Pairing, Points) {
    let partners = seated.iter().cycle().skip(totals.len());
    let seats = seated.iter().zip(partners).zip(totals.iter().cycle());
    let mut result: Vec<_> =
        seats.map(|((one, partner), total)| ((one.id, partner.id), *total)).collect();
    result.sort();
    result.into_iter().unzip()
}

/// A match of the club that no row stands for yet.
struct Stored {
    id: MatchId,
    played_at: Time,
    finished: bool,
}

type Results = HashMap<Pairing, BTreeMap<Points, Vec<Stored>>>;

/// Of a finished match of these players, which a row may be meant to correct. By the row's sides.
fn other_totals(results: &Results, seated: &[&Player], totals: &[i32]) -> Option<String> {
    let (pairing, points) = result(seated, totals);
    let (other, _) = (results.get(&pairing)?.iter())
        .find(|(other, stored)| **other != points && stored.iter().any(|one| one.finished))?;
    let total_of = |player: &&Player| {
        pairing.iter().position(|(id, _)| *id == player.id).map(|at| other[at].to_string())
    };
    Some(seated.iter().take(totals.len()).filter_map(total_of).collect::<Vec<_>>().join(" : "))
}

fn results_of(
    connection: &mut Connection,
    club: &Club,
    day: NaiveDate,
    taken: &HashSet<MatchId>,
) -> Result<Results> {
    let period = Period::of_days(club, Some(Day(day)), Some(Day(day))).bounds();
    let mut results = Results::new();
    db::history::each(connection, club.id, period, |_, row, seated| {
        if !taken.contains(&row.id) {
            let (pairing, points) =
                result(&Vec::from_iter(seated.iter()), &row.projection.totals.0);
            let finished = row.projection.status == Status::Finished.as_str();
            let stored = Stored { id: row.id, played_at: row.played_at, finished };
            results.entry(pairing).or_default().entry(points).or_default().push(stored);
        }
        Ok::<_, Error>(())
    })?;
    Ok(results)
}
