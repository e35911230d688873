//! Coinche, or Contrée: Belote with an auction for points.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, Contracts, Counted, Doubles, Doubling, Duties, Ladder, Melds, Pot, Promise,
    Rounding, Settlement, Stakes, WhoseMelds, Written,
};

pub(super) static GAME: Entry = Entry {
    id: "coinche",
    group: Group::Belote,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("coinche_2000", "{}"),
        (
            "ffb_2016",
            r#"{"base":160,"redouble":4,"doubles":"base_and_bid","rounding":"tens","capot_flat":500}"#,
        ),
        (
            "coinche",
            r#"{"base":160,"redouble":4,"rounding":"tens","melds":"best_side","must_outscore":true,"bela_is_safe":true}"#,
        ),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        goal: house.finish(Finish::at(2000)).into(),
        auction: Auction::Rising,
        contracts: Contracts::french(house),
        promise: Promise::Points(Ladder {
            least: 80,
            step: 10,
            most: 160,
            beyond: &[250],
            doubling: if house.switch("double_out_of_turn", false) {
                Doubling::OutOfTurn
            } else {
                Doubling::InTurn
            },
            redouble: Some(house.number("redouble", 3, 3..=4)),
        }),
        settlement: Settlement::PointsBid(Stakes {
            counted: Counted::Everything,
            must_outscore: house.switch("must_outscore", false),
            pot: Some(Pot {
                written: house.choice("scoring", Written::MadeAndBid),
                base: house.points("base", 162),
                doubles: house.choice("doubles", Doubles::Bid),
                all_tricks_flat: house.points("capot_flat", 0),
                bela_is_safe: house.switch("bela_is_safe", false),
            }),
        }),
        rounding: house.choice("rounding", Rounding::None),
        melds: Melds { whose: house.choice("melds", WhoseMelds::None), ..Melds::FRENCH }
            .if_played(),
        bela: house.points("bela", 20),
        duties: Duties::french(house.switch("must_undertrump", false)),
        all_tricks: AllTricks::either_side(90),
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
