//! A club's standings and its season's table as spreadsheets.

use db::{AccountId, ClubId};
use rules::text;
use sheets::Cell;

use super::FileName;
use super::export::of_standing;
use super::prize_list::RankingFileQuery;
use super::words::{STANDINGS, STANDINGS_HEADER};
use crate::Result;
use crate::clubs::standings::{self, StandingsQuery};
use crate::clubs::{ClubRight, Reader, ResultsCache, open_club};
use crate::store::{Store, Transaction};
use crate::tournaments::season::{self, SeasonQuery, SeasonTableRow};

pub async fn standings(
    store: &Store,
    results: &ResultsCache,
    (account, id): (AccountId, ClubId),
    (query, file): (StandingsQuery, RankingFileQuery),
) -> Result<(FileName, Vec<u8>)> {
    let (club, table) = standings::read(store, results, Reader::Member(account), id, query).await?;
    let language = file.wording().language;
    let header = STANDINGS_HEADER.iter().map(|word| word.say(language).to_owned());
    let header = header.chain([file.say(&text!("ranking-average"))]).collect();
    let rows = table.items.into_iter().map(|standing| {
        let average = standing.average.into();
        of_standing(standing).into_iter().chain([average]).collect()
    });
    file.file(format!("{club} {}", STANDINGS.say(language)), header, rows)
}

/// The evenings, less what is dropped, add up to the points.
pub fn season_table(
    transaction: &mut Transaction,
    id: ClubId,
    (query, file): (SeasonQuery, RankingFileQuery),
) -> Result<(FileName, Vec<u8>)> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    let table = season::table(transaction.connection, &club, &query)?;
    let heading = |name: &str| file.say(&text!(format!("ranking-{name}")));
    let evenings = table.tournaments.iter().map(|one| format!("{} {}", one.day, one.name));
    let header = ["rank", "player", "points", "played", "average", "dropped"].map(heading);
    let row = |row: &SeasonTableRow| {
        let dropped = row.scores.iter().filter(|one| !one.counted).map(|one| one.score);
        let mut cells = vec![Cell::Integer(row.rank as i64), row.player.name.as_str().into()];
        cells.extend([row.total.into(), Cell::Integer(row.played as i64), row.average.into()]);
        cells.push(dropped.reduce(|sum, score| sum + score).into());
        let first = cells.len();
        cells.resize(first + table.tournaments.len(), Cell::Empty);
        for one in &row.scores {
            cells[first + one.tournament] = one.score.into();
        }
        cells
    };
    let title = format!("{} {}", club.name, heading("season"));
    file.file(title, header.into_iter().chain(evenings).collect(), table.items.iter().map(row))
}
