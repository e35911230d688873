//! A tournament's ranking as a spreadsheet.

use db::tournaments::TournamentId;
use db::tournaments::entrants::EntrantStatus;
use rules::text;
use rules::text::{Text, Wording};
use serde::Deserialize;
use sheets::{Cell, Format, Writer};
use tournament::{Outing, RankBy, SessionScore, Standing};
use utoipa::{IntoParams, ToSchema};

use super::{FileName, SheetLocale, wording};
use crate::Result;
use crate::clubs::ClubRight;
use crate::store::Transaction;
use crate::tournaments::evening::Evening;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RankingFormat {
    #[default]
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RankingFileQuery {
    #[serde(default)]
    #[param(inline)]
    format: RankingFormat,
    /// Sets the headings' language and the CSV's separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
}

pub fn write(
    transaction: &mut Transaction,
    id: TournamentId,
    query: RankingFileQuery,
) -> Result<(FileName, Vec<u8>)> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    let standings = evening.standings();
    let columns = columns(&evening, &standings, &query);
    let header = columns.iter().map(|(heading, _)| query.say(heading)).collect();
    let rows = standings.iter().map(|row| columns.iter().map(|(_, cell)| cell(row)).collect());
    query.file(format!("{} {}", evening.row.name, evening.row.day), header, rows)
}

impl RankingFileQuery {
    pub(super) fn wording(&self) -> Wording {
        wording(self.locale.unwrap_or_default().0)
    }

    pub(super) fn say(&self, text: &Text) -> String {
        self.wording().say(text)
    }

    pub(super) fn file(
        &self,
        title: String,
        header: Vec<String>,
        mut rows: impl Iterator<Item = Vec<Cell>>,
    ) -> Result<(FileName, Vec<u8>)> {
        let SheetLocale(locale) = self.locale.unwrap_or_default();
        let format = match self.format {
            RankingFormat::Csv => Format::Csv,
            RankingFormat::Xlsx => Format::Xlsx,
        };
        let mut writer = Writer::new(format, locale, &title, &header, Vec::new())?;
        rows.try_for_each(|row| writer.row(&row))?;
        let file = writer.finish()?;
        Ok((FileName::of_table(title, format), file))
    }
}

type Column<'a> = (Text, Box<dyn Fn(&Standing) -> Cell + 'a>);

fn column<'a, Value: Into<Cell>>(name: &str, cell: impl Fn(&Standing) -> Value + 'a) -> Column<'a> {
    (text!(format!("ranking-{name}")), Box::new(move |row| cell(row).into()))
}

/// The sessions, less what is dropped and the penalties, add up to the points.
fn columns<'a>(
    evening: &'a Evening,
    rows: &[Standing],
    query: &'a RankingFileQuery,
) -> Vec<Column<'a>> {
    let rules = &evening.terms.ranking;
    let player = |place: usize| {
        move |row: &Standing| {
            let player =
                evening.entrant(row.entrant).and_then(|entrant| entrant.players.get(place));
            player.map_or(Cell::Empty, |player| player.name.as_str().into())
        }
    };
    let session = |at: usize| -> Column {
        (
            text!("ranking-session", number = at + 1),
            Box::new(move |row| points(&row.sessions[at]).into()),
        )
    };
    let dropped = |row: &Standing| {
        row.sessions
            .iter()
            .filter(|score| score.dropped)
            .filter_map(points)
            .reduce(|sum, one| sum + one)
    };
    let remark = move |row: &Standing| {
        remark(evening, row).map_or(Cell::Empty, |it| Cell::Text(query.say(&it)))
    };
    let (by_average, has_remarks) =
        (rules.by == RankBy::Average, rows.iter().any(|row| !remark(row).is_empty()));
    let before = [
        (evening.terms.pools.is_some(), column("pool", |row| row.pool.map(i64::from))),
        (true, column("rank", |row| row.rank as i64)),
        (true, column("number", |row| row.entrant)),
        (true, column("player", player(0))),
        (evening.terms.format.players_per_entrant() == 2, column("partner", player(1))),
        (rules.counts_match_points(), column("match-points", |row| row.match_points)),
        (true, column("points", |row| row.points)),
    ];
    let after = [
        (rules.drops_sessions(), column("dropped", dropped)),
        (true, column("penalties", |row| row.penalties)),
        (true, column("wins", |row| row.wins as i64)),
        (true, column("draws", |row| row.draws as i64)),
        (true, column("difference", |row| row.difference)),
        (true, column("best-session", |row| row.best_session)),
        (by_average, column("played", |row| row.played as i64)),
        (by_average, column("average", Standing::average)),
        (rules.counts_all_tricks(), column("all-tricks", |row| row.all_tricks)),
        (has_remarks, column("remark", remark)),
    ];
    let sessions = (0..evening.sessions.len()).map(|at| (true, session(at)));
    let all = before.into_iter().chain(sessions).chain(after);
    all.filter_map(|(is_shown, column)| is_shown.then_some(column)).collect()
}

fn points(score: &SessionScore) -> Option<i64> {
    let has_points =
        score.outcome.is_some() || (score.outing == Outing::Absent && score.points != 0);
    has_points.then_some(score.points.into())
}

fn remark(evening: &Evening, row: &Standing) -> Option<Text> {
    let marks = &evening.entrant(row.entrant)?.marks;
    match marks.status {
        EntrantStatus::Disqualified => Some(text!("ranking-disqualified")),
        _ if marks.annulled => Some(text!("ranking-annulled")),
        EntrantStatus::Withdrawn => Some(text!("ranking-withdrawn")),
        EntrantStatus::Active => row.too_few.then(|| text!("ranking-too-few")),
    }
}
