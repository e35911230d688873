//! A file for each game. Nothing outside this folder asks which game it is.

mod belote;
mod jass;
mod klaberjass;
mod klaberjass_classic;
mod klaverjas;
mod schieber;

use crate::cards::Deck;
use crate::game::Parts;
use crate::options::HouseRules;
use crate::parts::{AllTricks, Auction, Duties, Settlement, WhenVoid};
use crate::{Finish, Trump};

#[derive(Debug)]
pub(crate) struct Entry {
    pub id: &'static str,
    /// The numbers of players, in rising order; the first is the default.
    pub seats: &'static [u8],
    pub parts: fn(&mut HouseRules, seats: u8) -> Parts,
    /// Common ways to play: an id and the options, as JSON.
    pub presets: &'static [(&'static str, &'static str)],
}

pub(crate) static ALL: [&Entry; 6] = [
    &klaberjass::GAME,
    &jass::GAME,
    &klaberjass_classic::GAME,
    &schieber::GAME,
    &klaverjas::GAME,
    &belote::GAME,
];

/// The family's plainest member, from which each game differs.
const PLAIN: Parts = Parts {
    finish: Finish { target: Some(1000), rounds: None },
    deck: Deck::FRENCH,
    hand: 8,
    talon: None,
    auction: Auction::Upcard { schmeiss: false },
    contracts: &[Trump::Clubs, Trump::Spades, Trump::Hearts, Trump::Diamonds],
    opening_card: None,
    duties: Duties::strict(WhenVoid::Trump, WhenVoid::Trump),
    melds: None,
    bela: 0,
    roem: None,
    last_trick: 10,
    counts_with_last_trick: true,
    all_tricks: AllTricks::either_side(0),
    settlement: Settlement::AsTaken,
    multipliers: [1; 6],
    forfeit_bonus: 0,
    going_out: None,
};
