//! Matches whose players each have a row or a column, and name no opponents.

use std::collections::{HashMap, HashSet};

use db::Time;
use rules::text;

use super::cells::{Cells, is_blank};
use super::drafts::Drafts;
use super::games::{Games, Named, has_four_sides, needs_pairs};
use crate::files::import::names::{key, split_team};
use crate::files::import::reading::Field;
use crate::files::import::remarks::quoted;

struct Entry {
    names: Vec<String>,
    /// What partners have in common, where the sheet says.
    side: Option<String>,
    points: i32,
}

pub struct Table {
    pub first_row: u32,
    played_at: (Time, bool),
    game: Named,
    entries: Vec<Entry>,
    /// Whose rows it has had.
    tellers: HashSet<String>,
}

#[derive(Default)]
pub struct Tables {
    all: Vec<Table>,
    /// By day, session and table.
    open: HashMap<(chrono::NaiveDate, String, String), usize>,
}

impl Tables {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn into_all(self) -> Vec<Table> {
        self.all
    }

    /// A table is full with four players, or when one of them comes again.
    pub fn add(&mut self, cells: &mut Cells, games: &mut Games) -> Option<()> {
        let (played_at, game) = (cells.played_at(), games.named(cells));
        let is_pair = needs_pairs(game.flatten()) && cells.page.columns.has(Field::Team(1));
        let (names, points) = (cells.group(1, is_pair), cells.score(1));
        let (played_at, game, names, points) = (played_at?, game?, names?, points?);
        let [session, table] = [Field::Round, Field::Table].map(|field| quoted(cells.get(field)));
        let place = (cells.context.day_of(played_at.0), session, table);
        let (teller, keys) =
            (key(&names[0]), names.iter().map(|name| key(name)).collect::<HashSet<_>>());
        let is_told = |entry: &Entry| entry.names.iter().all(|name| keys.contains(&key(name)));
        let is_numbered = cells.page.columns.has(Field::Table);
        let has_room = |index: &usize| {
            let table: &Table = &self.all[*index];
            let seats = game
                .filter(|_| !is_numbered)
                .and_then(|game| game.seats.iter().max())
                .map_or(4, |most| usize::from(*most));
            let seated: usize = table.entries.iter().map(|entry| entry.names.len()).sum();
            !table.tellers.contains(&teller)
                && (seated < seats || table.entries.iter().any(is_told))
        };
        let index = self.open.get(&place).copied().filter(has_room).unwrap_or_else(|| {
            let (entries, tellers) = Default::default();
            self.all.push(Table { first_row: cells.row.number, played_at, game, entries, tellers });
            self.all.len() - 1
        });
        self.open.insert(place, index);
        let table = &mut self.all[index];
        table.tellers.insert(teller);
        match table.entries.iter().find(|entry| is_told(entry)) {
            Some(partner) if partner.points == points => {}
            Some(_) => {
                return cells.wrong(None, text!("import-rows-disagree", row = table.first_row));
            }
            None => table.entries.push(Entry {
                names,
                side: cells.text(Field::Side).map(|it| key(&it)),
                points,
            }),
        }
        Some(())
    }

    /// A row in which those who played have points under their names.
    pub fn add_columns(
        &mut self,
        cells: &mut Cells,
        games: &mut Games,
        drafts: &mut Drafts,
    ) -> Option<()> {
        let (played_at, game) = (cells.played_at(), games.named(cells));
        let mut filled = cells.own_points()?;
        // Some write 0 for those who stayed at home.
        let seats = game
            .flatten()
            .and_then(|game| game.seats.iter().max())
            .map_or(4, |most| usize::from(*most));
        let scoring = filled.iter().filter(|(_, points)| *points != 0).count();
        if scoring == 0 {
            cells.notes.add(cells.place(None).says(text!("import-row-zero")));
            return None;
        } else if filled.len() > seats {
            filled.retain(|(_, points)| *points != 0);
        }
        let is_pair = filled.len() == 2 && needs_pairs(game.flatten());
        let entry = |(column, points)| {
            Some(Entry { names: cells.owners(column, is_pair)?, side: None, points })
        };
        let entries =
            filled.into_iter().map(entry).collect::<Vec<_>>().into_iter().collect::<Option<_>>()?;
        let (first_row, tellers) = (cells.row.number, HashSet::new());
        Table { first_row, played_at: played_at?, game: game?, entries, tellers }
            .finish(cells, games, drafts)
    }
}

impl Cells<'_> {
    /// The columns of players that this row fills, with their points.
    pub fn own_points(&mut self) -> Option<Vec<(u32, i32)>> {
        let is_own = |column| self.page.columns.at(column) == Some(Field::OwnPoints);
        let filled: Vec<_> =
            self.row.cells().filter(|(at, cell)| is_own(*at) && !is_blank(cell)).collect();
        let points =
            filled.into_iter().map(|(at, cell)| Some((at, self.number_in(Some(at), cell)?)));
        points.collect::<Vec<_>>().into_iter().collect()
    }

    /// Whom a column's heading names.
    pub fn owners(&mut self, column: u32, is_pair: bool) -> Option<Vec<String>> {
        let header = &self.page.header;
        let lowest = || header.lowest(column).map(ToString::to_string);
        let name = header.owner(column).map(str::to_owned).or_else(lowest).unwrap_or_default();
        if let Some(fault) = header.lowest(column).and_then(|heading| self.fault(None, heading)) {
            self.problems.add(self.page.place(Some(self.row), Some(column)).says(fault));
            return None;
        }
        let is_team = is_pair || split_team(&name.replace(',', "")).len() == 2;
        self.names(&name, Some(column), is_team, is_pair)
    }
}

impl Table {
    pub fn finish(self, cells: &mut Cells, games: &mut Games, drafts: &mut Drafts) -> Option<()> {
        let Self { played_at, game, mut entries, .. } = self;
        let are_four = entries.len() == 4 && !has_four_sides(game);
        if let Some(first) =
            entries.first().and_then(|first| first.side.clone()).filter(|_| are_four)
        {
            entries.sort_by_key(|entry| entry.side.as_ref() != Some(&first));
            let pair = |two: &[Entry]| {
                let names = two.iter().flat_map(|entry| entry.names.clone()).collect();
                (two[0].side == two[1].side && two[0].points == two[1].points).then(|| Entry {
                    names,
                    side: None,
                    points: two[0].points,
                })
            };
            entries = entries
                .chunks(2)
                .map(pair)
                .collect::<Option<_>>()
                .or_else(|| cells.wrong(None, text!("import-partners-differ")))?;
        }
        let (groups, points): (Vec<_>, Vec<_>) =
            entries.into_iter().map(|it| (it.names, it.points)).unzip();
        let sides = cells.seated(&groups, &points, game)?;
        drafts.add_whole(cells, games, (played_at, game), sides);
        Some(())
    }
}
