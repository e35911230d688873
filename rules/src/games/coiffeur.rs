//! Coiffeur: each side plays every row of a board once.

use super::{Entry, Group, swiss};
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, Contracts, Ending, Goal, Opening, Row, RowKind, RowScore, Settlement,
};

pub(super) static GAME: Entry = Entry {
    id: "coiffeur",
    group: Group::Swiss,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("coiffeur_8", "{}"),
        (
            "coiffeur_french",
            r#"{"rows":[
                {"contract":"S","factor":1},{"contract":"C","factor":2},
                {"contract":"D","factor":3},{"contract":"H","factor":4},
                {"contract":"obenabe","factor":5},{"contract":"undenufe","factor":6},
                {"contract":"joker","factor":7},{"contract":"joker","factor":8}]}"#,
        ),
        (
            "coiffeur_10",
            r#"{"rows":[
                {"contract":"C","factor":1},{"contract":"H","factor":2},
                {"contract":"S","factor":3},{"contract":"D","factor":4},
                {"contract":"obenabe","factor":5},{"contract":"undenufe","factor":6},
                {"contract":"slalom","factor":7},{"contract":"guschti","factor":8},
                {"contract":"joker","factor":9},{"contract":"joker","factor":10}]}"#,
        ),
    ],
};

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    use RowKind::{Clubs, Diamonds, Hearts, Joker, Obenabe, Spades, Undenufe};
    let rows =
        house.rows("rows", &[Clubs, Hearts, Spades, Diamonds, Obenabe, Undenufe, Joker, Joker]);
    Parts {
        goal: Goal::highest(Ending::FullBoard),
        auction: Auction::ShoveOn,
        contracts: Contracts::NONE.and(rows.iter().flat_map(|(kind, _)| kind.contracts().iter())),
        rows: rows.into_iter().map(|(kind, factor)| Row { kind, factor }).collect(),
        opening: Opening::Declarer,
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 100)),
        settlement: Settlement::Row(RowScore {
            tens: house.switch("tens", false),
            match_premium: house.points("match_premium", 0),
            counter_match_penalty: house.points("counter_match_penalty", 0),
            defenders_write: house.switch("defenders_write", false),
        }),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..swiss()
    }
}
