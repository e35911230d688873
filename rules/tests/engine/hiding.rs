//! What a table forgets: anything but the dealer, what was announced, and which cards stayed out.

use jasskeeper_rules::{Card, Meld, MeldKind, Round, ScoredRound};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::tables::Rng;

struct Memory<'a> {
    rng: &'a mut Rng,
    /// The chance that any one thing is lost.
    lapse: f64,
}

/// `scored` tells the contract, for a table that has forgotten the bids.
pub fn hide(round: &Round, scored: &ScoredRound, rng: &mut Rng) -> Round {
    let mut round = round.clone();
    let mut memory = Memory { rng, lapse: 0.0 };
    memory.waver();
    for trick in round.tricks.iter_mut().flatten().flatten() {
        memory.forget(&mut trick.leader);
    }
    memory.waver();
    for trick in round.tricks.iter_mut().flatten().flatten() {
        memory.blur(&mut trick.cards);
    }
    memory.waver();
    round.tricks.iter_mut().for_each(|tricks| memory.blur(tricks));
    memory.waver();
    round.hands.iter_mut().flatten().flatten().for_each(|hand| memory.blur(hand));
    round.talon.iter_mut().for_each(|talon| memory.blur(talon));
    memory.waver();
    memory.thin_out(&mut round.hands);
    memory.waver();
    round.melds.iter_mut().flatten().for_each(|meld| memory.describe(meld));

    memory.lapse = 0.5;
    memory.forget(&mut round.hands);
    memory.forget(&mut round.talon);
    memory.thin_out(&mut round.piles);
    memory.thin_out(&mut round.card_points);
    memory.thin_out(&mut round.trick_points);
    memory.thin_out(&mut round.tricks_won);
    memory.forget(&mut round.last_trick);
    memory.forget(&mut round.all_tricks);
    match memory.rng.random_range(0..3) {
        0 if round.set_aside_points.is_some() => round.set_aside = None,
        1 => round.set_aside_points = None,
        _ => {}
    }
    // Only the bids show that trump was named, and so that no card stayed out.
    if memory.fails()
        && (round.talon.is_none() && round.upcard.is_none() || scored.set_aside.is_some())
    {
        (round.bids, round.upcard) = (None, None);
        (round.declarer, round.trump) = (scored.declarer, scored.trump);
        (round.tricks_bid, round.points_bid) = (scored.tricks_bid, scored.points_bid);
        (round.doubled, round.row) = (scored.doubled, scored.row);
        round.predictions = scored.contract().predictions;
        memory.lapse = 0.2;
        memory.forget(&mut round.trump);
        memory.forget(&mut round.declarer);
        memory.forget(&mut round.points_bid);
        memory.thin_out(&mut round.predictions);
    }
    round
}

impl Memory<'_> {
    fn waver(&mut self) {
        self.lapse = *[0.0, 0.0, 0.03, 0.15, 0.5, 0.9, 1.0].choose(self.rng).unwrap();
    }

    fn fails(&mut self) -> bool {
        self.rng.random_bool(self.lapse)
    }

    fn forget<T>(&mut self, thing: &mut Option<T>) {
        thing.take_if(|_| self.fails());
    }

    /// Entries become gaps, and the list may stop early.
    fn blur<T>(&mut self, list: &mut Vec<Option<T>>) {
        list.iter_mut().for_each(|entry| self.forget(entry));
        if self.fails() {
            list.truncate(self.rng.random_range(0..=list.len()));
        }
    }

    fn thin_out<T>(&mut self, list: &mut Option<Vec<Option<T>>>) {
        self.forget(list);
        list.iter_mut().flatten().for_each(|entry| self.forget(entry));
    }

    fn describe(&mut self, meld: &mut Meld) {
        let Some(cards) = meld.cards.take_if(|_| self.fails()) else { return };
        let top: Card = *cards.iter().max().unwrap();
        if cards.iter().all(|card| card.rank() == top.rank()) {
            (meld.kind, meld.rank) = (Some(MeldKind::Four), Some(top.rank()));
        } else {
            (meld.kind, meld.length) = (Some(MeldKind::Run), Some(cards.len() as u8));
            meld.top = self.rng.random::<bool>().then_some(top.rank());
            meld.suit = self.rng.random::<bool>().then_some(top.suit());
        }
    }
}
