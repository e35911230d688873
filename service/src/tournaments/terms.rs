//! How a tournament is played and ranked.

use std::num::NonZeroU32;
use std::ops::Not;

use db::clubs::Club;
use db::tournaments::TournamentId;
use db::tournaments::sessions::DrawMethod;
use rules::ledger::Setup;
use rules::{Direction, Game, Options, text};
use serde::{Deserialize, Deserializer, Serialize};
use tournament::{
    AbsencePoints, Criterion, Format, KnockoutRules, MatchPoints, RankBy, RankingRules,
    TableOutcome,
};
use utoipa::ToSchema;

use super::meetings::MeetingRules;
use super::qualifying::{self, Source};
use crate::clubs::house_rules;
use crate::{Error, Result};

pub(super) const MOST_SESSIONS: u32 = 24;
pub(super) const MOST_POOLS: u32 = 100;
const MOST_UNPLAYED_POINTS: i32 = 100_000;
const USUAL_SESSIONS: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentTerms)]
pub struct Terms {
    #[schema(example = "schieber")]
    pub game: String,
    /// Of every table. `rounds` or `target` says how long a session is.
    pub options: Options,
    pub format: Format,
    /// In a knock-out, as many as it is going to take.
    pub planned_sessions: u32,
    pub ranking: RankingRules,
    /// The ranking's `sit_out_points` are a preset's: a session of another length gives its average.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub sit_out_by_preset: bool,
    /// Everyone meets everyone, in their pool if there are pools, by a fixed schedule.
    #[serde(default)]
    pub league: bool,
    /// How many. Entrants meet, and are ranked, within their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pools: Option<u32>,
    /// The pools are filled by lot, and not to and fro by start number or seed.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub pools_by_lot: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub knockout: Option<KnockoutRules>,
    /// How a session is drawn unless its request says otherwise. Where that takes a ranking, the
    /// first is drawn by lot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<DrawMethod>,
    /// The `rounds` or the `target` of sessions 1, 2, …; later ones follow the `options`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub session_lengths: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meeting: Option<MeetingRules>,
    /// Until the first draw, the entrants follow the results of these tournaments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entrants_from: Vec<Source>,
    /// Whoever is in that stage is left out of this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entrants_not_in: Option<TournamentId>,
    /// Decides the pools by lot, and the lots of the ranking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
}

impl Terms {
    /// Drawn by lot, and ranked by points.
    pub fn plain(game: &str, format: Format) -> Self {
        Self {
            game: game.into(),
            options: Options::default(),
            format,
            planned_sessions: USUAL_SESSIONS,
            ranking: RankingRules::default(),
            sit_out_by_preset: false,
            league: false,
            pools: None,
            pools_by_lot: false,
            knockout: None,
            draw: None,
            session_lengths: Vec::new(),
            meeting: None,
            entrants_from: Vec::new(),
            entrants_not_in: None,
            seed: None,
        }
    }

    /// The terms of a session that has its own length.
    pub fn at_length(&self, length: Option<u32>) -> Self {
        let mut terms = self.clone();
        let has_target = self.options.0.get("target").is_some_and(|target| !target.is_null());
        let name = if has_target { "target" } else { "rounds" };
        terms.options.0.extend(length.map(|length| (name.into(), length.into())));
        terms
    }

    /// Whether the points for sitting out are not meant for a session of this length.
    pub fn averages_sit_out(&self, length: Option<u32>) -> bool {
        self.sit_out_by_preset && self.at_length(length).options.0 != self.options.0
    }

    pub fn check_length(&self, length: Option<u32>, pointer: &str) -> Result<()> {
        let game = self.at_length(length).game();
        game.map(drop).map_err(|problem| Error::invalid(pointer, problem.into_fault().text))
    }

    /// Whether two entrants meet at each table, with nobody else.
    pub fn is_one_on_one(&self) -> bool {
        self.format.entrants_per_table() == 2
    }

    pub fn seats(&self) -> u8 {
        (self.format.entrants_per_table() * self.format.players_per_entrant()) as u8
    }

    /// What each table's match starts from.
    pub fn setup(&self) -> Setup {
        let (game, options) = (self.game.clone(), self.options.clone());
        Setup { game, seats: self.seats(), options, first_dealer: 0 }
    }

    pub fn game(&self) -> Result<Game> {
        let game = Game::new(&self.game, Some(self.seats()), &self.options);
        let game = game.map_err(|refusal| match refusal.code {
            "wrong_seats" => {
                Error::invalid("/format", text!("format-does-not-fit", seats = self.seats()))
            }
            _ => refusal.into(),
        })?;
        match usize::from(game.sides()) == self.format.sides() {
            true => Ok(game),
            false => {
                Err(Error::invalid("/format", text!("format-other-sides", sides = game.sides())))
            }
        }
    }

    pub fn direction(&self) -> Direction {
        self.game().map_or(Direction::Highest, |game| game.direction())
    }

    /// Lays `given` over the options, fills in the club's rules and the game's, and freezes them.
    pub fn settle_options(&mut self, club: &Club, given: Options) -> Result<()> {
        self.options = given.over(std::mem::take(&mut self.options));
        let mut setup = self.setup();
        house_rules::apply(club, &mut setup);
        self.options = setup.options;
        self.options = self.game()?.options();
        Ok(())
    }

    pub fn check(&self) -> Result<()> {
        if !(1..=MOST_SESSIONS).contains(&self.planned_sessions) {
            let text = text!("sessions-range", most = MOST_SESSIONS);
            return Err(Error::invalid("/planned_sessions", text));
        }
        self.game()?;
        check_ranking(&self.ranking)?;
        self.check_structure()?;
        for (index, length) in self.session_lengths.iter().enumerate() {
            if index >= MOST_SESSIONS as usize {
                let text = text!("sessions-range", most = MOST_SESSIONS);
                return Err(Error::invalid("/session_lengths", text));
            }
            self.check_length(Some(*length), &format!("/session_lengths/{index}"))?;
        }
        self.meeting.map_or(Ok(()), |meeting| meeting.check(self.format))?;
        qualifying::check_quotas(&self.entrants_from)
    }

    fn check_structure(&self) -> Result<()> {
        use DrawMethod::{Lot, Ranking, Rotation, Standing};
        let has_schedule = self.league || self.knockout.is_some();
        let (pointer, text) = if self.league && !self.is_one_on_one() {
            ("/format", text!("league-of-two"))
        } else if (has_schedule || self.draw == Some(Rotation)) && !self.is_one_on_one() {
            ("/format", text!("needs-tables-of-two"))
        } else if self.knockout.is_some() && (self.league || self.pools.is_some()) {
            ("/knockout", text!("knockout-stands-alone"))
        } else if self.pools.is_some_and(|pools| !(1..=MOST_POOLS).contains(&pools)) {
            ("/pools", text!("pools-range", most = MOST_POOLS))
        } else if self
            .draw
            .is_some_and(|draw| has_schedule || ![Lot, Standing, Ranking, Rotation].contains(&draw))
        {
            ("/draw", text!("draw-does-not-fit"))
        } else {
            return Ok(());
        };
        Err(Error::invalid(pointer, text))
    }
}

fn check_ranking(rules: &RankingRules) -> Result<()> {
    check_distinct(&rules.tie_breaks, "/ranking/tie_breaks")?;
    check_unplayed(rules.sit_out_points, "/ranking/sit_out_points")?;
    check_unplayed(rules.missed_points.and_then(AbsencePoints::fixed), "/ranking/missed_points")?;
    check_unplayed(rules.excused_points.and_then(AbsencePoints::fixed), "/ranking/excused_points")?;
    for (name, count) in [("min_played", rules.min_played), ("best", rules.best.map(u32::from))] {
        if count > Some(MOST_SESSIONS) {
            let text = text!("sessions-range", most = MOST_SESSIONS);
            return Err(Error::invalid(format!("/ranking/{name}"), text));
        }
    }
    Ok(())
}

pub(super) fn check_distinct<T: PartialEq>(tie_breaks: &[T], pointer: &str) -> Result<()> {
    match (0..tie_breaks.len()).find(|&at| tie_breaks[..at].contains(&tie_breaks[at])) {
        Some(again) => Err(Error::invalid(format!("{pointer}/{again}"), text!("tie-break-twice"))),
        None => Ok(()),
    }
}

/// For points that are given without play.
pub(super) fn check_unplayed(points: Option<i32>, pointer: &str) -> Result<()> {
    match points.is_none_or(|points| (0..=MOST_UNPLAYED_POINTS).contains(&points)) {
        true => Ok(()),
        false => Err(Error::invalid(pointer, text!("points-range", most = MOST_UNPLAYED_POINTS))),
    }
}

/// What is left out stays as it is, and `null` removes points that were set. `RankingRules`
/// explains the fields.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RankingChange {
    by: Option<RankBy>,
    tie_breaks: Option<Vec<Criterion>>,
    drop_worst: Option<bool>,
    /// 0 for all sessions.
    #[schema(maximum = 24)]
    best: Option<u32>,
    /// Where they are first given, the ranking goes by them unless `by` is given too.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<MatchPoints>)]
    match_points: Option<Option<MatchPoints>>,
    /// `null` for the session's average.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<i32>, minimum = 0, maximum = 100_000)]
    pub(super) sit_out_points: Option<Option<i32>>,
    sit_out_outcome: Option<TableOutcome>,
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<AbsencePoints>)]
    missed_points: Option<Option<AbsencePoints>>,
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<AbsencePoints>)]
    excused_points: Option<Option<AbsencePoints>>,
    all_tricks: Option<bool>,
    sit_out_all_tricks: Option<u8>,
    /// 0 for no minimum.
    #[schema(maximum = 24)]
    min_played: Option<u32>,
}

/// Tells a `null` from a field that is left out.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl RankingChange {
    pub fn applied_to(self, rules: RankingRules) -> RankingRules {
        let are_new = self.match_points.flatten().is_some() && rules.match_points.is_none();
        RankingRules {
            by: self.by.unwrap_or(if are_new { RankBy::MatchPoints } else { rules.by }),
            best: self.best.map_or(rules.best, NonZeroU32::new),
            match_points: self.match_points.unwrap_or(rules.match_points),
            missed_points: self.missed_points.unwrap_or(rules.missed_points),
            excused_points: self.excused_points.unwrap_or(rules.excused_points),
            all_tricks: self.all_tricks.unwrap_or(rules.all_tricks),
            sit_out_all_tricks: (self.sit_out_all_tricks.or(rules.sit_out_all_tricks))
                .filter(|count| *count > 0),
            tie_breaks: self.tie_breaks.unwrap_or(rules.tie_breaks),
            drop_worst: self.drop_worst.unwrap_or(rules.drop_worst),
            sit_out_points: self.sit_out_points.unwrap_or(rules.sit_out_points),
            sit_out_outcome: self.sit_out_outcome.unwrap_or(rules.sit_out_outcome),
            min_played: self.min_played.or(rules.min_played).filter(|least| *least > 0),
        }
    }
}
