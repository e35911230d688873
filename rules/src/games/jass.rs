//! Jass for four, bidding for tricks.

use super::{Entry, Group, PLAIN};
use crate::cards::Deck;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, Duties, Melds, Opening, Promise, Settlement, WhenVoid, WhoseMelds,
};
use crate::{Card, Finish, Rank, Suit};

pub(super) static GAME: Entry = Entry {
    id: "jass",
    group: Group::Swiss,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("jass_1000", "{}"),
        (
            "jass_usual_values",
            r#"{"trump_jack":20,"four_jacks":200,"bela":20,"melds":"best_side"}"#,
        ),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    Parts {
        goal: house.finish(Finish::at(1000)).into(),
        deck: Deck {
            trump_jack: house.number("trump_jack", 21, 2..=Deck::HIGHEST_TRUMP_JACK),
            ..Deck::SWISS
        },
        hand: 9,
        auction: Auction::Rising,
        promise: Promise::Tricks,
        opening: Opening::Card(Card::new(Suit::Diamonds, Rank::Six)),
        duties: Duties {
            overtrump_a_trump_lead: false,
            ..Duties::strict(WhenVoid::Anything, WhenVoid::Anything)
        },
        melds: Melds::swiss(house, WhoseMelds::All, 250)
            .map(|melds| Melds { before_the_first_card: true, ..melds }),
        bela: house.points("bela", 0),
        last_trick: 5,
        counts_with_last_trick: false,
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 100)),
        settlement: Settlement::TricksBid {
            per_trick: house.points("missed_bid_per_trick", 20),
            flat: house.points("missed_bid_flat", 0),
        },
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
