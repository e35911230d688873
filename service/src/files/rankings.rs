//! A club's standings and its tables over several tournaments as spreadsheets.

use db::tournaments::TournamentId;
use db::tournaments::series::SeriesId;
use db::{AccountId, ClubId};
use importer::words::{STANDINGS, STANDINGS_HEADER};
use rules::text;
use sheets::Cell;

use super::FileName;
use super::export::of_standing;
use super::prize_list::RankingFileQuery;
use crate::Result;
use crate::clubs::standings::{self, StandingsQuery};
use crate::clubs::{ClubRight, Reader, ResultsCache, open_club};
use crate::store::{Store, Transaction};
use crate::tournaments::season::{self, SeasonQuery};
use crate::tournaments::series::{self, Score, SeasonTableRow};
use crate::tournaments::stages::{self, TournamentStages};

pub async fn standings(
    store: &Store,
    results: &ResultsCache,
    (account, id): (AccountId, ClubId),
    (query, file): (StandingsQuery, RankingFileQuery),
) -> Result<(FileName, Vec<u8>)> {
    let (club, table) = standings::read(store, results, Reader::Member(account), id, query).await?;
    let language = file.wording().language;
    let header = STANDINGS_HEADER.iter().map(|word| word.say(language).to_owned());
    let has_remarks = table.items.iter().any(|standing| standing.too_few);
    let remark = has_remarks.then(|| file.say(&text!("ranking-remark")));
    let header = header.chain([file.say(&text!("ranking-average"))]).chain(remark).collect();
    let rows = table.items.into_iter().map(|standing| {
        let average = standing.average.into();
        let too_few = standing.too_few.then(|| Cell::Text(file.say(&text!("ranking-too-few"))));
        let remark = has_remarks.then(|| too_few.unwrap_or(Cell::Empty));
        of_standing(standing).into_iter().chain([average]).chain(remark).collect()
    });
    file.file(format!("{club} {}", STANDINGS.say(language)), header, rows)
}

pub fn season_table(
    transaction: &mut Transaction,
    id: ClubId,
    (query, file): (SeasonQuery, RankingFileQuery),
) -> Result<(FileName, Vec<u8>)> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    let table = season::table(transaction.connection, &club, &query, file.wording())?;
    let evenings = table.tournaments.iter().map(|one| format!("{} {}", one.day, one.name));
    let title = format!("{} {}", club.name, file.say(&text!("ranking-season")));
    over_parts(&file, title, evenings.collect(), &table.items)
}

pub fn series_table(
    transaction: &mut Transaction,
    place: (ClubId, SeriesId),
    file: RankingFileQuery,
) -> Result<(FileName, Vec<u8>)> {
    let table = series::table(transaction, place, file.wording())?;
    let parts = table.parts.into_iter().map(|part| match part.day {
        Some(day) => format!("{day} {}", part.name),
        None => part.name,
    });
    over_parts(&file, table.name, parts.collect(), &table.items)
}

/// The parts, less what is dropped, add up to the points.
fn over_parts(
    file: &RankingFileQuery,
    title: String,
    parts: Vec<String>,
    rows: &[SeasonTableRow],
) -> Result<(FileName, Vec<u8>)> {
    let cell = |score: Score| score.whole().map_or(Cell::Decimal(score.decimal()), Cell::Integer);
    let partner = rows.iter().any(|row| row.partner.is_some()).then_some("partner");
    let headings = ["rank", "player"].into_iter().chain(partner);
    let headings = headings.chain(["points", "played", "average", "dropped"]);
    let headings = headings.map(|name| file.say(&text!(format!("ranking-{name}"))));
    let remark = rows.iter().any(|row| row.too_few).then(|| file.say(&text!("ranking-remark")));
    let row = |row: &SeasonTableRow| {
        let dropped = row.scores.iter().filter(|one| !one.counted).map(|one| one.score.0);
        let mut cells = vec![Cell::Integer(row.rank as i64), row.player.name.as_str().into()];
        cells.extend(row.partner.as_ref().map(|partner| partner.name.as_str().into()));
        cells.extend([cell(row.total), Cell::Integer(row.played as i64), row.average.into()]);
        cells.push(dropped.reduce(i64::saturating_add).map_or(Cell::Empty, |sum| cell(Score(sum))));
        let first = cells.len();
        cells.resize(first + parts.len(), Cell::Empty);
        for one in &row.scores {
            cells[first + one.tournament] = cell(one.score);
        }
        let too_few = row.too_few.then(|| Cell::Text(file.say(&text!("ranking-too-few"))));
        cells.extend(remark.as_ref().map(|_| too_few.unwrap_or(Cell::Empty)));
        cells
    };
    let header = headings.chain(parts.clone()).chain(remark.clone()).collect();
    file.file(title, header, rows.iter().map(row))
}

/// The list over all stages of a tournament's event.
pub fn event(
    transaction: &mut Transaction,
    id: TournamentId,
    file: RankingFileQuery,
) -> Result<(FileName, Vec<u8>)> {
    let TournamentStages { items, ranking, .. } = stages::get(transaction, id, file.wording())?;
    let partner = ranking.iter().any(|row| row.players.len() > 1).then_some("partner");
    let headings = ["rank", "player"].into_iter().chain(partner).chain(["stage"]);
    let header = headings.map(|name| file.say(&text!(format!("ranking-{name}")))).collect();
    let rows = ranking.into_iter().map(|row| {
        let names = row.players.into_iter().map(|player| player.name);
        let names = names.chain([items[row.stage].name.clone()]).map(Cell::Text);
        [Cell::Integer(row.rank as i64)].into_iter().chain(names).collect()
    });
    file.file(items.first().map(|first| first.name.clone()).unwrap_or_default(), header, rows)
}
