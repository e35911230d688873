//! What a game says of itself.

use jasskeeper_rules::{Game, describe_all};
use serde_json::{Value, json};

use crate::tables::for_every_deal;
use crate::wording::assert_worded;
use crate::written::parsed;

#[test]
fn every_description_is_worded_and_its_complete_options_build_the_same_game() {
    for_every_deal(|game, _| {
        let again = Game::new(game.id(), Some(game.seats()), &game.options()).unwrap();
        assert_eq!((again.options(), again.finish()), (game.options(), game.finish()));
        // Wording a whole description is slow, and few house rules change a sentence.
        if game.finish().target.is_some_and(|target| target < 30) {
            assert_worded(&json!(game.describe()));
        }
    });
    assert_worded(&json!(describe_all()));
}

#[test]
fn every_preset_builds_at_every_size_of_table() {
    let mut ids = Vec::new();
    for game in describe_all() {
        for (preset, seats) in
            game.presets.iter().flat_map(|one| game.seats.iter().map(move |seats| (one, seats)))
        {
            let options = Game::new(game.id, Some(*seats), &preset.options).unwrap().options();
            let is_kept = |(name, value): (&String, &Value)| match value.as_object() {
                Some(some) => some.iter().all(|(key, value)| options.0[name][key] == *value),
                None => options.0[name] == *value,
            };
            assert!(preset.options.0.iter().all(is_kept));
        }
        ids.extend(game.presets.iter().map(|preset| preset.id));
    }
    // A preset whose JSON is broken would be left out of the description.
    assert_eq!(ids.len(), 33, "{ids:?}");
}

#[test]
fn a_nonsensical_option_is_refused_by_name() {
    for game in describe_all() {
        for name in game.options.iter().map(|option| option.name).chain(["no_such_option"]) {
            for nonsense in [json!(-1), json!(1.5), json!("x"), json!([0]), json!({"C": 0})] {
                let refusal =
                    Game::new(game.id, None, &parsed(json!({name: nonsense}))).unwrap_err();
                assert_eq!(refusal.faults[0].pointer, format!("/options/{name}"));
                assert_worded(&json!(refusal.faults[0].text));
            }
        }
    }
}
