//! What the columns hold, as far as their headings tell.

use super::Header;
use super::headings::{Heading, Kind};
use super::sample::{Content, Sample, number};
use crate::Field;
use crate::columns::Columns;
use crate::field::SIDES;

pub fn by_headings(header: &Header, sample: &Sample) -> Columns {
    let known = header.over.keys().filter_map(|column| Some((*column, header.heading(*column)?)));
    let mut known: Vec<_> = known.collect();
    pair_up(&mut known, header);
    fit_to_cells(&mut known, sample);
    // Those with a number first, so that the others take what is left.
    known.sort_by_key(|(column, heading)| (heading.side == 0, heading.member == 0, *column));
    let (mut columns, mut first_names) = (Columns::default(), Vec::new());
    for (column, Heading { kind, side, member, .. }) in known.iter().copied() {
        let numbered: fn(u8) -> Field = match kind {
            Kind::Plain(field) => {
                columns.set(column, field);
                continue;
            }
            Kind::FirstName => {
                first_names.push((column, side.max(1), member));
                continue;
            }
            Kind::Derived | Kind::Average | Kind::Difference => |_| Field::Ignore,
            Kind::Session => |_| Field::SessionPoints,
            Kind::Evening => |_| Field::EveningPoints,
            Kind::Name if member == 2 => Field::Partner,
            // "Player 1, Player 2, Opponent 1, Opponent 2"
            Kind::Name if (side, member) == (2, 0) && leads(&known, 2) && !leads(&known, 1) => {
                |_| Field::Partner(1)
            }
            Kind::Name => Field::Player,
            Kind::Team | Kind::Bare => Field::Team,
            Kind::Points => Field::Points,
            Kind::Extra => Field::Extra,
            Kind::Total => Field::Total,
        };
        // Beside "Points 1" and "Points 2", plain "Points" is their sum and no third side.
        let is_numbered = |wanted| {
            known.iter().any(|(_, it)| (it.kind, it.side, it.member) == (kind, wanted, member))
        };
        if side == 0 && is_numbered(1) && is_numbered(2) {
            continue;
        }
        let free = SIDES.into_iter().find(|side| !columns.has(numbered(*side)));
        columns.set(column, numbered(if side > 0 { side } else { free.unwrap_or(1) }));
    }
    add_first_names(&mut columns, first_names);
    for side in SIDES {
        if columns.has(Field::Player(side)) {
            let is_alone = columns.first_of(2).is_none();
            columns.change(Field::Team(side), if is_alone { Field::Side } else { Field::Ignore });
        }
    }
    // "Pair" against "Opponents".
    if columns.has(Field::Team(1)) && !columns.has(Field::Partner(2)) {
        columns.change(Field::Player(2), Field::Team(2));
    }
    // "Game 3" of the evening.
    if columns.get(Field::Game).is_some_and(|at| {
        sample.rows.iter().all(|row| row.get(at).is_empty() || number(row.get(at)).is_some())
            && sample.holds(at, Content::is_number)
    }) {
        let free = [Field::Round, Field::Table].into_iter().find(|field| !columns.has(*field));
        columns.change(Field::Game, free.unwrap_or(Field::Ignore));
    }
    for field in [Field::Round, Field::Table, Field::Side] {
        let further = columns.all(field).iter().skip(1).copied().collect::<Vec<_>>();
        let spare = [Field::Round, Field::Table].into_iter().find(|field| !columns.has(*field));
        for (index, column) in further.into_iter().enumerate() {
            columns.set(column, spare.filter(|_| index == 0).unwrap_or(Field::Ignore));
        }
    }
    columns
}

fn leads(known: &[(u32, Heading)], side: u8) -> bool {
    known.iter().any(|(_, it)| (it.kind, it.side, it.member) == (Kind::Name, side, 1))
}

/// "Team A" over "Name, Name" are its two players.
fn pair_up(known: &mut [(u32, Heading)], header: &Header) {
    for pair in known.chunk_by_mut(|(_, one), (_, other)| one == other) {
        if let [(column, first), (_, second)] = pair
            && matches!(first.kind, Kind::Name | Kind::Team)
            && (first.side > 0 && first.member == 0 && header.over[column].len() > 1)
        {
            *first = Heading { kind: Kind::Name, member: 1, ..*first };
            *second = Heading { member: 2, ..*first };
        }
    }
}

/// Headings whose meaning depends on their neighbours, or on what stands under them.
fn fit_to_cells(known: &mut Vec<(u32, Heading)>, sample: &Sample) {
    if sample.are_differences && known.iter().any(|(_, it)| it.kind == Kind::Difference) {
        // Beside a difference, points are what was taken.
        for (_, it) in known.iter_mut() {
            it.kind = match it.kind {
                Kind::Points => Kind::Derived,
                Kind::Difference => Kind::Points,
                other => other,
            };
        }
    }
    let is_name = |it: &Heading| matches!(it.kind, Kind::Name | Kind::Team | Kind::FirstName);
    let is_numeric = |column: u32| sample.holds(column, Content::is_number);
    let has_points =
        known.iter().any(|(_, it)| matches!(it.kind, Kind::Points | Kind::Total) && it.side > 0);
    let named =
        known.iter().filter(|(at, it)| is_name(it) && !it.by_outcome && !is_numeric(*at)).count();
    let has_losers = known.iter().any(|(_, it)| is_name(it) && it.by_outcome && it.side == 2);
    let by_outcome = has_losers && named < 2;
    let has_date = known.iter().any(|(_, it)| it.kind == Kind::Plain(Field::Date));
    let is_scored =
        sample.contents.values().any(|it| matches!(it, Content::Points | Content::Score));
    for (column, heading) in known.iter_mut() {
        let holds = |wanted| sample.holds(*column, |content| content == wanted);
        match heading.kind {
            Kind::Plain(Field::Time) if holds(Content::Date) && !has_date => {
                heading.kind = Kind::Plain(Field::Date)
            }
            Kind::Plain(Field::Won) if is_scored => heading.kind = Kind::Derived,
            Kind::Plain(Field::Winner) | Kind::Points
                if holds(Content::Truth) && heading.side < 2 =>
            {
                heading.kind = if is_scored { Kind::Derived } else { Kind::Plain(Field::Won) }
            }
            Kind::Plain(Field::Winner) if by_outcome => {
                (heading.kind, heading.side) = (Kind::Name, 1)
            }
            // Beside fixed sides, the winner's points are now the one's and now the other's.
            _ if heading.by_outcome && !by_outcome => heading.kind = Kind::Derived,
            Kind::Bare if is_numeric(*column) && !has_points => heading.kind = Kind::Points,
            Kind::Name | Kind::Team
                if holds(Content::Points) && !has_points && heading.side > 0 =>
            {
                heading.kind = Kind::Points
            }
            _ => {}
        }
    }
    let has_sides = known.iter().filter(|(_, it)| is_name(it)).count() > 2 || has_points;
    known.retain(|(column, heading)| match heading.kind {
        // The cells gainsay the heading.
        Kind::Derived => !sample.holds(*column, |it| it == Content::Score),
        Kind::Name | Kind::Team => !sample.holds(*column, |it| it == Content::Truth),
        Kind::Bare => !is_numeric(*column) && named < 2,
        Kind::Session | Kind::Evening => !has_sides && !sample.holds(*column, |it| !it.is_number()),
        _ => true,
    });
}

/// Each goes with a surname, in their order. Without surnames they are the names.
fn add_first_names(columns: &mut Columns, mut first_names: Vec<(u32, u8, u8)>) {
    first_names.sort_unstable();
    let surnames: Vec<_> = columns.iter().filter_map(|(_, field)| field.first_name()).collect();
    for (index, (column, side, member)) in first_names.iter().copied().enumerate() {
        let numbered = if member == 2 { Field::Partner } else { Field::Player };
        let free = (side..=*SIDES.end()).map(numbered).find(|field| !columns.has(*field));
        let field = match surnames.len() {
            0 => free,
            count if count == first_names.len() => Some(surnames[index]),
            _ if columns.has(numbered(side)) => numbered(side).first_name(),
            _ => Some(numbered(side)),
        };
        columns.set(column, field.unwrap_or(Field::Ignore));
    }
}
