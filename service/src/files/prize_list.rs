//! A tournament's ranking as a spreadsheet.

use db::tournaments::TournamentId;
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
    let header = headings(&evening).iter().map(|heading| query.say(heading)).collect();
    let rows = evening.standings().into_iter().map(|standing| row(&evening, &standing));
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

/// The sessions, less what is dropped and the penalties, add up to the points.
fn headings(evening: &Evening) -> Vec<Text> {
    let heading = |name: &str| text!(format!("ranking-{name}"));
    let names = ["player", "partner"].into_iter().take(evening.terms.format.players_per_entrant());
    let sessions = (1..=evening.drawn()).map(|number| text!("ranking-session", number = number));
    (["rank", "number"].into_iter().chain(names).chain(["points"]).map(heading))
        .chain(sessions)
        .chain(evening.terms.ranking.drop_worst.then(|| heading("dropped")))
        .chain(["penalties", "wins", "draws", "difference", "best-session"].map(heading))
        .chain(["played", "average"].map(heading).into_iter().filter(|_| shows_average(evening)))
        .collect()
}

fn row(evening: &Evening, standing: &Standing) -> Vec<Cell> {
    let count = |count: usize| Cell::Integer(count as i64);
    let points = |score: &SessionScore| match score.outing {
        _ if score.outcome.is_some() => score.points.into(),
        Outing::Absent if score.points != 0 => score.points.into(),
        _ => Cell::Empty,
    };
    let players = evening.entrant(standing.entrant).into_iter().flat_map(|one| &one.players);
    let mut cells = vec![count(standing.rank), standing.entrant.into()];
    cells.extend(players.map(|player| player.name.as_str().into()));
    cells.push(standing.points.into());
    cells.extend(standing.sessions.iter().map(points));
    if evening.terms.ranking.drop_worst {
        cells
            .push(standing.sessions.iter().find(|score| score.dropped).map_or(Cell::Empty, points));
    }
    cells.extend([standing.penalties.into(), count(standing.wins), count(standing.draws)]);
    cells.extend([standing.difference.into(), standing.best_session.into()]);
    if shows_average(evening) {
        cells.extend([count(standing.played), standing.average().into()]);
    }
    cells
}

fn shows_average(evening: &Evening) -> bool {
    evening.terms.ranking.by == RankBy::Average
}
