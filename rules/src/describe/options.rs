//! A game's house rules and presets.

use super::{Choice, OptionDescription, OptionKind, Preset};
use crate::options::{Set, Setting};
use crate::{Game, Options, Suit, text};

/// The options whose choices are contracts.
const BY_CONTRACT: [&str; 3] = ["multipliers", "extra_contracts", "rows"];

pub(super) fn of(game: &Game) -> Vec<OptionDescription> {
    let defaults = Game::new(game.id(), Some(game.seats), &Options::default());
    defaults
        .iter()
        .flat_map(|game| game.settings.iter().map(|setting| described(game, setting)))
        .collect()
}

fn described(game: &Game, Setting { name, value }: &Setting) -> OptionDescription {
    let name = *name;
    let choice = |id: &&'static str| {
        let name = match id.parse::<Suit>() {
            Ok(suit) => game.parts.deck.suit_name(suit),
            _ if BY_CONTRACT.contains(&name) => text!(format!("contract-{id}")),
            _ => text!(format!("choice-{name}-{id}")),
        };
        Choice { id, name }
    };
    let (kind, range, choices) = match value {
        Set::Number { range, .. } => (OptionKind::Number, Some(range), Vec::new()),
        Set::Switch(_) => (OptionKind::Switch, None, Vec::new()),
        Set::Choice { choices, .. } => (OptionKind::Choice, None, choices.clone()),
        Set::Several { choices, .. } => (OptionKind::Several, None, choices.clone()),
        Set::Order { choices, .. } => (OptionKind::Order, None, choices.clone()),
        Set::Numbers { value, range } => {
            (OptionKind::Numbers, Some(range), value.iter().map(|(key, _)| *key).collect())
        }
        Set::Rows { choices, range, .. } => (OptionKind::Rows, Some(range), choices.clone()),
    };
    let rival = |rival: &&str| game.settings.iter().any(|setting| setting.name == *rival);
    OptionDescription {
        name,
        label: game.label(name, "option"),
        help: text!(format!("help-{name}"), game = game.id()),
        kind,
        default: value.to_json(),
        min: range.map(|range| *range.start()),
        max: range.map(|range| *range.end()),
        choices: choices.iter().map(choice).collect(),
        excludes: match name {
            "target" => Some("rounds"),
            "rounds" => Some("target"),
            _ => None,
        }
        .filter(rival),
    }
}

pub(super) fn presets(game: &Game) -> Vec<Preset> {
    let preset = |&(id, options): &(&'static str, &str)| {
        Some(Preset {
            id,
            name: text!(format!("preset-{id}")),
            options: serde_json::from_str(options).ok()?,
        })
    };
    game.entry.presets.iter().filter_map(preset).collect()
}
