//! From the rankings of a series' parts to its table.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use db::tournaments::TournamentId;
use db::tournaments::series::{Series, SeriesId};
use db::{Connection, Day, PlayerId, Time};
use rules::text::Wording;
use rules::{Direction, text};
use serde::{Serialize, Serializer};
use tournament::{
    Part, Placing, Presence, SeriesRules, SeriesScore, SeriesStanding, SeriesTieBreak, Standing,
    Tally, WHOLE,
};
use utoipa::ToSchema;

use super::settings::{Found, MOST_LEVELS, SeriesSettings, too_deep};
use crate::clubs::players::PlayerName;
use crate::tournaments::evening::{Evening, TournamentStatus};
use crate::tournaments::explain;
use crate::tournaments::stages::Event;
use crate::{Error, Result};

/// The most tournaments in one table, with those of the series within it.
pub const MOST_EVENINGS: usize = 400;

/// Whole, unless a weight is not.
#[derive(Clone, Copy, ToSchema)]
#[schema(as = SeriesPoints, value_type = f64)]
pub struct Score(pub i64);

impl Score {
    pub fn whole(self) -> Option<i64> {
        (self.0 % WHOLE == 0).then_some(self.0 / WHOLE)
    }

    pub fn decimal(self) -> f64 {
        self.0 as f64 / WHOLE as f64
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.decimal()),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SeriesTable {
    pub(crate) name: String,
    /// How it is worked out.
    rule: String,
    /// It is ranked by `average`.
    by_average: bool,
    closed_at: Option<Time>,
    /// It is closed, and no dispute in it is open.
    #[serde(rename = "final")]
    is_final: bool,
    pub(crate) parts: Vec<PartView>,
    /// Best first.
    pub(crate) items: Vec<SeasonTableRow>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SeriesTablePart)]
pub struct PartView {
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<TournamentId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<SeriesId>,
    pub(crate) name: String,
    /// Of a tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<Day>,
    /// It has a result, and so counts.
    counts: bool,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTableRow {
    pub(crate) rank: usize,
    pub(crate) player: PlayerName,
    /// In a series of pairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) partner: Option<PlayerName>,
    pub(crate) total: Score,
    /// The sessions of the counted evenings, or by places or ranks those evenings.
    pub(crate) played: usize,
    /// `total` for each of those, to two decimals.
    pub(crate) average: Option<f64>,
    /// Is below the minimum.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) too_few: bool,
    /// The tie-break that put this row behind the one above.
    #[serde(skip_serializing_if = "Option::is_none")]
    tie_break: Option<SeriesTieBreak>,
    /// The evenings that gave a score.
    pub(crate) scores: Vec<EveningScore>,
}

#[derive(Serialize, ToSchema)]
pub struct EveningScore {
    /// A position in the table's `tournaments` or `parts`, from 0.
    pub(crate) tournament: usize,
    /// With its weight.
    pub(crate) score: Score,
    pub(crate) counted: bool,
    /// It is what absence is worth.
    #[serde(skip_serializing_if = "Not::not")]
    absent: bool,
}

type Placings = Vec<Placing<PlayerId>>;

/// Reads parts, and notes what it comes across.
pub struct Reader<'a> {
    pub connection: &'a mut Connection,
    names: BTreeMap<PlayerId, PlayerName>,
    /// Those within the table, so that none is worked out twice.
    series: BTreeMap<SeriesId, Placings>,
    tournaments: BTreeSet<TournamentId>,
    reads: usize,
    unfinished: Option<String>,
    is_disputed: bool,
}

impl<'a> Reader<'a> {
    pub fn new(connection: &'a mut Connection) -> Self {
        let (names, series, tournaments, reads, unfinished, is_disputed) = Default::default();
        Self { connection, names, series, tournaments, reads, unfinished, is_disputed }
    }

    pub fn series_table(mut self, row: &Series, wording: Wording) -> Result<SeriesTable> {
        let settings = SeriesSettings::of(row)?;
        let (rules, (views, parts)) = (settings.rules(), self.parts(row, &settings, 1)?);
        let special =
            views.iter().zip(&parts).filter(|(_, part)| part.always || part.weight != WHOLE);
        let special = special.map(|(view, part)| (view.name.as_str(), part.weight, part.always));
        Ok(SeriesTable {
            name: settings.name.0,
            rule: explain::series(&rules, special, wording),
            by_average: rules.order == tournament::SeasonOrder::Average,
            closed_at: row.closed_at,
            is_final: row.closed_at.is_some() && self.unfinished.is_none() && !self.is_disputed,
            items: self.rows(&rules, &parts),
            parts: views,
        })
    }

    /// With those of the series and events within it.
    pub fn tournaments_in(mut self, row: &Series) -> Result<BTreeSet<TournamentId>> {
        self.parts(row, &SeriesSettings::of(row)?, 1)?;
        Ok(self.tournaments)
    }

    pub fn check_finished(mut self, row: &Series) -> Result<()> {
        self.parts(row, &SeriesSettings::of(row)?, 1)?;
        let refusal = |name| {
            Error::conflict("series_not_finished", text!("series-not-finished", name = name))
        };
        self.unfinished.map(refusal).map_or(Ok(()), Err)
    }

    pub fn rows(&self, rules: &SeriesRules, parts: &[Part<PlayerId>]) -> Vec<SeasonTableRow> {
        let score = |one: &SeriesScore| EveningScore {
            tournament: one.part,
            score: Score(one.score),
            counted: one.counted,
            absent: one.absent,
        };
        let row = |standing: SeriesStanding<PlayerId>| {
            let mut names = standing.players.iter().filter_map(|id| self.names.get(id).cloned());
            Some(SeasonTableRow {
                rank: standing.rank,
                player: names.next()?,
                partner: names.next(),
                total: Score(standing.total),
                played: standing.played,
                average: standing.average().map(|average| Score(average).decimal()),
                too_few: standing.too_few,
                tie_break: standing.tie_break,
                scores: standing.scores.iter().map(score).collect(),
            })
        };
        let mut rows: Vec<_> = rules.table(parts).into_iter().filter_map(row).collect();
        // By name, since ids change when the club is copied.
        for level in rows.chunk_by_mut(|one, next| one.rank == next.rank) {
            let tie_break = level[0].tie_break.take();
            level.sort_by(|one, other| one.player.name.cmp(&other.player.name));
            level[0].tie_break = tie_break;
        }
        rows
    }

    /// Without those that have been deleted.
    fn parts(
        &mut self,
        row: &Series,
        settings: &SeriesSettings,
        level: usize,
    ) -> Result<(Vec<PartView>, Vec<Part<PlayerId>>)> {
        let mut all = Vec::new();
        for part in &settings.parts {
            self.reads += 1;
            // Each evening may lie in a period of its own.
            if self.reads > 2 * MOST_EVENINGS {
                return Err(Error::invalid(
                    "/parts",
                    text!("series-too-large", most = MOST_EVENINGS),
                ));
            }
            let (name, day, placings) = match part.find(self.connection, row.club_id)? {
                None => continue,
                Some(Found::Series(inner)) => {
                    (SeriesSettings::of(&inner)?.name.0, None, self.of_series(&inner, level + 1)?)
                }
                Some(Found::Tournament(inner)) if part.all_stages => {
                    let event = Event::of(self.connection, &inner)?;
                    self.reads += event.0.len();
                    (inner.name, Some(inner.day), self.of_event(&event))
                }
                Some(Found::Tournament(inner)) => {
                    let evening = Evening::read_alone(self.connection, inner)?;
                    let placings = self.of_evening(&evening).unwrap_or_default();
                    (evening.row.name, Some(evening.row.day), placings)
                }
            };
            let (tournament, series, counts) = (part.tournament, part.series, !placings.is_empty());
            let counted = Part { weight: part.weight(), always: part.always, placings };
            all.push((PartView { tournament, series, name, day, counts }, counted));
        }
        Ok(all.into_iter().unzip())
    }

    fn of_series(&mut self, row: &Series, level: usize) -> Result<Placings> {
        if let Some(known) = self.series.get(&row.id) {
            return Ok(known.clone());
        } else if level > MOST_LEVELS {
            return Err(too_deep());
        }
        let settings = SeriesSettings::of(row)?;
        let placing = |standing: SeriesStanding<PlayerId>| Placing {
            players: standing.players,
            rank: standing.rank,
            tally: Tally { points: standing.total, ..standing.tally },
            presence: Presence::Throughout,
            excused: false,
        };
        let table = settings.rules().table(&self.parts(row, &settings, level)?.1);
        Ok(self.series.entry(row.id).or_insert(table.into_iter().map(placing).collect()).clone())
    }

    /// The ranks are the event's, and all else is added up over its stages.
    fn of_event(&mut self, event: &Event) -> Placings {
        let stages: Vec<_> = event.0.iter().map(|stage| self.of_evening(stage)).collect();
        let stages = stages.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default();
        let mut sums: BTreeMap<_, Placing<_>> = BTreeMap::new();
        for one in stages.into_iter().flatten() {
            let sum = sums.entry(one.players.clone());
            sum.and_modify(|sum| sum.tally = sum.tally.plus(one.tally)).or_insert(one);
        }
        let ranking = event.ranking().into_iter().filter(|place| !place.struck_off);
        ranking
            .filter_map(|place| Some(Placing { rank: place.rank, ..sums.remove(&place.who)? }))
            .collect()
    }

    /// `None` until it has finished.
    pub fn of_evening(&mut self, evening: &Evening) -> Option<Placings> {
        self.tournaments.insert(evening.row.id);
        if evening.status() != TournamentStatus::Finished {
            self.unfinished.get_or_insert_with(|| evening.row.name.clone());
            // A ruling can open a table again, and the stored ranking counts on.
            evening.afterwards.held.as_ref()?;
        }
        let mut tables = evening.sessions.iter().flat_map(|session| &session.tables);
        self.is_disputed |= tables.any(|table| table.result.disputed);
        let players = evening.entrants.iter().flat_map(|entrant| &entrant.players);
        self.names.extend(players.map(|player| (player.id, player.into())));
        Some(placings(evening))
    }
}

/// Where the lowest wins, an evening is worth the lead over the highest total of those who came.
fn placings(evening: &Evening) -> Placings {
    let mut standings = evening.standings();
    standings.retain(|standing| !standing.struck_off);
    let highest = standings.iter().filter(|one| !one.stayed_away).map(|one| one.points).max();
    let highest = highest.filter(|_| evening.terms.direction() == Direction::Lowest);
    let placing = |standing: Standing| {
        let Standing { points, stayed_away, ref sessions, .. } = standing;
        let counted = sessions.iter().filter(|one| !one.dropped);
        let missed = || sessions.iter().filter(|one| one.outing.is_missed());
        Placing {
            players: evening.player_ids(standing.entrant),
            rank: standing.overall_rank,
            tally: Tally {
                points: WHOLE.saturating_mul(highest.map_or(points, |highest| highest - points)),
                match_points: standing.match_points,
                half_wins: (2 * standing.wins + standing.draws) as i64,
                difference: standing.difference,
                all_tricks: standing.all_tricks.into(),
                sessions: counted.filter(|one| stayed_away || one.outcome.is_some()).count(),
            },
            presence: match missed().count() {
                _ if stayed_away => Presence::Away,
                0 => Presence::Throughout,
                _ => Presence::Partly,
            },
            excused: missed().all(|one| one.excused),
        }
    };
    let can_count = |one: &Standing| {
        !(one.stayed_away && highest.is_some()) || one.sessions.iter().any(|it| it.excused)
    };
    standings.into_iter().filter(can_count).map(placing).collect()
}
