//! Differenzler: each predicts their own count, and the nearest wins.

use super::{Entry, Group, swiss};
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{
    Auction, Direction, Duties, Goal, Level, Promise, Seating, Settlement, WhenVoid,
};

pub(super) static GAME: Entry = Entry {
    id: "differenzler",
    group: Group::Swiss,
    seats: &[3, 4],
    usual_seats: 4,
    parts,
    presets: &[
        ("differenzler_12", "{}"),
        ("differenzler_4", r#"{"rounds":4}"#),
        ("differenzler_open", r#"{"predictions":"open","exact_bonus":10}"#),
    ],
};

named!(Predictions { Hidden = "hidden", Open = "open" });

named!(Undertrump { WhenVoid = "when_void", Always = "always" });

fn parts(house: &mut HouseRules, seats: u8) -> Parts {
    let rounds = Goal::from(house.rounds(12));
    Parts {
        seating: Seating::Alone,
        hand: 36 / usize::from(seats),
        promise: Promise::Prediction,
        auction: match house.choice("predictions", Predictions::Hidden) {
            Predictions::Hidden => Auction::Silent,
            Predictions::Open => Auction::Predictions,
        },
        settlement: Settlement::Distance { exact_bonus: house.points("exact_bonus", 0) },
        duties: Duties::swiss(match house.choice("undertrump", Undertrump::WhenVoid) {
            Undertrump::WhenVoid => WhenVoid::UndertrumpOnlyWithoutSuit,
            Undertrump::Always => WhenVoid::Anything,
        }),
        goal: Goal {
            direction: Direction::Lowest,
            level: house.choice("level", Level::Draw),
            ..rounds
        },
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..swiss()
    }
}
