//! A tournament's entrants from a sheet: a row for each player, or for each pair.

use std::collections::HashMap;

use rules::text;
use sheets::Row;

use crate::columns::Columns;
use crate::names::key;
use crate::propose::{Header, Kind, heading, is_sum};
use crate::remarks::{Place, Remarks, quoted};
use crate::rows::{Above, Cells, Line};
use crate::session::Session;
use crate::tab::{self, Tab};
use crate::{Context, Error, Field};

pub struct Entrants {
    /// Each with its first row and its players, however many the sheet gives it.
    pub all: Vec<(Place, Vec<String>)>,
    pub problems: Remarks,
    pub notes: Remarks,
}

/// Reads the first worksheet that is not hidden.
pub fn read(file: &[u8], context: &Context, are_pairs: bool) -> Result<Entrants, Error> {
    let (session, mut all) = (Session::new(context), Vec::<(Place, Vec<String>)>::new());
    let workbook = session.open(file)?;
    let tabs = workbook.as_ref().map(|workbook| tab::all(workbook, &session)).transpose()?;
    if let Some(mut tab) = tabs.into_iter().flatten().find(|tab| !tab.source.hidden) {
        find_names(&mut tab, are_pairs);
        let (mut above, mut teams) = (Above::default(), HashMap::new());
        let first = tab.columns.first_of(1);
        if first.is_none() {
            session.problem(Place::default().says(text!("import-no-names-column")));
        }
        for (row, first) in tab.header.body.iter().zip(first.into_iter().cycle()) {
            session.go_on()?;
            above.pass(&tab, row, &Line::Result);
            let cells = Cells { session: &session, tab: &tab, row, above: &above };
            let is_header = tab.header.rows.iter().any(|it| it.cells().eq(row.cells()));
            if is_header
                || cells.row.get(cells.column(first).unwrap_or(0)).as_text().is_none_or(is_sum)
            {
                let value = row.cells().next().map(|(_, cell)| quoted(cell)).unwrap_or_default();
                session.note(cells.place(None).says(text!("import-row-no-entrant", value = value)));
                continue;
            }
            let is_two = are_pairs && crate::names::is_pair(&quoted(cells.get(first)));
            let Some(names) = cells.group(1, is_two) else { continue };
            // Where each has a row, those of one team are the pair.
            let team = Some(key(&quoted(cells.get(Field::Side))))
                .filter(|it| are_pairs && names.len() == 1 && !it.is_empty());
            let index = team.map_or(all.len(), |team| *teams.entry(team).or_insert(all.len()));
            match all.get_mut(index) {
                Some((_, players)) => players.extend(names),
                None => all.push((cells.place(None), names)),
            }
        }
    }
    Ok(Entrants { all, problems: session.problems.into_inner(), notes: session.notes.into_inner() })
}

/// Makes side 1 the entrant: a list may be one column, and a pair's two names are not opponents.
fn find_names(tab: &mut Tab, are_pairs: bool) {
    let rows = Vec::from_iter(&tab.source.rows);
    if rows.iter().take(50).all(|row| row.cells().nth(1).is_none()) {
        let is_heading = |row: &&&Row| {
            let heading = row.cells().next().and_then(|(_, cell)| heading(cell.as_text()?));
            heading.is_some_and(|it| {
                matches!(it.kind, Kind::Name | Kind::Team | Kind::FirstName) && it.side == 0
            })
        };
        let header = Vec::from_iter(rows.iter().take(5).find(is_heading).map(|row| row.number));
        (tab.header, tab.columns) = (Header::of(&rows, Some(&header)), Columns::default());
        let column = tab.header.body.first().and_then(|row| row.cells().next());
        tab.columns.set(column.map_or(0, |(column, _)| column), Field::Player(1));
    }
    tab.has_team_names = false;
    let columns = &mut tab.columns;
    if !are_pairs {
        // Without headings, two columns of words are one person's names.
        if tab.header.rows.is_empty() && columns.has(Field::Player(2)) {
            columns.change(Field::Player(1), Field::FirstName(1));
            columns.change(Field::Player(2), Field::Player(1));
        }
        columns.change(Field::Partner(1), Field::Ignore);
    } else if columns.has(Field::Player(2)) && !columns.has(Field::Partner(1)) {
        columns.change(Field::Player(2), Field::Partner(1));
        columns.change(Field::FirstName(2), Field::PartnerFirstName(1));
    }
}
