//! The tables that closing has stored. Their rows are JSON, and name players by id only.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use crate::imports::ItemKind;
use crate::schema::{
    closing_parts as parts, closings, club_results, club_seasons, import_items, match_seats,
    stored_rankings as rankings, tournament_entrants, tournament_tables, tournaments,
};
use crate::seasons::{Season, SeasonId};
use crate::tournaments::{Tournament, TournamentId};
use crate::{ClubId, Connection, Day, MatchId, PlayerId, Result, Time};

id!(ClosingId);

/// With neither a season nor a tournament, it is a series.
#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Closing {
    /// The id of the evening, season or series that is closed.
    pub id: ClosingId,
    pub club_id: ClubId,
    pub name: String,
    pub season_id: Option<SeasonId>,
    pub tournament_id: Option<TournamentId>,
}

impl Closing {
    pub fn new(id: uuid::Uuid, club_id: ClubId, name: &str) -> Self {
        Self { id: ClosingId(id), club_id, name: name.into(), season_id: None, tournament_id: None }
    }
}

impl From<&Season> for Closing {
    fn from(Season { id, club_id, name, .. }: &Season) -> Self {
        Self { season_id: Some(*id), ..Self::new(id.0, *club_id, name) }
    }
}

impl From<&Tournament> for Closing {
    fn from(Tournament { id, club_id, name, .. }: &Tournament) -> Self {
        Self { tournament_id: Some(*id), ..Self::new(id.0, *club_id, name) }
    }
}

/// Adding it again changes nothing.
pub fn add(connection: &mut Connection, closing: &Closing) -> Result<()> {
    query!(connection => {
        diesel::insert_into(closings::table).values(closing).on_conflict_do_nothing().execute(connection)
    })
    .map(drop)
}

/// Its rankings follow their matches again, unless another closing holds them too.
pub fn remove(connection: &mut Connection, id: ClosingId) -> Result<()> {
    query!(connection => diesel::delete(closings::table.find(id)).execute(connection)).map(drop)
}

pub fn standings(connection: &mut Connection, season: SeasonId) -> Result<Option<String>> {
    let stored = closings::table.find(ClosingId(season.0)).select(closings::standings);
    query!(connection => stored.first::<Option<String>>(connection).optional()).map(Option::flatten)
}

pub fn set_standings(connection: &mut Connection, season: SeasonId, rows: &str) -> Result<()> {
    let update = diesel::update(closings::table.find(ClosingId(season.0)));
    query!(connection => update.set(closings::standings.eq(rows)).execute(connection)).map(drop)
}

/// While a closing holds the tournament: its name, and the ranking.
pub fn ranking(connection: &mut Connection, id: TournamentId) -> Result<Option<(String, String)>> {
    let held = (parts::table.inner_join(closings::table))
        .inner_join(rankings::table.on(rankings::tournament_id.eq(parts::tournament_id)))
        .filter(parts::tournament_id.eq(id))
        .order(closings::tournament_id.is_null());
    query!(connection => held.select((closings::name, rankings::ranking)).first(connection).optional())
}

pub fn set_ranking(connection: &mut Connection, id: TournamentId, rows: &str) -> Result<()> {
    let ranking = rankings::ranking.eq(rows);
    query!(connection => {
        let insert = diesel::insert_into(rankings::table).values((rankings::tournament_id.eq(id), ranking));
        insert.on_conflict(rankings::tournament_id).do_update().set(ranking).execute(connection)
    })
    .map(drop)
}

pub fn has_ranking(connection: &mut Connection, id: TournamentId) -> Result<bool> {
    query!(connection => diesel::select(exists(rankings::table.find(id))).get_result(connection))
}

pub fn add_part(connection: &mut Connection, closing: ClosingId, id: TournamentId) -> Result<()> {
    let row = (parts::tournament_id.eq(id), parts::closing_id.eq(closing));
    query!(connection => {
        diesel::insert_into(parts::table).values(row).on_conflict_do_nothing().execute(connection)
    })
    .map(drop)
}

pub fn parts(connection: &mut Connection, closing: ClosingId) -> Result<Vec<TournamentId>> {
    let held = parts::table.filter(parts::closing_id.eq(closing)).order(parts::tournament_id);
    query!(connection => held.select(parts::tournament_id).load(connection))
}

/// Each tournament of the club that is held, with each closing that holds it.
pub fn holders(connection: &mut Connection, club: ClubId) -> Result<Vec<(TournamentId, Closing)>> {
    let held = parts::table.inner_join(closings::table).filter(closings::club_id.eq(club));
    query!(connection => held.select((parts::tournament_id, Closing::as_select())).load(connection))
}

/// The tournament of which the match is a table, if a closing holds it.
pub fn held_tournament_of(
    connection: &mut Connection,
    id: MatchId,
) -> Result<Option<TournamentId>> {
    let evening = tournament_tables::table.find(id).select(tournament_tables::tournament_id);
    let held =
        parts::table.filter(parts::tournament_id.eq_any(evening)).select(parts::tournament_id);
    query!(connection => held.first(connection).optional())
}

/// Closed by a release that stored no table.
pub fn unstored_evenings(connection: &mut Connection) -> Result<Vec<Tournament>> {
    let stored = closings::table.filter(closings::id.eq(tournaments::id));
    let closed =
        tournaments::table.filter(tournaments::closed_at.is_not_null().and(not(exists(stored))));
    query!(connection => closed.select(Tournament::as_select()).load(connection))
}

/// The same of seasons, those of one club together.
pub fn unstored_seasons(connection: &mut Connection) -> Result<Vec<Season>> {
    let stored = closings::table.filter(closings::id.eq(club_seasons::id));
    let closed = (club_seasons::table.filter(club_seasons::closed_at.is_not_null()))
        .filter(not(exists(stored)))
        .order(club_seasons::club_id);
    query!(connection => closed.select(Season::as_select()).load(connection))
}

/// What a write changes. It tells which closed tables the write affects.
#[derive(Default)]
pub struct Reach {
    /// When the matches were played whose results come, go or change.
    pub times: Vec<Time>,
    /// Those whose results change, or that go.
    pub tournaments: Vec<TournamentId>,
    /// Of tournaments that come or go.
    pub days: Vec<Day>,
}

impl Reach {
    pub fn of_player(connection: &mut Connection, id: PlayerId) -> Result<Self> {
        let counted = club_results::table.on(club_results::match_id.eq(match_seats::match_id));
        let times = (match_seats::table.inner_join(counted))
            .filter(match_seats::player_id.eq(id).and(club_results::outcome.is_not_null()))
            .select(club_results::played_at);
        let entered = (tournament_entrants::table.filter(tournament_entrants::player_id.eq(id)))
            .select(tournament_entrants::tournament_id);
        Ok(Self {
            times: query!(connection => times.load(connection))?,
            tournaments: query!(connection => entered.load(connection))?,
            days: Vec::new(),
        })
    }

    pub fn of_import(connection: &mut Connection, club: ClubId, number: i32) -> Result<Self> {
        let items = |kind: ItemKind| {
            import_items::table
                .filter(import_items::club_id.eq(club).and(import_items::number.eq(number)))
                .filter(import_items::kind.eq(kind))
        };
        let times = items(ItemKind::Match)
            .inner_join(club_results::table.on(club_results::match_id.eq(import_items::id)))
            .filter(club_results::outcome.is_not_null())
            .select(club_results::played_at);
        let evenings = items(ItemKind::Tournament)
            .inner_join(tournaments::table.on(tournaments::id.eq(import_items::id)))
            .filter(tournaments::club_id.eq(club))
            .select((tournaments::id, tournaments::day));
        let evenings: Vec<(TournamentId, Day)> = query!(connection => evenings.load(connection))?;
        let (tournaments, days) = evenings.into_iter().unzip();
        Ok(Self { times: query!(connection => times.load(connection))?, tournaments, days })
    }
}
