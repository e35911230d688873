//! A tournament's entrants from a sheet: a row for each player, or for each pair.

use bytes::Bytes;
use db::tournaments::TournamentId;
use db::{AccountId, ClubId};
use rules::text;
use rules::text::{Localize, Wording};
use serde::Serialize;
use sheets::Row;
use utoipa::ToSchema;

use super::contents::Contents;
use super::reading::headings::{self, Kind};
use super::reading::{Columns, Field, Header};
use super::remarks::{Place, Remark};
use super::sheet::page::Page;
use super::sheet::{self, Above, Cells};
use super::{Context, ImportQuery, Upload};
use crate::files::Files;
use crate::tournaments::entrants::{MOST_ENTRANTS, too_many};
use crate::tournaments::evening::organise;
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct EntrantList {
    /// In the sheet's order, and as `POST /v1/tournaments/{id}/entrants` takes them.
    entrants: Vec<ListedEntrant>,
    /// Rows that could not be read.
    problems: Vec<Remark>,
    notes: Vec<Remark>,
}

#[derive(Serialize, ToSchema)]
struct ListedEntrant {
    players: Vec<ListedPlayer>,
}

#[derive(Serialize, ToSchema)]
struct ListedPlayer {
    name: String,
}

impl Localize for EntrantList {
    fn localize(&mut self, wording: Wording) {
        self.problems.iter_mut().chain(&mut self.notes).for_each(|remark| remark.localize(wording));
    }
}

pub struct EntrantUpload {
    upload: Upload,
    are_pairs: bool,
}

pub async fn admit(
    files: &Files,
    account: AccountId,
    id: TournamentId,
    bytes: Option<u64>,
) -> Result<EntrantUpload> {
    let opening = files.store.read(account, move |transaction| {
        let evening = organise(transaction, id)?;
        Ok((evening.row.club_id, evening.terms.format.players_per_entrant() == 2))
    });
    let (club, are_pairs): (ClubId, _) = opening.await?;
    let upload = super::admit(files, account, club, ImportQuery::default(), bytes).await?;
    Ok(EntrantUpload { upload, are_pairs })
}

impl EntrantUpload {
    pub async fn read(self, files: &Files, file: Bytes) -> Result<EntrantList> {
        let Self { upload: Upload { context, _stop, turn, .. }, are_pairs } = self;
        let turns = (turn, files.turns.imports.take().await?);
        let reading = tokio::task::spawn_blocking(move || {
            let _turns = turns;
            read(&file, &context, are_pairs)
        });
        reading.await.map_err(Error::internal)?
    }
}

fn read(file: &[u8], context: &Context, are_pairs: bool) -> Result<EntrantList> {
    let (mut contents, mut entrants) = (Contents::default(), Vec::new());
    let workbook = sheet::open(file, context, &mut contents)?;
    let Contents { problems, notes, .. } = &mut contents;
    let pages = workbook.as_ref().map(|workbook| Page::all(workbook, context)).transpose()?;
    let sheets = workbook.iter().flat_map(|workbook| &workbook.sheets);
    if let Some((source, mut page)) =
        sheets.zip(pages.into_iter().flatten()).find(|(sheet, _)| !sheet.hidden)
    {
        find_names(&mut page, &source.rows, are_pairs);
        if page.columns.named_sides() == 0 {
            problems.add(Place::default().says(text!("import-no-names-column")));
        }
        for row in page.header.body {
            let cells =
                &mut Cells { context, page: &page, row, above: &Above::default(), problems, notes };
            let first = page.columns.first_of(1).and_then(|field| cells.get(field).as_text());
            if first.is_none_or(|name| {
                headings::is_sum(name) || page.header.rows.iter().any(|it| is_alike(it, row))
            }) {
                cells.leave_out("import-row-no-entrant");
                continue;
            }
            let Some(names) = cells.group(1, false) else { continue };
            let needed = 1 + usize::from(are_pairs);
            if names.len() != needed {
                cells.wrong::<()>(None, text!("entrant-size", needed = needed));
            } else if entrants.len() == MOST_ENTRANTS {
                cells.wrong::<()>(None, too_many());
                break;
            } else {
                entrants.push(ListedEntrant {
                    players: names.into_iter().map(|name| ListedPlayer { name }).collect(),
                });
            }
        }
    }
    Ok(EntrantList { entrants, problems: problems.list(), notes: notes.list() })
}

fn is_alike(one: &Row, other: &Row) -> bool {
    one.cells().eq(other.cells())
}

/// Makes side 1 the entrant: a list may be one column, and a pair's two names are not opponents.
fn find_names<'a>(page: &mut Page<'a>, rows: &'a [Row], are_pairs: bool) {
    if rows.iter().take(50).all(|row| row.cells().nth(1).is_none()) {
        let is_heading = |row: &&Row| {
            let heading =
                row.cells().next().and_then(|(_, cell)| headings::heading(cell.as_text()?));
            heading.is_some_and(|it| {
                matches!(it.kind, Kind::Name | Kind::Team | Kind::FirstName) && it.side == 0
            })
        };
        let header: Vec<_> =
            rows.iter().take(5).find(is_heading).map(|row| row.number).into_iter().collect();
        (page.header, page.columns) = (Header::of(rows, Some(&header)), Columns::default());
        let column = page.header.body.first().and_then(|row| row.cells().next());
        page.columns.set(column.map_or(0, |(column, _)| column), Field::Player(1));
    }
    let columns = &mut page.columns;
    if !are_pairs {
        // Without headings, two columns of words are one person's names.
        if page.header.rows.is_empty() && columns.has(Field::Player(2)) {
            columns.change(Field::Player(1), Field::FirstName(1));
            columns.change(Field::Player(2), Field::Player(1));
        }
        columns.change(Field::Partner(1), Field::Ignore);
    } else if columns.has(Field::Player(2)) && !columns.has(Field::Partner(1)) {
        columns.change(Field::Player(2), Field::Partner(1));
        columns.change(Field::FirstName(2), Field::PartnerFirstName(1));
    } else if !columns.has(Field::Partner(1)) {
        columns.change(Field::Player(1), Field::Team(1));
    }
}
