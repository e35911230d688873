//! Klaberjass without drawing, for two, three or four. Also called Clobyosh or Bela.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllPass, AllTricks, Auction, Contest, Failure, Melds, Precedence, Schmeiss, Settlement, Tie,
    Trickless, WhoseMelds,
};

pub(super) static GAME: Entry = Entry {
    id: "klaberjass-classic",
    group: Group::Klaberjass,
    seats: &[2, 3, 4],
    usual_seats: 2,
    parts,
    presets: &[("classic_500", "{}"), ("classic_schmeiss", r#"{"schmeiss":true,"tie":"carried"}"#)],
};

fn parts(house: &mut HouseRules, seats: u8) -> Parts {
    Parts {
        goal: house.finish(Finish::at(500)).into(),
        hand: if seats == 4 { 8 } else { 9 },
        auction: Auction::Upcard {
            schmeiss: house
                .switch("schmeiss", false)
                .then_some(house.choice("schmeiss_refused", Schmeiss::Caller)),
            all_pass: AllPass::Redeal,
        },
        settlement: Settlement::MostPoints(Contest::new(
            house.one_of("failed_points", &[Failure::BestOpponent, Failure::EachOpponent]),
            house.one_of("tie", &[Tie::DefenderScores, Tie::Carried, Tie::Fails]),
        )),
        melds: Melds {
            whose: house.choice("melds", WhoseMelds::BestSide),
            runs: [20, 50, 50, 50, 50, 50, 50],
            fours: [0; 9],
            precedence: Precedence::TopCard,
            trickless: house.choice("trickless_melds", Trickless::Kept),
            ..Melds::FRENCH
        }
        .if_played(),
        bela: house.points("bela", 20),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 0)),
        same_dealer_after_passes: house.switch("same_dealer_after_passes", false),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
