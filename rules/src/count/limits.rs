//! Counts that no deal can produce. Every limit is derived from the deck.

use super::numbers::{Numbers, sum};
use super::{Evidence, Miscount, wrong_count};
use crate::cards::{CardSet, Sums};
use crate::deal::Deal;
use crate::text;
use crate::text::Text;

type Checked = Result<(), Miscount>;

/// The table's own addition. `bonus` is the last trick, where the counts include it.
pub(super) fn adds_up(
    evidence: &Evidence,
    numbers: &Numbers,
    field: &str,
    counts: &[Option<i32>],
    bonus: i32,
) -> Checked {
    let deal = evidence.deal;
    let Some(sum) = sum(counts).filter(|_| evidence.finished) else { return Ok(()) };
    let total = i64::from(deal.ranking.deck.points() - numbers.set_aside.unwrap_or(0) + bonus);
    if sum == total || sum < total && numbers.set_aside.is_none() {
        return Ok(());
    }
    let id = if bonus == 0 { "count-sum" } else { "count-sum-with-last-trick" };
    let text = text!(id, counts = addition(counts), sum = sum, total = total);
    let last_trick = i64::from(deal.game.parts.last_trick);
    let text = match bonus {
        0 if sum - total == last_trick => text!("count-hint-last-trick-in", count = text),
        _ => hint_at_odd_card(deal, text, sum < total),
    };
    Err(wrong_count(field, text))
}

pub(super) fn hint_at_odd_card(deal: &Deal, text: Text, falls_short: bool) -> Text {
    let may_stay_out = deal.game.parts.talon.is_some() && !deal.contract.stays_out;
    if falls_short && may_stay_out { text!("count-hint-odd-card", count = text) } else { text }
}

pub(super) fn in_range(deal: &Deal, field: &str, side: usize, told: i32, bonus: i32) -> Checked {
    let most = deal.ranking.deck.points() + bonus;
    let whole = deal.ranking.deck.points() + deal.game.parts.last_trick;
    let text = match told {
        _ if (bonus..=most).contains(&told) => return Ok(()),
        _ if (0..bonus).contains(&told) => {
            text!("count-below-last-trick", side = side, told = told, bonus = bonus)
        }
        // Beyond what any side can have, it does not matter who took the last trick.
        _ if field == "trick_points" && !(0..=whole).contains(&told) => {
            text!("count-range", told = told, most = whole)
        }
        _ if field == "trick_points" => {
            text!("count-above-cards", side = side, told = told, most = most)
        }
        _ => text!("count-range", told = told, most = most),
    };
    Err(wrong_count(&format!("{field}/{side}"), text))
}

pub(super) fn two_cards(deal: &Deal, field: &str, points: i32) -> Checked {
    match Sums::of(&deal.ranking, CardSet::EMPTY).so_many_make(2, points) {
        true => Ok(()),
        false => Err(wrong_count(field, text!("count-no-two-cards", points = points))),
    }
}

pub(super) fn check(evidence: &Evidence, numbers: &Numbers) -> Checked {
    let (deal, field) = (evidence.deal, numbers.field);
    let (sides, tricks) = (deal.sides(), deal.tricks);
    let won = &numbers.tricks[..sides];
    let told: i64 = won.iter().flatten().map(|won| i64::from((*won).max(0))).sum();
    if told > tricks as i64 || evidence.finished && sum(won).is_some_and(|sum| sum != tricks as i64)
    {
        return Err(wrong_count("tricks_won", text!("count-tricks", sum = told, tricks = tricks)));
    }
    adds_up(evidence, numbers, field, &numbers.points[..sides], 0)?;
    if let Some(points) =
        numbers.set_aside.filter(|_| deal.contract.stays_out && deal.set_aside.len() != 1)
    {
        two_cards(deal, field, points)?;
    }
    let sums = Sums::of(&deal.ranking, deal.set_aside);
    // A bit for every number of tricks that the sides so far can have taken together.
    let mut together = 1_u64;
    // A count that holds the last trick is judged first: the other may only follow from it.
    let first = numbers.last_trick.filter(|_| field == "trick_points").unwrap_or(0);
    for side in (first..sides).chain(0..first) {
        let own = possible_tricks(evidence, numbers, &sums, side)?;
        together = (0..=tricks)
            .filter(|won| own >> won & 1 == 1)
            .fold(0, |all, won| all | together << won);
    }
    let cards_fit = sum(&numbers.points[..sides]).is_none_or(|played| match evidence.finished {
        true => sums.so_many_make(tricks * deal.seats() + deal.game.parts.discards, played as i32),
        false => sums.some_cards_make(played as i32),
    });
    let wanted = if evidence.finished { 1 << tricks } else { (1 << tricks) - 1 };
    if together & wanted == 0 || !cards_fit {
        let text = text!(
            "count-no-such-deal",
            counts = addition(&numbers.points[..sides]),
            tricks = tricks
        );
        return Err(wrong_count(field, text));
    }
    Ok(())
}

/// A bit for every number of tricks that this side can have taken.
fn possible_tricks(
    evidence: &Evidence,
    numbers: &Numbers,
    sums: &Sums,
    side: usize,
) -> Result<u64, Miscount> {
    let (deal, taken) = (evidence.deal, evidence.taken);
    let (points, won) = (numbers.points[side], numbers.tricks[side]);
    let took_last = numbers.last_trick == Some(side);
    let least = usize::from(taken.tricks[side]) + usize::from(took_last && taken.last.is_none());
    let seen = deal.ranking.worth(taken.cards[side]);
    // In mid-deal a declarer may or may not have counted the discards.
    let hold = |tricks: usize, points| {
        let cards = tricks * deal.seats();
        sums.so_many_make(cards + deal.discards(side), points)
            || !evidence.finished && sums.so_many_make(cards, points)
    };
    let wrong = |field, text| Err(wrong_count(field, text));
    match (points, won) {
        (Some(points), _) if points < 0 => {
            return wrong(numbers.field, text!("count-too-much", over = points.saturating_neg()));
        }
        (Some(points), _) if !sums.some_cards_make(points) => {
            let told = points + deal.game.parts.last_trick;
            let text = match took_last && numbers.field == "trick_points" {
                true => text!("count-no-such-rest", told = told, points = points),
                false => text!("count-no-such-cards", points = points),
            };
            return wrong(numbers.field, text);
        }
        (Some(points), _) if points < seen => {
            return wrong(
                numbers.field,
                text!("count-below-tricks", side = side, told = points, known = seen),
            );
        }
        (_, Some(won)) if won < least as i32 => {
            return wrong(
                "tricks_won",
                text!("count-too-few-tricks", side = side, told = won, least = least),
            );
        }
        (Some(points), Some(won)) if !hold(won as usize, points) => {
            return wrong(
                "tricks_won",
                text!("count-tricks-cannot-hold", tricks = won, points = points),
            );
        }
        _ => {}
    }
    let fits = |tricks: &usize| {
        won.is_none_or(|won| won as usize == *tricks)
            && points.is_none_or(|points| hold(*tricks, points))
    };
    Ok((least..=deal.tricks).filter(fits).fold(0, |bits, tricks| bits | 1 << tricks))
}

fn addition(counts: &[Option<i32>]) -> String {
    counts.iter().flatten().map(i32::to_string).collect::<Vec<_>>().join(" + ")
}
