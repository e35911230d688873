//! A game's house rules and presets.

use super::{Choice, OptionDescription, OptionKind, Preset};
use crate::options::{MULTIPLIERS, Set, Setting};
use crate::{Game, Options, Trump, text};

pub(super) fn of(game: &Game) -> Vec<OptionDescription> {
    let defaults = Game::new(game.id(), Some(game.seats), &Options::default());
    defaults
        .iter()
        .flat_map(|game| game.settings.iter().map(|setting| described(game, setting)))
        .collect()
}

fn described(game: &Game, &Setting { name, value }: &Setting) -> OptionDescription {
    let named = |ids: &[&'static str]| {
        ids.iter().map(|id| Choice { id, name: text!(format!("choice-{name}-{id}")) }).collect()
    };
    let contract =
        |trump: Trump| Choice { id: trump.as_str(), name: game.parts.deck.contract_name(trump) };
    let (kind, range, choices) = match value {
        Set::Number { min, max, .. } => (OptionKind::Number, Some((min, max)), Vec::new()),
        Set::Switch(_) => (OptionKind::Switch, None, Vec::new()),
        Set::Choice { choices, .. } => (OptionKind::Choice, None, named(choices)),
        Set::Order { items, .. } => (OptionKind::Order, None, named(items)),
        Set::ByContract(_) => {
            (OptionKind::Numbers, Some(MULTIPLIERS.into_inner()), Trump::ALL.map(contract).into())
        }
    };
    OptionDescription {
        name,
        label: game.label(name, "option"),
        help: text!(format!("help-{name}")),
        kind,
        default: value.to_json(),
        min: range.map(|(min, _)| min),
        max: range.map(|(_, max)| max),
        choices,
        excludes: match name {
            "target" => Some("rounds"),
            "rounds" => Some("target"),
            _ => None,
        },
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
