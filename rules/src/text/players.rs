//! Names in sentences. Seats count from 0 and people from 1, so a bare "seat 2" would accuse the
//! wrong player.
//!
//! A message keeps the number. Beside an argument `seat`, `due` or `dealer` its text can use
//! `$seat_name`, and `$Seat_name` to begin a sentence; beside `side` it can use `$side_name`.

use std::cell::RefCell;

use super::{Arg, Text};
use crate::sides::on_side;
use crate::text;

/// An argument that is a seat, and the variables that name its player.
const SEATS: [(&str, [&str; 2]); 3] = [
    ("seat", ["seat_name", "Seat_name"]),
    ("due", ["due_name", "Due_name"]),
    ("dealer", ["dealer_name", "Dealer_name"]),
];
const SIDE: (&str, &str) = ("side", "side_name");

/// Who sits at the table.
#[derive(Clone, Debug, Default)]
pub struct Players {
    /// By seat.
    pub names: Vec<String>,
    pub sides: usize,
}

thread_local! {
    /// A [`super::Wording`] is copied freely and borrows nothing, so the names lie beside it.
    static AT_THE_TABLE: RefCell<Players> = RefCell::default();
}

impl Players {
    /// Every sentence that `work` words calls these players by their names.
    pub fn named_in<T>(self, work: impl FnOnce() -> T) -> T {
        struct Before(Players);
        impl Drop for Before {
            fn drop(&mut self) {
                AT_THE_TABLE.set(std::mem::take(&mut self.0));
            }
        }
        let _before = Before(AT_THE_TABLE.replace(self));
        work()
    }

    fn seat(&self, seat: i64) -> [Text; 2] {
        match usize::try_from(seat).ok().and_then(|seat| self.names.get(seat)) {
            Some(name) => [name, name].map(|name| Text::Worded(name.clone())),
            None => [text!("seat-number", number = seat), text!("seat-opening", number = seat)],
        }
    }

    fn side(&self, side: i64) -> Text {
        let first =
            usize::try_from(side).ok().filter(|side| *side < self.sides.min(self.names.len()));
        let Some(first) = first else { return Text::Worded(side.to_string()) };
        let names: Vec<_> = on_side(&self.names, first, self.sides).map(String::as_str).collect();
        text!("side-names", names = names.join(" & "))
    }
}

/// The variables that come with an argument.
pub(super) fn names_for(argument: &str, value: &Arg) -> Vec<(&'static str, Text)> {
    let Arg::Number(number) = *value else { return Vec::new() };
    AT_THE_TABLE.with_borrow(|players| match SEATS.iter().find(|(seat, _)| *seat == argument) {
        Some((_, variables)) => variables.iter().copied().zip(players.seat(number)).collect(),
        None if argument == SIDE.0 => vec![(SIDE.1, players.side(number))],
        None => Vec::new(),
    })
}

/// The argument that a variable in a message's text needs.
pub(super) fn argument_behind(variable: &'static str) -> &'static str {
    match SEATS.iter().find(|(_, variables)| variables.contains(&variable)) {
        Some((seat, _)) => seat,
        None if variable == SIDE.1 => SIDE.0,
        None => variable,
    }
}
