//! Each side's roem: from the tricks, or as the table tells it.

use super::taken::Taken;
use super::{Count, wrong_count};
use crate::cards::CardSet;
use crate::deal::{Deal, Missing, Replay, Replayed, present};
use crate::game::BySide;
use crate::parts::Roem;
use crate::{Finding, FindingCode, Seat, text};

pub(super) fn reckon(
    deal: &Deal,
    replay: &Replay,
    taken: &Taken,
    count: Option<&Count>,
) -> (Result<BySide<i32>, Missing>, Vec<Finding>) {
    let mut seen = BySide::default();
    let Some(rules) = deal.game.parts.roem else { return (Ok(seen), Vec::new()) };
    let (tricks, all) = match piled_tricks(deal) {
        Some(tricks) => (tricks, true),
        None => {
            let known = |trick: &Replayed| Some((deal.side_of(trick.winner?), trick.whole?));
            (replay.tricks.iter().filter_map(known).collect(), taken.all)
        }
    };
    for (side, cards) in &tricks {
        seen[*side] += rules.in_trick(&deal.ranking, *cards);
    }
    let mut findings = Vec::new();
    let mut least = seen;
    if let Some(seat) = deal.round.bela {
        match stuk_fell_to(deal, &tricks, seat) {
            Some(true) => {}
            Some(false) => {
                let finding = Finding::new(
                    FindingCode::FalseBela,
                    "roem",
                    "/bela",
                    text!("finding-no-stuk", seat = seat),
                );
                findings.push(Finding { seat: Some(seat), ..finding });
            }
            None => least[deal.side_of(seat)] += Roem::STUK,
        }
    }
    let mut roem = least;
    let mut miscounted = false;
    for (side, told) in
        deal.round.roem.as_deref().unwrap_or(&least[..deal.sides()]).iter().enumerate()
    {
        let trickless = count.and_then(|count| count.all_tricks).is_some_and(|all| all != side);
        let won = count.and_then(|count| count.tricks_won).map(|won| usize::from(won[side]));
        let tricks = if trickless { 0 } else { won.unwrap_or(deal.tricks) };
        let too_little = (0..least[side]).contains(told) && !rules.must_be_claimed;
        let as_seen = all && *told == seen[side];
        let wrong = if too_little || all && !(0..=seen[side]).contains(told) {
            text!("count-roem-differs", side = side, told = *told, known = least[side])
        } else if !as_seen && *told != 0 && !rules.can_reach(*told, tricks) {
            text!("count-roem-impossible", side = side, told = *told)
        } else {
            roem[side] = *told;
            continue;
        };
        findings.push(*wrong_count(&format!("roem/{side}"), wrong));
        miscounted = true;
    }
    (if miscounted && !all { Err(Missing("tricks")) } else { Ok(roem) }, findings)
}

/// Piles in order show each side's tricks, whatever their numbers.
fn piled_tricks(deal: &Deal) -> Option<Vec<(usize, CardSet)>> {
    let whole = deal.round.has_ordered_piles() && deal.tricks_piled() == Some(deal.tricks);
    let tricks = present(&deal.round.piles).flat_map(|(side, pile)| {
        pile.chunks_exact(deal.seats()).map(move |trick| (side, trick.iter().collect()))
    });
    whole.then(|| tricks.collect())
}

/// Whether king and queen of trumps fell in one trick, taken by this seat's side.
fn stuk_fell_to(deal: &Deal, tricks: &[(usize, CardSet)], seat: Seat) -> Option<bool> {
    let stuk = deal.ranking.bela();
    let (side, cards) = tricks.iter().find(|(_, cards)| cards.meets(stuk))?;
    Some(stuk.within(*cards) && *side == deal.side_of(seat))
}
