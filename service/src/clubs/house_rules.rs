//! The options that a club's matches take unless they say otherwise.

use std::collections::BTreeMap;

use db::clubs::Club;
use rules::ledger::Setup;
use rules::{Game, Options, text};

use crate::{Error, Result};

/// Options by game.
pub type HouseRules = BTreeMap<String, Options>;

pub fn of(club: &Club) -> HouseRules {
    let options =
        |json: &serde_json::Value| serde_json::from_value(json.clone()).unwrap_or_default();
    club.house_rules.0.iter().map(|(game, json)| (game.clone(), options(json))).collect()
}

/// The game's own id, or a refusal at `pointer`.
pub fn known_game(game: &str, pointer: &str) -> Result<&'static str> {
    let game = Game::new(game, None, &Options::default());
    game.map(|game| game.id()).map_err(|_| Error::invalid(pointer, text!("no-such-game")))
}

/// The rules as they are stored.
pub fn checked(rules: HouseRules) -> Result<serde_json::Map<String, serde_json::Value>> {
    let mut stored = serde_json::Map::new();
    for (game, options) in rules {
        let pointer = format!("/house_rules/{}", game.replace('~', "~0").replace('/', "~1"));
        let game = known_game(&game, &pointer)?;
        if let Err(mut refusal) = Game::new(game, None, &options) {
            for fault in &mut refusal.faults {
                fault.pointer = fault.pointer.replacen("/options", &pointer, 1);
            }
            return Err(refusal.into());
        }
        stored.insert(game.into(), options.0.into_iter().collect());
    }
    Ok(stored)
}

/// Fills in the club's rules where the match has none of its own.
pub fn apply(club: &Club, setup: &mut Setup) {
    if let Some(usual) = of(club).remove(&setup.game) {
        setup.options = std::mem::take(&mut setup.options).over(usual);
    }
}
