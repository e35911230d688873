//! Handjass, as tournaments play it: four alone, and each writes their count.

use super::{Entry, Group, swiss};
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{Auction, Contracts, Goal, Level, Seating};

pub(super) static GAME: Entry = Entry {
    id: "handjass",
    group: Group::Swiss,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[("handjass_12", "{}"), ("handjass_cut", r#"{"rounds":4,"trump_by":"cut"}"#)],
};

named!(TrumpBy { FirstSeat = "first_seat", Cut = "cut" });

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    let rounds = Goal::from(house.rounds(12));
    let (auction, contracts) = match house.choice("trump_by", TrumpBy::FirstSeat) {
        TrumpBy::FirstSeat => (Auction::FirstNames, Contracts::SWISS),
        TrumpBy::Cut => (Auction::Silent, Contracts::SUITS),
    };
    Parts {
        seating: Seating::Alone,
        auction,
        contracts,
        goal: Goal { level: house.choice("level", Level::Draw), ..rounds },
        ..swiss()
    }
}
