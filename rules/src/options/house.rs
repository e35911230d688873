//! Reads a table's house rules while a game is put together, and so learns which the game has.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Options, Set, Setting};
use crate::named::Named;
use crate::text::Text;
use crate::{Finish, Refusal, Trump, text};

const MOST_ROWS: usize = 20;
const FACTORS: RangeInclusive<i32> = 1..=20;
const POINTS: RangeInclusive<i32> = 0..=1000;
const TARGETS: RangeInclusive<i32> = 1..=100_000;
const ROUNDS: RangeInclusive<i32> = 1..=500;

/// A wrong value reads as its default, and [`Self::close`] refuses it.
pub(crate) struct HouseRules<'a> {
    given: &'a Options,
    settings: Vec<Setting>,
    refusal: Option<Refusal>,
}

impl<'a> HouseRules<'a> {
    pub fn new(given: &'a Options) -> Self {
        Self { given, settings: Vec::with_capacity(16), refusal: None }
    }

    pub fn close(self, game: &str) -> Result<Vec<Setting>, Refusal> {
        let names = || self.settings.iter().map(|setting| setting.name);
        if let Some(name) = self.given.0.keys().find(|name| names().all(|known| known != *name)) {
            let name: String = name.chars().take(60).collect();
            let known = names().collect::<Vec<_>>().join(", ");
            let text = text!("option-unknown", game = game, name = &*name, known = known);
            return Err(refusal(&name.replace('~', "~0").replace('/', "~1"), text));
        }
        self.refusal.map_or(Ok(self.settings), Err)
    }

    pub fn points(&mut self, name: &'static str, default: i32) -> i32 {
        self.number(name, default, POINTS)
    }

    pub fn number(&mut self, name: &'static str, default: i32, range: RangeInclusive<i32>) -> i32 {
        let value = self.given_number(name, &range).unwrap_or(default);
        self.keep_number(name, Some(value), &range);
        value
    }

    /// For a game that has no target.
    pub fn rounds(&mut self, default: i32) -> Finish {
        Finish::after(self.number("rounds", default, ROUNDS).unsigned_abs())
    }

    /// A total on the way to the target, and by default none.
    pub fn mark(&mut self, name: &'static str) -> Option<i32> {
        let value = self.given_number(name, &TARGETS);
        self.keep_number(name, value, &TARGETS);
        value
    }

    /// `target` or `rounds`. Where `rounds` is set there is no target.
    pub fn finish(&mut self, default: Finish) -> Finish {
        let finish =
            match (self.given_number("target", &TARGETS), self.given_number("rounds", &ROUNDS)) {
                (_, Some(rounds)) => Finish::after(rounds.unsigned_abs()),
                (Some(target), None) => Finish::at(target),
                (None, None) => default,
            };
        self.keep_number("target", finish.target, &TARGETS);
        self.keep_number("rounds", finish.rounds.map(u32::cast_signed), &ROUNDS);
        finish
    }

    pub fn switch(&mut self, name: &'static str, default: bool) -> bool {
        let wanted = || text!("option-not-switch", name = name);
        let on = self.read(name, Value::as_bool, wanted).unwrap_or(default);
        self.settings.push(Setting { name, value: Set::Switch(on) });
        on
    }

    /// Any value of the enum.
    pub fn choice<T: Named>(&mut self, name: &'static str, default: T) -> T {
        self.choose(name, Some(default), T::VALUES).unwrap_or(default)
    }

    /// Any value of the enum, and none until the table chooses.
    pub fn open_choice<T: Named>(&mut self, name: &'static str) -> Option<T> {
        self.choose(name, None, T::VALUES)
    }

    /// One of a few values. The first is the default.
    pub fn one_of<T: Named>(&mut self, name: &'static str, values: &[T]) -> T {
        self.choose(name, Some(values[0]), values).unwrap_or(values[0])
    }

    /// Any of these values, and by default none.
    pub fn some_of<T: Named>(&mut self, name: &'static str, values: &[T]) -> Vec<T> {
        let choices = names(values);
        let wanted = || text!("option-not-several", name = name, choices = choices.join(", "));
        let given = self.read(name, |given| all_among(values, given), wanted).unwrap_or_default();
        let chosen: Vec<_> = values.iter().copied().filter(|value| given.contains(value)).collect();
        self.settings
            .push(Setting { name, value: Set::Several { value: names(&chosen), choices } });
        chosen
    }

    /// Three values, each once. The default is the order in which they are declared.
    pub fn order<T: Named>(&mut self, name: &'static str) -> [T; 3] {
        let each_once = |given: &Value| {
            let order: [T; 3] = all_among(T::VALUES, given)?.try_into().ok()?;
            T::VALUES.iter().all(|value| order.contains(value)).then_some(order)
        };
        let wanted = || text!("option-not-order", name = name, choices = T::NAMES.join(", "));
        let order = self.read(name, each_once, wanted);
        let order = order.unwrap_or_else(|| std::array::from_fn(|place| T::VALUES[place]));
        let value = Set::Order { value: names(&order), choices: T::NAMES.to_vec() };
        self.settings.push(Setting { name, value });
        order
    }

    /// A number for each key. One that is left out keeps its default.
    pub fn numbers<T: Named, const N: usize>(
        &mut self,
        name: &'static str,
        defaults: [(T, i32); N],
        range: RangeInclusive<i32>,
    ) -> [(T, i32); N] {
        let numbers = |given: &Value| {
            given.as_object()?.iter().try_fold(defaults, |mut numbers, (key, number)| {
                let key = spelled(key);
                numbers.iter_mut().find(|(known, _)| known.name() == key)?.1 =
                    within(number, &range)?;
                Some(numbers)
            })
        };
        let wanted = || {
            let choices = defaults.map(|(key, _)| key.name()).join(", ");
            let (min, max) = (*range.start(), *range.end());
            text!("option-not-numbers", name = name, choices = choices, min = min, max = max)
        };
        let numbers = self.read(name, numbers, wanted).unwrap_or(defaults);
        let value = numbers.map(|(key, number)| (key.name(), number)).into();
        self.settings.push(Setting { name, value: Set::Numbers { value, range } });
        numbers
    }

    /// A contract that is left out counts once.
    pub fn multipliers<T: Named, const N: usize>(&mut self, keys: [T; N]) -> [(T, i32); N] {
        self.numbers("multipliers", keys.map(|key| (key, 1)), FACTORS)
    }

    /// A list of `{contract, factor}`. By default the factors count up from 1.
    pub fn rows<T: Named>(&mut self, name: &'static str, default: &[T]) -> Vec<(T, i32)> {
        let row = |given: &Value| {
            given.as_object().filter(|fields| fields.len() == 2)?;
            Some((among(T::VALUES, &given["contract"])?, within(&given["factor"], &FACTORS)?))
        };
        let rows = |given: &Value| {
            let rows = given.as_array().filter(|rows| (1..=MOST_ROWS).contains(&rows.len()))?;
            rows.iter().map(row).collect::<Option<Vec<_>>>()
        };
        let wanted = || {
            let (choices, (min, max)) = (T::NAMES.join(", "), FACTORS.into_inner());
            text!(
                "option-not-rows",
                name = name,
                most = MOST_ROWS,
                choices = choices,
                min = min,
                max = max
            )
        };
        let rows = self.read(name, rows, wanted);
        let rows = rows.unwrap_or_else(|| default.iter().copied().zip(1..).collect());
        let value = rows.iter().map(|(key, factor)| (key.name(), *factor)).collect();
        let value = Set::Rows { value, choices: T::NAMES.to_vec(), range: FACTORS };
        self.settings.push(Setting { name, value });
        rows
    }

    fn choose<T: Named>(
        &mut self,
        name: &'static str,
        default: Option<T>,
        values: &[T],
    ) -> Option<T> {
        let choices = names(values);
        let wanted = || text!("option-not-choice", name = name, choices = choices.join(", "));
        let chosen = self.read(name, |given| among(values, given), wanted).or(default);
        let value = Set::Choice { value: chosen.map(T::name), choices };
        self.settings.push(Setting { name, value });
        chosen
    }

    fn given_number(&mut self, name: &'static str, range: &RangeInclusive<i32>) -> Option<i32> {
        let (min, max) = (*range.start(), *range.end());
        let wanted = || text!("option-not-number", name = name, min = min, max = max);
        self.read(name, |given| within(given, range), wanted)
    }

    fn keep_number(&mut self, name: &'static str, value: Option<i32>, range: &RangeInclusive<i32>) {
        let value = Set::Number { value, range: range.clone() };
        self.settings.push(Setting { name, value });
    }

    fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&Value) -> Option<T>,
        wanted: impl FnOnce() -> Text,
    ) -> Option<T> {
        let parsed = parse(self.given.0.get(name).filter(|given| !given.is_null())?);
        if parsed.is_none() {
            self.refusal.get_or_insert_with(|| refusal(name, wanted()));
        }
        parsed
    }
}

fn names<T: Named>(values: &[T]) -> Vec<&'static str> {
    values.iter().map(|value| value.name()).collect()
}

/// A contract may be given in words, like anywhere else.
fn spelled(name: &str) -> &str {
    name.parse::<Trump>().map_or(name, |trump| trump.as_str())
}

/// A name that is all digits may come as a number.
fn among<T: Named>(values: &[T], given: &Value) -> Option<T> {
    values.iter().copied().find(|value| match given {
        Value::Number(number) => number.to_string() == value.name(),
        _ => given == value.name(),
    })
}

fn all_among<T: Named>(values: &[T], given: &Value) -> Option<Vec<T>> {
    given.as_array()?.iter().map(|item| among(values, item)).collect()
}

fn within(given: &Value, range: &RangeInclusive<i32>) -> Option<i32> {
    i32::try_from(given.as_i64()?).ok().filter(|number| range.contains(number))
}

fn refusal(name: &str, text: Text) -> Refusal {
    Refusal::new("invalid_option", format!("/options/{name}"), text)
}
