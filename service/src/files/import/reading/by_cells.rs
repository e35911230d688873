//! What the columns hold whose headings do not tell.

use sheets::{Cell, Notation, ValueError};

use super::sample::{Content, Sample, number};
use super::{Columns, Field, Header};

/// Fills in what is needed and has no known heading. True if any of it is a guess.
pub fn by_cells(columns: &mut Columns, header: &Header, sample: &Sample) -> bool {
    let free = |columns: &Columns, wanted: &dyn Fn(Content) -> bool| -> Vec<u32> {
        let fitting =
            sample.contents.iter().filter(|(at, it)| wanted(**it) && columns.at(**at).is_none());
        fitting.map(|(column, _)| *column).collect()
    };
    let mut is_guess = false;
    if let (false, [date, ..]) =
        (columns.has(Field::Date), &free(columns, &|it| it == Content::Date)[..])
    {
        columns.set(*date, Field::Date);
        is_guess = !free(columns, &|it| it == Content::Date).is_empty();
    }
    let (words, points) =
        (free(columns, &Content::is_words), free(columns, &|it| it == Content::Points));
    let has_owners = points.len() > 1
        && points.iter().all(|at| header.owner(*at).is_some() && !is_day(header, *at));
    let is_pad = columns.scored_sides() > 1
        && columns.get(Field::Points(1)).is_some_and(|at| header.owner(at).is_some());
    let has_list = columns.has(Field::SessionPoints) || columns.has(Field::EveningPoints);
    let has_days = points.iter().any(|at| is_day(header, *at));
    let named = columns.named_sides();
    if named == 0 && !is_pad
        || named == 1
            && columns.scored_sides() > 1
            && !columns.has(Field::Table)
            && !columns.has(Field::Side)
    {
        // Beside a column for each player, words are remarks.
        let are_remarks = has_owners && words.len() == 1 && columns.has(Field::Date);
        is_guess |= !are_remarks && guess_names(columns, &words, sample, has_list || has_days);
    }
    match (columns.named_sides(), columns.scored_sides()) {
        (0, 0 | 1) if has_owners => {
            let unplayed = header.over.keys().filter(|at| {
                !sample.contents.contains_key(at)
                    || sample.holds(**at, |it| {
                        it == Content::Count
                            && sample.rows.iter().any(|row| number(row.get(**at)) == Some(0))
                    })
            });
            let unplayed: Vec<_> =
                unplayed.filter(|at| columns.at(**at).is_none() && **at > points[0]).collect();
            points.iter().chain(unplayed).for_each(|column| columns.set(*column, Field::OwnPoints));
            is_guess
        }
        (1, _) if has_days || has_list => {
            let undated =
                |at: &u32| columns.at(*at).is_none() && !sample.holds(*at, |it| !it.is_number());
            for column in header
                .over
                .keys()
                .filter(|at| undated(at) && is_day(header, **at))
                .copied()
                .collect::<Vec<_>>()
            {
                columns.set(column, Field::EveningPoints);
            }
            is_guess
        }
        (1, scored) if points.len() > 1 && (scored == 0 || !columns.has(Field::Points(1))) => {
            let are_numbered =
                points.iter().all(|at| header.lowest(*at).and_then(number).is_some());
            let field = if are_numbered || header.rows.is_empty() {
                Field::SessionPoints
            } else {
                Field::EveningPoints
            };
            points.iter().for_each(|column| columns.set(*column, field));
            true
        }
        (named, 0) => {
            let scores = free(columns, &|it| it == Content::Score);
            match scores.first().filter(|_| points.len() < 2) {
                Some(score) => columns.set(*score, Field::Score),
                None => {
                    let count =
                        usize::from(if named == 1 { 1 } else { named.max(2) }).min(points.len());
                    let last = &points[points.len() - count..];
                    (1..).zip(last).for_each(|(side, at)| columns.set(*at, Field::Points(side)));
                }
            }
            is_guess || columns.scored_sides() > 0
        }
        _ => is_guess,
    }
}

fn guess_names(columns: &mut Columns, words: &[u32], sample: &Sample, is_list: bool) -> bool {
    use Field::{Partner, Player, Team};
    let pairs: Vec<_> =
        words.iter().copied().filter(|at| sample.holds(*at, |it| it == Content::Pair)).collect();
    let (found, fields): (_, &[Field]) = match (columns.named_sides(), pairs.len(), words.len()) {
        (1, 0, 2..) if columns.has(Partner(1)) => (words, &[Player(2), Partner(2)]),
        (1, 0, _) => (words, &[Player(2)]),
        (1, ..) => (&pairs, &[Team(2)]),
        (_, 0, _) if is_list => (words, &[Player(1)]),
        (_, 0, 4..) => (words, &[Player(1), Partner(1), Player(2), Partner(2)]),
        (_, 0, _) => (words, &[Player(1), Player(2), Player(3)]),
        _ => (&pairs, &[Team(1), Team(2)]),
    };
    found.iter().zip(fields).for_each(|(column, field)| columns.set(*column, *field));
    !found.is_empty()
}

fn is_day(header: &Header, column: u32) -> bool {
    let is_day =
        |cell: &Cell| Notation::new(None, [], []).day_within(cell) != Err(ValueError::NotADate);
    header.lowest(column).is_some_and(is_day)
}
