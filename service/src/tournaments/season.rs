//! The season's table: the series that a club has without asking, over the tournaments of a period.

use std::num::NonZeroU32;

use db::closed_tables::{self, ClosingId};
use db::clubs::Club;
use db::seasons::SeasonId;
use db::tournaments::{self, Filter};
use db::{ClubId, Connection, Day, Time};
use rules::text;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use tournament::{Part, SeasonBy, SeasonOrder, SeriesRules, WHOLE};
use utoipa::{IntoParams, ToSchema};

use super::evening::Evening;
use super::explain;
use super::series::SeasonTableRow;
use super::series::table::{MOST_EVENINGS, Reader};
use super::settings::TournamentSummary;
use crate::clubs::house_rules::known_game;
use crate::clubs::stored_standings::StoredStandings;
use crate::clubs::{ClubRight, DayOrTime, Period, open_club, zone};
use crate::store::Transaction;
use crate::{Error, Result};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SeasonQuery {
    /// In place of `from` and `to`.
    #[param(inline)]
    pub(super) season: Option<SeasonId>,
    /// The first day.
    #[param(inline)]
    pub(super) from: Option<Day>,
    /// The last day.
    #[param(inline)]
    pub(super) to: Option<Day>,
    /// Default: the game with the most tournaments, or `by=places` all games.
    pub(super) game: Option<String>,
    #[param(inline)]
    pub(super) by: Option<SeasonBy>,
    /// How many of each player's evenings count; all unless given.
    #[param(value_type = Option<u32>, minimum = 1)]
    pub(super) best: Option<NonZeroU32>,
    #[param(inline)]
    pub(super) order: Option<SeasonOrder>,
    /// Players with fewer sessions, or `by=places` evenings, stand behind all the others.
    pub(super) min_played: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTable {
    /// The game whose tournaments are added up, unless those of all games are.
    game: Option<String>,
    /// How it is worked out.
    rule: String,
    /// The finished tournaments of the period, oldest first.
    pub(crate) tournaments: Vec<TournamentSummary>,
    /// Best first. On level totals the better best evening decides, then the second best.
    pub(crate) items: Vec<SeasonTableRow>,
}

pub fn get(
    transaction: &mut Transaction,
    id: ClubId,
    query: SeasonQuery,
    wording: Wording,
) -> Result<SeasonTable> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    table(transaction.connection, &club, &query, wording)
}

pub(crate) fn table(
    connection: &mut Connection,
    club: &Club,
    query: &SeasonQuery,
    wording: Wording,
) -> Result<SeasonTable> {
    let asked = query.game.as_deref().map(|game| known_game(game, "/game")).transpose()?;
    let days = days(connection, club, query)?;
    let mut rows = tournaments::list(connection, club.id, days, MOST_EVENINGS as i64 + 1)?;
    if rows.len() > MOST_EVENINGS {
        return Err(Error::invalid("/from", text!("evenings-too-many", most = MOST_EVENINGS)));
    }
    let stored =
        StoredStandings::find(connection, Period { season: query.season, ..Period::default() })?;
    if let Some(season) = query.season.filter(|_| stored.is_some()) {
        let held = closed_tables::parts(connection, ClosingId(season.0))?;
        rows.retain(|row| held.contains(&row.id));
    }
    let (mut reader, mut finished) = (Reader::new(connection), Vec::new());
    for row in rows.into_iter().rev() {
        let evening = Evening::read_alone(reader.connection, row)?;
        if let Some(placings) = reader.of_evening(&evening) {
            let part = Part { weight: WHOLE, always: false, placings };
            finished.push((TournamentSummary::of(evening.row, evening.terms), part));
        }
    }
    let rules = SeriesRules {
        by: query.by.unwrap_or_default(),
        best: query.best,
        order: query.order.unwrap_or_default(),
        min_played: query.min_played,
        ..SeriesRules::default()
    };
    // The points of two games do not add up. Of two that are played as often, the latest is shown.
    let games = || finished.iter().map(|(summary, _)| summary.game.as_str());
    let usual = games().max_by_key(|game| games().filter(|other| other == game).count());
    let adds_up_all_games = rules.goes_by_rank() || stored.is_some_and(|it| it.by_earlier_release);
    let game = asked.or(usual.filter(|_| !adds_up_all_games)).map(String::from);
    finished.retain(|(summary, _)| game.as_ref().is_none_or(|game| *game == summary.game));
    let (tournaments, parts): (_, Vec<_>) = finished.into_iter().unzip();
    let rule = explain::series(&rules, std::iter::empty(), wording);
    Ok(SeasonTable { game, rule, tournaments, items: reader.rows(&rules, &parts) })
}

fn days(connection: &mut Connection, club: &Club, query: &SeasonQuery) -> Result<Filter> {
    let [from, to] = [query.from, query.to].map(|day| day.map(DayOrTime::Day));
    let Period { from, until, .. } = Period::asked(connection, Some(club), from, to, query.season)?;
    let day = |time: Time| Day(zone(club).day(time));
    let last = until.map(|until| until - chrono::TimeDelta::seconds(1));
    Ok(Filter { first_day: from.map(day), last_day: last.map(day), after: None })
}
