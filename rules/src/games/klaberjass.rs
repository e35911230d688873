//! Klaberjass for two, with a talon.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Contest, Counted, Failure, OddCard, SetAsideGoesTo, Settlement, Talon, Tie,
};

pub(super) static GAME: Entry = Entry {
    id: "klaberjass",
    group: Group::Klaberjass,
    seats: &[2],
    usual_seats: 2,
    parts,
    presets: &[("klaberjass_500", "{}"), ("klaberjass_1000", r#"{"target":1000}"#)],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        goal: house.finish(Finish::at(500)).into(),
        hand: 6,
        settlement: Settlement::MostPoints(Contest {
            counted: Some(house.choice("declarer_counts", Counted::Cards)),
            bela_is_safe: true,
            ..Contest::new(Failure::WholeDeal, Tie::Fails)
        }),
        talon: Some(Talon {
            odd_card: house.choice("odd_card", OddCard::UnderTalon),
            set_aside_goes_to: house.choice("set_aside_goes_to", SetAsideGoesTo::Nobody),
        }),
        bela: house.points("bela", 20),
        counts_with_last_trick: false,
        all_tricks: AllTricks { bonus: house.points("all_tricks_bonus", 0), defenders_too: false },
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
