//! French Belote.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{
    AllPass, AllTricks, Auction, Contest, Contracts, Duties, Failure, Goal, LevelMelds, Melds,
    Rounding, Settlement, Tie, Trickless, WhoseMelds,
};

pub(super) static GAME: Entry = Entry {
    id: "belote",
    group: Group::Belote,
    seats: &[4],
    usual_seats: 4,
    parts,
    presets: &[("belote_1000", "{}"), ("belote_without_melds", r#"{"melds":"none"}"#)],
};

named!(Level { Cancel = "cancel", EarlierSeat = "earlier_seat" });

fn parts(house: &mut HouseRules, _seats: u8) -> Parts {
    let goal = Goal::from(house.finish(Finish::at(1000)));
    Parts {
        duties: Duties::french(house.switch("must_undertrump", true)),
        melds: Melds {
            whose: house.choice("melds", WhoseMelds::BestSide),
            trickless: house.choice("trickless_melds", Trickless::ChangeSides),
            level: match house.choice("level_melds", Level::Cancel) {
                Level::Cancel => LevelMelds::Trumps,
                Level::EarlierSeat => LevelMelds::TrumpsThenSeat,
            },
            unshown_change_sides: house.switch("unshown_melds_change_sides", false),
            ..Melds::FRENCH
        }
        .if_played(),
        bela: house.points("bela", 20),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 90)),
        settlement: Settlement::MostPoints(Contest {
            bela_is_safe: true,
            ..Contest::new(Failure::WholeDeal, house.choice("tie", Tie::Carried))
        }),
        rounding: house.choice("rounding", Rounding::None),
        contracts: Contracts::french(house),
        auction: Auction::Upcard {
            schmeiss: None,
            all_pass: house.one_of("all_pass", &[AllPass::Redeal, AllPass::DealerNames]),
        },
        goal: Goal { needs_a_trick: house.switch("winning_needs_a_trick", false), ..goal },
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
