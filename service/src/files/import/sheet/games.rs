//! The game of a row, and the rules that it was played by.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use rules::ledger::Setup;
use rules::text::{Language, Text};
use rules::{Game, GameDescription, Options, text};
use sheets::Cell;

use super::cells::Cells;
use super::page::Page;
use crate::clubs::house_rules;
use crate::files::import::Context;
use crate::files::import::reading::Field;
use crate::files::import::remarks::{Place, Remarks, Topic};
use crate::files::words::folded;
use crate::words::CATALOG;

static ALL: LazyLock<Vec<GameDescription>> = LazyLock::new(rules::describe_all);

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

pub fn name_of(game: &str) -> Text {
    described(game).map_or_else(|| Text::Worded(game.into()), |game| game.name.clone())
}

pub struct Games<'a> {
    context: &'a Context,
    /// That of the last such sheet.
    last: Named,
    /// The sizes of table for which a game has been assumed.
    assumed: HashSet<u8>,
}

impl<'a> Games<'a> {
    pub fn new(context: &'a Context, pages: &[Page]) -> Self {
        let last = pages.iter().find_map(|page| described(page.last_game.as_deref()?));
        Self { context, last, assumed: HashSet::new() }
    }

    /// By the row, or by the request.
    pub fn named(&mut self, cells: &mut Cells) -> Option<Named> {
        match cells.get(Field::Game) {
            // "Game 3" of the evening.
            cell if cell.is_empty() || cells.page.notation.integer(cell).is_ok() => {
                // Only its game tells that four were not two pairs.
                let last = self.last.filter(|last| has_four_sides(Some(last)));
                if self.context.game.is_none()
                    && let Some(last) = last
                {
                    self.ask(4, last, cells.notes);
                }
                Some(self.context.game.and_then(described).or(last))
            }
            cell => NAMED.get(&folded(&Cell::to_string(cell))).copied().map(Some).or_else(|| {
                let known = ALL.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
                cells.wrong(Field::Game, text!("unknown-game", known = known))
            }),
        }
    }

    pub fn setup(&mut self, cells: &mut Cells, named: Named, seats: usize) -> Option<Setup> {
        let seats = u8::try_from(seats).ok()?;
        let game = named.or_else(|| self.assume(seats, cells.notes))?.id;
        let options = cells.json::<Options>(Field::HouseRules)?.unwrap_or_default();
        let mut setup = Setup { game: game.into(), seats, options, first_dealer: 0 };
        // Where the column is there, an empty cell means the game's defaults.
        if !cells.page.columns.has(Field::HouseRules) {
            house_rules::apply(&self.context.club, &mut setup);
        }
        let Err(refusal) = Game::new(game, Some(seats), &setup.options) else { return Some(setup) };
        let fault = crate::Error::from(refusal).into_fault();
        let field = if fault.pointer == "/seats" { Field::Game } else { Field::HouseRules };
        cells.wrong(field, fault.text)
    }

    /// The first game for so many players; before it one that the club has house rules for, and
    /// before that the game of last time.
    pub fn assume(&mut self, seats: u8, notes: &mut Remarks) -> Named {
        let is_last = |game: &GameDescription| self.last.is_some_and(|last| last.id == game.id);
        let has_rules =
            |game: &GameDescription| self.context.club.house_rules.0.contains_key(game.id);
        let fitting = ALL.iter().filter(|game| game.seats.contains(&seats));
        let game = fitting.min_by_key(|game| (!is_last(game), !has_rules(game)))?;
        self.ask(seats, game, notes);
        Some(game)
    }

    fn ask(&mut self, seats: u8, game: &GameDescription, notes: &mut Remarks) {
        if self.assumed.insert(seats) {
            let text = text!("import-game-assumed", seats = seats, game = game.name.clone());
            notes.add(
                Place::default().says(text).asking(Topic::Game).suggesting(vec![game.id.into()]),
            );
        }
    }
}

/// Four play, each for themselves.
pub fn has_four_sides(game: Named) -> bool {
    game.is_some_and(|game| game.tables.iter().any(|table| table.sides == 4))
}

/// No side is one player.
pub fn needs_pairs(game: Named) -> bool {
    game.is_some_and(|game| game.tables.iter().all(|table| table.sides < table.seats))
}
