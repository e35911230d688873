//! Putting a field in order by one criterion after another.

use std::cmp::Reverse;

pub(crate) struct Placed<Criterion> {
    pub index: usize,
    /// From 1. Those who are level share a rank, and the next is skipped: 1, 2, 2, 4.
    pub rank: usize,
    /// What put this one behind the one above.
    pub parted_by: Option<Criterion>,
}

/// Best first; those who stay level keep their order. A greater `measure` is better. It is also
/// given those who are level so far, since a head-to-head counts only their meetings.
pub(crate) fn in_order<Criterion: Copy, Measure: Ord>(
    field: Vec<usize>,
    criteria: impl IntoIterator<Item = Criterion>,
    measure: impl Fn(Criterion, usize, &[usize]) -> Measure,
) -> Vec<Placed<Criterion>> {
    let mut levels = vec![(field, None)];
    for criterion in criteria {
        for (level, mut parted_by) in std::mem::take(&mut levels) {
            let measured = |&index: &usize| (Reverse(measure(criterion, index, &level)), index);
            let mut measured: Vec<_> = level.iter().map(measured).collect();
            measured.sort_by(|one, other| one.0.cmp(&other.0));
            for part in measured.chunk_by(|one, next| one.0 == next.0) {
                let part = part.iter().map(|(_, index)| *index).collect();
                levels.push((part, parted_by.replace(criterion)));
            }
        }
    }
    let mut placed = Vec::new();
    for (level, mut parted_by) in levels {
        let rank = placed.len() + 1;
        let place = |index| Placed { index, rank, parted_by: parted_by.take() };
        placed.extend(level.into_iter().map(place));
    }
    placed
}
