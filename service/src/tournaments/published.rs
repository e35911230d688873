//! What anyone sees with a link of a club or of a tournament.

use std::num::NonZeroU32;

use db::seasons::SeasonId;
use db::tournaments::series::SeriesId;
use db::tournaments::{Tournament, TournamentId};
use db::{Connection, Day};
use rules::text;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use tournament::{SeasonBy, SeasonOrder};
use utoipa::ToSchema;

use super::board::TournamentBoard;
use super::evening::{Evening, TournamentStatus};
use super::season::{self, SeasonQuery, SeasonTable};
use super::series::{self, SeriesTable};
use super::stages::{self, Event};
use crate::clubs::links::Subject;
use crate::clubs::standings::{self, Standing, StandingsOrder, StandingsQuery};
use crate::clubs::{ClubRight, DayOrTime, Reader, ResultsCache};
use crate::store::{Store, Transaction};
use crate::{Error, Result};

/// A link's token, and for a club what its standings and its season's table take.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LiveRequest {
    token: String,
    /// Of a tournament; its `current_session` unless given.
    session: Option<u32>,
    /// Another stage of the tournament's event. Default: once it has finished, the one being played.
    stage: Option<TournamentId>,
    /// Asks for this series of the club, in place of the standings.
    series: Option<SeriesId>,
    game: Option<String>,
    season: Option<SeasonId>,
    from: Option<Day>,
    to: Option<Day>,
    order: Option<StandingsOrder>,
    min_played: Option<u32>,
    /// Asks for the season's table of tournaments, in place of the standings.
    tournaments: Option<bool>,
    by: Option<SeasonBy>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    best: Option<NonZeroU32>,
}

/// It has one of `board`, `standings`, `season_table` and `series_table`.
#[derive(Serialize, ToSchema)]
pub struct LiveView {
    /// The club's name.
    club: String,
    /// Of a club: those to choose from, the latest first.
    seasons: Vec<SeasonName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<TournamentBoard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Standing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    season_table: Option<SeasonTable>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series_table: Option<SeriesTable>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonName {
    id: SeasonId,
    name: String,
}

/// For the links of a tournament, which may be closed.
pub fn subject(transaction: &mut Transaction, id: TournamentId) -> Result<Subject> {
    Ok((Evening::open(transaction, id, ClubRight::Keep)?.row.club_id, Some(id)))
}

pub async fn open(
    store: &Store,
    results: &ResultsCache,
    asked: LiveRequest,
    wording: Wording,
) -> Result<LiveView> {
    let request = asked.clone();
    let (club, mut view) =
        store.database.read(move |connection| look(connection, request, wording)).await?;
    if view.board.is_none() && view.season_table.is_none() && view.series_table.is_none() {
        let LiveRequest { game, season, from, to, order, min_played, .. } = asked;
        let (from, to) = (from.map(DayOrTime::Day), to.map(DayOrTime::Day));
        let query = StandingsQuery { game, from, to, season, order, min_played };
        let (_, standings) = standings::read(store, results, Reader::Onlooker, club, query).await?;
        view.standings = Some(standings.items);
    }
    Ok(view)
}

fn look(
    connection: &mut Connection,
    asked: LiveRequest,
    wording: Wording,
) -> Result<(db::ClubId, LiveView)> {
    let unknown = || Error::not_found(text!("watch-link-unknown"));
    // PostgreSQL's text cannot hold a NUL.
    if asked.token.contains('\0') {
        return Err(unknown());
    }
    let link =
        db::club_links::find_by_token(connection, asked.token.trim())?.ok_or_else(unknown)?;
    let club = db::clubs::find(connection, link.club_id)?.ok_or_else(unknown)?;
    let (mut seasons, mut board, mut season_table, mut series_table) = Default::default();
    if let Some(id) = link.tournament_id {
        let row = db::tournaments::find(connection, id)?.ok_or_else(unknown)?;
        board = Some(stage_to_show(connection, row, &asked)?.board(
            connection,
            asked.session,
            wording,
        )?);
    } else {
        let all = db::seasons::of_club(connection, club.id)?.into_iter();
        seasons = all.map(|season| SeasonName { id: season.id, name: season.name }).collect();
        if let Some(id) = asked.series {
            let row = series::find(connection, (club.id, id))?;
            series_table =
                Some(series::table::Reader::new(connection).series_table(&row, wording)?);
        } else if asked.tournaments == Some(true) {
            let LiveRequest { game, season, from, to, order, min_played, by, best, .. } = asked;
            let order =
                matches!(order, Some(StandingsOrder::Average)).then_some(SeasonOrder::Average);
            let query = SeasonQuery { season, from, to, game, by, best, order, min_played };
            season_table = Some(season::table(connection, &club, &query, wording)?);
        }
    }
    Ok((
        club.id,
        LiveView { club: club.name, seasons, board, standings: None, season_table, series_table },
    ))
}

/// A tournament's link is good for every stage of its event.
fn stage_to_show(
    connection: &mut Connection,
    own: Tournament,
    asked: &LiveRequest,
) -> Result<Evening> {
    if let Some(id) = asked.stage {
        let row = stages::rows(connection, &own)?.into_iter().find(|row| row.id == id);
        return Evening::read(
            connection,
            row.ok_or_else(|| Error::not_found(text!("no-such-tournament")))?,
        );
    }
    let own = Evening::read(connection, own)?;
    if own.status() != TournamentStatus::Finished || asked.session.is_some() {
        return Ok(own);
    }
    Ok(Event::of(connection, &own.row)?.current().unwrap_or(own))
}
