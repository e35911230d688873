//! What a table forgets: anything but the dealer, what was announced, and which cards stayed out.

use jasskeeper_rules::{Card, Game, Meld, MeldKind, Recalled, Round, ScoredRound};
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};

use crate::model::Deal;
use crate::tables::Rng;
use crate::written::forfeit;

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

/// The contract and the dealer, and nothing of the play.
pub fn contract_of(game: &Game, deal: &Deal) -> Round {
    let round = &deal.round;
    let scored = game.score(&Round { tricks: None, forfeit: forfeit(0), ..round.clone() }).unwrap();
    // Only the bids show that trump was named, and so that no card stayed out.
    let (bids, upcard) =
        if round.talon.is_some() { (round.bids.clone(), round.upcard) } else { (None, None) };
    Round {
        dealer: round.dealer,
        bids,
        upcard,
        set_aside: round.set_aside.clone(),
        ..scored.contract()
    }
}

/// The piles after so many tricks, in the order taken.
pub fn piles_of(deal: &Deal, tricks: usize) -> Vec<Option<Vec<Card>>> {
    let won = |side| {
        deal.tricks[..tricks].iter().filter(move |(winner, _)| winner % deal.sides() == side)
    };
    (0..deal.sides())
        .map(|side| Some(won(side).flat_map(|(_, cards)| cards.clone()).collect()))
        .collect()
}

/// Piles in order as tables bring them: some with shuffled tricks, one missing, or from mid-deal.
pub fn turn_the_piles(round: &mut Round, deal: &Deal, rng: &mut Rng) {
    let whole = deal.tricks.len();
    let tricks = if rng.random_bool(0.15) { rng.random_range(1..=whole) } else { whole };
    let mut piles = piles_of(deal, tricks);
    if rng.random_bool(0.25) {
        round.mixed_within_tricks = Some(true);
        for pile in piles.iter_mut().flatten() {
            pile.chunks_mut(deal.model.seats).for_each(|trick| trick.shuffle(rng));
        }
    }
    if tricks == whole && rng.random_bool(0.15) {
        *piles.choose_mut(rng).unwrap() = None;
    }
    (round.piles, round.piles_in_order) = (Some(piles), Some(true));
}

/// True memories of these tricks, which must be in rising order.
pub fn recall(deal: &Deal, tricks: &[usize], rng: &mut Rng) -> Vec<Recalled> {
    let mut memory = Memory { rng, lapse: 0.25 };
    let recalled = |(index, &at): (usize, &usize)| {
        let trick = deal.round.tricks()[at].clone().unwrap();
        let (rng, mut item) = (&mut *memory.rng, Recalled::default());
        let place = rng.random_range(0..trick.cards.len());
        let (first, last) = (rng.random_range(0..=at), rng.random_range(at..deal.tricks.len()));
        item.between = rng.random_bool(0.4).then_some([first as u8 + 1, last as u8 + 1]);
        let mut other = |fits: &dyn Fn(usize) -> bool, chance| {
            let other = rng.random_range(index.saturating_sub(2)..tricks.len().min(index + 3));
            (fits(tricks[other]) && rng.random_bool(chance)).then_some(other as u8)
        };
        (item.after, item.before) =
            (other(&|other| other < at, 1.0), other(&|other| other > at, 0.7));
        if rng.random_bool(0.4) {
            item.seat = Some((trick.leader.unwrap() + place as u8) % deal.model.seats as u8);
            item.card = trick.cards[place];
        } else {
            let mut cards = trick.cards.clone();
            cards.iter_mut().for_each(|card| memory.forget(card));
            cards[place] = trick.cards[place];
            (item.leader, item.cards) = (trick.leader, Some(cards));
        }
        memory.forget(&mut item.leader);
        memory.forget(&mut item.seat);
        item
    };
    tricks.iter().enumerate().map(recalled).collect()
}
