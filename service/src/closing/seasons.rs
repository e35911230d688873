//! Closing a season, and opening it again.

use db::closed_tables::{self, Closing, ClosingId};
use db::clubs::Club;
use db::seasons::{Season, SeasonId};
use db::tournaments::Filter;
use db::{ClubId, Connection, Database};
use rules::text;

use super::Ranks;
use crate::clubs::seasons::{self, SeasonView};
use crate::clubs::stored_standings::StoredStandings;
use crate::clubs::{ClubRight, Period, Reader, Results, ResultsCache, open_club};
use crate::store::{Sender, Store, Transaction};
use crate::tournaments::closing::{hold, note};
use crate::tournaments::evening::{Evening, TournamentStatus};
use crate::{Error, Result};

fn find(connection: &mut Connection, club: ClubId, id: SeasonId) -> Result<(Club, Season)> {
    let found = db::clubs::find(connection, club)?.zip(db::seasons::find(connection, club, id)?);
    found.ok_or_else(|| Error::not_found(text!("no-such-season")))
}

pub async fn close(
    store: &Store,
    results: &ResultsCache,
    sender: Sender,
    (club, id): (ClubId, SeasonId),
) -> Result<SeasonView> {
    // Work the opening ratings out before the write, since they need the club's whole history.
    let reading = results.read(
        store,
        Reader::Member(sender.account),
        club,
        move |connection, results, club| {
            let period = Period::asked(connection, Some(club), None, None, Some(id));
            let period = period.map_err(|_| Error::not_found(text!("no-such-season")))?;
            Ok((StoredStandings::of_history(connection, results, club, period)?, period.from))
        },
    );
    let (draft, drafted_from) = reading.await?;
    let closing = store.write(sender, move |transaction| {
        open_club(transaction, club, ClubRight::Decide)?;
        let connection = &mut *transaction.connection;
        let (row, season) = find(connection, club, id)?;
        let period = Period::of_season(&row, &season);
        if period.from != drafted_from {
            return Err(Error::unavailable("the season's days have just changed"));
        }
        if closed_tables::standings(connection, id)?.is_none() {
            db::closing::set_season(connection, id, Some(transaction.now))?;
            let standings = draft.worked_out_again(connection, &row, period)?;
            store_tables(connection, &season, &standings)?;
            note(transaction, &Closing::from(&season), true)?;
        }
        seasons::get(transaction, club, id)
    });
    closing.await
}

pub fn reopen(transaction: &mut Transaction, club: ClubId, id: SeasonId) -> Result<SeasonView> {
    open_club(transaction, club, ClubRight::Decide)?;
    let (_, season) = find(transaction.connection, club, id)?;
    if closed_tables::standings(transaction.connection, id)?.is_some() {
        db::closing::set_season(transaction.connection, id, None)?;
        note(transaction, &Closing::from(&season), false)?;
    }
    seasons::get(transaction, club, id)
}

/// The standings, and the ranking of each finished evening that the season does not hold yet.
fn store_tables(
    connection: &mut Connection,
    season: &Season,
    standings: &StoredStandings,
) -> Result<()> {
    let closing = Closing::from(season);
    closed_tables::add(connection, &closing)?;
    standings.store(connection, season.id)?;
    let held = closed_tables::parts(connection, ClosingId(season.id.0))?;
    let days = Filter {
        first_day: Some(season.first_day),
        last_day: Some(season.last_day),
        ..Filter::default()
    };
    for row in db::tournaments::list(connection, season.club_id, days, i64::MAX)? {
        if !held.contains(&row.id) {
            let mut evening = Evening::read_alone(connection, row)?;
            evening.afterwards.by_earlier_release = standings.by_earlier_release;
            if evening.status() == TournamentStatus::Finished {
                hold(connection, &closing, &evening)?;
            }
        }
    }
    Ok(())
}

/// Gives the ranks of the standings before and after.
pub(super) fn store_again(
    connection: &mut Connection,
    club: ClubId,
    id: SeasonId,
) -> Result<[Ranks; 2]> {
    let (club, season) = find(connection, club, id)?;
    let period = Period::of_season(&club, &season);
    let before = StoredStandings::find(connection, period)?.unwrap_or_default();
    let after = before.worked_out_again(connection, &club, period)?;
    store_tables(connection, &season, &after)?;
    let ranks = |standings: &StoredStandings| -> Result<Ranks> {
        Ok(standings
            .ranks()?
            .into_iter()
            .map(|(player, rank)| (vec![player], rank as usize))
            .collect())
    };
    Ok([ranks(&before)?, ranks(&after)?])
}

/// For a season that was closed by a release that stored no table. `results` are its club's.
pub(super) fn store_late(
    connection: &mut Connection,
    results: &mut Results,
    season: &Season,
) -> Result<()> {
    let (club, season) = find(connection, season.club_id, season.id)?;
    let period = Period::of_season(&club, &season);
    let mut standings = StoredStandings::of_history(connection, results, &club, period)?;
    standings.by_earlier_release = true;
    store_tables(connection, &season, &standings)
}

/// Before a server takes requests: stores the tables of all that an earlier release has closed.
pub async fn store_earlier_closings(database: &Database) -> Result<()> {
    let any = |connection: &mut Connection| {
        Ok::<_, Error>(
            !closed_tables::unstored_evenings(connection)?.is_empty()
                || !closed_tables::unstored_seasons(connection)?.is_empty(),
        )
    };
    if !database.read(any).await? {
        return Ok(());
    }
    let storing = database.write(|connection| {
        for row in closed_tables::unstored_evenings(connection)? {
            let mut evening = Evening::read_alone(connection, row)?;
            evening.afterwards.by_earlier_release = true;
            hold(connection, &Closing::from(&evening.row), &evening)?;
        }
        for of_club in closed_tables::unstored_seasons(connection)?
            .chunk_by(|one, next| one.club_id == next.club_id)
        {
            let results = &mut Results::default();
            of_club.iter().try_for_each(|season| store_late(connection, results, season))?;
        }
        Ok(())
    });
    storing.await
}
