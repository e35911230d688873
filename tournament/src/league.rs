//! A league: everyone meets everyone once, by the circle method.

use crate::{Entrant, Seating};

/// The sessions that so many entrants need. In an odd field, each sits out one.
pub fn league_length(entrants: usize) -> usize {
    entrants.next_multiple_of(2).saturating_sub(1)
}

/// Session `number`, from 1, at tables of two entrants. After the last begin the return matches,
/// with the seats exchanged.
pub fn league_session(entrants: &[Entrant], number: usize) -> Seating {
    let (circle, session) = (league_length(entrants.len()).max(1), number.saturating_sub(1));
    let at = |place: usize| entrants.get((session + place) % circle).copied();
    // The one in the middle is nobody in an odd field.
    let opening = [at(0), entrants.get(circle).copied()];
    let facing = (1..=circle / 2).map(|step| [at(step), at(circle - step)]);
    let mut seating = Seating { tables: Vec::new(), sitting_out: Vec::new() };
    for (table, mut pair) in [opening].into_iter().chain(facing).enumerate() {
        let takes_turns = if table == 0 { session % circle } else { table };
        pair.rotate_left((takes_turns + session / circle) % 2);
        match pair {
            [Some(one), Some(other)] => seating.tables.push(vec![one, other]),
            _ => seating.sitting_out.extend(pair.into_iter().flatten()),
        }
    }
    seating
}

/// Session `number` of pools that each play a league. A smaller pool rests while the largest ends
/// its round of meetings.
pub fn pools_session(pools: &[Vec<Entrant>], number: usize) -> Seating {
    let longest = pools.iter().map(|pool| league_length(pool.len())).max().unwrap_or(0).max(1);
    let (round, session) = (number.saturating_sub(1) / longest, number.saturating_sub(1) % longest);
    let of_pool = |pool: &Vec<Entrant>| {
        let length = league_length(pool.len());
        (session < length).then(|| league_session(pool, round * length + session + 1))
    };
    pools.iter().filter_map(of_pool).collect()
}
