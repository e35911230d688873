//! Puts rows together into matches and evenings, and gives each row its fate. A row is `open`
//! until something has taken it or has said why not, so none can vanish.

mod deals;
mod evenings;
mod matches;
mod tables;

use rules::text;
use sheets::{Row, column_name};

use crate::fate::ShownRow;
use crate::propose::MOST_COLUMNS;
use crate::remarks::{Place, Topic, quoted};
use crate::rows::{Above, Cells, Line};
use crate::session::Session;
use crate::tab::Tab;
use crate::{Error, Fate, Found, Layout, Reason, RowFate, SheetAccount};
pub use evenings::Evening;
pub use matches::{Match, Standing, WrittenRound};

/// How many left-out or open rows are shown in addition to the requested ones.
const MOST_POINTED_OUT: usize = 50;

/// What one worksheet's rows have come to so far.
#[derive(Default)]
struct Gathering<'a> {
    matches: matches::Matches,
    deals: deals::Deals,
    tables: tables::Tables<'a>,
    lists: evenings::Lists,
}

pub fn all(tabs: &[Tab], session: &Session) -> Result<Found, Error> {
    let (mut found, mut earlier) =
        (Found::default(), (matches::Earlier::default(), evenings::Earlier::default()));
    for (index, tab) in tabs.iter().enumerate() {
        let mut fates = Fates::of(tab, session);
        let mut gathering = Gathering::default();
        if tab.announce(session) {
            gathering.read(&mut fates)?;
        }
        earlier.0.begin_sheet();
        for one in gathering.matches.finish(tab, session) {
            match one.reason_to_leave_out(tab, &mut earlier.0) {
                Some(reason) => one.rows.iter().for_each(|row| fates.leave_out(*row, reason)),
                None => {
                    one.rows.iter().for_each(|row| fates.take(*row, Some(found.matches.len() + 1)));
                    found.matches.push(one);
                }
            }
        }
        for evening in gathering.lists.finish(index, tab, session) {
            match earlier.1.repeat(&evening, session) {
                Some(true) => {
                    evening.rows.iter().for_each(|row| fates.leave_out(*row, Reason::Repeat))
                }
                Some(false) => {
                    evening.rows.iter().for_each(|row| fates.take(*row, None));
                    found.evenings.push(evening);
                }
                None => {}
            }
        }
        found.sheets.push(fates.account());
    }
    if found.matches.len() + found.evenings.len() + session.problems.borrow().count() == 0 {
        session.note(Place::default().says(text!("import-no-rows")));
    }
    Ok(found)
}

impl<'a> Gathering<'a> {
    fn read(&mut self, fates: &mut Fates<'a>) -> Result<(), Error> {
        let (tab, session, mut above) = (fates.tab, fates.session, Above::of(fates.tab));
        for row in &tab.source.rows {
            session.go_on()?;
            let mut line = tab.line(row, &above);
            above.pass(tab, row, &line);
            let cells = Cells { session, tab, row, above: &above };
            if line == Line::Result && cells.fit_the_header().is_some() {
                line = self.take(cells, row).unwrap_or(line);
            }
            fates.set(row.number, Fate::Open, None);
            match line {
                Line::Result => {}
                Line::Heading | Line::Caption(_) => fates.set(row.number, Fate::Heading, None),
                Line::Names => {
                    self.finish_deals(fates);
                    fates.set(row.number, Fate::Heading, None);
                }
                Line::Sum => {
                    // Only deals are checked against their sum.
                    if !tab.has_deals() && !tab.reading.sums.contains(&row.number) {
                        fates.leave_out(row.number, Reason::Text);
                    }
                    self.deals.check_sum(cells, &mut self.matches);
                    fates.set(row.number, Fate::Sum, None);
                }
                Line::LeftOut(reason) => fates.leave_out(row.number, reason),
                Line::Doubt(text) => {
                    session.problem(cells.place(None).says(text).asking(Topic::Row))
                }
            }
        }
        self.finish_deals(fates);
        std::mem::take(&mut self.tables).finish(tab, session, &mut self.matches);
        Ok(())
    }

    fn finish_deals(&mut self, fates: &mut Fates) {
        for row in self.deals.finish(&self.matches.all) {
            fates.set(row, Fate::Open, None);
            let place = Place { row: Some(row), ..fates.tab.place(None, None) };
            fates.session.problem(place.says(text!("import-ask-sum")).asking(Topic::Row));
        }
    }

    /// Gives what the row has turned out to be, where that is no result.
    fn take(&mut self, cells: Cells, row: &'a Row) -> Option<Line> {
        match cells.tab.layout {
            Layout::Evenings => return self.lists.add(cells),
            Layout::PlayerColumns => self.matches.all.extend(tables::of_columns(cells)),
            Layout::Entries if cells.tab.columns.named_sides() < 2 => {
                self.tables.add(cells, row)?
            }
            layout => {
                for one in Match::of_row(cells)? {
                    match layout {
                        _ if one.id.is_some() => self.matches.add_exported(cells, one)?,
                        Layout::Entries => self.matches.add_telling(cells, one)?,
                        Layout::Deals => match self.deals.add(cells, one, &mut self.matches)? {
                            Line::Result => {}
                            other => return Some(other),
                        },
                        _ => self.matches.all.push(one),
                    }
                }
            }
        }
        None
    }
}

/// Those of one worksheet, in the order of its rows.
struct Fates<'a> {
    tab: &'a Tab<'a>,
    session: &'a Session<'a>,
    all: Vec<RowFate>,
}

impl<'a> Fates<'a> {
    fn of(tab: &'a Tab<'a>, session: &'a Session<'a>) -> Self {
        let open = |row: &Row| {
            let (fate, reason) = match tab.reading.leave_out.contains(&row.number) {
                true => (Fate::LeftOut, Some(Reason::Asked)),
                false => (if tab.is_title(row) { Fate::Heading } else { Fate::Open }, None),
            };
            RowFate { row: row.number, fate, reason, matches: Vec::new(), known: false }
        };
        Self { tab, session, all: tab.source.rows.iter().map(open).collect() }
    }

    fn index(&self, row: u32) -> usize {
        self.all.partition_point(|fate| fate.row < row)
    }

    fn set(&mut self, row: u32, fate: Fate, reason: Option<Reason>) {
        let index = self.index(row);
        (self.all[index].fate, self.all[index].reason) = (fate, reason);
    }

    /// For this match, or else for an evening.
    fn take(&mut self, row: u32, number: Option<usize>) {
        self.set(row, number.map_or(Fate::Evening, |_| Fate::Match), None);
        let index = self.index(row);
        self.all[index].matches.extend(number);
    }

    /// What may be a mistake is also a question. A row that counts in part still counts.
    fn leave_out(&mut self, row: u32, reason: Reason) {
        let index = self.index(row);
        let (source, before) = (&self.tab.source.rows[index], &self.all[index]);
        let was_said = before.reason == Some(reason);
        if !matches!(before.fate, Fate::Match | Fate::Evening) {
            self.set(row, Fate::LeftOut, Some(reason));
        }
        let first = source.cells().next().map(|(_, cell)| quoted(cell)).unwrap_or_default();
        let (text, is_question) = match reason {
            _ if was_said => return,
            Reason::Asked | Reason::Sheet => return,
            Reason::Text => (text!("import-row-left-out", value = first), false),
            Reason::Unplayed => (text!("import-row-unplayed"), false),
            Reason::Zero => (text!("import-row-zero"), false),
            // The same players can well win twice.
            Reason::Repeat => (
                text!("import-row-repeats"),
                self.tab.columns.holding(crate::Field::is_points).is_empty(),
            ),
            Reason::NoNames => (text!("import-row-no-names"), true),
            Reason::Bye => (text!("import-row-bye"), true),
        };
        let note = self.tab.place(Some(source), None).says(text);
        self.session.note(if is_question { note.asking(Topic::Row) } else { note });
    }

    fn account(self) -> SheetAccount {
        let Self { tab: tab @ Tab { source, .. }, session, all: fates } = self;
        let rows = || source.rows.iter().zip(&fates);
        if session.problems.borrow().count() == 0 {
            for (row, _) in rows().filter(|(_, it)| it.fate == Fate::Open) {
                session.problem(
                    tab.place(Some(row), None).says(text!("import-ask-row")).asking(Topic::Row),
                );
            }
        }
        let (count, from) = session.context.shown;
        let top = rows().rev().filter(|(row, _)| tab.is_title(row)).take(MOST_POINTED_OUT);
        let asked = rows().filter(|(row, _)| row.number >= from && !tab.is_title(row)).take(count);
        let is_odd = |it: &RowFate| {
            matches!(it.fate, Fate::Open | Fate::LeftOut) && it.reason != Some(Reason::Sheet)
        };
        let has_results = fates.iter().any(|it| matches!(it.fate, Fate::Match | Fate::Evening));
        let odd = rows().filter(|(_, it)| has_results && is_odd(it)).take(MOST_POINTED_OUT);
        let mut shown: Vec<_> =
            top.chain(asked).chain(odd).map(|(row, _)| row).filter(|_| count > 0).collect();
        shown.sort_by_key(|row| row.number);
        shown.dedup_by_key(|row| row.number);
        let show = |row: &Row| {
            let cells =
                row.cells().take(MOST_COLUMNS).map(|(at, it)| (column_name(at), quoted(it)));
            ShownRow { row: row.number, cells: cells.collect() }
        };
        let (sheet, rows) = (source.name.clone(), shown.into_iter().map(show).collect());
        SheetAccount { sheet, rows, all_rows: fates.len(), fates }
    }
}
