//! What a file holds, whatever its format, once the rules have accepted it.

use std::collections::{BTreeSet, HashMap};

use db::clubs::Club;
use db::players::name_key;
use db::{Connection, Day, MatchId, PlayerId, Time};
use importer::remarks::{Place, Remark, Remarks};
use importer::{Kept, Reading, SheetAccount};
use rules::ledger::{Event, has_points};
use rules::text::Text;
use rules::{Refusal, text};
use serde::{Deserialize, Serialize};

use super::play::Played;
use crate::input::Name;
use crate::tournaments::archive::{ArchivedSeries, ArchivedTournament};
use crate::tournaments::points::PointsList;
use crate::{Error, Kind, Result};

const MOST_MATCHES: usize = 20_000;
const MOST_PLAYERS: usize = 10_000;
const MOST_EVENTS: usize = 100_000;

pub fn too_large(text: Text) -> Error {
    Error::new(Kind::TooLarge, "file_too_large", text)
}

fn too_many_matches() -> Error {
    too_large(text!("import-too-many-matches", matches = MOST_MATCHES, events = MOST_EVENTS))
}

#[derive(Default)]
pub struct Contents {
    /// Of a whole club.
    pub settings: Option<Settings>,
    pub seasons: Vec<Season>,
    pub people: Vec<Person>,
    pub matches: Vec<Incoming>,
    pub tournaments: Vec<ArchivedTournament>,
    pub series: Vec<ArchivedSeries>,
    pub evenings: Vec<IncomingEvening>,
    /// Of a sheet, with what the club is to remember of it.
    pub reading: Option<Reading>,
    pub lessons: Vec<(String, Kept)>,
    pub sheets: Vec<SheetAccount>,
    pub problems: Remarks,
    pub notes: Remarks,
    people_by_name: HashMap<String, usize>,
    events: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub time_zone: String,
    pub house_rules: serde_json::Map<String, serde_json::Value>,
    pub confirms_results: bool,
}

impl Settings {
    pub fn of(connection: &mut Connection, club: &Club) -> db::Result<Self> {
        let Club { id, name, time_zone, house_rules, .. } = club.clone();
        let confirms_results = db::closing::confirms_results(connection, id)?;
        Ok(Self { name, time_zone, house_rules: house_rules.0, confirms_results })
    }

    pub fn apply(self, connection: &mut Connection, club: Club) -> db::Result<()> {
        let Self { name, time_zone, house_rules, confirms_results } = self;
        db::closing::set_confirms_results(connection, club.id, confirms_results)?;
        let house_rules = db::Json(house_rules);
        db::clubs::update(connection, &Club { name, time_zone, house_rules, ..club })
    }
}

pub struct Season {
    pub name: String,
    pub days: (Day, Day),
    pub closed_at: Option<Time>,
    pub tables: Option<crate::closing::archive::ArchivedTables>,
}

pub struct Person {
    pub name: String,
    /// Those of a whole club have one, and are added even if they never played.
    pub id: Option<PlayerId>,
    pub archived: bool,
    /// Where the name first stands.
    pub place: Place,
}

/// What the file says of a match before its score.
#[derive(Clone, PartialEq)]
pub struct Meeting {
    /// In the file, from 1.
    pub number: usize,
    /// In the club that it was exported from.
    pub id: Option<MatchId>,
    pub played_at: Time,
    /// The file gave only the day.
    pub untimed: bool,
    /// By seat, as indexes into [`Contents::people`].
    pub seats: Vec<usize>,
}

pub struct Incoming {
    pub place: Place,
    pub meeting: Meeting,
    pub game: &'static str,
    pub totals: Vec<i32>,
    pub winner: Option<u8>,
    pub rounds: usize,
    /// Each with its time, where the file has one.
    pub events: Vec<(Event, Option<Time>)>,
}

impl Incoming {
    pub fn marks(&self) -> Vec<i32> {
        marks(&self.totals, self.winner)
    }
}

/// What tells a result from another: its totals, or where it has none a 1 for its winner.
pub fn marks(totals: &[i32], winner: Option<u8>) -> Vec<i32> {
    let has_points = has_points(totals);
    let mark =
        |(side, total): (u8, &i32)| if has_points { *total } else { (winner == Some(side)).into() };
    (0..).zip(totals).map(mark).collect()
}

pub struct IncomingEvening {
    pub place: Place,
    /// Its worksheet, from 0, and its rows there.
    pub sheet: usize,
    pub rows: BTreeSet<u32>,
    pub list: PointsList,
    /// Each one's players, as indexes into [`Contents::people`].
    pub entrants: Vec<Vec<usize>>,
}

impl Contents {
    pub fn people_named(&mut self, names: Vec<String>, place: &Place) -> Result<Vec<usize>> {
        let person = |name| {
            let name = Name(name).checked("")?;
            Ok(self.person(Person { name, id: None, archived: false, place: place.clone() }))
        };
        names.into_iter().map(person).collect()
    }

    pub fn add_evening(&mut self, evening: IncomingEvening) -> Result<()> {
        self.events += evening.list.points.iter().map(Vec::len).sum::<usize>();
        self.evenings.push(evening);
        Self::check_people(self.people.len())?;
        (self.events <= MOST_EVENTS).then_some(()).ok_or_else(too_many_matches)
    }

    /// The index of the person of this name, who is added if need be.
    pub fn person(&mut self, person: Person) -> usize {
        *self.people_by_name.entry(name_key(&person.name)).or_insert_with(|| {
            self.people.push(person);
            self.people.len() - 1
        })
    }

    pub fn add(&mut self, place: Place, meeting: Meeting, played: Played) -> Result<()> {
        let Played { state, events } = played;
        self.events += events.len();
        if self.matches.len() >= MOST_MATCHES || self.events > MOST_EVENTS {
            return Err(too_many_matches());
        }
        Self::check_people(self.people.len())?;
        self.matches.push(Incoming {
            place,
            meeting,
            game: state.game().id(),
            totals: state.totals().into(),
            winner: state.winner(),
            rounds: state.next_round() as usize - 1,
            events,
        });
        Ok(())
    }

    pub fn add_series(&mut self, series: ArchivedSeries) -> Result<()> {
        self.events += series.rows();
        self.series.push(series);
        (self.events <= MOST_EVENTS).then_some(()).ok_or_else(too_many_matches)
    }

    pub fn add_tournament(&mut self, tournament: ArchivedTournament) -> Result<()> {
        self.events += tournament.rows();
        self.tournaments.push(tournament);
        (self.events <= MOST_EVENTS).then_some(()).ok_or_else(too_many_matches)
    }

    pub fn refuse_problems(&self) -> Result<()> {
        let faults: Vec<_> = self.problems.list().iter().map(Remark::fault).collect();
        if faults.is_empty() {
            return Ok(());
        }
        Err(Refusal { code: "import_refused", faults, findings: Vec::new() }.into())
    }

    pub fn check_matches(count: usize) -> Result<()> {
        (count <= MOST_MATCHES).then_some(()).ok_or_else(too_many_matches)
    }

    pub fn check_people(count: usize) -> Result<()> {
        let refusal = || too_large(text!("import-too-many-players", most = MOST_PLAYERS));
        (count <= MOST_PLAYERS).then_some(()).ok_or_else(refusal)
    }
}
