//! Which cards may be played.
//!
//! Every duty is put the same way: whoever plays this card says that they hold none of those.
//! So the one function serves a known hand and a hand of which only a few cards are known.

use crate::cards::{CardSet, Ranking};
use crate::{Card, Rank};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Duties {
    /// A trump may be played although the suit could be followed.
    pub may_trump_instead: bool,
    /// A lone trump jack need not follow a trump lead.
    pub trump_jack_may_stay: bool,
    pub overtrump_a_trump_lead: bool,
    pub opponent_winning: WhenVoid,
    pub partner_winning: WhenVoid,
}

/// What a player who does not follow a plain lead has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhenVoid {
    Anything,
    /// Trump, and overtrump if able.
    Trump,
    /// Take the trick with a trump if able; otherwise play any card.
    BeatOrAnything,
    /// Take the trick with a trump if able; otherwise discard, and undertrump last.
    BeatOrDiscard,
    /// Undertrump only with nothing else in hand.
    UndertrumpLast,
    /// Undertrump only from a hand of nothing but trumps.
    UndertrumpOnlyFromTrumps,
}

/// In the order in which they are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Duty {
    FollowSuit,
    Trump,
    Overtrump,
    NotUndertrump,
}

impl Duty {
    pub const ALL: [Self; 4] =
        [Self::FollowSuit, Self::Trump, Self::Overtrump, Self::NotUndertrump];

    /// The finding's code, which is also the id of its rule.
    pub fn code(self) -> &'static str {
        ["must_follow_suit", "must_trump", "must_overtrump", "must_not_undertrump"][self as usize]
    }
}

/// For each duty, the cards that a player denies holding.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Denied([CardSet; 4]);

impl Denied {
    pub fn by(self, duty: Duty) -> CardSet {
        self.0[duty as usize]
    }

    pub fn all(self) -> CardSet {
        self.0.into_iter().collect()
    }
}

impl Duties {
    /// Follow suit, and go higher on a trump lead.
    pub const fn strict(opponent_winning: WhenVoid, partner_winning: WhenVoid) -> Self {
        Self {
            may_trump_instead: false,
            trump_jack_may_stay: false,
            overtrump_a_trump_lead: true,
            opponent_winning,
            partner_winning,
        }
    }

    /// What playing `card` after the cards `before` it denies.
    pub fn denied(&self, ranking: &Ranking, partners: bool, before: &[Card], card: Card) -> Denied {
        const NONE: CardSet = CardSet::EMPTY;
        let Some(lead) = before.first() else { return Denied::default() };
        let (trumps, led) = (ranking.trumps, CardSet::suit(lead.suit()));
        let (trump_led, is_trump) = (trumps.has(*lead), trumps.has(card));
        if led.has(card) && !(trump_led && self.overtrump_a_trump_lead) {
            return Denied::default();
        }
        if trump_led && !is_trump {
            let excused = if self.trump_jack_may_stay { CardSet::rank(Rank::Jack) } else { NONE };
            return Denied([trumps - excused, NONE, NONE, NONE]);
        }
        let winning = ranking.winner(before);
        let higher = ranking.trumps_over(before[winning]);
        let undertrumps = is_trump && !higher.has(card);
        if trump_led {
            return Denied([NONE, NONE, if undertrumps { higher } else { NONE }, NONE]);
        }
        let follow = if is_trump && self.may_trump_instead { NONE } else { led };
        let partner_wins = partners && winning + 2 == before.len();
        let when_void = if partner_wins { self.partner_winning } else { self.opponent_winning };
        let plain = CardSet::ALL - trumps;
        let (trump, overtrump, not_undertrump) = match when_void {
            WhenVoid::Anything => (NONE, NONE, NONE),
            WhenVoid::Trump => (trumps, higher, NONE),
            WhenVoid::BeatOrAnything => (higher, higher, NONE),
            WhenVoid::BeatOrDiscard => (higher, higher, plain),
            WhenVoid::UndertrumpLast => (NONE, NONE, plain | higher),
            WhenVoid::UndertrumpOnlyFromTrumps => (NONE, NONE, plain),
        };
        match (is_trump, undertrumps) {
            (false, _) => Denied([follow, trump, NONE, NONE]),
            (true, true) => Denied([follow, NONE, overtrump, not_undertrump]),
            (true, false) => Denied([follow, NONE, NONE, NONE]),
        }
    }

    /// The cards of a hand that meet every duty.
    pub fn legal(
        &self,
        ranking: &Ranking,
        partners: bool,
        before: &[Card],
        hand: CardSet,
    ) -> CardSet {
        let allowed =
            |card: &Card| !self.denied(ranking, partners, before, *card).all().meets(hand);
        hand.iter().filter(allowed).collect()
    }
}
