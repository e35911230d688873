//! How a tournament is played and ranked.

use db::clubs::Club;
use rules::ledger::Setup;
use rules::{Direction, Game, Options, text};
use serde::{Deserialize, Deserializer, Serialize};
use tournament::{Criterion, Format, RankBy, RankingRules, TableOutcome};
use utoipa::ToSchema;

use crate::clubs::house_rules;
use crate::{Error, Result};

pub(super) const MOST_SESSIONS: u32 = 24;
const MOST_SIT_OUT_POINTS: i32 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentTerms)]
pub struct Terms {
    #[schema(example = "schieber")]
    pub game: String,
    /// Of every table. `rounds` or `target` says how long a session is.
    pub options: Options,
    pub format: Format,
    pub planned_sessions: u32,
    pub ranking: RankingRules,
    /// Everyone meets everyone, by a fixed schedule.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub league: bool,
}

impl Terms {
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
        let RankingRules { tie_breaks, sit_out_points, .. } = &self.ranking;
        if let Some(again) =
            (0..tie_breaks.len()).find(|&i| tie_breaks[..i].contains(&tie_breaks[i]))
        {
            let pointer = format!("/ranking/tie_breaks/{again}");
            return Err(Error::invalid(pointer, text!("tie-break-twice")));
        }
        if sit_out_points.is_some_and(|points| !(0..=MOST_SIT_OUT_POINTS).contains(&points)) {
            let text = text!("sit-out-points-range", most = MOST_SIT_OUT_POINTS);
            return Err(Error::invalid("/ranking/sit_out_points", text));
        }
        if self.ranking.min_played > Some(MOST_SESSIONS) {
            let text = text!("sessions-range", most = MOST_SESSIONS);
            return Err(Error::invalid("/ranking/min_played", text));
        }
        if self.league && self.format.entrants_per_table() != 2 {
            return Err(Error::invalid("/format", text!("league-of-two")));
        }
        self.game().map(drop)
    }
}

/// What is left out stays as it is. `RankingRules` explains the fields.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RankingChange {
    by: Option<RankBy>,
    tie_breaks: Option<Vec<Criterion>>,
    drop_worst: Option<bool>,
    /// `null` for the session's average.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<i32>, minimum = 0, maximum = 100_000)]
    sit_out_points: Option<Option<i32>>,
    sit_out_outcome: Option<TableOutcome>,
    /// 0 for no minimum.
    #[schema(maximum = 24)]
    min_played: Option<u32>,
}

/// Tells a `null` from a field that is left out.
fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<i32>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl RankingChange {
    pub fn applied_to(self, rules: RankingRules) -> RankingRules {
        RankingRules {
            by: self.by.unwrap_or(rules.by),
            tie_breaks: self.tie_breaks.unwrap_or(rules.tie_breaks),
            drop_worst: self.drop_worst.unwrap_or(rules.drop_worst),
            sit_out_points: self.sit_out_points.unwrap_or(rules.sit_out_points),
            sit_out_outcome: self.sit_out_outcome.unwrap_or(rules.sit_out_outcome),
            min_played: self.min_played.or(rules.min_played).filter(|least| *least > 0),
        }
    }
}
