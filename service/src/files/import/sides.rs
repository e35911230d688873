//! Who sat at a row's table, and what each side scored.

use db::players::name_key;
use rules::text;
use sheets::Cell;

use super::Partners;
use super::columns::Field;
use super::report::Ambiguity;
use super::row::{Cells, split_team};
use crate::input::Name;

pub struct Sides {
    /// By seat.
    pub names: Vec<String>,
    /// By side.
    pub totals: Vec<i32>,
}

impl Cells<'_> {
    pub fn sides(&mut self, partners: Option<Partners>) -> Option<Sides> {
        let (groups, points) = (self.groups(), self.points());
        let (groups, points) = (groups?, points?);
        let sizes: Vec<_> = groups.iter().map(Vec::len).collect();
        let names = groups.concat();
        // Which name takes each seat, and which points belong to each side.
        let (seats, sides): (&[usize], &[usize]) = match (&sizes[..], points.len()) {
            ([1, 1], 2) => (&[0, 1], &[0, 1]),
            ([1, 1, 1], 3) => (&[0, 1, 2], &[0, 1, 2]),
            ([2, 2], 2) => (&[0, 2, 1, 3], &[0, 1]),
            ([1, 1, 1, 1], 2 | 4) if !self.sheet.columns.name_sides() => {
                match (self.partners(partners, &points)?, points.len()) {
                    (Partners::Adjacent, 4) => (&[0, 2, 1, 3], &[0, 2]),
                    (Partners::Adjacent, _) => (&[0, 2, 1, 3], &[0, 1]),
                    (Partners::Opposite, _) => (&[0, 1, 2, 3], &[0, 1]),
                }
            }
            _ => return self.misfit(&sizes, points.len()),
        };
        let sat_before = |seat: &usize| {
            names[..*seat].iter().any(|other| name_key(other) == name_key(&names[*seat]))
        };
        if let Some(seat) = (0..names.len()).find(sat_before) {
            return self.wrong(Field::Derived, text!("player-seated-twice", name = &*names[seat]));
        }
        Some(Sides {
            names: seats.iter().map(|index| names[*index].clone()).collect(),
            totals: sides.iter().map(|index| points[*index]).collect(),
        })
    }

    pub fn has_names(&self) -> bool {
        (1..=4).any(|side| self.name_fields(side).next().is_some())
    }

    pub fn has_points(&self) -> bool {
        (1..=4).map(self.sheet.columns.totals()).any(|field| !self.get(field).is_empty())
    }

    /// Those that are filled.
    fn name_fields(&self, side: u8) -> impl Iterator<Item = Field> {
        let fields = self.sheet.columns.first_of(side).into_iter().chain([Field::Partner(side)]);
        fields.filter(|field| !self.get(*field).is_empty())
    }

    /// The names under each number.
    fn groups(&mut self) -> Option<Vec<Vec<String>>> {
        let last = (3..=4).rfind(|side| self.name_fields(*side).next().is_some()).unwrap_or(2);
        let groups: Vec<_> = (1..=last).map(|side| self.group(side)).collect();
        groups.into_iter().collect()
    }

    fn group(&mut self, side: u8) -> Option<Vec<String>> {
        let first = self.sheet.columns.first_of(side).unwrap_or(Field::Player(side));
        if self.get(first).is_empty() {
            return self.wrong(first, text!("import-cell-empty"));
        }
        let mut names = Vec::new();
        for field in self.name_fields(side).collect::<Vec<_>>() {
            let text = self.text(field)?;
            let is_team = matches!(field, Field::Team(_)) || self.players_are_pairs();
            for name in if is_team { split_team(&text) } else { vec![&*text] } {
                match Name(name.into()).checked("") {
                    Ok(name) => names.push(name),
                    Err(problem) => return self.wrong(field, problem.into_fault().text),
                }
            }
        }
        Some(names)
    }

    /// "Müller & Meier" under "Player 1", and the like on the other side. A comma does not
    /// count here, since it may stand before a first name.
    fn players_are_pairs(&self) -> bool {
        let is_pair = |side| {
            let names = self.get(Field::Player(side)).as_text().unwrap_or_default();
            split_team(&names.replace(',', "")).len() == 2
        };
        !self.sheet.columns.name_sides() && is_pair(1) && is_pair(2)
    }

    fn points(&mut self) -> Option<Vec<i32>> {
        let field = self.sheet.columns.totals();
        let points: Vec<_> = if self.sheet.columns.has(field(2)) {
            let last = (3..=4).rfind(|side| !self.get(field(*side)).is_empty()).unwrap_or(2);
            (1..=last).map(|side| self.number(field(side))).collect()
        } else {
            let both = self.get(field(1)).as_text().and_then(|text| {
                [":", " - ", "–", "/", "-"].into_iter().find_map(|mark| text.split_once(mark))
            });
            let Some((one, other)) = both.filter(|(one, _)| !one.is_empty()) else {
                return self.unreadable(field(1), "import-one-total");
            };
            let mut part = |text: &str| self.number_in(field(1), &Cell::from(text.trim()));
            vec![Some(part(one)?), part(other)]
        };
        points.into_iter().collect()
    }

    /// Where each of four has points, partners have the same.
    fn partners(&mut self, given: Option<Partners>, points: &[i32]) -> Option<Partners> {
        let (adjacent, opposite) = match points {
            [a, b, c, d] => (a == b && c == d, a == c && b == d),
            _ => (true, true),
        };
        match (given, adjacent, opposite) {
            (Some(Partners::Adjacent), true, _) | (None, true, false) => Some(Partners::Adjacent),
            (Some(Partners::Opposite), _, true) | (None, false, true) => Some(Partners::Opposite),
            (None, true, true) => self.ambiguous(Field::Derived, Ambiguity::Partners),
            _ => self.wrong(Field::Derived, text!("import-partners-differ")),
        }
    }

    fn misfit<T>(&mut self, sizes: &[usize], totals: usize) -> Option<T> {
        let field = self.sheet.columns.totals();
        match sizes {
            [1, 1, 1] if totals == 2 && self.sheet.columns.has(field(3)) => {
                self.wrong(field(3), text!("import-cell-empty"))
            }
            _ => {
                let players = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" : ");
                let text = text!("import-sides-misfit", players = players, totals = totals);
                self.wrong(Field::Derived, text)
            }
        }
    }
}
