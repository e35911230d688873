//! What a series is made of, and how it is added up.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::ops::Not;

use db::tournaments::series::{self, Series, SeriesId};
use db::tournaments::{self, Tournament, TournamentId};
use db::{ClubId, Connection};
use rules::text;
use serde::{Deserialize, Serialize};
use tournament::{AbsencePoints, SeasonBy, SeasonOrder, SeriesRules, SeriesTieBreak, WHOLE};
use utoipa::ToSchema;

use super::table::MOST_EVENINGS;
use crate::input::Name;
use crate::tournaments::entrants::MOST_ENTRANTS;
use crate::tournaments::evening::terms_of;
use crate::tournaments::terms::{check_distinct, check_unplayed};
use crate::{Error, Result};

const MOST_WEIGHT: i64 = 100;
/// Of series within each other.
pub(super) const MOST_LEVELS: usize = 4;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Club championship", "parts": [], "points_by_rank": [25, 18, 15], "best": 3})))]
pub struct SeriesSettings {
    pub name: Name,
    /// A tournament counts once it has finished, and a series as it stands.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    #[schema(max_items = 400)]
    pub parts: Vec<SeriesPart>,
    /// Default: `points`. Where the lowest wins, those are the lead over the highest total.
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<SeasonBy>,
    /// What ranks 1, 2, … of a part are worth, in place of `by`.
    #[serde(skip_serializing_if = "Option::is_none")]
    points_by_rank: Option<Vec<i32>>,
    /// What every rank below those is worth. Default: 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_ranks: Option<i32>,
    /// A fixed pair has one row. Otherwise both of its players are credited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<bool>,
    /// How many parts count, beside those that `always` do. Default: all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    best: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<SeasonOrder>,
    /// Whoever has fewer counted sessions, or by places or ranks counted parts, stands behind the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    min_played: Option<u32>,
    /// Whoever came to fewer parts stands behind the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    min_parts: Option<u32>,
    /// Default: `best_part`.
    #[serde(skip_serializing_if = "Option::is_none")]
    tie_breaks: Option<Vec<SeriesTieBreak>>,
    /// What a missed part is worth. `lowest` is the lowest score of those who stayed to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed_points: Option<AbsencePoints>,
    /// What a tournament is worth to an entrant who is `excused` and missed any of its sessions.
    #[serde(skip_serializing_if = "Option::is_none")]
    excused_points: Option<AbsencePoints>,
}

/// A `tournament` or a `series`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeriesPart {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<SeriesId>,
    /// To two decimals. Default: 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0.01, maximum = 100)]
    weight: Option<f64>,
    /// It is never dropped, and is not one of the `best`.
    #[serde(
        default,
        deserialize_with = "rules::json::or_left_out",
        skip_serializing_if = "Not::not"
    )]
    pub always: bool,
    /// It stands for all stages of the tournament's event, with the ranking over them.
    #[serde(
        default,
        deserialize_with = "rules::json::or_left_out",
        skip_serializing_if = "Not::not"
    )]
    pub all_stages: bool,
}

pub(super) enum Found {
    Tournament(Tournament),
    Series(Series),
}

impl SeriesPart {
    pub(super) fn of(tournament: TournamentId, all_stages: bool) -> Self {
        Self { tournament: Some(tournament), series: None, weight: None, always: false, all_stages }
    }

    /// In hundredths.
    pub(super) fn weight(&self) -> i64 {
        self.weight.map_or(WHOLE, |weight| (weight * WHOLE as f64).round() as i64)
    }

    pub(super) fn find(&self, connection: &mut Connection, club: ClubId) -> Result<Option<Found>> {
        Ok(match (self.tournament, self.series) {
            (Some(id), _) => tournaments::find(connection, id)?
                .filter(|it| it.club_id == club)
                .map(Found::Tournament),
            (_, Some(id)) => {
                series::find(connection, id)?.filter(|it| it.club_id == club).map(Found::Series)
            }
            _ => None,
        })
    }
}

impl SeriesSettings {
    pub fn of(row: &Series) -> Result<Self> {
        serde_json::from_str(&row.settings).map_err(Error::internal)
    }

    pub(super) fn rules(&self) -> SeriesRules {
        SeriesRules {
            by: self.by.unwrap_or_default(),
            points_by_rank: self.points_by_rank.clone().unwrap_or_default(),
            lower_ranks: self.lower_ranks.unwrap_or(0),
            pairs: self.pairs == Some(true),
            best: self.best,
            order: self.order.unwrap_or_default(),
            min_played: self.min_played,
            min_parts: self.min_parts,
            tie_breaks: self.tie_breaks.clone().unwrap_or(SeriesRules::default().tie_breaks),
            missed_points: self.missed_points,
            excused_points: self.excused_points,
        }
    }

    /// Checks all that needs no database.
    pub fn checked(mut self) -> Result<Self> {
        self.name = Name(self.name.checked("/name")?);
        if self.parts.len() > MOST_EVENINGS {
            return Err(Error::invalid("/parts", text!("series-too-large", most = MOST_EVENINGS)));
        }
        let mut named = BTreeSet::new();
        for (index, part) in self.parts.iter().enumerate() {
            let (field, text) = if part.tournament.is_some() == part.series.is_some() {
                ("", text!("series-part-kind"))
            } else if !named.insert((part.tournament, part.series)) {
                ("", text!("series-part-twice"))
            } else if !(1..=MOST_WEIGHT * WHOLE).contains(&part.weight()) {
                ("/weight", text!("series-weight-range", most = MOST_WEIGHT))
            } else {
                continue;
            };
            return Err(Error::invalid(format!("/parts/{index}{field}"), text));
        }
        let rules = self.rules();
        if rules.points_by_rank.len() > MOST_ENTRANTS {
            let text = text!("entrants-too-many", most = MOST_ENTRANTS);
            return Err(Error::invalid("/points_by_rank", text));
        }
        for (index, points) in rules.points_by_rank.iter().enumerate() {
            check_unplayed(Some(*points), &format!("/points_by_rank/{index}"))?;
        }
        check_unplayed(self.lower_ranks, "/lower_ranks")?;
        check_unplayed(self.missed_points.and_then(AbsencePoints::fixed), "/missed_points")?;
        check_unplayed(self.excused_points.and_then(AbsencePoints::fixed), "/excused_points")?;
        check_distinct(&rules.tie_breaks, "/tie_breaks").map(|()| self)
    }

    /// Each part must be the club's, and in a series of pairs have pairs.
    pub(super) fn check_parts(&self, connection: &mut Connection, club: ClubId) -> Result<()> {
        for (index, part) in self.parts.iter().enumerate() {
            let kind = if part.series.is_some() { "series" } else { "tournament" };
            let refusal = |text| Error::invalid(format!("/parts/{index}/{kind}"), text);
            let (has_pairs, name) = match part.find(connection, club)? {
                None => return Err(refusal(text!(format!("no-such-{kind}")))),
                Some(Found::Tournament(row)) => {
                    (terms_of(&row)?.format.players_per_entrant() == 2, row.name)
                }
                Some(Found::Series(row)) => {
                    Self::of(&row).map(|it| (it.rules().pairs, it.name.0))?
                }
            };
            if self.pairs == Some(true) && !has_pairs {
                return Err(refusal(text!("series-part-no-pairs", name = name)));
            }
        }
        Ok(())
    }
}

/// For each series, those that are its parts.
fn nested(all: &[Series]) -> Result<BTreeMap<SeriesId, Vec<SeriesId>>> {
    let parts = |row: &Series| {
        Ok((row.id, SeriesSettings::of(row)?.parts.iter().filter_map(|part| part.series).collect()))
    };
    all.iter().map(parts).collect()
}

/// The series that are parts of any of `level`.
fn below(
    nested: &BTreeMap<SeriesId, Vec<SeriesId>>,
    level: &BTreeSet<SeriesId>,
) -> BTreeSet<SeriesId> {
    level.iter().filter_map(|id| nested.get(id)).flatten().copied().collect()
}

/// A series, and all that lie within it.
pub(super) fn within(all: &[Series], id: SeriesId) -> Result<BTreeSet<SeriesId>> {
    let nested = nested(all)?;
    let levels = std::iter::successors(Some([id].into()), |level| Some(below(&nested, level)));
    Ok(levels.take(MOST_LEVELS).flatten().collect())
}

/// A series that lies within itself is endlessly deep, so one limit refuses both.
pub fn check_nesting(all: &[Series]) -> Result<()> {
    let nested = nested(all)?;
    let deepest =
        (0..MOST_LEVELS).fold(nested.keys().copied().collect(), |level, _| below(&nested, &level));
    deepest.is_empty().then_some(()).ok_or_else(too_deep)
}

pub(super) fn too_deep() -> Error {
    Error::invalid("/parts", text!("series-too-deep", most = MOST_LEVELS))
}
