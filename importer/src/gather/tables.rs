//! Matches whose players each have a row or a column, and name no opponents.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use rules::text;
use sheets::{Moment, Row};

use super::matches::{Match, Matches};
use crate::Field;
use crate::games::{Named, has_four_sides, most_seats, needs_pairs};
use crate::names::key;
use crate::remarks::quoted;
use crate::rows::{Above, Cells, every};
use crate::session::Session;
use crate::tab::Tab;

struct Entry {
    names: Vec<String>,
    /// What partners have in common; empty unless the sheet says.
    side: String,
    points: i32,
}

struct Table<'a> {
    rows: Vec<&'a Row>,
    moment: Moment,
    game: Named,
    entries: Vec<Entry>,
    /// Whose rows it has had.
    tellers: HashSet<String>,
}

#[derive(Default)]
pub struct Tables<'a> {
    all: Vec<Table<'a>>,
    /// By day, session and table.
    open: HashMap<(NaiveDate, [String; 2]), usize>,
}

impl<'a> Tables<'a> {
    /// A table is full with four players, or when one of them comes again.
    pub fn add(&mut self, cells: Cells, row: &'a Row) -> Option<()> {
        let (moment, game) = (cells.moment(), cells.game());
        let (names, points) = (cells.entrant(game.flatten()), cells.score(1));
        let (moment, game, names, points) = (moment?, game?, names?, points?);
        let place = (moment.date, [Field::Round, Field::Table].map(|it| quoted(cells.get(it))));
        let keys: Vec<_> = names.iter().map(|name| key(name)).collect();
        let is_told = |entry: &Entry| entry.names.iter().all(|name| keys.contains(&key(name)));
        let seats = if cells.tab.columns.has(Field::Table) { 4 } else { most_seats(game) };
        let has_room = |index: &usize| {
            let Table { entries, tellers, .. } = &self.all[*index];
            let seated: usize = entries.iter().map(|entry| entry.names.len()).sum();
            !tellers.contains(&keys[0]) && (seated < seats || entries.iter().any(is_told))
        };
        let index = self.open.get(&place).copied().filter(has_room).unwrap_or(self.all.len());
        if index == self.all.len() {
            let (rows, entries, tellers) = Default::default();
            self.all.push(Table { rows, moment, game, entries, tellers });
            self.open.insert(place, index);
        }
        let table = &mut self.all[index];
        match table.entries.iter().find(|entry| is_told(entry)) {
            Some(partner) if partner.points == points => {}
            Some(_) => {
                return cells
                    .wrong(None, text!("import-rows-disagree", row = table.rows[0].number));
            }
            None => table.entries.push(Entry {
                names,
                side: key(&quoted(cells.get(Field::Side))),
                points,
            }),
        }
        table.tellers.insert(keys[0].clone());
        table.rows.push(row);
        Some(())
    }

    pub fn finish(self, tab: &Tab, session: &Session, matches: &mut Matches) {
        for Table { rows, moment, game, entries, .. } in self.all {
            let cells = Cells { session, tab, row: rows[0], above: &Above::default() };
            if let Some(mut one) = seated(cells, moment, game, entries) {
                one.rows = rows.iter().map(|row| row.number).collect();
                matches.all.push(one);
            }
        }
    }
}

/// A row in which those who played have points under their names.
pub fn of_columns(cells: Cells) -> Option<Match> {
    let (moment, game) = (cells.moment(), cells.game()?);
    let mut filled = cells.numbers(|field| field == Field::OwnPoints)?;
    // Some write 0 for those who stayed at home.
    if filled.len() > most_seats(game) {
        filled.retain(|(_, points)| *points != 0);
    }
    let are_teams = filled.len() == 2 && needs_pairs(game);
    let entries = every(filled.into_iter().map(|(column, points)| {
        Some(Entry { names: cells.owners(column, are_teams, game)?, side: String::new(), points })
    }));
    seated(cells, moment?, game, entries?)
}

fn seated(cells: Cells, moment: Moment, game: Named, mut entries: Vec<Entry>) -> Option<Match> {
    if entries.len() == 4 && !has_four_sides(game) && !entries[0].side.is_empty() {
        let first = entries[0].side.clone();
        entries.sort_by_key(|entry| entry.side != first);
        let pair = |two: &[Entry]| {
            let names = two.iter().flat_map(|entry| entry.names.clone()).collect();
            let agree = (&two[0].side, two[0].points) == (&two[1].side, two[1].points);
            agree.then(|| Entry { names, side: String::new(), points: two[0].points })
        };
        let pairs: Option<_> = entries.chunks(2).map(pair).collect();
        entries = pairs.or_else(|| cells.wrong(None, text!("import-partners-differ")))?;
    }
    let (groups, points): (Vec<_>, Vec<_>) =
        entries.into_iter().map(|it| (it.names, it.points)).unzip();
    Match::of(cells, moment, game, cells.seated(&groups, &points, game)?)
}
