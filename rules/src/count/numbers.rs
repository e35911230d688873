//! Lays the table's numbers over what the cards show, and works out those that follow.

use super::{Count, Evidence, Miscount, limits, wrong_count};
use crate::deal::{Deal, Missing, present};
use crate::game::BySide;
use crate::text::Text;
use crate::{Round, text};

#[derive(Debug, Default)]
pub(super) struct Numbers {
    /// Without the last trick.
    pub points: BySide<Option<i32>>,
    pub tricks: BySide<Option<i32>>,
    pub last_trick: Option<usize>,
    pub set_aside: Option<i32>,
    /// Where the points were told, for an error's pointer.
    pub field: &'static str,
}

/// Whether a round in which a side went out was left unfinished.
pub(super) fn stop_short(deal: &Deal, round: &Round) -> bool {
    let short = |counts: &Vec<Option<i32>>, total: i32| {
        sum(counts).is_some_and(|sum| sum < i64::from(total))
    };
    let piled = || {
        round.piles.iter().flatten().map(|pile| pile.as_ref().map(Vec::len)).sum::<Option<usize>>()
    };
    match (&round.trick_points, &round.card_points) {
        (Some(counts), _) => short(counts, deal.game.whole_deal()),
        (_, Some(counts)) => short(counts, deal.ranking.deck.points()),
        _ if round.piles.is_some() => {
            piled().is_some_and(|cards| cards < deal.tricks * deal.seats())
        }
        _ => round.all_tricks.is_none(),
    }
}

pub(super) fn sum(counts: &[Option<i32>]) -> Option<i64> {
    counts.iter().map(|count| count.map(i64::from)).sum()
}

impl Numbers {
    pub fn agreed(
        evidence: &Evidence,
        told: &Round,
        last_trick: Option<usize>,
    ) -> Result<Self, Miscount> {
        let deal = evidence.deal;
        let field = if told.trick_points.is_some() { "trick_points" } else { "card_points" };
        let mut numbers = Self { last_trick, field, ..Self::default() };
        numbers.take_the_cards(evidence, told);
        numbers.take_set_aside(deal, told)?;
        numbers.take_the_points(evidence, told)?;
        numbers.take_the_tricks(evidence, told)?;
        if evidence.finished {
            numbers.work_out_the_rest(deal);
        }
        limits::check(evidence, &numbers)?;
        Ok(numbers)
    }

    fn take_the_cards(&mut self, evidence: &Evidence, told: &Round) {
        let (deal, taken) = (evidence.deal, evidence.taken);
        let counted = told.card_points.is_some() || told.trick_points.is_some();
        let by_tricks = taken.all || !evidence.finished && !counted && taken.all_listed;
        for side in 0..deal.sides() {
            let cards = evidence.piles[side].or(by_tricks.then_some(taken.cards[side]));
            self.points[side] = cards.map(|cards| deal.ranking.worth(cards));
            self.tricks[side] = cards.map(|cards| (cards.len() / deal.seats()) as i32);
        }
    }

    fn take_set_aside(&mut self, deal: &Deal, told: &Round) -> Result<(), Miscount> {
        if deal.all_cards_count() {
            self.set_aside = Some(deal.ranking.worth(deal.set_aside));
        } else if let Some(played) =
            sum(&self.points[..deal.sides()]).filter(|_| deal.contract.stays_out)
        {
            self.set_aside = Some(deal.ranking.deck.points() - played as i32);
        }
        let Some(told) = told.set_aside_points else { return Ok(()) };
        limits::two_cards(deal, "set_aside_points", told)?;
        let differs = |known| text!("count-set-aside-differs", told = told, known = known);
        agree(&mut self.set_aside, told, "set_aside_points", differs)
    }

    fn take_the_points(&mut self, evidence: &Evidence, told: &Round) -> Result<(), Miscount> {
        let bonus = evidence.deal.game.parts.last_trick;
        for (field, counts, bonus) in
            [("card_points", &told.card_points, 0), ("trick_points", &told.trick_points, bonus)]
        {
            let Some(all) = counts else { continue };
            if self.points.iter().all(Option::is_none) {
                limits::adds_up(evidence, self, field, all, bonus)?;
            }
            for (side, told) in present(counts) {
                let bonus = if self.last_trick == Some(side) { bonus } else { 0 };
                limits::in_range(evidence.deal, field, side, *told, bonus)?;
                let differs = |known| {
                    text!("count-differs", side = side, told = *told, known = known + bonus)
                };
                agree(&mut self.points[side], told - bonus, field, differs)?;
            }
        }
        Ok(())
    }

    fn take_the_tricks(&mut self, evidence: &Evidence, told: &Round) -> Result<(), Miscount> {
        let deal = evidence.deal;
        for (side, told) in present(&told.tricks_won) {
            let differs =
                |known| text!("count-tricks-differ", side = side, told = *told, known = known);
            agree(&mut self.tricks[side], i32::from(*told), "tricks_won", differs)?;
        }
        let Some(all) = told.all_tricks.map(|seat| deal.side_of(seat)) else { return Ok(()) };
        let differs = |_| text!("count-not-all-tricks", side = all);
        if self.last_trick != Some(all) {
            return Err(wrong_count("all_tricks", differs(0)));
        }
        for side in (0..deal.sides()).filter(|side| *side != all) {
            if deal.discards(side) == 0 {
                agree(&mut self.points[side], 0, "all_tricks", differs)?;
            }
            agree(&mut self.tricks[side], 0, "all_tricks", differs)?;
        }
        Ok(())
    }

    fn work_out_the_rest(&mut self, deal: &Deal) {
        let (sides, deck) = (deal.sides(), deal.ranking.deck.points());
        fill_in(&mut self.tricks[..sides], deal.tricks as i32);
        match (self.set_aside, sum(&self.points[..sides])) {
            (Some(set_aside), _) => fill_in(&mut self.points[..sides], deck - set_aside),
            (None, Some(played)) if deal.contract.stays_out => {
                self.set_aside = Some(deck - played as i32)
            }
            _ => {}
        }
    }

    pub fn count(&self, evidence: &Evidence) -> Result<Count, Missing> {
        let deal = evidence.deal;
        let sides = deal.sides();
        if self.points[..sides].contains(&None) {
            let some_told = self.points.iter().any(Option::is_some);
            return Err(Missing(match deal.game.count_field() {
                _ if some_told && deal.contract.stays_out => "set_aside_points",
                _ if some_told && deal.round.piles.is_some() => "piles",
                _ if some_told => self.field,
                usual => usual,
            }));
        }
        let mut trick_points = self.points.map(Option::unwrap_or_default);
        if let Some(side) = self.last_trick {
            trick_points[side] += deal.game.parts.last_trick;
        }
        let tricks_won = (!self.tricks[..sides].contains(&None))
            .then(|| self.tricks.map(|won| won.unwrap_or(0) as u8));
        Ok(Count {
            trick_points,
            last_trick: self.last_trick,
            tricks_won,
            all_tricks: self.tricks.iter().position(|won| *won == Some(deal.tricks as i32)),
            trickless: self.tricks.map(|won| evidence.finished && won == Some(0)),
            has_a_trick: std::array::from_fn(|side| {
                self.tricks[side] > Some(0)
                    || evidence.taken.tricks[side] > 0
                    || self.last_trick == Some(side)
            }),
            set_aside_points: self.set_aside.filter(|_| deal.contract.stays_out),
            roem: BySide::default(),
            finished: evidence.finished,
        })
    }
}

fn agree(
    known: &mut Option<i32>,
    told: i32,
    field: &str,
    differs: impl Fn(i32) -> Text,
) -> Result<(), Miscount> {
    match *known.get_or_insert(told) {
        known if known == told => Ok(()),
        known => Err(wrong_count(field, differs(known))),
    }
}

/// Gives the rest of a total to the one side that has no number.
fn fill_in(numbers: &mut [Option<i32>], total: i32) {
    let rest = total - numbers.iter().flatten().sum::<i32>();
    let mut open = numbers.iter_mut().filter(|number| number.is_none());
    if let (Some(number), None) = (open.next(), open.next()) {
        *number = Some(rest);
    }
}
