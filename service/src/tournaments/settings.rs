//! Creating, finding, changing and deleting a tournament.

use db::tournaments::{self, Filter, Tournament, TournamentId};
use db::{ClubId, Day};
use rules::{Game, Options, text};
use serde::{Deserialize, Serialize};
use tournament::{Criterion, Format, RankBy, RankingRules};
use utoipa::{IntoParams, ToSchema};

use super::evening::{Evening, has_begun, organise, put_tournament, terms_of};
use super::presets::Preset;
use super::tables::move_tables;
use super::terms::{RankingChange, Terms};
use super::view::TournamentView;
use crate::clubs::{ClubRight, open_club, zone};
use crate::input::{Cursor, Name, PageSize};
use crate::store::Transaction;
use crate::{Error, Result};

const USUAL_SESSIONS: u32 = 3;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Preisjassen", "preset": "swiss_schieber"})))]
pub struct NewTournament {
    name: Name,
    /// Today in the club's time zone, unless given.
    day: Option<Day>,
    preset: Option<Preset>,
    /// In place of a `preset`.
    game: Option<String>,
    /// House rules; the preset's, the club's and the game's defaults fill in the rest.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    options: Options,
    /// Default: drawn partners, or singles in a game for two.
    format: Option<Format>,
    /// Everyone meets everyone once: fixed pairs, or singles in a game for two. It is ranked by
    /// average unless `ranking` says otherwise, and the entrants decide the number of sessions.
    league: Option<bool>,
    /// Default: the preset's, or 3.
    #[schema(minimum = 1, maximum = 24)]
    planned_sessions: Option<u32>,
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    ranking: RankingChange,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"planned_sessions": 5, "ranking": {"drop_worst": true}})))]
pub struct TournamentChange {
    name: Option<Name>,
    /// Its matches move along, except those of a session with a day of its own.
    day: Option<Day>,
    /// Lower it to the sessions drawn to end the evening early.
    #[schema(minimum = 1, maximum = 24)]
    planned_sessions: Option<u32>,
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    ranking: RankingChange,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: TournamentId,
    pub(crate) name: String,
    pub(crate) day: Day,
    game: String,
    format: Format,
}

impl TournamentSummary {
    pub fn of(Tournament { id, name, day, .. }: Tournament, terms: Terms) -> Self {
        Self { id, name, day, game: terms.game, format: terms.format }
    }
}

#[derive(Serialize, ToSchema)]
pub struct TournamentList {
    items: Vec<TournamentSummary>,
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<(Day, TournamentId)>>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TournamentQuery {
    /// 50 unless given, and at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<(Day, TournamentId)>>,
}

pub fn create(
    transaction: &mut Transaction,
    club: ClubId,
    new: NewTournament,
) -> Result<TournamentView> {
    let (club, _) = open_club(transaction, club, ClubRight::Keep)?;
    let name = new.name.checked("/name")?;
    let mut terms = match (new.preset, new.game) {
        (Some(preset), None) => preset.terms(),
        (None, Some(game)) => usual_terms(&game)?,
        _ => return Err(Error::invalid("/game", text!("preset-or-game"))),
    };
    if new.league == Some(true) {
        (terms.league, terms.ranking.by) = (true, RankBy::Average);
        terms.ranking.sit_out_points = None;
        terms.ranking.tie_breaks.retain(|criterion| *criterion != Criterion::Points);
        if terms.format == Format::DrawnPartners {
            terms.format = Format::FixedPairs;
        }
    }
    terms.format = new.format.unwrap_or(terms.format);
    terms.planned_sessions = new.planned_sessions.unwrap_or(terms.planned_sessions);
    terms.ranking = new.ranking.applied_to(terms.ranking);
    terms.settle_options(&club, new.options)?;
    let today = Day(transaction.now.utc().with_timezone(&zone(&club)).date_naive());
    let (id, day) = (TournamentId::generate(), new.day.unwrap_or(today));
    let mut evening = Evening {
        row: Tournament { id, club_id: club.id, name, day, terms: String::new() },
        terms,
        afterwards: Default::default(),
        entrants: Vec::new(),
        sessions: Vec::new(),
        points: Vec::new(),
        penalties: Vec::new(),
    };
    put_tournament(transaction, &mut evening)?;
    evening.view()
}

fn usual_terms(game: &str) -> Result<Terms> {
    let game = Game::new(game, None, &Options::default())?;
    Ok(Terms {
        game: game.id().into(),
        options: Options::default(),
        format: match (game.seats(), game.sides()) {
            (2, _) => Format::Singles,
            (_, 4) => Format::FourSingles,
            _ => Format::DrawnPartners,
        },
        planned_sessions: USUAL_SESSIONS,
        ranking: RankingRules::default(),
        league: false,
    })
}

pub fn list(
    transaction: &mut Transaction,
    id: ClubId,
    TournamentQuery { limit, cursor }: TournamentQuery,
) -> Result<TournamentList> {
    open_club(transaction, id, ClubRight::Belong)?;
    let filter = Filter { after: cursor.map(|cursor| cursor.0), ..Filter::default() };
    let mut rows = tournaments::list(transaction.connection, id, filter, limit.rows_to_load())?;
    let next_cursor = limit.cut(&mut rows, |row| (row.day, row.id));
    let summary = |row| terms_of(&row).map(|terms| TournamentSummary::of(row, terms));
    let items = rows.into_iter().map(summary).collect::<Result<_>>()?;
    Ok(TournamentList { items, next_cursor })
}

pub fn get(transaction: &mut Transaction, id: TournamentId) -> Result<TournamentView> {
    Evening::open(transaction, id, ClubRight::Belong)?.view()
}

pub fn update(
    transaction: &mut Transaction,
    id: TournamentId,
    change: TournamentChange,
) -> Result<TournamentView> {
    let mut evening = organise(transaction, id)?;
    let drawn = evening.drawn();
    let Evening { row, terms, .. } = &mut evening;
    if let Some(name) = change.name {
        row.name = name.checked("/name")?;
    }
    let day_before = row.day;
    row.day = change.day.unwrap_or(row.day);
    terms.ranking = change.ranking.applied_to(terms.ranking.clone());
    terms.planned_sessions = change.planned_sessions.unwrap_or(terms.planned_sessions);
    if terms.planned_sessions < drawn {
        let text = text!("sessions-fewer-than-drawn", drawn = drawn);
        return Err(Error::invalid("/planned_sessions", text));
    }
    put_tournament(transaction, &mut evening)?;
    if evening.row.day != day_before {
        for session in evening.sessions.iter().filter(|session| session.day.is_none()) {
            move_tables(transaction, &evening, &session.tables, evening.row.day)?;
        }
    }
    evening.view()
}

pub fn delete(transaction: &mut Transaction, id: TournamentId) -> Result<()> {
    let evening = organise(transaction, id)?;
    let tables = evening.sessions.iter().flat_map(|session| &session.tables);
    for table in tables.filter(|table| !has_begun(table)) {
        db::matches::discard(transaction.connection, table.match_id)?;
    }
    tournaments::delete(transaction.connection, id)?;
    Ok(())
}
