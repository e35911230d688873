//! Klaberjass without drawing, for two, three or four. Also called Clobyosh or Bela.

use super::{Entry, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{
    AllTricks, Auction, Contest, Failure, Melds, Precedence, Settlement, Tie, Trickless, WhoseMelds,
};

pub(super) static GAME: Entry = Entry {
    id: "klaberjass-classic",
    seats: &[2, 3, 4],
    parts,
    presets: &[("classic_500", "{}"), ("classic_schmeiss", r#"{"schmeiss":true,"tie":"carried"}"#)],
};

fn parts(house: &mut HouseRules, seats: u8) -> Parts {
    Parts {
        finish: house.finish(Finish::at(500)),
        hand: if seats == 4 { 8 } else { 9 },
        auction: Auction::Upcard { schmeiss: house.switch("schmeiss", false) },
        settlement: Settlement::MostPoints(Contest {
            counted: None,
            failure: Failure::DeclarersTotal,
            tie: house.choice("tie", Tie::DefenderScores),
            bela_is_safe: false,
        }),
        melds: Melds {
            whose: house.choice("melds", WhoseMelds::BestSide),
            runs: [20, 50, 50, 50, 50, 50, 50],
            fours: [0; 9],
            share_cards: false,
            precedence: Precedence::TopCard,
            trickless: house.choice("trickless_melds", Trickless::Kept),
            before_the_first_card: false,
        }
        .if_played(),
        bela: house.points("bela", 20),
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 0)),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
