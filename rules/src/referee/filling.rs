//! Searches for one legal way to fill the gaps. Where there is none, somebody broke a rule,
//! although no single card may show who: three players cannot all be out of a suit of which
//! more cards remain than the fourth can hold.

use crate::cards::CardSet;
use crate::deal::Examination;
use crate::game::{BySeat, MOST_SEATS};
use crate::{Card, Finding, Seat, text};

/// Cards tried before the evidence is given the benefit of the doubt.
const TRIES: usize = 20_000;

/// What is settled about the cards that are still in the hands.
#[derive(Clone, Copy, Default)]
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
        // By group, a bit for each seat in it: the cards open to it, and how many it needs.
        let mut groups = [(CardSet::EMPTY, 0); 1 << MOST_SEATS];
        for seat in 0..MOST_SEATS {
            let Some(wanted) = self.sizes[seat].checked_sub(self.holds[seat].len()) else {
                return false;
            };
            if self.holds[seat].meets(self.lacks[seat]) {
                return false;
            }
            for others in 0..1 << seat {
                let (open, needed) = groups[others];
                let (open, needed) = (open | (free - self.lacks[seat]), needed + wanted);
                if open.len() < needed {
                    return false;
                }
                groups[others | 1 << seat] = (open, needed);
            }
        }
        true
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
    /// By trick and seat: the cards that the known play from then on denies.
    denied_later: Vec<BySeat<CardSet>>,
}

pub(super) fn impossible(seen: &Examination) -> Option<Finding> {
    let (free, replay) = (seen.deal.free_tricks(), &seen.replay);
    if !replay.has_gaps && replay.tricks.iter().all(|trick| trick.led_by.stretch == 0) {
        return None;
    }
    // The tricks with duties come first and alone: gaps before them could use up every try.
    let gaps_before =
        replay.tricks[..free].iter().any(|trick| trick.known().len() < seen.deal.seats());
    let possible = playable_from(seen, free) && (!gaps_before || playable_from(seen, 0));
    (!possible)
        .then(|| Finding::new("no_legal_play", "deal", "/tricks", text!("finding-no-legal-play")))
}

/// A card that is still to be drawn counts as held, since no duty can depend on it.
fn playable_from(seen: &Examination, first: usize) -> bool {
    let (deal, replay) = (&seen.deal, &seen.replay);
    if replay.listed <= first {
        return true;
    }
    let gone: CardSet = replay.tricks[..first].iter().map(|trick| trick.known()).collect();
    let mut hands = Hands { unplayed: deal.cards() - seen.holdings.out - gone, ..Hands::default() };
    for seat in 0..deal.game.seats {
        let own = usize::from(seat);
        hands.sizes[own] = deal.tricks - first;
        hands.holds[own] = seen.holdings.played[own] - gone;
        // A card that was shown may have gone in a forgotten trick before the first.
        if gone.len() == first * deal.seats() {
            hands.holds[own] |= seen.unplayed(seat);
        }
        for other in (0..deal.seats()).filter(|other| *other != own) {
            hands.lacks[other] |= seen.given_to(seat);
        }
    }
    hands.can_be_dealt() && Search::new(seen).trick(first, None, hands)
}

impl<'a> Search<'a> {
    fn new(seen: &'a Examination<'a>) -> Self {
        let (deal, replay) = (&seen.deal, &seen.replay);
        let mut denied_later = vec![BySeat::<CardSet>::default(); replay.listed + 1];
        for at in (deal.free_tricks()..replay.listed).rev() {
            let trick = &replay.tricks[at];
            denied_later[at] = denied_later[at + 1];
            let Some(leader) = trick.leader else { continue };
            let cards: Vec<_> = trick.cards.iter().map_while(|card| *card).collect();
            for (place, card) in cards.iter().enumerate() {
                denied_later[at][usize::from(deal.game.after(leader, place))] |=
                    deal.denied(&cards[..place], *card).all();
            }
        }
        Self { seen, tries: TRIES, denied_later }
    }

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
                Some(deal.game.after(leader, deal.winner(at, before))),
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
        if let (0, 0, Some(opening)) = (at, place, deal.game.parts.opening.card()) {
            choices &= CardSet::of(opening);
        }
        // First the cards that this seat has to be rid of, then those that another has to.
        let later = self.denied_later[at];
        let urgent = choices & later[seat];
        let spare = (choices - urgent) - later.into_iter().collect();
        urgent.iter().chain((choices - urgent - spare).iter()).chain(spare.iter()).any(|card| {
            let Some(left) = self.tries.checked_sub(1) else { return true };
            self.tries = left;
            let denied = (at >= deal.free_tricks()).then(|| deal.denied(before, card).all());
            let hands = hands.after(seat, card, denied.unwrap_or_default());
            before.push(card);
            let found = hands.can_be_dealt() && self.card(at, leader, before, hands);
            before.pop();
            found
        })
    }
}
