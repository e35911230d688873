//! Croatian Bela, for two, three or four.

use super::{Entry, Group, PLAIN};
use crate::Finish;
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{
    AllPass, AllTricks, Auction, Contest, Duties, Failure, Goal, GoingOut, LevelMelds, Melds,
    Settlement, Tie, Trickless, WhenVoid,
};

pub(super) static GAME: Entry = Entry {
    id: "bela",
    group: Group::Belote,
    seats: &[2, 3, 4],
    usual_seats: 4,
    parts,
    presets: &[("bela_prolaz", "{}"), ("bela_dosta", r#"{"going_out":"claim"}"#)],
};

named!(Level { EarlierSeat = "earlier_seat", TrumpsFirst = "trumps_first" });

named!(Out { RoundEnd = "round_end", Claim = "claim" });

fn parts(house: &mut HouseRules, seats: u8) -> Parts {
    let (target, hand, discards) = match seats {
        2 => (501, 10, 0),
        3 => (701, 10, 2),
        _ => (1001, 8, 0),
    };
    let goal = Goal::from(house.finish(Finish::at(target)));
    let may_claim = house.choice("going_out", Out::RoundEnd) == Out::Claim;
    let tie = house.one_of("tie", &[Tie::Fails, Tie::Carried]);
    // These two matter only to three players.
    let may_pass = house.switch("may_pass", false);
    let failure = house.one_of("failed_points", &[Failure::Vanish, Failure::BestOpponent]);
    Parts {
        goal: Goal { going_out: may_claim.then_some(GoingOut::DefendersClaim), ..goal },
        hand,
        discards,
        auction: match seats {
            2 => Auction::Upcard { schmeiss: None, all_pass: AllPass::DealerNames },
            3 if !may_pass => Auction::FirstNames,
            _ => {
                Auction::Once { upcard: false, dealer_first: false, all_pass: AllPass::DealerNames }
            }
        },
        duties: Duties {
            beat_a_plain_lead: true,
            ..Duties::strict(WhenVoid::Trump, WhenVoid::Trump)
        },
        melds: Some(Melds {
            trickless: house.one_of("trickless_melds", &[Trickless::Lost, Trickless::ChangeSides]),
            level: match house.choice("level_melds", Level::EarlierSeat) {
                Level::EarlierSeat => LevelMelds::Seat,
                Level::TrumpsFirst => LevelMelds::TrumpsThenSeat,
            },
            share_cards: house.switch("melds_share_cards", false),
            whole_suit_wins: true,
            ..Melds::FRENCH
        }),
        bela: house.points("bela", 20),
        bela_needs_a_trick: true,
        all_tricks: AllTricks::either_side(house.points("all_tricks_bonus", 90)),
        settlement: Settlement::MostPoints(Contest {
            against_all: true,
            ..Contest::new(if seats == 3 { failure } else { Failure::BestOpponent }, tie)
        }),
        forfeit_bonus: house.points("forfeit_bonus", 0),
        ..PLAIN
    }
}
