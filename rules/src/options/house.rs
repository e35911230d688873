//! Reads a table's house rules while a game is put together, and so learns which the game has.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::Options;
use crate::text::Text;
use crate::{Finish, Refusal, Trump, text};

/// An option of a game, as one table has set it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub name: &'static str,
    pub value: Set,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Set {
    Number { value: Option<i32>, min: i32, max: i32 },
    Switch(bool),
    Choice { value: &'static str, choices: &'static [&'static str] },
    Order { value: [usize; 3], items: &'static [&'static str] },
    ByContract([i32; 6]),
}

impl Set {
    pub fn to_json(self) -> Value {
        match self {
            Self::Number { value, .. } => json!(value),
            Self::Switch(on) => json!(on),
            Self::Choice { value, .. } => json!(value),
            Self::Order { value, items } => json!(value.map(|item| items[item])),
            Self::ByContract(numbers) => {
                Trump::ALL.map(Trump::as_str).into_iter().zip(numbers).collect()
            }
        }
    }
}

/// The values of an option, with their names in the same order.
pub(crate) trait Named: Copy + 'static {
    const VALUES: &[Self];
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    fn place(name: &Value) -> Option<usize> {
        Self::NAMES.iter().position(|known| name == known)
    }
}

/// Declares an enum whose variants an option chooses by name.
macro_rules! named {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $variant),+ }

        impl $crate::options::Named for $name {
            const VALUES: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($word),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use named;

pub(crate) const MULTIPLIERS: RangeInclusive<i32> = 1..=20;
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

    pub fn choice<T: Named>(&mut self, name: &'static str, default: T) -> T {
        let wanted = || text!("option-not-choice", name = name, choices = T::NAMES.join(", "));
        let chosen = self.read(name, T::place, wanted).map_or(default, |place| T::VALUES[place]);
        let value = Set::Choice { value: chosen.name(), choices: T::NAMES };
        self.settings.push(Setting { name, value });
        chosen
    }

    /// Three values, each once. The default is the order in which they are declared.
    pub fn order<T: Named>(&mut self, name: &'static str) -> [T; 3] {
        let places = |given: &Value| {
            let [first, second, third] = given.as_array()?.as_slice() else { return None };
            let places = [T::place(first)?, T::place(second)?, T::place(third)?];
            (0..3).all(|place| places.contains(&place)).then_some(places)
        };
        let wanted = || text!("option-not-order", name = name, choices = T::NAMES.join(", "));
        let value = self.read(name, places, wanted).unwrap_or([0, 1, 2]);
        self.settings.push(Setting { name, value: Set::Order { value, items: T::NAMES } });
        value.map(|place| T::VALUES[place])
    }

    /// A contract that is left out counts once.
    pub fn multipliers(&mut self, name: &'static str) -> [i32; 6] {
        let numbers = |given: &Value| {
            given.as_object()?.iter().try_fold([1; 6], |mut numbers, (contract, number)| {
                numbers[contract.parse::<Trump>().ok()? as usize] = within(number, &MULTIPLIERS)?;
                Some(numbers)
            })
        };
        let (min, max) = MULTIPLIERS.into_inner();
        let wanted = || text!("option-not-multipliers", name = name, min = min, max = max);
        let numbers = self.read(name, numbers, wanted).unwrap_or([1; 6]);
        self.settings.push(Setting { name, value: Set::ByContract(numbers) });
        numbers
    }

    fn given_number(&mut self, name: &'static str, range: &RangeInclusive<i32>) -> Option<i32> {
        let (min, max) = (*range.start(), *range.end());
        let wanted = || text!("option-not-number", name = name, min = min, max = max);
        self.read(name, |given| within(given, range), wanted)
    }

    fn keep_number(&mut self, name: &'static str, value: Option<i32>, range: &RangeInclusive<i32>) {
        let value = Set::Number { value, min: *range.start(), max: *range.end() };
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

fn within(given: &Value, range: &RangeInclusive<i32>) -> Option<i32> {
    i32::try_from(given.as_i64()?).ok().filter(|number| range.contains(number))
}

fn refusal(name: &str, text: Text) -> Refusal {
    Refusal::new("invalid_option", format!("/options/{name}"), text)
}
