//! Which cards may be played.
//!
//! Every duty is put the same way: whoever plays this card says that they hold none of those.
//! So the one function serves a known hand and a hand of which only a few cards are known.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::cards::{CardSet, Ranking, Values};
use crate::named::Named;
use crate::{Card, Rank};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Duties {
    /// A trump may be played although the suit could be followed.
    pub may_trump_instead: bool,
    /// A lone trump jack need not follow a trump lead.
    pub trump_jack_may_stay: bool,
    pub overtrump_a_trump_lead: bool,
    /// Whoever follows a plain lead must beat it, unless it has been trumped.
    pub beat_a_plain_lead: bool,
    pub opponent_winning: WhenVoid,
    pub partner_winning: WhenVoid,
}

/// How a Klaverjas table trumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = KlaverjasStyle)]
pub enum Style {
    Rotterdam,
    Amsterdam,
}

impl Named for Style {
    const VALUES: &[Self] = &[Self::Rotterdam, Self::Amsterdam];
    const NAMES: &[&str] = &["rotterdam", "amsterdam"];

    fn place(self) -> usize {
        self as usize
    }
}

impl Style {
    pub(crate) fn duties(self) -> Duties {
        match self {
            Self::Rotterdam => Duties::strict(WhenVoid::Trump, WhenVoid::Trump),
            Self::Amsterdam => Duties::strict(WhenVoid::BeatOrDiscard, WhenVoid::UndertrumpLast),
        }
    }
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
    UndertrumpOnlyIfAllTrump,
    /// Undertrump only without a card of the suit led.
    UndertrumpOnlyWithoutSuit,
}

/// In the order in which they are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Duty {
    FollowSuit,
    Trump,
    Overtrump,
    NotUndertrump,
    Beat,
}

impl Duty {
    pub const ALL: [Self; 5] =
        [Self::FollowSuit, Self::Trump, Self::Overtrump, Self::NotUndertrump, Self::Beat];

    /// The finding's code, which is also the id of its rule.
    pub fn code(self) -> &'static str {
        ["must_follow_suit", "must_trump", "must_overtrump", "must_not_undertrump", "must_beat"]
            [self as usize]
    }
}

/// For each duty, the cards that a player denies holding.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Denied([CardSet; Duty::ALL.len()]);

impl Denied {
    fn and(mut self, duty: Duty, cards: CardSet) -> Self {
        self.0[duty as usize] = cards;
        self
    }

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
            beat_a_plain_lead: false,
            opponent_winning,
            partner_winning,
        }
    }

    /// As [`Self::strict`], but any card may go to a partner's trick.
    pub const fn french(must_undertrump: bool) -> Self {
        Self::strict(
            if must_undertrump { WhenVoid::Trump } else { WhenVoid::BeatOrAnything },
            WhenVoid::Anything,
        )
    }

    /// Follow suit or trump, and nobody must take a trick.
    pub const fn swiss(undertrump: WhenVoid) -> Self {
        Self {
            may_trump_instead: true,
            trump_jack_may_stay: true,
            overtrump_a_trump_lead: false,
            ..Self::strict(undertrump, undertrump)
        }
    }

    /// What playing `card` after the cards `before` it denies.
    pub fn denied(&self, ranking: &Ranking, partners: bool, before: &[Card], card: Card) -> Denied {
        const NONE: CardSet = CardSet::EMPTY;
        let nothing = Denied::default();
        let Some(lead) = before.first() else { return nothing };
        let (trumps, led) = (ranking.trumps, CardSet::suit(lead.suit()));
        let (trump_led, is_trump) = (trumps.has(*lead), trumps.has(card));
        if led.has(card) {
            let duty = match ranking.values {
                Values::AllTrumps => Duty::Overtrump,
                _ if trump_led && self.overtrump_a_trump_lead => Duty::Overtrump,
                _ if !trump_led && self.beat_a_plain_lead => Duty::Beat,
                _ => return nothing,
            };
            let best = before[ranking.winner(before)];
            let higher: CardSet = led.iter().filter(|other| ranking.beats(*other, best)).collect();
            return if higher.has(card) { nothing } else { nothing.and(duty, higher) };
        }
        if trump_led {
            let excused = if self.trump_jack_may_stay { CardSet::rank(Rank::Jack) } else { NONE };
            return nothing.and(Duty::FollowSuit, trumps - excused);
        }
        let winning = ranking.winner(before);
        let higher = ranking.trumps_over(before[winning]);
        let undertrumps = is_trump && !higher.has(card);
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
            WhenVoid::UndertrumpOnlyIfAllTrump => (NONE, NONE, plain),
            WhenVoid::UndertrumpOnlyWithoutSuit => (NONE, NONE, led),
        };
        let denied = nothing.and(Duty::FollowSuit, follow);
        match (is_trump, undertrumps) {
            (false, _) => denied.and(Duty::Trump, trump),
            (true, true) => {
                denied.and(Duty::Overtrump, overtrump).and(Duty::NotUndertrump, not_undertrump)
            }
            (true, false) => denied,
        }
    }

    /// The cards of a hand that meet every duty.
    #[cfg(feature = "simulate")]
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
