//! French Belote.

use super::{Entry, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Contest, Duties, Failure, Melds, Precedence, Settlement, Tie, Trickless, WhenVoid,
    WhoseMelds,
};

pub(super) static GAME: Entry = Entry {
    id: "belote",
    seats: &[4],
    parts,
    presets: &[("belote_1000", "{}"), ("belote_without_melds", r#"{"melds":"none"}"#)],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        finish: house.finish(Finish::at(1000)),
        duties: match house.switch("must_undertrump", true) {
            true => Duties::strict(WhenVoid::Trump, WhenVoid::Anything),
            false => Duties::strict(WhenVoid::BeatOrAnything, WhenVoid::Anything),
        },
        melds: Melds {
            whose: house.choice("melds", WhoseMelds::BestSide),
            runs: [20, 50, 100, 100, 100, 100, 100],
            fours: [0, 0, 0, 150, 100, 200, 100, 100, 100],
            share_cards: false,
            precedence: Precedence::FourOverRun,
            trickless: house.choice("trickless_melds", Trickless::ChangeSides),
            before_the_first_card: false,
        }
        .if_played(),
        bela: house.points("bela", 20),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 90)),
        settlement: Settlement::MostPoints(Contest {
            counted: None,
            failure: Failure::WholeDeal,
            tie: house.choice("tie", Tie::Carried),
            bela_is_safe: true,
        }),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
