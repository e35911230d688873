//! Puts the evidence on a board: first the cards, and on request what was announced and counted.

use std::ops::Range;

use super::board::{Board, MOST_MEMORIES, MOST_TRICKS, Places, REST, Seats, below, ones};
use super::draws::Draws;
use super::guess::Guess;
use super::memories::Memory;
use super::piles::Totals;
use crate::cards::CardSet;
use crate::deal::{Claims, Deal, Holdings, present};
use crate::field::Field;
use crate::game::{BySeat, BySide};
use crate::sides::side_of;
use crate::{Card, Seat};

#[derive(Clone)]
pub(crate) struct Facts<'a> {
    pub deal: Deal<'a>,
    pub board: Board,
    pub seats: usize,
    /// As many as there are cards.
    pub(super) places: usize,
    pub(super) memories: Vec<Memory>,
    /// Pairs of memories, of which the first lay in an earlier trick.
    pub(super) order: Vec<(usize, usize)>,
    pub(super) draws: Option<Draws>,
    /// By pile. Absent while nothing is known of who took what.
    pub(super) totals: Option<[Totals; REST + 1]>,
    /// The tricks up to the last that the evidence pins something to.
    listed: usize,
    of_seat: BySeat<Places>,
    of_side: BySide<Seats>,
    pub(super) side_of: BySeat<usize>,
}

impl<'a> Facts<'a> {
    /// The tricks, hands, talon and memories.
    pub fn of(deal: Deal<'a>) -> Self {
        let (seats, cards) = (deal.seats(), deal.cards());
        let seats_where = |is: &dyn Fn(usize) -> bool| {
            (0..seats).filter(|seat| is(*seat)).map(|seat| 1 << seat).sum()
        };
        let mut facts = Self {
            deal,
            board: Board {
                cards: std::array::from_fn(|place| {
                    if place < cards.len() { cards } else { CardSet::EMPTY }
                }),
                leaders: [below(seats) as Seats; _],
                piles: [cards; _],
                starts: [0; MOST_MEMORIES],
                dealt: [None; _],
                narrowed_at: [0; MOST_TRICKS],
            },
            seats,
            places: cards.len(),
            memories: Vec::new(),
            order: deal.round.recalled_order().collect(),
            draws: None,
            totals: None,
            listed: 0,
            of_seat: std::array::from_fn(|seat| {
                (0..deal.tricks).map(|at| 1 << (at * seats + seat)).sum()
            }),
            of_side: std::array::from_fn(|side| {
                seats_where(&|seat| side_of(seat, deal.sides()) == side)
            }),
            side_of: std::array::from_fn(|seat| side_of(seat, deal.sides())),
        };
        facts.take_the_memories();
        facts.take_the_tricks();
        facts.take_the_hands();
        facts
    }

    fn take_the_memories(&mut self) {
        for item in self.deal.round.recalled() {
            let [first, last] = item.between.map_or([1, MOST_TRICKS], |both| both.map(usize::from));
            let seat = item.first_seat().map_or(Places::MAX, |seat| self.of_seat(seat));
            let starts = self.of_tricks(first - 1..last) & seat;
            self.remember(Memory::of(item.places(), item.cards.is_some()), starts);
        }
    }

    /// A numbered trick is a memory with a range of one.
    fn take_the_tricks(&mut self) {
        let deal = self.deal;
        if let Some(first) = deal.first_leader() {
            self.board.leaders[0] = 1 << first;
        }
        if let Some(opening) = deal.game.parts.opening.card() {
            self.remember(Memory::of(&[Some(opening)], true), self.of_tricks(0..1));
        }
        for (at, trick) in present(&deal.round.tricks) {
            if let Some(leader) = trick.leader {
                self.board.leaders[at] &= 1 << leader;
                self.listed = at + 1;
            }
            if trick.cards.iter().any(Option::is_some) {
                self.remember(Memory::of(&trick.cards, true), self.of_tricks(at..at + 1));
            }
        }
    }

    fn take_the_hands(&mut self) {
        let shown = Holdings::shown(&self.deal);
        for (seat, hand) in (0..self.deal.game.seats).zip(shown.dealt) {
            self.board.confine(hand, self.of_seat(seat));
        }
        self.board.confine(shown.out, !self.of_tricks(0..MOST_TRICKS));
        self.draws = Draws::of(&self.deal, &shown);
        for (after, _, card) in self.draws.iter().flat_map(|draws| &draws.known) {
            self.board.confine(CardSet::of(*card), self.of_tricks(after + 1..MOST_TRICKS));
        }
    }

    /// The piles must hold whole tricks, and no card twice.
    pub fn with_piles(mut self) -> Self {
        let (deal, seats) = (self.deal, self.seats);
        let played = if deal.is_played_out() { None } else { deal.tricks_piled() };
        for (side, pile) in present(&deal.round.piles) {
            let (cards, rest) = (pile.iter().collect(), self.board.piles[REST]);
            self.board.give_to_pile(side, cards);
            if pile.len() % seats != 0 {
                self.board.piles[REST] = rest;
            }
            let totals = &mut self.totals.get_or_insert_default()[side];
            if deal.is_played_out() {
                totals.tricks = Some(pile.len() / seats);
                self.board.piles[side] &= cards;
            }
            let starts = self.of_tricks(0..played.unwrap_or(MOST_TRICKS));
            self.board.confine(cards, if pile.len() % seats == 0 { starts } else { Places::MAX });
            let in_order = pile.chunks(seats).filter(|trick| {
                deal.round.has_ordered_piles()
                    && !trick.iter().any(|card| deal.round.out_of_order().contains(card))
            });
            for (at, trick) in in_order.enumerate() {
                if at > 0 {
                    self.order.push((self.memories.len() - 1, self.memories.len()));
                }
                self.remember(
                    Memory::piled(trick, deal.round.mixed_within_tricks == Some(true)),
                    starts,
                );
            }
        }
        self
    }

    /// What these seats announced.
    pub fn with_claims(mut self, claims: &Claims, seats: Seats) -> Self {
        let is_heard = |seat: &Seat| seats >> seat & 1 == 1;
        for seat in (0..self.deal.game.seats).filter(is_heard) {
            self.board.confine(claims.of_seat(seat), self.of_seat(seat));
        }
        let bela = self.deal.ranking.bela();
        let drawn = self.draws.iter().flat_map(|draws| &draws.known);
        let last_drawn = drawn.filter(|(.., card)| bela.has(*card)).map(|(after, ..)| *after).max();
        if let Some(after) = last_drawn.filter(|_| claims.belas().any(|seat| is_heard(&seat))) {
            self.board.confine(bela, self.of_tricks(after + 1..MOST_TRICKS));
        }
        self
    }

    /// Of a deal that was played to its end.
    pub fn with_counts(mut self) -> Self {
        let (deal, round) = (self.deal, self.deal.round);
        let counted = [
            Field::card_points,
            Field::trick_points,
            Field::tricks_won,
            Field::all_tricks,
            Field::set_aside_points,
            Field::last_trick,
        ];
        if !counted.iter().any(|field| field.is_given(round)) {
            return self;
        }
        let totals = self.totals.get_or_insert_default();
        // The discards lie in no trick, so only the others' counts tell what the tricks held.
        let in_tricks = |side: usize| {
            deal.game.parts.discards == 0 || deal.contract.declarers().is_ok_and(|own| own != side)
        };
        for (side, totals) in totals.iter_mut().enumerate().take(deal.sides()) {
            let told = |counts: &Option<Vec<Option<i32>>>| {
                counts.as_ref()?[side].filter(|_| in_tricks(side))
            };
            (totals.card_points, totals.trick_points) =
                (told(&round.card_points), told(&round.trick_points));
            let won = round.tricks_won.as_ref().and_then(|won| won[side]).map(usize::from);
            let all = round
                .all_tricks
                .map(|seat| if deal.side_of(seat) == side { deal.tricks } else { 0 });
            totals.tricks = totals.tricks.or(won).or(all);
        }
        totals[REST].card_points = round.set_aside_points.filter(|_| round.set_aside.is_none());
        if let Some(seat) = round.last_trick {
            self.board.leaders[deal.tricks] &= self.of_side[deal.side_of(seat)];
        }
        self
    }

    fn remember(&mut self, memory: Memory, starts: Places) {
        self.board.starts[self.memories.len()] = starts;
        self.memories.push(memory);
    }

    /// The tricks that must be settled. After them any hands can be played out.
    pub fn horizon(&self, board: &Board) -> usize {
        if self.totals.is_some() && self.deal.is_played_out() {
            return self.deal.tricks;
        }
        let starts = board.starts.iter().fold(0, |all, starts| all | starts);
        self.listed.max(starts.checked_ilog2().map_or(0, |last| last as usize / self.seats + 1))
    }

    /// The cards that the tricks, the memories or piles in order show being played.
    pub fn seen(&self) -> CardSet {
        self.memories.iter().map(|memory| memory.all).collect()
    }

    /// That each remembered trick lay where it does in this reading.
    pub fn placings(&self, reading: &Board) -> impl Iterator<Item = Guess> {
        reading.starts[..self.memories.len()].iter().enumerate().map(|(memory, starts)| {
            let at = starts.trailing_zeros() as usize / self.seats;
            Guess::Start { memory, places: self.of_tricks(at..at + 1) }
        })
    }

    /// From the lead on, the card that the memories put at a place of this trick, whoever led it.
    pub fn remembered(&self, board: &Board, at: usize, place: usize) -> Option<Card> {
        let is_here =
            |(_, starts): &(&Memory, &Places)| **starts & !self.of_tricks(at..at + 1) == 0;
        self.memories
            .iter()
            .zip(&board.starts)
            .filter(is_here)
            .find_map(|(memory, _)| memory.after_the_lead(place))
    }

    pub fn of_tricks(&self, tricks: Range<usize>) -> Places {
        let up_to = |at: usize| below(at.min(self.deal.tricks) * self.seats);
        up_to(tricks.end) & !up_to(tricks.start)
    }

    pub fn of_seat(&self, seat: Seat) -> Places {
        self.of_seat[usize::from(seat)]
    }

    pub fn of_seats(&self, seats: Seats) -> Places {
        ones(seats).map(|seat| self.of_seat[seat]).sum()
    }

    pub fn seats_of(&self, side: usize) -> Seats {
        self.of_side[side]
    }

    pub(super) fn steps_of_a_pass(&self) -> usize {
        12 + self.memories.len() + if self.totals.is_some() { 4 * self.deal.sides() } else { 0 }
    }
}
