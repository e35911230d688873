//! A club's named tables over tournaments, or over other such tables.

mod settings;
pub(super) mod table;

use db::closed_tables::Closing;
use db::tournaments::TournamentId;
use db::tournaments::series::{self, Series, SeriesId};
use db::{ClubId, Connection, Time};
use rules::text;
use rules::text::Wording;
use serde::Serialize;
use settings::SeriesPart;
pub use settings::SeriesSettings;
pub(super) use settings::check_nesting;
use table::Reader;
pub use table::{Score, SeasonTableRow, SeriesTable};
use utoipa::ToSchema;

use super::closing;
use super::evening::Evening;
use crate::clubs::{ClubRight, open_club};
use crate::store::{Repeatable, Transaction};
use crate::{Error, Result};

pub(crate) const MOST_SERIES: usize = 500;

#[derive(Serialize, ToSchema)]
#[schema(as = Series)]
pub struct SeriesView {
    id: SeriesId,
    club: ClubId,
    closed_at: Option<Time>,
    #[serde(flatten)]
    settings: SeriesSettings,
}

#[derive(Serialize, ToSchema)]
pub struct SeriesList {
    /// The newest first.
    items: Vec<SeriesView>,
}

impl SeriesView {
    fn of(row: &Series) -> Result<Self> {
        let settings = SeriesSettings::of(row)?;
        Ok(Self { id: row.id, club: row.club_id, closed_at: row.closed_at, settings })
    }
}

impl Repeatable for SeriesView {
    type Receipt = (ClubId, SeriesId);

    fn receipt(&self) -> Self::Receipt {
        (self.club, self.id)
    }

    fn recall(transaction: &mut Transaction, place: Self::Receipt) -> Result<Self> {
        get(transaction, place)
    }
}

pub(super) fn find(connection: &mut Connection, (club, id): (ClubId, SeriesId)) -> Result<Series> {
    let found = series::find(connection, id)?.filter(|row| row.club_id == club);
    found.ok_or_else(|| Error::not_found(text!("no-such-series")))
}

fn open(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    right: ClubRight,
) -> Result<Series> {
    open_club(transaction, place.0, right)?;
    find(transaction.connection, place)
}

/// For a change, which would also change every series that it is a part of.
fn organise(transaction: &mut Transaction, place: (ClubId, SeriesId)) -> Result<Series> {
    let row = open(transaction, place, ClubRight::Keep)?;
    let all = series::of_club(transaction.connection, row.club_id)?;
    for closed in all.iter().filter(|one| one.closed_at.is_some()) {
        if settings::within(&all, closed.id)?.contains(&row.id) {
            let text = text!("reopen-first", name = SeriesSettings::of(closed)?.name.0);
            return Err(Error::conflict("series_closed", text));
        }
    }
    Ok(row)
}

fn put(transaction: &mut Transaction, row: Series, settings: SeriesSettings) -> Result<SeriesView> {
    let settings = settings.checked()?;
    settings.check_parts(transaction.connection, row.club_id)?;
    let row =
        Series { settings: serde_json::to_string(&settings).map_err(Error::internal)?, ..row };
    series::put(transaction.connection, &row)?;
    check_nesting(&series::of_club(transaction.connection, row.club_id)?)?;
    SeriesView::of(&row)
}

pub fn create(
    transaction: &mut Transaction,
    club_id: ClubId,
    settings: SeriesSettings,
) -> Result<SeriesView> {
    open_club(transaction, club_id, ClubRight::Keep)?;
    if series::of_club(transaction.connection, club_id)?.len() >= MOST_SERIES {
        let text = text!("series-too-many", most = MOST_SERIES);
        return Err(Error::conflict("too_many_series", text));
    }
    let row =
        Series { id: SeriesId::generate(), club_id, settings: String::new(), closed_at: None };
    put(transaction, row, settings)
}

pub fn replace(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    settings: SeriesSettings,
) -> Result<SeriesView> {
    let row = organise(transaction, place)?;
    put(transaction, row, settings)
}

/// Makes a new tournament the series' last part.
pub(super) fn extend(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    tournament: TournamentId,
    all_stages: bool,
) -> Result<()> {
    let row = organise(transaction, place)?;
    let mut settings = SeriesView::of(&row)?.without_deleted(transaction.connection)?.settings;
    settings.parts.push(SeriesPart::of(tournament, all_stages));
    put(transaction, row, settings).map(drop)
}

impl SeriesView {
    /// A part may have been deleted since.
    fn without_deleted(mut self, connection: &mut Connection) -> Result<Self> {
        for part in std::mem::take(&mut self.settings.parts) {
            let exists = part.find(connection, self.club)?.is_some();
            self.settings.parts.extend(exists.then_some(part));
        }
        Ok(self)
    }
}

pub fn get(transaction: &mut Transaction, place: (ClubId, SeriesId)) -> Result<SeriesView> {
    let row = open(transaction, place, ClubRight::Belong)?;
    SeriesView::of(&row)?.without_deleted(transaction.connection)
}

pub fn list(transaction: &mut Transaction, club: ClubId) -> Result<SeriesList> {
    open_club(transaction, club, ClubRight::Belong)?;
    let rows = series::of_club(transaction.connection, club)?;
    Ok(SeriesList { items: rows.iter().map(SeriesView::of).collect::<Result<_>>()? })
}

/// Its parts stay.
pub fn delete(transaction: &mut Transaction, place: (ClubId, SeriesId)) -> Result<()> {
    let row = organise(transaction, place)?;
    Ok(series::delete(transaction.connection, row.id)?)
}

pub fn table(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    wording: Wording,
) -> Result<SeriesTable> {
    let row = open(transaction, place, ClubRight::Belong)?;
    Reader::new(transaction.connection).series_table(&row, wording)
}

pub fn set_closed(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    closed: bool,
) -> Result<SeriesView> {
    let mut row = open(transaction, place, ClubRight::Decide)?;
    if row.closed_at.is_some() != closed {
        if closed {
            Reader::new(transaction.connection).check_finished(&row)?;
            hold_parts(transaction.connection, &row)?;
        }
        closing::note(transaction, &closing_of(&row)?, closed)?;
        row.closed_at = closed.then_some(transaction.now);
        series::put(transaction.connection, &row)?;
    }
    SeriesView::of(&row)
}

fn closing_of(row: &Series) -> Result<Closing> {
    Ok(Closing::new(row.id.0, row.club_id, &SeriesSettings::of(row)?.name.0))
}

/// Stores the rankings of all tournaments that the series rests on.
pub(super) fn hold_parts(connection: &mut Connection, row: &Series) -> Result<()> {
    let closing = closing_of(row)?;
    for id in Reader::new(connection).tournaments_in(row)? {
        if let Some(evening) = Evening::find(connection, row.club_id, id)? {
            closing::hold(connection, &closing, &evening)?;
        }
    }
    Ok(())
}
