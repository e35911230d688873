//! Sidi Barrani: Schieber's contracts, with an auction for points.

use super::{Entry, Group, swiss};
use crate::Finish;
use crate::cards::{Deck, Eleven};
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, Contracts, Counted, Doubling, Ladder, Melds, NextDealer, Opening, Promise,
    Settlement, Stakes, WhoseMelds,
};

pub(super) static GAME: Entry = Entry {
    id: "sidi-barrani",
    group: Group::Swiss,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("sidi_2000", "{}"),
        ("sidi_from_90", r#"{"min_bid":90,"step":5,"redouble":true}"#),
        ("sidi_weis", r#"{"melds":"best_side","bela":20,"all_tricks_bonus":0}"#),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        goal: house.finish(Finish::at(2000)).into(),
        auction: Auction::Rising,
        contracts: Contracts::SWISS,
        promise: Promise::Points(Ladder {
            least: house.number("min_bid", 40, 10..=150),
            step: house.number("step", 10, 5..=10),
            most: 150,
            beyond: &[157, 257],
            doubling: Doubling::UntilTheSecondCard,
            redouble: house.switch("redouble", false).then_some(4),
        }),
        settlement: Settlement::PointsBid(Stakes {
            counted: Counted::CardsAndLastTrick,
            must_outscore: false,
            pot: None,
        }),
        opening: Opening::Declarer,
        melds: Melds::swiss(house, WhoseMelds::None, 200),
        bela: house.points("bela", 0),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 100)),
        deck: Deck::swiss(house.choice("undenufe_eleven", Eleven::Six)),
        next_dealer: house.choice("next_dealer", NextDealer::NextSeat),
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..swiss()
    }
}
