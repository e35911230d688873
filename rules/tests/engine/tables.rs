//! Seeded tables: every game and number of players in turn, with random house rules.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jasskeeper_rules::{Game, GameDescription, OptionKind, Options, describe_all};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

pub type Rng = ChaCha8Rng;

const QUICK_RUN: u64 = 1200;

/// Runs a property once for each deal. A failure names its seed and its table.
pub fn for_every_deal(property: impl Fn(&Game, &mut Rng)) {
    for_deals(QUICK_RUN, property);
}

/// The same, for a property that costs more and has fewer deals in a quick run.
pub fn for_deals(quick_run: u64, property: impl Fn(&Game, &mut Rng)) {
    let number =
        |name, default| std::env::var(name).map_or(default, |given| given.parse().unwrap());
    let (first, deals) =
        (number("JASSKEEPER_FIRST_SEED", 0), number("JASSKEEPER_DEALS", quick_run));
    let mut games = describe_all();
    games.retain(|game| !game.deck.is_empty());
    if let Ok(only) = std::env::var("JASSKEEPER_GAME") {
        games.retain(|game| game.id == only);
        assert!(!games.is_empty(), "there is no game {only}");
    }
    let tables = games.iter().flat_map(|game| game.seats.iter().map(move |seats| (game, *seats)));
    let tables: Vec<_> = tables.collect();
    for seed in first..first + deals {
        let (about, seats) = tables[seed as usize % tables.len()];
        let mut rng = Rng::seed_from_u64(seed);
        let options = house_rules(about, &mut rng);
        let game = Game::new(about.id, Some(seats), &options).unwrap();
        let held = catch_unwind(AssertUnwindSafe(|| property(&game, &mut rng))).is_ok();
        assert!(held, "seed {seed}: {} for {seats} with {}", about.id, json!(options));
    }
}

/// Half of the options stay at their defaults. A choice that has none is always made.
fn house_rules(game: &GameDescription, rng: &mut Rng) -> Options {
    let mut options = Options::default();
    for option in &game.options {
        let mut choices: Vec<_> = option.choices.iter().map(|choice| choice.id).collect();
        let (min, max) = (option.min.unwrap_or(0), option.max.unwrap_or(0));
        let is_open = option.kind == OptionKind::Choice && option.default.is_null();
        let value = match option.kind {
            _ if rng.random() && !is_open => continue,
            OptionKind::Number if rng.random_bool(0.2) => json!([min, max].choose(rng)),
            OptionKind::Number => json!(rng.random_range(min..=max.min(200))),
            OptionKind::Switch => json!(rng.random::<bool>()),
            OptionKind::Choice => json!(choices.choose(rng)),
            OptionKind::Order => {
                choices.shuffle(rng);
                json!(choices)
            }
            OptionKind::Several => choices.into_iter().filter(|_| rng.random_bool(0.7)).collect(),
            OptionKind::Rows => (0..rng.random_range(1..=12))
                .map(|_| json!({"contract": choices.choose(rng), "factor": rng.random_range(min..=max)}))
                .collect(),
            OptionKind::Numbers => {
                choices.iter().map(|id| (*id, rng.random_range(min..=max))).collect::<Value>()
            }
        };
        options.0.insert(option.name.into(), value);
    }
    options
}
