//! Lists of points without opponents, which become finished tournaments.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use db::Day;
use rules::text;

use super::cells::{Cells, is_blank};
use super::games::{Games, Named, needs_pairs};
use super::page::Page;
use crate::Result;
use crate::files::import::Context;
use crate::files::import::contents::{Contents, IncomingEvening};
use crate::files::import::names::{key, tidy};
use crate::files::import::reading::Field;
use crate::files::import::remarks::{Place, Topic, quoted};
use crate::input::Name;
use crate::tournaments::points::PointsList;

struct List {
    place: Place,
    game: Named,
    /// What tells each apart: its column, and its row's number for it.
    sessions: Vec<(u32, String)>,
    /// Each with the points of the sessions played.
    entrants: Vec<(Vec<String>, BTreeMap<usize, i32>)>,
    /// The entrant of each player.
    entered: HashMap<String, usize>,
}

#[derive(Default)]
pub struct Lists {
    by_day: BTreeMap<(NaiveDate, Option<&'static str>), List>,
    scores: usize,
}

impl Lists {
    pub fn len(&self) -> usize {
        self.scores
    }

    pub fn add(&mut self, cells: &mut Cells, games: &mut Games) -> Option<()> {
        let (game, columns) = (games.named(cells)?, &cells.page.columns);
        let session = quoted(cells.get(Field::Round));
        if columns.named_sides() == 0 {
            for (column, points) in cells.own_points()? {
                let (names, day) = (cells.owners(column, false), cells.day(column));
                self.enter(cells, (day?, game), (0, session.clone()), names?, points)?;
            }
            return Some(());
        }
        let is_pair =
            columns.has(Field::Team(1)) && (needs_pairs(game) || cells.page.has_team_names());
        let names = cells.group(1, is_pair)?;
        let is_listed = |column| columns.at(column).is_some_and(Field::is_listed_points);
        let listed: Vec<_> =
            cells.row.cells().filter(|(at, cell)| is_listed(*at) && !is_blank(cell)).collect();
        if !columns.has(Field::SessionPoints) && !columns.has(Field::EveningPoints) {
            let (day, points) = (cells.day(columns.get(columns.score_of(1)?)?), cells.score(1));
            return self.enter(cells, (day?, game), (0, session), names, points?);
        }
        let mut sum = 0_i64;
        for (column, cell) in listed {
            let points = cells.number_in(Some(column), cell)?;
            sum += i64::from(points);
            // Nobody plays an evening for nothing: 0 stands for "was not there".
            if points != 0 || columns.at(column) == Some(Field::SessionPoints) {
                let day = cells.day(column)?;
                self.enter(cells, (day, game), (column, session.clone()), names.clone(), points)?;
            }
        }
        let total = columns.score_of(1).filter(|field| !is_blank(cells.get(*field)));
        let written = total.and_then(|field| cells.page.notation.integer(cells.get(field)).ok());
        if let Some(written) = written.filter(|written| *written != sum) {
            let text =
                text!("import-sum-differs", written = written.to_string(), sum = sum.to_string());
            cells.notes.add(cells.place(total).says(text).asking(Topic::Totals));
        }
        Some(())
    }

    fn enter(
        &mut self,
        cells: &mut Cells,
        (day, game): (NaiveDate, Named),
        session: (u32, String),
        names: Vec<String>,
        points: i32,
    ) -> Option<()> {
        let list = self.by_day.entry((day, game.map(|game| game.id))).or_insert_with(|| {
            let (sessions, entrants, entered) = Default::default();
            List { place: cells.place(None), game, sessions, entrants, entered }
        });
        let known = list.sessions.iter().take(100).position(|known| *known == session);
        let session = known.unwrap_or_else(|| {
            list.sessions.push(session);
            list.sessions.len() - 1
        });
        let entries: HashSet<_> =
            names.iter().map(|name| list.entered.get(&key(name)).copied()).collect();
        let are_two = names.len() < 2 || key(&names[0]) != key(&names[1]);
        let twice = text!("import-entered-twice", name = &*names[0], day = day.to_string());
        let entrant = match Vec::from_iter(entries)[..] {
            [Some(entrant)] => entrant,
            [None] if are_two => {
                list.entered.extend(names.iter().map(|name| (key(name), list.entrants.len())));
                list.entrants.push((names, BTreeMap::new()));
                list.entrants.len() - 1
            }
            _ => return cells.wrong(None, twice),
        };
        self.scores += 1;
        match list.entrants[entrant].1.insert(session, points) {
            Some(_) => cells.wrong(None, twice),
            None => Some(()),
        }
    }

    pub fn finish(
        self,
        page: &Page,
        context: &Context,
        games: &mut Games,
        contents: &mut Contents,
    ) -> Result<()> {
        let title = page.title().filter(|_| self.by_day.len() == 1);
        let title = title.and_then(|title| Name(tidy(title)).checked("").ok());
        for ((day, _), List { place, game, sessions, entrants, .. }) in self.by_day {
            context.go_on()?;
            let Some(game) = game.or_else(|| games.assume(4, &mut contents.notes)) else {
                continue;
            };
            // In the order of their columns, whoever missed the first.
            let mut order: Vec<_> = (0..sessions.len()).collect();
            order.sort_by_key(|index| (sessions[*index].0, sessions[*index].1.parse::<i64>().ok()));
            let points = entrants.iter().map(|(_, points)| {
                order.iter().take(100).map(|at| points.get(at).copied()).collect()
            });
            let name = title.clone().unwrap_or_else(|| day.to_string());
            let sizes: Vec<_> = entrants.iter().map(|(names, _)| names.len()).collect();
            match PointsList::new(&context.club, name, Day(day), game.id, &sizes, points.collect())
            {
                Ok(list) => {
                    let mut seated = |names: Vec<String>| {
                        names.into_iter().map(|name| contents.person_named(name, &place)).collect()
                    };
                    let entrants = entrants.into_iter().map(|(names, _)| seated(names)).collect();
                    contents.add_evening(IncomingEvening { place, list, entrants })?;
                }
                Err(error) => contents.problems.add(place.says(error.into_fault().text)),
            }
        }
        Ok(())
    }
}
