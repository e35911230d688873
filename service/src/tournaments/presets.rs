//! Formats that clubs really play.

use rules::text::Wording;
use rules::{Options, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tournament::{Format, RankingRules};
use utoipa::ToSchema;

use super::terms::Terms;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentPresetId)]
pub enum Preset {
    SwissSchieber,
    KlaverjasDrive,
}

impl Preset {
    pub fn terms(self) -> Terms {
        match self {
            // Everything that could move a sheet off 1884 is named, so no house rule does.
            Self::SwissSchieber => with_drawn_partners(
                "schieber",
                [
                    ("rounds", json!(12)),
                    ("melds", json!("none")),
                    ("bela", json!(0)),
                    ("all_tricks_bonus", json!(0)),
                    ("forfeit_bonus", json!(0)),
                    ("multipliers", json!({})),
                ],
                4,
                1884 / 2,
            ),
            // Half the cards of 16 deals are 1296; the rest stands for roem.
            Self::KlaverjasDrive => {
                with_drawn_partners("klaverjas", [("rounds", json!(16))], 3, 1500)
            }
        }
    }
}

fn with_drawn_partners<const N: usize>(
    game: &str,
    options: [(&str, Value); N],
    planned_sessions: u32,
    sit_out_points: i32,
) -> Terms {
    Terms {
        game: game.into(),
        options: Options(options.map(|(name, value)| (name.into(), value)).into()),
        format: Format::DrawnPartners,
        planned_sessions,
        ranking: RankingRules { sit_out_points: Some(sit_out_points), ..RankingRules::default() },
        league: false,
    }
}

#[derive(Serialize, ToSchema)]
pub struct TournamentPreset {
    id: Preset,
    name: String,
    summary: String,
    terms: Terms,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentPresetList {
    items: Vec<TournamentPreset>,
}

pub fn list(wording: Wording) -> TournamentPresetList {
    let presets = [
        (Preset::SwissSchieber, text!("swiss-schieber"), text!("swiss-schieber-summary")),
        (Preset::KlaverjasDrive, text!("klaverjas-drive"), text!("klaverjas-drive-summary")),
    ];
    let items = presets.map(|(id, name, summary)| TournamentPreset {
        id,
        name: wording.say(&name),
        summary: wording.say(&summary),
        terms: id.terms(),
    });
    TournamentPresetList { items: items.into() }
}
