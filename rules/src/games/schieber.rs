//! Schieber, the Swiss standard.

use super::{Entry, PLAIN};
use crate::cards::Deck;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{AllTricks, Auction, Duties, Melds, WhenVoid, WhoseMelds};
use crate::{Finish, Trump};

pub(super) static GAME: Entry = Entry {
    id: "schieber",
    seats: &[4],
    parts,
    presets: &[
        ("schieber_1000", "{}"),
        (
            "schieber_2500",
            r#"{"target":2500,"multipliers":{"C":1,"H":1,"S":2,"D":2,"obenabe":3,"undenufe":3}}"#,
        ),
        ("schieber_tournament", r#"{"rounds":12,"melds":"none","bela":0,"all_tricks_bonus":0}"#),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        finish: house.finish(Finish::at(1000)),
        deck: Deck::SWISS,
        hand: 9,
        auction: Auction::Shove,
        contracts: &Trump::ALL,
        multipliers: house.multipliers("multipliers"),
        duties: Duties {
            may_trump_instead: true,
            trump_jack_may_stay: true,
            overtrump_a_trump_lead: false,
            opponent_winning: WhenVoid::UndertrumpOnlyFromTrumps,
            partner_winning: WhenVoid::UndertrumpOnlyFromTrumps,
        },
        melds: Melds::swiss(house, WhoseMelds::BestSide, 200),
        bela: house.points("bela", 20),
        last_trick: 5,
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 100)),
        going_out: Some(house.order("going_out")),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
