//! Creating, finding, changing and deleting a tournament.

use db::jobs::{self, Job};
use db::tournaments::series::SeriesId;
use db::tournaments::sessions::DrawMethod;
use db::tournaments::{self, Filter, Tournament, TournamentId, entrants};
use db::{ClubId, Day};
use rules::text::Wording;
use rules::{Game, Options, text};
use serde::{Deserialize, Serialize};
use tournament::{Criterion, Format, KnockoutRules, RankBy};
use utoipa::{IntoParams, ToSchema};

use super::entrants::checked_league_length;
use super::evening::{Evening, has_begun, new_row, organise, put_tournament, terms_of};
use super::meetings::MeetingRules;
use super::presets::Preset;
use super::qualifying::Source;
use super::tables::{move_tables, moving};
use super::terms::{RankingChange, Terms};
use super::view::TournamentView;
use super::{series, stages};
use crate::clubs::{ClubRight, open_club, zone};
use crate::input::{Cursor, Name, PageSize};
use crate::store::Transaction;
use crate::{Error, Result};

/// `TournamentTerms` explains the fields that have no words here.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Preisjassen", "preset": "swiss_schieber"})))]
pub struct NewTournament {
    name: Name,
    /// Today in the club's time zone, unless given.
    day: Option<Day>,
    preset: Option<Preset>,
    /// In place of a `preset`, or with one that takes `any_game`. A later stage has the game, the
    /// options and the format of its first source, unless they are given.
    game: Option<String>,
    /// House rules; the preset's, the club's and the game's defaults fill in the rest.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    options: Options,
    /// Default: drawn partners, or singles in a game without partners. A league, pools, a knock-out
    /// and a rotation have fixed pairs.
    format: Option<Format>,
    /// Everyone meets everyone once: fixed pairs, or singles in a game for two. It is ranked by
    /// average unless `ranking` says otherwise, and the entrants decide the number of sessions.
    /// In `pools` everyone meets everyone unless this is `false`, and points rank.
    league: Option<bool>,
    /// Default: the preset's, or 3.
    #[schema(minimum = 1, maximum = 24)]
    planned_sessions: Option<u32>,
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    ranking: RankingChange,
    #[schema(maximum = 100)]
    pools: Option<u32>,
    pools_by_lot: Option<bool>,
    knockout: Option<KnockoutRules>,
    draw: Option<DrawMethod>,
    session_lengths: Option<Vec<u32>>,
    meeting: Option<MeetingRules>,
    entrants_from: Option<Vec<Source>>,
    entrants_not_in: Option<TournamentId>,
    /// It becomes the last part of this series.
    series: Option<SeriesId>,
    /// The name of the knock-out that follows, with the preset `pools_then_knockout`.
    next_stage_name: Option<Name>,
}

/// What is left out stays as it is. Once a session is drawn, so do the `pools`, the `knockout`, the
/// `meeting` and where the entrants come from.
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
    /// 0 for none.
    #[schema(maximum = 100)]
    pools: Option<u32>,
    pools_by_lot: Option<bool>,
    knockout: Option<KnockoutRules>,
    draw: Option<DrawMethod>,
    /// For the sessions that are yet to be drawn.
    session_lengths: Option<Vec<u32>>,
    meeting: Option<MeetingRules>,
    entrants_from: Option<Vec<Source>>,
    entrants_not_in: Option<TournamentId>,
}

impl TournamentChange {
    /// All but the name and the day.
    fn apply_to(self, terms: &mut Terms) {
        terms.planned_sessions = self.planned_sessions.unwrap_or(terms.planned_sessions);
        terms.sit_out_by_preset &= self.ranking.sit_out_points.is_none();
        terms.ranking = self.ranking.applied_to(terms.ranking.clone());
        terms.pools = self.pools.or(terms.pools).filter(|pools| *pools > 0);
        terms.pools_by_lot = self.pools_by_lot.unwrap_or(terms.pools_by_lot);
        terms.knockout = self.knockout.or(terms.knockout);
        terms.draw = self.draw.or(terms.draw).filter(|draw| *draw != DrawMethod::Lot);
        terms.meeting = self.meeting.or(terms.meeting).filter(|it| *it != MeetingRules::ONE_GAME);
        terms.entrants_not_in = self.entrants_not_in.or(terms.entrants_not_in);
        if let Some(lengths) = self.session_lengths {
            terms.session_lengths = lengths;
        }
        if let Some(sources) = self.entrants_from.filter(|sources| !sources.is_empty()) {
            terms.entrants_from = sources;
        }
        if terms.pools_by_lot || terms.ranking.uses(Criterion::Lot) {
            terms.seed.get_or_insert_with(|| rand::random_range(..1_000_000));
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: TournamentId,
    pub(crate) name: String,
    pub(crate) day: Day,
    pub(super) game: String,
    format: Format,
    /// The tournaments that its entrants come from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    after: Vec<TournamentId>,
}

impl TournamentSummary {
    pub fn of(Tournament { id, name, day, .. }: Tournament, terms: Terms) -> Self {
        let after = terms.entrants_from.iter().map(|source| source.tournament).collect();
        Self { id, name, day, game: terms.game, format: terms.format, after }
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
    wording: Wording,
) -> Result<TournamentView> {
    let (club, _) = open_club(transaction, club, ClubRight::Keep)?;
    let mut terms = starting_terms(transaction, club.id, &new)?;
    let NewTournament {
        planned_sessions,
        ranking,
        pools,
        pools_by_lot,
        knockout,
        draw,
        session_lengths,
        meeting,
        entrants_from,
        entrants_not_in,
        ..
    } = new;
    let (name, day) = (None, None);
    let change = TournamentChange {
        name,
        day,
        planned_sessions,
        ranking,
        pools,
        pools_by_lot,
        knockout,
        draw,
        session_lengths,
        meeting,
        entrants_from,
        entrants_not_in,
    };
    change.apply_to(&mut terms);
    terms.settle_options(&club, new.options)?;
    terms.check()?;

    let today = Day(zone(&club).day(transaction.now));
    let (id, day) = (TournamentId::generate(), new.day.unwrap_or(today));
    stages::check_sources(transaction.connection, (club.id, id), &terms)?;
    let row = new_row((club.id, id), new.name.checked("/name")?, day, &terms)?;
    tournaments::put(transaction.connection, &row)?;
    let next_stage = new.preset.and_then(|preset| preset.next_stage(id, &terms));
    if let Some(next) = &next_stage {
        let name = new.next_stage_name.unwrap_or_else(|| Name(wording.say(&text!("knockout-cup"))));
        let place = (club.id, TournamentId::generate());
        let next = new_row(place, name.checked("/next_stage_name")?, day, next)?;
        tournaments::put(transaction.connection, &next)?;
    }
    if let Some(series) = new.series {
        let extended = series::extend(transaction, (club.id, series), id, next_stage.is_some());
        extended.map_err(|problem| Error::invalid("/series", problem.into_fault().text))?;
    }
    Evening::read(transaction.connection, row)?.view()
}

/// What a request leaves unsaid: from its preset, its game or the stage before, and from how people meet.
fn starting_terms(
    transaction: &mut Transaction,
    club: ClubId,
    new: &NewTournament,
) -> Result<Terms> {
    let source = new.entrants_from.iter().flatten().next();
    let earlier = source.map(|source| {
        let row = tournaments::find(transaction.connection, source.tournament)?;
        let unknown = || Error::invalid("/entrants_from/0/tournament", text!("no-such-tournament"));
        terms_of(&row.filter(|row| row.club_id == club).ok_or_else(unknown)?)
    });
    let earlier = earlier.transpose()?;
    let mut terms = match (new.preset, &new.game, &earlier) {
        (Some(preset), None, _) => preset.terms(),
        (Some(preset), Some(game), _) if preset.takes_any_game() => {
            let (Terms { game, options, format, .. }, own) = (usual_terms(game)?, preset.terms());
            if game == own.game { own } else { Terms { game, options, format, ..own } }
        }
        (None, Some(game), _) => usual_terms(game)?,
        (None, None, Some(earlier)) => Terms {
            options: earlier.options.clone(),
            ..Terms::plain(&earlier.game, earlier.format)
        },
        _ => return Err(Error::invalid("/game", text!("preset-or-game"))),
    };
    let has_pools = new.pools.or(terms.pools) > Some(0);
    let wants_pairs = new.league.unwrap_or(has_pools)
        || new.knockout.is_some()
        || new.draw == Some(DrawMethod::Rotation)
        || new.preset.is_some_and(Preset::takes_any_game);
    if terms.format == Format::DrawnPartners
        && earlier.map_or(wants_pairs, |earlier| earlier.format == Format::FixedPairs)
    {
        terms.format = Format::FixedPairs;
    }
    terms.format = new.format.unwrap_or(terms.format);
    terms.league = new.league.unwrap_or(has_pools && terms.is_one_on_one() && new.draw.is_none());
    // A preset's points for sitting out are for sessions of its own length.
    let has_own_length = ["rounds", "target"].into_iter().any(|name| {
        let asked = new.options.0.get(name).filter(|asked| !asked.is_null());
        asked.is_some() && asked != terms.options.0.get(name)
    });
    if terms.league || has_own_length {
        (terms.ranking.sit_out_points, terms.sit_out_by_preset) = (None, false);
    }
    if terms.league && !has_pools {
        terms.ranking.by = RankBy::Average;
        terms.ranking.tie_breaks.retain(|criterion| *criterion != Criterion::Points);
    }
    Ok(terms)
}

fn usual_terms(game: &str) -> Result<Terms> {
    let game = Game::new(game, None, &Options::default())?;
    let format = match (game.seats(), game.sides()) {
        (2, _) => Format::Singles,
        (_, 4) => Format::FourSingles,
        _ => Format::DrawnPartners,
    };
    Ok(Terms::plain(game.id(), format))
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
    mut change: TournamentChange,
) -> Result<TournamentView> {
    let mut evening = organise(transaction, id)?;
    let (drawn, day_before, before) = (evening.drawn(), evening.row.day, evening.terms.clone());
    if let Some(name) = change.name.take() {
        evening.row.name = name.checked("/name")?;
    }
    evening.row.day = change.day.unwrap_or(day_before);
    change.apply_to(&mut evening.terms);
    let terms = &evening.terms;
    terms.check()?;
    if terms.planned_sessions < drawn {
        let text = text!("sessions-fewer-than-drawn", drawn = drawn);
        return Err(Error::invalid("/planned_sessions", text));
    }
    let has_new_pools = (terms.pools, terms.pools_by_lot) != (before.pools, before.pools_by_lot);
    let has_new_sources = (&terms.entrants_from, terms.entrants_not_in)
        != (&before.entrants_from, before.entrants_not_in);
    let structure = [
        ("/pools", has_new_pools),
        ("/knockout", terms.knockout != before.knockout),
        ("/meeting", terms.meeting != before.meeting),
        ("/entrants_from", has_new_sources),
    ];
    if let Some((pointer, _)) = structure.into_iter().find(|(_, is_new)| *is_new && drawn > 0) {
        return Err(
            Error::conflict("tournament_has_begun", text!("tournament-has-begun")).at(pointer)
        );
    }
    if has_new_sources {
        stages::check_sources(transaction.connection, (evening.row.club_id, id), terms)?;
    }
    if has_new_pools {
        evening.entrants.iter_mut().for_each(|entrant| entrant.marks.pool = None);
        evening.arrange();
        if evening.terms.league {
            evening.terms.planned_sessions = checked_league_length(&evening)?;
        }
    }
    if has_new_pools || evening.follows_earlier_stages() {
        entrants::replace_all(transaction.connection, id, &evening.entrants)?;
    }
    put_tournament(transaction.connection, &mut evening)?;
    if evening.row.day != day_before {
        let (day, sessions) = (evening.row.day, evening.sessions.iter());
        let following = sessions.filter(|session| session.day.is_none());
        let tables = Vec::from_iter(following.flat_map(|session| moving(&evening, session, day)));
        move_tables(transaction, &evening, &tables, day)?;
    }
    Evening::read(transaction.connection, evening.row)?.view()
}

pub fn delete(transaction: &mut Transaction, id: TournamentId) -> Result<()> {
    let evening = organise(transaction, id)?;
    let tables = evening.sessions.iter().flat_map(|session| &session.tables);
    let unused = tables.filter(|table| !has_begun(table)).map(|table| table.match_id);
    let job = Job::DiscardTables { tournament: id };
    jobs::start(transaction.connection, job, &Vec::from_iter(unused))?;
    tournaments::delete(transaction.connection, id)?;
    Ok(())
}
