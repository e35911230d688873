//! The evidence that cannot be laid over other evidence place by place: lists that have no
//! places, and piles whose order counts.

use crate::cards::CardSet;
use crate::{Recalled, Round};

/// Two accounts never clash in these.
pub(super) const FIELDS: [&str; 9] = [
    "recalled",
    "irregularities",
    "piles_in_order",
    "mixed_within_tricks",
    "pile_ends_checked",
    "pile_sides_checked",
    "out_of_order",
    "dealer_unknown",
    "told_by",
];

/// Two orders of the same pile are two accounts.
pub(super) fn differ_in_order(one: &Round, other: &Round) -> bool {
    let mut both = one.piles.iter().flatten().zip(other.piles.iter().flatten());
    one.has_ordered_piles()
        && other.has_ordered_piles()
        && both.any(|(one, other)| one.is_some() && other.is_some() && one != other)
}

/// Every memory of several people. Laid over their accounts, it keeps any from replacing another.
pub(super) fn pooled(accounts: &[&Round]) -> Round {
    let mut all = Vec::new();
    for (at, account) in accounts.iter().enumerate() {
        let (items, first) = (account.recalled(), all.len());
        // An answer to a question repeats the memories that it adds to.
        let is_repeated = |(place, other): (usize, &&Round)| {
            other.recalled().starts_with(items) && (place < at || other.recalled() != items)
        };
        if !accounts.iter().enumerate().any(is_repeated) {
            let moved = |link: Option<u8>| u8::try_from(first + usize::from(link?)).ok();
            all.extend(items.iter().map(|item| Recalled {
                after: moved(item.after),
                before: moved(item.before),
                ..item.clone()
            }));
        }
    }
    Round { recalled: (!all.is_empty()).then_some(all), ..Round::default() }
}

/// Puts these fields into `both`, which has all the others from the two accounts.
pub(super) fn joined(mut both: Round, lower: &Round, upper: &Round, clashes: &[String]) -> Round {
    if let (Some(earlier), Some(later)) = (&lower.recalled, &upper.recalled) {
        both.recalled = Some(recalled(earlier, later, CardSet::EMPTY));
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
                if pile.is_none() {
                    pile.clone_from(other);
                }
            }
            both.mixed_within_tricks = both.mixed_within_tricks.max(second.mixed_within_tricks);
        }
    }
    // What was said about piles goes when they do.
    let kept = if agree { lower } else { upper };
    both.pile_ends_checked = united(&kept.pile_ends_checked, &upper.pile_ends_checked);
    both.pile_sides_checked = united(&kept.pile_sides_checked, &upper.pile_sides_checked);
    both.out_of_order = united(&kept.out_of_order, &upper.out_of_order);
    both
}

fn united<T: Copy + PartialEq>(some: &Option<Vec<T>>, more: &Option<Vec<T>>) -> Option<Vec<T>> {
    let mut all = some.clone().unwrap_or_default();
    all.extend(
        more.iter().flatten().filter(|one| !some.iter().flatten().any(|known| known == *one)),
    );
    (!all.is_empty()).then_some(all)
}

/// Whoever says that tricks were not played so takes back their own memories of them.
pub(super) fn take_back(account: &mut Round, later: &Round) {
    if let Some(earlier) = &mut account.recalled {
        *earlier = recalled(earlier, &[], later.out_of_order().iter().collect());
    }
}

/// The later items, and after them the earlier ones about other cards that are not `denied`.
fn recalled(earlier: &[Recalled], later: &[Recalled], denied: CardSet) -> Vec<Recalled> {
    let cards = |item: &Recalled| item.places().iter().flatten().collect::<CardSet>();
    let retold: CardSet = later.iter().map(cards).chain([denied]).collect();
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
