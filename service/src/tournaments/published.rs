//! What anyone sees with a link of a club or of a tournament.

use std::num::NonZeroU32;

use db::seasons::SeasonId;
use db::tournaments::TournamentId;
use db::{Connection, Day};
use rules::text;
use serde::{Deserialize, Serialize};
use tournament::SeasonBy;
use utoipa::ToSchema;

use super::board::TournamentBoard;
use super::evening::Evening;
use super::season::{self, SeasonOrder, SeasonQuery, SeasonTable};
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

/// It has one of `board`, `standings` and `season_table`.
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

pub async fn open(store: &Store, results: &ResultsCache, asked: LiveRequest) -> Result<LiveView> {
    let request = asked.clone();
    let (club, mut view) = store.database.read(move |connection| look(connection, request)).await?;
    if view.board.is_none() && view.season_table.is_none() {
        let LiveRequest { game, season, from, to, order, min_played, .. } = asked;
        let (from, to) = (from.map(DayOrTime::Day), to.map(DayOrTime::Day));
        let query = StandingsQuery { game, from, to, season, order, min_played };
        let (_, standings) = standings::read(store, results, Reader::Onlooker, club, query).await?;
        view.standings = Some(standings.items);
    }
    Ok(view)
}

fn look(connection: &mut Connection, asked: LiveRequest) -> Result<(db::ClubId, LiveView)> {
    let unknown = || Error::not_found(text!("watch-link-unknown"));
    // PostgreSQL's text cannot hold a NUL.
    if asked.token.contains('\0') {
        return Err(unknown());
    }
    let link =
        db::club_links::find_by_token(connection, asked.token.trim())?.ok_or_else(unknown)?;
    let club = db::clubs::find(connection, link.club_id)?.ok_or_else(unknown)?;
    let (mut seasons, mut board, mut season_table) = (Vec::new(), None, None);
    if let Some(id) = link.tournament_id {
        let row = db::tournaments::find(connection, id)?.ok_or_else(unknown)?;
        board = Some(Evening::read(connection, row)?.board(connection, asked.session)?);
    } else {
        let all = db::seasons::of_club(connection, club.id)?.into_iter();
        seasons.extend(all.map(|season| SeasonName { id: season.id, name: season.name }));
        if asked.tournaments == Some(true) {
            let LiveRequest { game, season, from, to, order, min_played, by, best, .. } = asked;
            let order =
                matches!(order, Some(StandingsOrder::Average)).then_some(SeasonOrder::Average);
            let query = SeasonQuery { season, from, to, game, by, best, order, min_played };
            season_table = Some(season::table(connection, &club, &query)?);
        }
    }
    Ok((club.id, LiveView { club: club.name, seasons, board, standings: None, season_table }))
}
