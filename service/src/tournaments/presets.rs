//! Events that clubs really hold.

use db::tournaments::TournamentId;
use db::tournaments::sessions::DrawMethod;
use rules::text::Wording;
use rules::{Options, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tournament::Criterion::{Difference, HeadToHead, Points};
use tournament::{Format, KnockoutPlaces, KnockoutRules, RankBy, RankingRules};
use utoipa::ToSchema;

use super::qualifying::Source;
use super::terms::Terms;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentPresetId)]
pub enum Preset {
    SwissSchieber,
    KlaverjasDrive,
    Handjass,
    PairsByStanding,
    Knockout,
    PoolsThenKnockout,
}

const ALL: [(Preset, &str); 6] = [
    (Preset::SwissSchieber, "swiss-schieber"),
    (Preset::KlaverjasDrive, "klaverjas-drive"),
    (Preset::Handjass, "handjass-evening"),
    (Preset::PairsByStanding, "pairs-by-standing"),
    (Preset::Knockout, "knockout-cup"),
    (Preset::PoolsThenKnockout, "pools-then-knockout"),
];

impl Preset {
    /// It says how people meet, and goes with any game of two sides.
    pub fn takes_any_game(self) -> bool {
        matches!(self, Self::PairsByStanding | Self::Knockout | Self::PoolsThenKnockout)
    }

    pub fn terms(self) -> Terms {
        let sitting_out =
            |points| RankingRules { sit_out_points: Some(points), ..Default::default() };
        // Sets every option that affects a sheet's sum, so that it is 1884 whatever the club's
        // house rules.
        let schieber = Terms {
            options: options([
                ("rounds", json!(12)),
                ("melds", json!("none")),
                ("bela", json!(0)),
                ("all_tricks_bonus", json!(0)),
                ("forfeit_bonus", json!(0)),
                ("multipliers", json!({})),
            ]),
            planned_sessions: 4,
            ..Terms::plain("schieber", Format::FixedPairs)
        };
        let by_wins =
            |tie_breaks| RankingRules { by: RankBy::Wins, tie_breaks, ..Default::default() };
        let terms = match self {
            Self::SwissSchieber => {
                Terms { format: Format::DrawnPartners, ranking: sitting_out(1884 / 2), ..schieber }
            }
            // Half the cards of 16 deals are 1296; the rest stands for roem.
            Self::KlaverjasDrive => Terms {
                options: options([("rounds", json!(16))]),
                ranking: sitting_out(1500),
                ..Terms::plain("klaverjas", Format::DrawnPartners)
            },
            Self::Handjass => Terms {
                options: options([("rounds", json!(12))]),
                planned_sessions: 4,
                ranking: sitting_out(1884 / 4),
                ..Terms::plain("handjass", Format::FourSingles)
            },
            Self::PairsByStanding => Terms {
                draw: Some(DrawMethod::Standing),
                ranking: by_wins(vec![Points, Difference]),
                ..schieber
            },
            Self::Knockout => Terms { knockout: Some(WITH_THIRD_PLACE), ..schieber },
            Self::PoolsThenKnockout => Terms {
                league: true,
                pools: Some(4),
                ranking: by_wins(vec![Difference, HeadToHead, Points]),
                ..schieber
            },
        };
        Terms { sit_out_by_preset: terms.ranking.sit_out_points.is_some(), ..terms }
    }

    /// The stage that is created together with the `first`.
    pub fn next_stage(self, id: TournamentId, first: &Terms) -> Option<Terms> {
        (self == Self::PoolsThenKnockout).then(|| Terms {
            options: first.options.clone(),
            meeting: first.meeting,
            seed: first.seed,
            knockout: Some(KnockoutRules { keep_apart: true, ..WITH_THIRD_PLACE }),
            entrants_from: vec![Source::places_of(id, 1, 2)],
            ..Terms::plain(&first.game, first.format)
        })
    }
}

const WITH_THIRD_PLACE: KnockoutRules = KnockoutRules {
    draw: tournament::KnockoutDraw::Seeded,
    places: KnockoutPlaces::Third,
    second_life: false,
    keep_apart: false,
};

fn options<const N: usize>(options: [(&str, Value); N]) -> Options {
    Options(options.map(|(name, value)| (name.into(), value)).into())
}

#[derive(Serialize, ToSchema)]
pub struct TournamentPreset {
    id: Preset,
    name: String,
    summary: String,
    /// A `game` may be given with it.
    any_game: bool,
    terms: Terms,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentPresetList {
    items: Vec<TournamentPreset>,
}

pub fn list(wording: Wording) -> TournamentPresetList {
    let items = ALL.map(|(id, message)| TournamentPreset {
        id,
        name: wording.say(&text!(message)),
        summary: wording.say(&text!(format!("{message}-summary"))),
        any_game: id.takes_any_game(),
        terms: id.terms(),
    });
    TournamentPresetList { items: items.into() }
}
