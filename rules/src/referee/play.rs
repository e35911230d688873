//! Judges the cards in order of play. A card gets one finding: the first rule that it breaks.

use super::renege;
use crate::cards::CardSet;
use crate::deal::{Examination, duplicate};
use crate::game::BySeat;
use crate::text::Text;
use crate::{Card, Finding, FindingCode, Proof, ProofSource, Seat, text};

/// What a player is known to hold when a card is played.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand {
    /// Played from this hand in this trick or later.
    pub to_come: CardSet,
    /// Shown or announced, and not seen in any trick.
    pub unplayed: CardSet,
    /// Unknown cards that it has played, each of which may be one of the `unplayed`.
    pub gaps: usize,
}

impl Hand {
    pub fn certain(&self) -> CardSet {
        if self.gaps == 0 { self.to_come | self.unplayed } else { self.to_come }
    }

    pub fn has_one_of(&self, cards: CardSet) -> bool {
        self.to_come.meets(cards) || (self.unplayed & cards).len() > self.gaps
    }
}

/// One card of one trick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Played {
    pub trick: usize,
    pub place: usize,
    pub seat: Option<Seat>,
    pub card: Card,
}

/// To begin a sentence.
pub(super) fn who(seat: Option<Seat>) -> Text {
    seat.map_or_else(|| text!("who-unknown"), |seat| text!("who-seat", seat = seat))
}

impl Played {
    pub fn pointer(&self) -> String {
        format!("/tricks/{}/cards/{}", self.trick, self.place)
    }

    fn locate(&self, finding: Finding) -> Finding {
        Finding {
            trick: Some(self.trick as u8 + 1),
            seat: self.seat,
            card: Some(self.card),
            ..finding
        }
    }
}

impl Examination<'_> {
    pub(super) fn judge_the_play(&self, findings: &mut Vec<Finding>) {
        let (deal, replay) = (&self.deal, &self.replay);
        let to_come = self.cards_to_come();
        let mut hands = BySeat::<Hand>::default();
        for (seat, hand) in (0..deal.game.seats).zip(&mut hands) {
            hand.unplayed = self.unplayed(seat);
        }
        let mut met = deal.set_aside;
        for (at, trick) in replay.tricks.iter().enumerate().take(replay.listed) {
            let entered = deal
                .round
                .tricks()
                .get(at)
                .and_then(Option::as_ref)
                .map_or(&[][..], |trick| &trick.cards);
            for (place, to_come) in to_come[at].into_iter().enumerate().take(deal.seats()) {
                let seat = trick.player(deal, place).true_seat();
                let Some(card) = trick.cards[place].or(entered.get(place).copied().flatten())
                else {
                    if place == 0 {
                        findings.extend(self.wrong_leader(at).or_else(|| self.late_opening(at)));
                    }
                    continue;
                };
                let played = Played { trick: at, place, seat, card };
                let hand = seat.map(|seat| hands[usize::from(seat)]).unwrap_or_default();
                let hand = Hand { to_come, ..hand };
                let again = !met.insert(card);
                findings.extend(
                    self.judge(&played, &hand, again).map(|finding| played.locate(finding)),
                );
            }
            for place in (0..deal.seats()).filter(|place| self.reliable(at, *place).is_none()) {
                match trick.player(deal, place).true_seat() {
                    Some(seat) => hands[usize::from(seat)].gaps += 1,
                    None => hands.iter_mut().for_each(|hand| hand.gaps += 1),
                }
            }
        }
    }

    fn judge(&self, played: &Played, hand: &Hand, again: bool) -> Option<Finding> {
        let (deal, card) = (&self.deal, played.card);
        let has_duties = played.trick >= deal.free_tricks() && !self.replay.doubled.has(card);
        let not_held = || {
            let name = deal.ranking.deck.card_name(card);
            let text = text!(
                "finding-not-held",
                who = who(played.seat),
                card = name,
                trick = played.trick + 1
            );
            Finding::new(FindingCode::CardNotHeld, "deal", played.pointer(), text)
        };
        has_duties
            .then(|| renege::prove(self, played, hand))
            .flatten()
            .or_else(|| (played.place == 0).then(|| self.wrong_leader(played.trick)).flatten())
            .or_else(|| self.wrong_opening(played, hand))
            .or_else(|| again.then(|| duplicate(deal, card, played.pointer())))
            .or_else(|| self.holdings.not_held(played.seat, card, played.trick).then(not_held))
    }

    fn wrong_leader(&self, at: usize) -> Option<Finding> {
        let trick = &self.replay.tricks[at];
        let (due, led) = (trick.due?, trick.led_by.true_seat()?);
        (due != led).then(|| {
            let text = text!("finding-wrong-leader", seat = led, due = due, trick = at + 1);
            let finding = Finding::new(
                FindingCode::WrongLeader,
                "leading",
                format!("/tricks/{at}/leader"),
                text,
            );
            Finding { trick: Some(at as u8 + 1), seat: Some(led), ..finding }
        })
    }

    fn wrong_opening(&self, played: &Played, hand: &Hand) -> Option<Finding> {
        let deck = self.deal.ranking.deck;
        let opening = self.deal.game.parts.opening.card()?;
        ((played.trick, played.place) == (0, 0) && played.card != opening).then(|| {
            let (card, wanted) = (deck.card_name(played.card), deck.card_name(opening));
            let text = text!(
                "finding-wrong-opening",
                who = who(played.seat),
                card = card,
                opening = wanted
            );
            let legal = Some((hand.certain() & CardSet::of(opening)).to_vec());
            Finding {
                legal,
                ..Finding::new(FindingCode::WrongOpeningCard, "leading", played.pointer(), text)
            }
        })
    }

    /// Nobody remembers the first card, but the one that it had to be fell later.
    fn late_opening(&self, at: usize) -> Option<Finding> {
        let opening = self.deal.game.parts.opening.card().filter(|_| at == 0)?;
        let fell = self.replay.tricks.iter().position(|trick| trick.known().has(opening))?;
        let name = self.deal.ranking.deck.card_name(opening);
        let text = text!("finding-late-opening", opening = name, trick = fell + 1);
        let trick = Some(fell as u8 + 1);
        Some(Finding {
            trick: Some(1),
            seat: self.replay.tricks[0].led_by.true_seat(),
            proof: Some(Proof { card: opening, source: ProofSource::Tricks, trick }),
            ..Finding::new(FindingCode::WrongOpeningCard, "leading", "/tricks/0", text)
        })
    }

    /// A card that other evidence contradicts proves nothing about a hand.
    fn reliable(&self, trick: usize, place: usize) -> Option<Card> {
        self.replay.tricks[trick].cards[place].filter(|card| !self.holdings.contested.has(*card))
    }

    /// By trick and place: what that player plays from then on.
    fn cards_to_come(&self) -> Vec<BySeat<CardSet>> {
        let mut to_come = vec![BySeat::default(); self.replay.listed];
        let (mut seated, mut unseated, mut stretch) = (BySeat::default(), BySeat::default(), 0);
        for (at, trick) in self.replay.tricks[..self.replay.listed].iter().enumerate().rev() {
            if trick.led_by.stretch != stretch {
                (unseated, stretch) = (BySeat::default(), trick.led_by.stretch);
            }
            let hands: &mut BySeat<CardSet> =
                if stretch == 0 { &mut seated } else { &mut unseated };
            for (place, to_come) in to_come[at].iter_mut().enumerate().take(self.deal.seats()) {
                let hand = &mut hands[usize::from(trick.player(&self.deal, place).seat)];
                *hand |= self.reliable(at, place).into_iter().collect();
                *to_come = *hand;
            }
        }
        to_come
    }
}
