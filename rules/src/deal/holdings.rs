//! Who held which card and from when, according to `hands`, `talon` and the tricks.

use std::ops::RangeInclusive;

use super::Deal;
use super::replay::Replay;
use super::shape::present;
use crate::cards::CardSet;
use crate::game::BySeat;
use crate::{Card, Finding, FindingCode, Seat, text};

#[derive(Debug)]
pub(crate) struct Holdings {
    /// Shown in a seat's hand, drawn by it, or `left_over` for it.
    pub dealt: BySeat<CardSet>,
    /// What remains for the last hand when all the others are known.
    pub left_over: CardSet,
    /// Played by a seat, leaving out the `contested`.
    pub played: BySeat<CardSet>,
    /// Played by a seat that did not hold them.
    pub contested: CardSet,
    /// Known to take no part in the play.
    pub out: CardSet,
    /// Of a card in the talon: the first trick in which it can be played.
    drawn_for: [usize; Card::COUNT],
    /// Shown in a hand or in the talon.
    shown: CardSet,
    /// For how many tricks a seat's whole hand is known.
    known_for: BySeat<usize>,
    /// Cards that are shown twice. They prove nothing.
    pub findings: Vec<Finding>,
}

impl Holdings {
    /// What is known before the first trick.
    pub fn shown(deal: &Deal) -> Self {
        let round = deal.round;
        let (mut shown, mut doubled, mut findings) = (CardSet::EMPTY, CardSet::EMPTY, Vec::new());
        let mut show = |card: Card, pointer: &dyn Fn() -> String| {
            if !shown.insert(card) && doubled.insert(card) {
                findings.push(duplicate(deal, card, pointer()));
            }
        };
        let (mut dealt, mut drawn_for) = (BySeat::<CardSet>::default(), [0; Card::COUNT]);
        let mut out = deal.set_aside;
        for (at, card) in round.set_aside.iter().flatten().enumerate() {
            show(*card, &|| format!("/set_aside/{at}"));
        }
        for (seat, hand) in present(&round.hands) {
            for (at, card) in hand.iter().enumerate().filter_map(|(at, card)| Some((at, (*card)?)))
            {
                show(card, &|| format!("/hands/{seat}/{at}"));
                dealt[seat].insert(card);
            }
        }
        for (at, card) in present(&round.talon) {
            let trick = at / deal.seats() + 1;
            let never_drawn = trick > deal.free_tricks();
            // The talon's last card is one of the two that are set aside.
            if !(never_drawn && deal.set_aside.has(*card)) {
                show(*card, &|| format!("/talon/{at}"));
            }
            drawn_for[card.index()] = trick;
            if never_drawn {
                out.insert(*card);
            }
        }
        doubled.iter().for_each(|card| drawn_for[card.index()] = 0);
        let dealt = dealt.map(|hand| hand - doubled);
        let known_for = dealt.map(|hand| usize::from(hand.len() == deal.game.parts.hand));
        let (shown, out, played) = (shown - doubled, out - doubled, BySeat::default());
        Self {
            dealt,
            left_over: CardSet::EMPTY,
            played,
            contested: CardSet::EMPTY,
            out,
            drawn_for,
            shown,
            known_for,
            findings,
        }
    }

    pub fn follow(&mut self, deal: &Deal, replay: &Replay) {
        self.draw(deal, replay);
        for (at, trick) in replay.tricks.iter().enumerate().take(replay.listed) {
            for (place, card) in trick.cards.iter().enumerate() {
                let (Some(card), seat) = (*card, trick.player(deal, place).true_seat()) else {
                    continue;
                };
                if self.not_held(seat, card, at) {
                    self.contested.insert(card);
                } else if let Some(seat) = seat {
                    self.played[usize::from(seat)].insert(card);
                }
            }
        }
        let agrees = self.findings.is_empty() && (self.contested | replay.doubled).is_empty();
        if replay.has_gaps && agrees && deal.all_cards_played() {
            self.deal_the_rest(deal);
        }
    }

    fn deal_the_rest(&mut self, deal: &Deal) {
        let mut open = (0..deal.game.seats).filter(|seat| self.had(*seat).len() != deal.tricks);
        if let (Some(seat), None) = (open.next(), open.next()) {
            self.left_over = self.may_have_had(deal, seat) - self.had(seat);
            self.dealt[usize::from(seat)] |= self.left_over;
        }
    }

    /// The winner draws first.
    fn draw(&mut self, deal: &Deal, replay: &Replay) {
        for (at, card) in present(&deal.round.talon).filter(|(_, card)| self.shown.has(**card)) {
            let after = at / deal.seats();
            let Some(winner) = replay.tricks[after].winner.filter(|_| after < deal.free_tricks())
            else {
                continue;
            };
            let seat = usize::from(deal.game.after(winner, at % deal.seats()));
            self.dealt[seat].insert(*card);
            if self.known_for[seat] == after + 1 {
                self.known_for[seat] += 1;
            }
        }
        for known in self.known_for.iter_mut().filter(|known| **known > deal.free_tricks()) {
            *known = deal.tricks;
        }
    }

    /// Whether the card certainly was not in that hand, or in any, at this trick.
    pub fn not_held(&self, seat: Option<Seat>, card: Card, trick: usize) -> bool {
        let elsewhere = |seat: Seat| {
            let seat = usize::from(seat);
            let has_owner = self.dealt.iter().any(|dealt| dealt.has(card));
            !self.dealt[seat].has(card) && (has_owner || trick < self.known_for[seat])
        };
        self.out.has(card) || self.drawn_for[card.index()] > trick || seat.is_some_and(elsewhere)
    }

    /// The cards that a seat certainly had at some time.
    pub fn had(&self, seat: Seat) -> CardSet {
        self.dealt[usize::from(seat)] | self.played[usize::from(seat)]
    }

    /// The cards that no evidence places anywhere else.
    pub fn may_have_had(&self, deal: &Deal, seat: Seat) -> CardSet {
        let others = (0..deal.game.seats).filter(|other| *other != seat);
        deal.ranking.deck.cards() - self.out - others.map(|other| self.had(other)).collect()
    }

    /// If the seat had the card: the tricks that can be the first at which it did.
    pub fn held_since(&self, deal: &Deal, seat: Seat, card: Card) -> RangeInclusive<usize> {
        let (last_draw, since) = (deal.free_tricks(), self.drawn_for[card.index()]);
        let drawn = self.drawn_for.iter().filter(|trick| (1..=last_draw).contains(trick));
        if self.shown.has(card) || drawn.count() == last_draw * deal.seats() {
            return since..=since;
        }
        self.known_for[usize::from(seat)].min(last_draw)..=last_draw
    }
}

pub(crate) fn duplicate(deal: &Deal, card: Card, pointer: String) -> Finding {
    let text = text!("finding-duplicate", card = deal.ranking.deck.card_name(card));
    Finding { card: Some(card), ..Finding::new(FindingCode::DuplicateCard, "deal", pointer, text) }
}
