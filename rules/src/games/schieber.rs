//! Schieber, the Swiss standard.

use super::{Entry, Group, swiss};
use crate::cards::{Deck, Eleven, Family};
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, BergBy, Contracts, Feat, Goal, GoingOut, Melds, Opening, Precedence,
    Rounding, Strokes, WhoseMelds,
};
use crate::{Finish, Trump};

pub(super) static GAME: Entry = Entry {
    id: "schieber",
    group: Group::Swiss,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[
        ("schieber_1000", "{}"),
        (
            "schieber_2500",
            r#"{"target":2500,"multipliers":{"C":1,"H":1,"S":2,"D":2,"obenabe":3,"undenufe":3}}"#,
        ),
        (
            "schieber_2500_french",
            r#"{"target":2500,"multipliers":{"C":2,"H":1,"S":2,"D":1,"obenabe":3,"undenufe":3}}"#,
        ),
        ("schieber_tournament", r#"{"rounds":12,"melds":"none","bela":0,"all_tricks_bonus":0}"#),
    ],
};

named!(Split { Five = "5", FourOrFive = "4_or_5" });

named!(ExtraLeader { Declarer = "declarer", FirstSeat = "first_seat" });

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    let goal = Goal::from(house.finish(Finish::at(1000)));
    Parts {
        auction: Auction::Shove,
        contracts: contracts(house),
        opening: match house.choice("shoved_extra_leader", ExtraLeader::Declarer) {
            ExtraLeader::Declarer => Opening::DeclarerIfItTurns,
            ExtraLeader::FirstSeat => Opening::AfterDealer,
        },
        deck: Deck::swiss(house.choice("undenufe_eleven", Eleven::Six)),
        melds: melds(house),
        bela: house.points("bela", 20),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 100)),
        goal: Goal {
            going_out: Some(GoingOut::First {
                order: house.order("going_out"),
                by_claim: house.switch("out_by_claim", false),
            }),
            strokes: strokes(house, goal.target()),
            ..goal
        },
        rounding: house.choice("rounding", Rounding::None),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        offenders_keep_tricks: house.switch("offenders_keep_tricks", false),
        ..swiss()
    }
}

fn contracts(house: &mut HouseRules) -> Contracts {
    use Family::{Clubs, Diamonds, Guschti, Hearts, Obenabe, Slalom, Spades, Undenufe};
    let multipliers =
        house.multipliers([Clubs, Spades, Hearts, Diamonds, Obenabe, Undenufe, Slalom, Guschti]);
    let extra = house.some_of("extra_contracts", &[Slalom, Guschti]);
    let after_four =
        house.choice("guschti_split", Split::Five) == Split::FourOrFive && extra.contains(&Guschti);
    let after_four =
        [Trump::Guschti4Obenabe, Trump::Guschti4Undenufe].into_iter().filter(|_| after_four);
    Contracts::SWISS.with(&extra).and(after_four).times(&multipliers)
}

fn melds(house: &mut HouseRules) -> Option<Melds> {
    let melds = Melds::swiss(house, WhoseMelds::BestSide, 200);
    let small = house.switch("small_weis", false);
    let precedence = if house.switch("four_beats_run", false) {
        Precedence::FourThenLength
    } else {
        Precedence::Length
    };
    melds.map(|melds| Melds { precedence, ..if small { melds.small() } else { melds } })
}

fn strokes(house: &mut HouseRules, target: Option<i32>) -> Option<Strokes> {
    use Feat::{Berg, CounterMatch, Match, Schneider, Win};
    let (kept, half) = (house.switch("strokes", false), target.map(|target| (target + 1) / 2));
    let usual = [(Win, 2), (Berg, 1), (Match, 1), (CounterMatch, 2), (Schneider, 2)];
    kept.then_some(Strokes {
        values: house.numbers("stroke_values", usual, 0..=10),
        berg: house.mark("berg").or(half),
        berg_by: house.choice("berg_by", BergBy::First),
        schneider: house.mark("schneider").or(half),
    })
}
