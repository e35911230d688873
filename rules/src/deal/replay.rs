//! The tricks in order: who led, who played which card and who won, as far as the evidence shows.

use super::Deal;
use super::shape::present;
use crate::cards::CardSet;
use crate::game::BySeat;
use crate::{Card, PlayedTrick, Seat};

/// Somebody who played cards. After a gap the seats may be lost, and yet the tricks that follow
/// each other show which cards came from one hand: those tricks are a stretch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// 0 where `seat` is the true seat.
    pub stretch: usize,
    pub seat: Seat,
}

impl Player {
    pub fn true_seat(self) -> Option<Seat> {
        (self.stretch == 0).then_some(self.seat)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Replayed {
    /// By place. A card that the evidence has twice is a gap both times, since either may be a slip.
    pub(crate) cards: BySeat<Option<Card>>,
    pub(crate) led_by: Player,
    /// Who certainly had to lead.
    pub(crate) due: Option<Seat>,
    /// These two also trust that the next trick was led by the winner, so nobody is accused on them.
    pub leader: Option<Seat>,
    pub winner: Option<Seat>,
    /// Its cards, where all are known.
    pub whole: Option<CardSet>,
    winning_place: Option<usize>,
}

impl Replayed {
    pub(crate) fn player(&self, deal: &Deal, place: usize) -> Player {
        Player { seat: deal.game.after(self.led_by.seat, place), ..self.led_by }
    }

    pub fn known(&self) -> CardSet {
        self.cards.iter().flatten().collect()
    }
}

#[derive(Debug)]
pub(crate) struct Replay {
    /// Every trick of the round, the unknown ones too.
    pub tricks: Vec<Replayed>,
    /// The tricks up to the last of which anything is known.
    pub listed: usize,
    /// The cards that the tricks name or leave no doubt about.
    pub(crate) seen: CardSet,
    pub(crate) doubled: CardSet,
    /// The one missing card, found by elimination.
    pub(crate) inferred: Option<Card>,
    pub(crate) has_gaps: bool,
}

impl Replay {
    pub(crate) fn of(deal: &Deal, hands: &BySeat<CardSet>) -> Self {
        let mut tricks = vec![Replayed::default(); deal.tricks];
        let (mut seen, mut doubled, mut listed) = (CardSet::EMPTY, CardSet::EMPTY, 0);
        for (at, trick) in present(&deal.round.tricks) {
            tricks[at].cards[..trick.cards.len()].copy_from_slice(&trick.cards);
            tricks[at].leader = trick.leader;
            for card in trick.cards.iter().flatten() {
                if !seen.insert(*card) || deal.set_aside.has(*card) {
                    doubled.insert(*card);
                }
            }
            if trick.leader.is_some() || trick.cards.iter().any(Option::is_some) {
                listed = at + 1;
            }
        }
        for card in tricks.iter_mut().flat_map(|trick| &mut trick.cards) {
            card.take_if(|card| doubled.has(*card));
        }
        let has_gaps = (seen - doubled).len() < deal.tricks * deal.seats();
        let mut replay = Self { tricks, listed, seen, doubled, inferred: None, has_gaps };
        replay.eliminate(deal);
        replay.follow_the_leads(deal, hands);
        replay.trust_the_next_lead(deal);
        replay
    }

    /// Where one trick alone has gaps, its cards are those that are left.
    fn eliminate(&mut self, deal: &Deal) {
        for trick in &mut self.tricks {
            trick.whole = Some(trick.known()).filter(|known| known.len() == deal.seats());
        }
        let mut open =
            self.tricks.iter_mut().enumerate().filter(|(_, trick)| trick.whole.is_none());
        let (Some((at, trick)), None) = (open.next(), open.next()) else { return };
        if !deal.all_cards_played() || !self.doubled.is_empty() {
            return;
        }
        let left = deal.cards() - self.seen;
        trick.whole = Some(trick.known() | left);
        if let (1, Some(gap)) = (left.len(), trick.cards.iter_mut().find(|card| card.is_none())) {
            (*gap, self.inferred) = (left.first(), left.first());
            self.seen |= left;
            self.listed = self.listed.max(at + 1);
        }
    }

    fn follow_the_leads(&mut self, deal: &Deal, hands: &BySeat<CardSet>) {
        let seated = |seat| Player { stretch: 0, seat };
        let mut due = deal.first_leader().map(seated);
        let unseen = deal.cards() - (self.seen - self.doubled);
        for (trick, stretch) in self.tricks.iter_mut().zip(1..) {
            trick.due = due.and_then(Player::true_seat);
            let known = trick.leader.or(trick.due).or_else(|| leader_by_hands(deal, trick, hands));
            trick.led_by = known.map(seated).or(due).unwrap_or(Player { stretch, seat: 0 });
            trick.leader = known;
            trick.winning_place = winning_place(deal, stretch - 1, trick);
            // The last trick that is listed may not have been played to its end.
            if trick.winning_place.is_none() && stretch < self.listed {
                trick.winning_place = unbeatable_place(deal, stretch - 1, trick, unseen);
            }
            due = trick.winning_place.map(|place| trick.player(deal, place));
            trick.winner = due.and_then(Player::true_seat);
        }
    }

    fn trust_the_next_lead(&mut self, deal: &Deal) {
        let mut next_leader = None;
        for trick in self.tricks.iter_mut().rev() {
            trick.winner = trick.winner.or(next_leader);
            let back = |(winner, place)| deal.game.after(winner, deal.seats() - place);
            trick.leader = trick.leader.or(trick.winner.zip(trick.winning_place).map(back));
            next_leader = trick.leader;
        }
    }

    /// With the bonus, for the last one.
    pub fn points(&self, deal: &Deal, at: usize) -> Option<i32> {
        let bonus = if at + 1 == deal.tricks { deal.game.parts.last_trick } else { 0 };
        Some(deal.ranking.worth(self.tricks[at].whole?) + bonus)
    }

    /// The tricks that the round lists, without their cards.
    pub fn shown(&self, deal: &Deal) -> Vec<PlayedTrick> {
        let shown = |(at, trick): (usize, &Replayed)| PlayedTrick {
            leader: trick.leader,
            cards: None,
            winner: trick.winner,
            points: self.points(deal, at),
            roem: deal
                .game
                .parts
                .roem
                .zip(trick.whole)
                .map(|(roem, cards)| roem.in_trick(&deal.ranking, cards)),
        };
        self.tricks.iter().enumerate().take(deal.round.tricks().len()).map(shown).collect()
    }
}

fn winning_place(deal: &Deal, at: usize, trick: &Replayed) -> Option<usize> {
    let mut cards: BySeat<Card> = [trick.cards[0]?; _];
    for (card, given) in cards.iter_mut().zip(trick.cards).take(deal.seats()) {
        *card = given?;
    }
    Some(deal.winner(at, &cards[..deal.seats()]))
}

/// The place of a card that takes the trick whichever of the `unseen` cards fill its gaps.
fn unbeatable_place(deal: &Deal, at: usize, trick: &Replayed, unseen: CardSet) -> Option<usize> {
    let ranking = deal.ranking.in_trick(at);
    let known: Vec<_> = trick.cards.iter().flatten().copied().collect();
    let best = *known.get(ranking.winner(&known))?;
    let in_the_running = trick.cards[0].is_some() || ranking.trumps.has(best);
    let unbeatable = in_the_running && !unseen.iter().any(|card| ranking.beats(card, best));
    trick.cards.iter().position(|card| unbeatable && *card == Some(best))
}

/// The leader on whom all the trick's cards that are in a shown hand agree.
fn leader_by_hands(deal: &Deal, trick: &Replayed, hands: &BySeat<CardSet>) -> Option<Seat> {
    let mut leaders = trick.cards.iter().enumerate().filter_map(|(place, card)| {
        let card = (*card)?;
        let holder = hands.iter().position(|hand| hand.has(card))?;
        Some(deal.game.after(holder as Seat, deal.seats() - place))
    });
    let leader = leaders.next()?;
    leaders.all(|other| other == leader).then_some(leader)
}
