//! Drawing from a talon, and the card that two players cannot share.

use crate::named::named;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Talon {
    pub odd_card: OddCard,
    pub set_aside_goes_to: SetAsideGoesTo,
}

named!(
    /// What becomes of the card that the dealer lays aside for the upcard.
    OddCard {
        UnderTalon = "under_talon",
        /// The talon's last card stays out with it, and there is one trick fewer.
        StaysOut = "stays_out",
    }
);

named!(SetAsideGoesTo { Nobody = "nobody", LastTrick = "last_trick", Dealer = "dealer" });
