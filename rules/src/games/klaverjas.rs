//! Dutch Klaverjas, as Rotterdam and Amsterdam play it.

use super::{Entry, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::{HouseRules, named};
use crate::parts::{
    AllPass, AllTricks, Auction, Contest, Duties, Failure, Roem, Settlement, Tie, WhenVoid,
};

pub(super) static GAME: Entry = Entry {
    id: "klaverjas",
    seats: &[4],
    parts,
    presets: &[("klaverjas_rotterdam", "{}"), ("klaverjas_amsterdam", r#"{"style":"amsterdam"}"#)],
};

named!(Style { Rotterdam = "rotterdam", Amsterdam = "amsterdam" });

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        finish: house.finish(Finish::after(16)),
        duties: match house.choice("style", Style::Rotterdam) {
            Style::Rotterdam => Duties::strict(WhenVoid::Trump, WhenVoid::Trump),
            Style::Amsterdam => Duties::strict(WhenVoid::BeatOrDiscard, WhenVoid::UndertrumpLast),
        },
        auction: Auction::Once { all_pass: house.choice("all_pass", AllPass::Redeal) },
        roem: Some(Roem {
            four: house.points("four_of_a_rank", 100),
            four_jacks: house.points("four_jacks", 200),
            low_fours: house.switch("low_fours", true),
        }),
        all_tricks: AllTricks {
            bonus: house.points("all_tricks_bonus", 100),
            defenders_too: house.switch("defenders_all_tricks", false),
        },
        settlement: Settlement::MostPoints(Contest {
            counted: None,
            failure: Failure::WholeDeal,
            tie: Tie::Fails,
            bela_is_safe: false,
        }),
        forfeit_bonus: house.points("forfeit_bonus", 100),
        ..PLAIN
    }
}
