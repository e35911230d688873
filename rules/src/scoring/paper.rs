//! What the totals of a whole match must add up to, for a table that hands in only those.

use crate::field::Field;
use crate::parts::{Direction, Failure, Roem, Rounding, Settlement, Tie};
use crate::{Game, Refusal, Side, text};

/// The totals of all sides together are `cards` and any number of `step`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetSum {
    /// The cards and the last trick of every round.
    pub cards: i32,
    /// What every meld and bonus is a multiple of; 0 where there are none.
    pub step: i32,
}

impl Game {
    /// Refuses a result that no play gives. A match to a target may have been stopped short of it.
    pub fn check_sheet(&self, totals: &[i32], winner: Option<Side>) -> Result<(), Refusal> {
        if let Some(sum) = self.sheet_sum() {
            sum.check(totals)?;
        }
        let refuse =
            |pointer: String, text| Err(Refusal::new("sheet_does_not_add_up", pointer, text));
        let can_lose_points = match self.parts.settlement {
            Settlement::AsGiven | Settlement::TricksBid { .. } => true,
            Settlement::Distance { exact_bonus } => exact_bonus > 0,
            Settlement::Row(rules) => rules.counter_match_penalty > 0,
            Settlement::AsTaken | Settlement::MostPoints(_) | Settlement::PointsBid(_) => false,
        };
        if let Some(side) = totals.iter().position(|total| *total < 0 && !can_lose_points) {
            return refuse(format!("/totals/{side}"), text!("sheet-below-zero"));
        }
        if let Some((least, most)) = self.sheet_range()
            && let Some(side) = totals.iter().position(|total| !(least..=most).contains(total))
        {
            let text =
                text!("sheet-out-of-range", total = totals[side], least = least, most = most);
            return refuse(format!("/totals/{side}"), text);
        }
        // Going out, or a false claim to, decides a match whatever its totals.
        let leader = self.direction().leader(totals);
        let outranked = |side: &Side| usize::from(*side) < totals.len() && leader != Some(*side);
        let id = if self.direction() == Direction::Highest {
            "sheet-winner"
        } else {
            "sheet-winner-lowest"
        };
        match winner.filter(|side| outranked(side) && !self.can_be_won_outright()) {
            Some(side) => refuse("/winner".into(), text!(id, side = side)),
            None => Ok(()),
        }
    }

    /// The least and the most that a side can write, where its score is a distance.
    fn sheet_range(&self) -> Option<(i32, i32)> {
        let Settlement::Distance { exact_bonus } = self.parts.settlement else { return None };
        let rounds = self.finish().rounds?.cast_signed();
        let worst = self.whole_deal() + self.parts.forfeit_bonus;
        Some((rounds.saturating_mul(-exact_bonus), rounds.saturating_mul(worst)))
    }

    fn can_be_won_outright(&self) -> bool {
        self.takes(Field::went_out) || self.parts.melds.is_some_and(|melds| melds.whole_suit_wins)
    }

    /// `None` where nothing is certain: the number of rounds is open, cards stay out, contracts
    /// count differently, or points can be lost to all sides.
    pub fn sheet_sum(&self) -> Option<SheetSum> {
        let parts = &self.parts;
        let keeps_every_point = match parts.settlement {
            Settlement::AsTaken => true,
            Settlement::MostPoints(contest) => {
                matches!(contest.tie, Tie::Fails | Tie::BothWrite)
                    && matches!(contest.failure, Failure::WholeDeal | Failure::BestOpponent)
            }
            _ => false,
        };
        let uses_every_card = !self.total_varies() && parts.talon.is_none();
        let as_counted = parts.rounding == Rounding::None
            && parts.contracts.iter().all(|trump| parts.contracts.multiplier(trump) == 1);
        if !keeps_every_point || !uses_every_card || !as_counted || self.can_be_won_outright() {
            return None;
        }
        let melds = parts.melds.iter().flat_map(|melds| melds.runs.into_iter().chain(melds.fours));
        let roem = parts.roem.iter().flat_map(|roem| {
            [Roem::STUK, Roem::RUN_OF_THREE, Roem::RUN_OF_FOUR, roem.four, roem.four_jacks]
        });
        let bonuses = [parts.bela, parts.all_tricks.bonus, parts.forfeit_bonus];
        Some(SheetSum {
            cards: self.finish().rounds?.cast_signed() * self.whole_deal(),
            step: melds.chain(roem).chain(bonuses).fold(0, common_divisor),
        })
    }
}

impl SheetSum {
    /// Refuses totals that no play gives, and says by how much they are out.
    pub fn check(self, totals: &[i32]) -> Result<(), Refusal> {
        let Self { cards, step } = self;
        let sum = totals.iter().fold(0, |sum: i32, total| sum.saturating_add(*total));
        let over = sum.saturating_sub(cards);
        let written = totals.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ");
        let (id, difference) = match over.checked_rem(step) {
            _ if over < 0 => ("sheet-too-few", over.saturating_abs()),
            None => ("sheet-too-many", over),
            Some(odd) => ("sheet-odd", odd),
        };
        if difference == 0 {
            return Ok(());
        }
        let text = text!(
            id,
            totals = written,
            sum = sum,
            cards = cards,
            difference = difference,
            step = step,
            lacking = step - difference
        );
        Err(Refusal::new("sheet_does_not_add_up", "/totals", text))
    }
}

fn common_divisor(one: i32, other: i32) -> i32 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
