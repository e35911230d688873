//! Klaberjass for two, with a talon.

use super::{Entry, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Contest, Counted, Failure, OddCard, SetAsideGoesTo, Settlement, Talon, Tie,
};

pub(super) static GAME: Entry = Entry {
    id: "klaberjass",
    seats: &[2],
    parts,
    presets: &[("klaberjass_500", "{}"), ("klaberjass_1000", r#"{"target":1000}"#)],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        finish: house.finish(Finish::at(500)),
        hand: 6,
        settlement: Settlement::MostPoints(Contest {
            counted: Some(house.choice("declarer_counts", Counted::Cards)),
            failure: Failure::WholeDeal,
            tie: Tie::Fails,
            bela_is_safe: true,
        }),
        talon: Some(Talon {
            odd_card: house.choice("odd_card", OddCard::UnderTalon),
            set_aside_goes_to: house.choice("set_aside_goes_to", SetAsideGoesTo::Nobody),
        }),
        bela: house.points("bela", 20),
        counts_with_last_trick: false,
        all_tricks: AllTricks { bonus: house.points("all_tricks_bonus", 0), defenders_too: false },
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
