//! At tables of two, one entrant stays and the other moves up a table.

use crate::{Entrant, Seating};

/// Without a session `before`, the entrants sit down in order, and the second of each table stays.
/// The others go round: from the last table to the first, in an odd field by way of sitting out.
pub(super) fn rotate(present: &[Entrant], before: Option<&Seating>, kept: &[Entrant]) -> Seating {
    let tables = match before {
        Some(before) => before.tables.clone(),
        None => present.chunks_exact(2).map(Vec::from).collect(),
    };
    let (mut moving, mut staying) = (Vec::new(), Vec::new());
    for mut table in tables {
        table.sort_by_key(|entrant| kept.contains(entrant));
        for (role, entrant) in [&mut moving, &mut staying].into_iter().zip(table) {
            role.extend(present.contains(&entrant).then_some(entrant));
        }
    }
    let waiting = present.iter().filter(|one| !moving.contains(one) && !staying.contains(one));
    moving.extend(waiting.copied().collect::<Vec<_>>());
    // Where some have left or come, the last of the longer line change their role.
    let tables = present.len() / 2;
    moving.extend(staying.split_off(tables.min(staying.len())));
    staying.extend(moving.split_off(present.len() - tables));
    if before.is_some() && !moving.is_empty() {
        moving.rotate_right(1);
    }
    let sitting_out = moving.split_off(tables);
    let tables = moving.into_iter().zip(staying).map(|(moves, stays)| vec![moves, stays]);
    Seating { tables: tables.collect(), sitting_out }
}
