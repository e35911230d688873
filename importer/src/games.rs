//! The games, as far as a sheet needs to know them.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::text::{CATALOG, Language};
use rules::{Game, GameDescription, Options};

use crate::words::folded;

pub const PARTNERS: &str = "partners";

pub(crate) static ALL: LazyLock<Vec<GameDescription>> = LazyLock::new(rules::describe_all);

/// By id and by name in every language, folded.
static NAMED: LazyLock<HashMap<String, &'static GameDescription>> = LazyLock::new(|| {
    let mut named = HashMap::new();
    for game in ALL.iter() {
        let names = Language::ALL.map(|language| CATALOG.wording(language).say(&game.name));
        named.extend(names.iter().map(|name| (folded(name), game)));
    }
    named.extend(ALL.iter().map(|game| (folded(game.id), game)));
    named.extend(described("klaverjas").map(|game| ("klaverjassen".to_owned(), game)));
    named
});

/// `None` while the number of players is still to tell.
pub type Named = Option<&'static GameDescription>;

pub fn described(id: &str) -> Named {
    ALL.iter().find(|game| game.id == id)
}

pub(crate) fn called(name: &str) -> Named {
    NAMED.get(&folded(name)).copied()
}

pub(crate) fn seats(game: &GameDescription, players: usize) -> bool {
    game.seats.iter().any(|seats| usize::from(*seats) == players)
}

pub(crate) fn most_seats(game: Named) -> usize {
    game.and_then(|game| game.seats.iter().max()).map_or(4, |most| usize::from(*most))
}

/// Four play, each for themselves.
pub(crate) fn has_four_sides(game: Named) -> bool {
    game.is_some_and(|game| game.tables.iter().any(|table| table.sides == 4))
}

/// No side is one player.
pub(crate) fn needs_pairs(game: Named) -> bool {
    game.is_some_and(|game| game.tables.iter().all(|table| table.sides < table.seats))
}

pub(crate) fn allows_pairs(game: Named) -> bool {
    let has_pairs = |game: &GameDescription| game.tables.iter().any(|it| it.sides < it.seats);
    game.is_none_or(|game| has_pairs(game) || leaves_pairs_open(game))
}

/// Whether four play as pairs is its option [`PARTNERS`], which a row's own sides settle.
pub fn leaves_pairs_open(game: &GameDescription) -> bool {
    game.options.iter().any(|option| option.name == PARTNERS)
}

/// Whether the lowest score wins, as in Differenzler. Scores are then small.
pub(crate) fn scores_differences(game: Named) -> bool {
    let rules = game.and_then(|game| Game::new(game.id, None, &Options::default()).ok());
    rules.is_some_and(|rules| rules.direction().leader(&[0, 1]) == Some(0))
}
