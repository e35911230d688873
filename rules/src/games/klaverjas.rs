//! Dutch Klaverjas, as Rotterdam and Amsterdam play it.

use super::{Entry, Group, PLAIN};
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{AllPass, AllTricks, Auction, Contest, Failure, Roem, Settlement, Tie};
use crate::{Finish, Style};

pub(super) static GAME: Entry = Entry {
    id: "klaverjas",
    group: Group::Klaberjass,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("klaverjas_rotterdam", r#"{"style":"rotterdam"}"#),
        ("klaverjas_amsterdam", r#"{"style":"amsterdam"}"#),
        (
            "klaverjas_unie",
            r#"{"dealer_bids_first":true,"all_pass":"first_seat_names","four_jacks":100,"roem_must_be_claimed":true}"#,
        ),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    let goal = house.finish(Finish::after(16)).into();
    let style: Option<Style> = house.open_choice("style");
    Parts {
        goal,
        duties: style.unwrap_or(Style::Rotterdam).duties(),
        style_is_open: style.is_none(),
        auction: Auction::Once {
            upcard: true,
            dealer_first: house.switch("dealer_bids_first", false),
            all_pass: house.one_of("all_pass", &[AllPass::Redeal, AllPass::FirstSeatNames]),
        },
        roem: Some(Roem {
            four: house.points("four_of_a_rank", 100),
            four_jacks: house.points("four_jacks", 200),
            low_fours: house.switch("low_fours", true),
            must_be_claimed: house.switch("roem_must_be_claimed", false),
        }),
        all_tricks: AllTricks {
            bonus: house.points("all_tricks_bonus", 100),
            defenders_too: house.switch("defenders_all_tricks", false),
        },
        settlement: Settlement::MostPoints(Contest::new(Failure::WholeDeal, Tie::Fails)),
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 100),
        ..PLAIN
    }
}
