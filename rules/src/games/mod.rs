//! A file for each game. Nothing outside this folder asks which game it is.

mod bela;
mod belote;
mod coiffeur;
mod coinche;
mod differenzler;
mod free;
mod handjass;
mod jass;
mod klaberjass;
mod klaberjass_classic;
mod klaverjas;
mod schieber;
mod sidi_barrani;

use crate::cards::Deck;
use crate::game::Parts;
use crate::named::named;
use crate::options::HouseRules;
use crate::parts::{
    AllPass, AllTricks, Auction, Contracts, Duties, Ending, Goal, NextDealer, Opening, Promise,
    Rounding, Seating, Settlement, WhenVoid,
};

#[derive(Debug)]
pub(crate) struct Entry {
    pub id: &'static str,
    pub group: Group,
    /// The numbers of players, in rising order.
    pub seats: &'static [u8],
    pub usual_seats: u8,
    pub parts: fn(&mut HouseRules, seats: u8) -> Parts,
    /// Common ways to play: an id and the options, as JSON.
    pub presets: &'static [(&'static str, &'static str)],
}

named!(
    /// Games that the same tables play.
    Group { Klaberjass = "klaberjass", Swiss = "swiss", Belote = "belote", Other = "other" }
);

pub(crate) static ALL: &[&Entry] = &[
    &klaberjass::GAME,
    &jass::GAME,
    &klaberjass_classic::GAME,
    &schieber::GAME,
    &klaverjas::GAME,
    &belote::GAME,
    &differenzler::GAME,
    &handjass::GAME,
    &coiffeur::GAME,
    &coinche::GAME,
    &bela::GAME,
    &sidi_barrani::GAME,
    &free::GAME,
];

/// The family's plainest member, from which each game differs.
const PLAIN: Parts = Parts {
    seating: Seating::PartnersOfFour,
    goal: Goal::highest(Ending::Target(1000)),
    deck: Deck::FRENCH,
    hand: 8,
    talon: None,
    discards: 0,
    auction: Auction::Upcard { schmeiss: None, all_pass: AllPass::Redeal },
    promise: Promise::Nothing,
    contracts: Contracts::SUITS,
    rows: Vec::new(),
    opening: Opening::AfterDealer,
    duties: Duties::strict(WhenVoid::Trump, WhenVoid::Trump),
    style_is_open: false,
    melds: None,
    bela: 0,
    bela_needs_a_trick: false,
    roem: None,
    last_trick: 10,
    counts_with_last_trick: true,
    all_tricks: AllTricks::either_side(0),
    settlement: Settlement::AsTaken,
    rounding: Rounding::None,
    forfeit_bonus: 0,
    offenders_keep_tricks: false,
    next_dealer: NextDealer::NextSeat,
    same_dealer_after_passes: false,
};

/// What the Swiss games share.
fn swiss() -> Parts {
    Parts {
        deck: Deck::SWISS,
        hand: 9,
        duties: Duties::swiss(WhenVoid::UndertrumpOnlyIfAllTrump),
        last_trick: 5,
        ..PLAIN
    }
}
