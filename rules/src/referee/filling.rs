//! Searches for one legal way to fill the gaps. Where there is none, somebody broke a rule,
//! although no single card may show who: three players cannot all be out of a suit of which
//! more cards remain than the fourth can hold.

use super::Examination;
use crate::cards::CardSet;
use crate::game::BySeat;
use crate::{Card, Finding, Seat, text};

/// Cards tried before the evidence is given the benefit of the doubt: about two milliseconds.
const TRIES: usize = 20_000;

/// What is settled about the cards that are still in the hands.
#[derive(Clone, Copy)]
struct Hands {
    unplayed: CardSet,
    holds: BySeat<CardSet>,
    lacks: BySeat<CardSet>,
    sizes: BySeat<usize>,
}

impl Hands {
    /// Hall's condition: every group of seats finds enough cards that one of them may hold.
    fn can_be_dealt(&self) -> bool {
        let free = self.unplayed - self.holds.into_iter().collect();
        let seats = 0..self.sizes.len();
        let fits = |seat: usize| {
            !self.holds[seat].meets(self.lacks[seat]) && self.holds[seat].len() <= self.sizes[seat]
        };
        seats.clone().all(fits)
            && (1..1 << seats.len()).all(|group: usize| {
                let members = seats.clone().filter(|seat| group >> seat & 1 == 1);
                let needed: usize =
                    members.clone().map(|seat| self.sizes[seat] - self.holds[seat].len()).sum();
                members.map(|seat| free - self.lacks[seat]).collect::<CardSet>().len() >= needed
            })
    }

    fn may_play(&self, seat: usize) -> CardSet {
        let placed: CardSet = self.holds.into_iter().collect();
        ((self.unplayed - placed) | self.holds[seat]) - self.lacks[seat]
    }

    fn after(mut self, seat: usize, card: Card, denied: CardSet) -> Self {
        self.unplayed = self.unplayed.without(card);
        self.holds[seat] = self.holds[seat].without(card);
        self.lacks[seat] |= denied;
        self.sizes[seat] -= 1;
        self
    }
}

struct Search<'a> {
    seen: &'a Examination<'a>,
    tries: usize,
}

pub(super) fn impossible(seen: &Examination) -> Option<Finding> {
    let (deal, replay) = (&seen.deal, &seen.replay);
    let first = deal.free_tricks();
    let all_judged =
        !replay.has_gaps && replay.tricks.iter().all(|trick| trick.led_by.stretch == 0);
    if all_judged || replay.listed <= first {
        return None;
    }
    let free = &replay.tricks[..first];
    let gone: CardSet = free.iter().map(|trick| trick.known()).collect();
    let unplayed = deal.cards() - seen.holdings.out - gone;
    let mut hands = Hands {
        unplayed,
        holds: BySeat::default(),
        lacks: BySeat::default(),
        sizes: BySeat::default(),
    };
    for seat in 0..deal.game.seats {
        let own = usize::from(seat);
        hands.sizes[own] = deal.game.parts.hand;
        hands.holds[own] = seen.holdings.played[own] - gone;
        // A card that was shown may have gone in a forgotten trick while the talon lasted.
        if gone.len() == first * deal.seats() {
            hands.holds[own] |= seen.unplayed(seat);
        }
        for other in (0..deal.seats()).filter(|other| *other != own) {
            hands.lacks[other] |= seen.unplayed(seat);
        }
    }
    let possible = hands.can_be_dealt() && Search { seen, tries: TRIES }.trick(first, None, hands);
    (!possible)
        .then(|| Finding::new("no_legal_play", "deal", "/tricks", text!("finding-no-legal-play")))
}

impl Search<'_> {
    fn trick(&mut self, at: usize, due: Option<Seat>, hands: Hands) -> bool {
        let (deal, replay) = (&self.seen.deal, &self.seen.replay);
        if at == replay.listed {
            return true;
        }
        let known = replay.tricks[at].led_by.true_seat();
        let may_lead =
            |seat: &Seat| [due, known].into_iter().flatten().all(|leader| leader == *seat);
        (0..deal.game.seats)
            .filter(may_lead)
            .any(|leader| self.card(at, leader, &mut Vec::new(), hands))
    }

    fn card(&mut self, at: usize, leader: Seat, before: &mut Vec<Card>, hands: Hands) -> bool {
        let (deal, replay, place) = (&self.seen.deal, &self.seen.replay, before.len());
        if place == deal.seats() {
            return self.trick(
                at + 1,
                Some(deal.game.after(leader, deal.ranking.winner(before))),
                hands,
            );
        }
        let known = &replay.tricks[at].cards[place..];
        // Hands that can be dealt can always be played out.
        if at + 1 == replay.listed && known.iter().all(Option::is_none) {
            return true;
        }
        let seat = usize::from(deal.game.after(leader, place));
        let mut choices =
            known[0].map_or(CardSet::ALL - replay.seen, CardSet::of) & hands.may_play(seat);
        if let (0, 0, Some(opening)) = (at, place, deal.game.parts.opening_card) {
            choices &= CardSet::of(opening);
        }
        choices.iter().any(|card| {
            let Some(left) = self.tries.checked_sub(1) else { return true };
            self.tries = left;
            let denied =
                deal.game.parts.duties.denied(&deal.ranking, deal.has_partners(), before, card);
            let hands = hands.after(seat, card, denied.all());
            before.push(card);
            let found = hands.can_be_dealt() && self.card(at, leader, before, hands);
            before.pop();
            found
        })
    }
}
