//! The game of a row, and the rules that it was played by.

use std::collections::{HashMap, HashSet};

use rules::ledger::Setup;
use rules::text::Language;
use rules::{Game, GameDescription, Options, text};
use sheets::Cell;

use super::Context;
use super::columns::Field;
use super::report::{Place, Remarks};
use super::row::Cells;
use crate::Error;
use crate::clubs::house_rules;
use crate::files::words::folded;
use crate::words::CATALOG;

pub struct Games<'a> {
    context: &'a Context,
    all: Vec<GameDescription>,
    /// By id and by name in every language, folded.
    named: HashMap<String, &'static str>,
    /// The sizes of table for which a game has been assumed.
    assumed: HashSet<u8>,
}

impl<'a> Games<'a> {
    pub fn new(context: &'a Context) -> Self {
        let all = rules::describe_all();
        let mut named = HashMap::from([("klaverjassen".to_owned(), "klaverjas")]);
        for game in &all {
            let names = Language::ALL.map(|language| CATALOG.wording(language).say(&game.name));
            named.extend(names.iter().map(|name| (folded(name), game.id)));
        }
        named.extend(all.iter().map(|game| (folded(game.id), game.id)));
        Self { context, all, named, assumed: HashSet::new() }
    }

    pub fn setup(&mut self, cells: &mut Cells, seats: usize, notes: &mut Remarks) -> Option<Setup> {
        let seats = u8::try_from(seats).ok()?;
        let game = match cells.get(Field::Game) {
            // "Game 3" of the evening.
            cell if cell.is_empty() || cells.sheet.notation.integer(cell).is_ok() => {
                self.context.game.or_else(|| self.assume(seats, notes))
            }
            cell => self.named.get(&folded(&Cell::to_string(cell))).copied(),
        };
        let game = game.or_else(|| {
            let known = self.all.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
            cells.wrong(Field::Game, text!("unknown-game", known = known))
        })?;
        let options = cells.json::<Options>(Field::HouseRules)?.unwrap_or_default();
        let mut setup = Setup { game: game.into(), seats, options, first_dealer: 0 };
        // Where the column is there, an empty cell means the game's defaults.
        if !cells.sheet.columns.has(Field::HouseRules) {
            house_rules::apply(&self.context.club, &mut setup);
        }
        let Err(refusal) = Game::new(game, Some(seats), &setup.options) else { return Some(setup) };
        let fault = Error::from(refusal).into_fault();
        let field = if fault.pointer == "/seats" { Field::Game } else { Field::HouseRules };
        cells.wrong(field, fault.text)
    }

    /// The first game for so many players, and before it one that the club has house rules for.
    fn assume(&mut self, seats: u8, notes: &mut Remarks) -> Option<&'static str> {
        let fitting = self.all.iter().filter(|game| game.seats.contains(&seats));
        let game =
            fitting.min_by_key(|game| !self.context.club.house_rules.0.contains_key(game.id))?;
        if self.assumed.insert(seats) {
            let text = text!("import-game-assumed", seats = seats, game = game.name.clone());
            notes.add(Place::default().says(text));
        }
        Some(game.id)
    }
}
