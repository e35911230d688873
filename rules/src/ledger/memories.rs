//! The evidence that cannot be laid over other evidence place by place: lists that have no
//! places, and piles whose order counts.

use crate::cards::CardSet;
use crate::{Recalled, Round};

/// Two accounts never clash in these.
pub(super) const FIELDS: [&str; 5] =
    ["recalled", "irregularities", "piles_in_order", "mixed_within_tricks", "dealer_unknown"];

/// Puts these fields into `both`, which has all the others from the two accounts.
pub(super) fn joined(mut both: Round, lower: &Round, upper: &Round, clashes: &[String]) -> Round {
    if let (Some(earlier), Some(later)) = (&lower.recalled, &upper.recalled) {
        both.recalled = Some(recalled(earlier, later));
    }
    if let (Some(earlier), Some(later)) = (&lower.irregularities, &mut both.irregularities) {
        let others = earlier.iter().filter(|one| {
            upper
                .irregularities
                .as_ref()
                .is_some_and(|later| later.iter().all(|other| other.kind != one.kind))
        });
        later.extend(others);
    }
    // A pile that was entered in any order must never pass for one in the order taken.
    let agree = clashes.iter().all(|field| field != "piles");
    let ordered = [upper, lower].into_iter().filter(|account| account.has_ordered_piles());
    let mut ordered = ordered.filter(|account| agree || std::ptr::eq(*account, upper));
    (both.piles_in_order, both.mixed_within_tricks) = (None, None);
    if let Some(first) = ordered.next() {
        both.piles.clone_from(&first.piles);
        (both.piles_in_order, both.mixed_within_tricks) = (Some(true), first.mixed_within_tricks);
        if let Some(second) = ordered.next() {
            for (pile, other) in both.piles.iter_mut().flatten().zip(second.piles.iter().flatten())
            {
                if pile.is_none() && other.is_some() {
                    pile.clone_from(other);
                    both.mixed_within_tricks =
                        both.mixed_within_tricks.max(second.mixed_within_tricks);
                }
            }
        }
    }
    both
}

/// The later items, and after them the earlier ones about other cards.
fn recalled(earlier: &[Recalled], later: &[Recalled]) -> Vec<Recalled> {
    let cards = |item: &Recalled| item.places().iter().flatten().collect::<CardSet>();
    let retold: CardSet = later.iter().map(cards).collect();
    let stays = |item: &&Recalled| !cards(item).meets(retold);
    // A link follows its item, also into the later account where that tells the same card again.
    let moved = |index: Option<u8>| {
        let (at, item) =
            index.and_then(|at| Some((usize::from(at), earlier.get(usize::from(at))?)))?;
        let place = match stays(&item) {
            true => later.len() + earlier[..at].iter().filter(stays).count(),
            false => later.iter().position(|other| cards(other).meets(cards(item)))?,
        };
        u8::try_from(place).ok()
    };
    let kept = earlier.iter().filter(stays).map(|item| Recalled {
        after: moved(item.after),
        before: moved(item.before),
        ..item.clone()
    });
    later.iter().cloned().chain(kept).collect()
}
