//! A slate for any game: the table scores its own rounds.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{Auction, Contracts, Direction, Goal, Seating, Settlement};

pub(super) static GAME: Entry = Entry {
    id: "free",
    group: Group::Other,
    seats: &[2, 3, 4],
    usual_seats: 4,
    parts,
    presets: &[("free_1000", "{}"), ("free_lowest", r#"{"rounds":12,"winner":"lowest"}"#)],
};

named!(Winner { Highest = "highest", Lowest = "lowest" });

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    let goal = Goal::from(house.finish(Finish::at(1000)));
    let direction = match house.choice("winner", Winner::Highest) {
        Winner::Highest => Direction::Highest,
        Winner::Lowest => Direction::Lowest,
    };
    let partners = house.switch("partners", false);
    Parts {
        seating: if partners { Seating::PartnersOfFour } else { Seating::Alone },
        goal: Goal { direction, ..goal },
        hand: 0,
        auction: Auction::Silent,
        contracts: Contracts::NONE,
        last_trick: 0,
        settlement: Settlement::AsGiven,
        ..PLAIN
    }
}
