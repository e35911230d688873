//! What the columns hold whose headings do not tell.

use std::collections::HashSet;

use sheets::{Notation, ValueError};

use super::Header;
use super::sample::{Content, Sample, most, number};
use crate::Field;
use crate::columns::Columns;
use crate::games::{allows_pairs, has_four_sides, needs_pairs};
use crate::names::{key, split_team};
use crate::remarks::quoted;

/// Fills in what is needed and has no known heading. True if any of it is a guess.
pub fn by_cells(
    columns: &mut Columns,
    header: &Header,
    sample: &Sample,
    winner_first: bool,
) -> bool {
    let free = |columns: &Columns, wanted: fn(Content) -> bool| -> Vec<u32> {
        let fitting = sample.contents.iter().filter(|(_, content)| wanted(**content));
        fitting.map(|(column, _)| *column).filter(|at| columns.at(*at).is_none()).collect()
    };
    let mut is_guess = false;
    let dates = free(columns, |it| it == Content::Date);
    if let Some(date) = dates.first().filter(|_| !columns.has(Field::Date)) {
        columns.set(*date, Field::Date);
        is_guess = dates.len() > 1;
    }
    let (words, points) =
        (free(columns, Content::is_words), free(columns, |it| it == Content::Points));
    let is_day = |at: u32| {
        let day = header.lowest(at).map(|cell| Notation::new(None, [], []).day_within(cell));
        day.is_some_and(|day| day != Err(ValueError::NotADate))
    };
    let has_owners =
        points.len() > 1 && points.iter().all(|at| header.owner(*at).is_some() && !is_day(*at));
    let is_list = columns.are_listed() || points.iter().copied().any(is_day);
    let (named, scored) = (columns.named_sides(), columns.scored_sides());
    let is_pad =
        scored > 1 && columns.get(Field::Points(1)).is_some_and(|at| header.owner(at).is_some());
    let lacks_opponents = scored > 1 && !columns.has(Field::Table) && !columns.has(Field::Side);
    // Beside a column for each player, words are remarks.
    let has_labels = columns.has(Field::Date) || columns.has(Field::Round);
    let are_remarks = has_owners && has_labels && words.len() < points.len();
    if (named == 0 && !is_pad || named == 1 && lacks_opponents) && !are_remarks {
        is_guess |= guess_names(
            columns,
            words,
            sample,
            if is_list { 1 } else { scored.max(points.len()).max(2) },
        );
    }
    let set_all = |columns: &mut Columns, all: &[u32], field| {
        all.iter().for_each(|at| columns.set(*at, field))
    };
    let unset = header.over.keys().copied().filter(|at| columns.at(*at).is_none());
    let unset: Vec<_> = unset.filter(|at| !sample.holds(*at, |it| !it.is_number())).collect();
    match (columns.named_sides(), scored) {
        (0, 0 | 1) if has_owners => {
            // Those who never came, or mostly wrote 0.
            let is_absent =
                |at: &u32| sample.rows.iter().any(|row| number(row.get(*at)).unwrap_or(0) == 0);
            let absent = unset.into_iter().filter(|at| *at > points[0]).filter(is_absent);
            set_all(
                columns,
                &Vec::from_iter(absent.chain(points.iter().copied())),
                Field::OwnPoints,
            );
            is_guess
        }
        (1, _) if is_list => {
            set_all(
                columns,
                &Vec::from_iter(unset.into_iter().filter(|at| is_day(*at))),
                Field::EveningPoints,
            );
            is_guess
        }
        (1, _) if points.len() > 1 && !columns.has(Field::Points(1)) => {
            let is_session = |at: &u32| header.lowest(*at).is_none_or(|it| number(it).is_some());
            let are_sessions = points.iter().all(is_session);
            set_all(
                columns,
                &points,
                if are_sessions { Field::SessionPoints } else { Field::EveningPoints },
            );
            true
        }
        (named, 0) => {
            let scores = free(columns, |it| it == Content::Score);
            // Beside a winner, one column of numbers is no result.
            let has_winner = named > 1 && (winner_first || columns.has(Field::Winner));
            if points.len() < 2 && (has_winner || !scores.is_empty()) {
                set_all(columns, &scores, Field::Score);
            } else {
                let sides = if named == 4 && points.len() < 4 || named == 0 { 2 } else { named };
                let last = &points[points.len().saturating_sub(sides)..];
                (1..).zip(last).for_each(|(side, at)| columns.set(*at, Field::Points(side)));
            }
            is_guess || columns.scored_sides() > 0
        }
        _ => is_guess,
    }
}

/// Picks the columns of `words` that look most like the names of so many `sides`: players change
/// places from row to row, and stand before their points.
fn guess_names(columns: &mut Columns, mut words: Vec<u32>, sample: &Sample, sides: usize) -> bool {
    use Field::{Partner, Player, Team};
    words.truncate(20);
    let repeats_a_name = |at: &u32| {
        let is_again =
            |row: &&&sheets::Row| row.cells().any(|(left, it)| left < *at && it == row.get(*at));
        most(sample.rows.iter().filter(is_again).count(), sample.rows.len())
    };
    if let Some(at) = words.iter().position(repeats_a_name).filter(|_| !columns.has(Field::Winner))
    {
        columns.set(words.remove(at), Field::Winner);
    }
    let is_pair = |at: &u32| sample.holds(*at, |it| it == Content::Pair);
    let are_pairs = allows_pairs(sample.game) && words.iter().any(is_pair);
    let cells =
        |at: u32| sample.rows.iter().map(move |row| row.get(at)).filter(|it| !it.is_empty());
    let names = |at: u32| -> HashSet<_> {
        cells(at).flat_map(|cell| split_team(&quoted(cell))).map(|name| key(&name)).collect()
    };
    let all = words.iter().copied().chain(columns.holding(Field::is_name));
    let all: Vec<_> = all.map(|at| (at, names(at))).collect();
    let shares = |(at, own): &&(u32, HashSet<_>)| {
        all.iter().any(|(it, names)| it != at && !own.is_disjoint(names))
    };
    let sharing: Vec<_> = all.iter().filter(shares).map(|(at, _)| *at).collect();
    let is_full = |at: u32| most(cells(at).count(), sample.rows.len());
    let scores =
        sample.contents.iter().filter(|(_, it)| matches!(it, Content::Points | Content::Score));
    let last = scores.map(|(at, _)| *at).max().unwrap_or(0);
    words.sort_by_key(|at| {
        (
            are_pairs && !is_pair(at),
            !sharing.contains(at),
            !is_full(*at),
            *at > last,
            at.abs_diff(last),
        )
    });
    let only_two_swap = sharing.len() == 2 && sample.rows.len() > 2;
    let may_be_four = allows_pairs(sample.game) && !only_two_swap || has_four_sides(sample.game);
    let fields: &[Field] = match (columns.named_sides(), words.len()) {
        (1, _) if are_pairs => &[Team(2)],
        (1, 2..) if columns.has(Partner(1)) => &[Player(2), Partner(2)],
        (1, _) => &[Player(2)],
        _ if are_pairs && sides == 1 => &[Team(1)],
        _ if are_pairs => &[Team(1), Team(2)],
        _ if sides == 1 => &[Player(1)],
        (_, 4..) if may_be_four || needs_pairs(sample.game) => {
            &[Player(1), Player(2), Player(3), Player(4)]
        }
        _ if sides == 3 => &[Player(1), Player(2), Player(3)],
        _ => &[Player(1), Player(2)],
    };
    words.truncate(fields.len());
    words.sort_unstable();
    words.iter().zip(fields).for_each(|(column, field)| columns.set(*column, *field));
    !words.is_empty()
}
