//! Who sat at a row's table, and what each side scored.

use rules::text;
use sheets::Cell;

use super::cells::{Cells, is_blank};
use super::games::{Named, has_four_sides, needs_pairs};
use crate::files::import::names::{is_nobody, key, split_score, split_team, tidy};
use crate::files::import::reading::headings::heading;
use crate::files::import::reading::{Field, Layout, MOST_SIDES, Partners};
use crate::files::import::remarks::{Ambiguity, Topic, quoted};
use crate::files::words::{self, folded};
use crate::input::Name;

#[derive(Clone)]
pub struct Sides {
    /// By seat.
    pub names: Vec<String>,
    /// By side.
    pub totals: Vec<i32>,
}

/// Folded, so that a dash is the empty word.
const DRAWN: [&str; 9] =
    ["", "draw", "tie", "unentschieden", "remis", "gelijk", "gelijkspel", "nul", "uavgjort"];

impl Cells<'_> {
    /// Seats the names that stand under each number, with their points.
    pub fn seated(&mut self, groups: &[Vec<String>], points: &[i32], game: Named) -> Option<Sides> {
        let sizes: Vec<_> = groups.iter().map(Vec::len).collect();
        let names = groups.concat();
        let are_open = !self.page.columns.name_sides();
        // Which name takes each seat, and which points belong to each side.
        let (seats, sides): (&[usize], &[usize]) = match (&sizes[..], points.len()) {
            ([1, 1], 2) => (&[0, 1], &[0, 1]),
            ([1, 1, 1], 3) => (&[0, 1, 2], &[0, 1, 2]),
            ([2, 2], 2) => (&[0, 2, 1, 3], &[0, 1]),
            ([1, 1, 1, 1] | [2, 2], 4) if has_four_sides(game) => (&[0, 1, 2, 3], &[0, 1, 2, 3]),
            ([1, 1, 1, 1], 2 | 4) if are_open => self.partners(points)?,
            _ => return self.misfit(&sizes, points.len()),
        };
        let sat_before =
            |seat: &usize| names[..*seat].iter().any(|it| key(it) == key(&names[*seat]));
        if let Some(seat) = (0..names.len()).find(sat_before) {
            return self.wrong(None, text!("player-seated-twice", name = &*names[seat]));
        }
        Some(Sides {
            names: seats.iter().map(|index| names[*index].clone()).collect(),
            totals: sides.iter().map(|index| points[*index]).collect(),
        })
    }

    /// The names under each number.
    pub fn groups(&mut self, game: Named) -> Option<Vec<Vec<String>>> {
        let is_filled = |side: &u8| {
            !self.get(self.first_of(*side)).is_empty()
                || !self.get(Field::Partner(*side)).is_empty()
        };
        let last = (3..=MOST_SIDES).rfind(is_filled).unwrap_or(2);
        let are_pairs =
            last == 2 && (needs_pairs(game) || game.is_none() && self.page.has_team_names());
        let groups: Vec<_> = (1..=last).map(|side| self.group(side, are_pairs)).collect();
        groups.into_iter().collect()
    }

    fn first_of(&self, side: u8) -> Field {
        self.page.columns.first_of(side).unwrap_or(Field::Team(side))
    }

    /// With `is_pair`, a cell that does not name two is a team whose players are asked for.
    pub fn group(&mut self, side: u8, is_pair: bool) -> Option<Vec<String>> {
        let first = self.first_of(side);
        if self.get(first).is_empty() {
            return self.wrong(first, text!("import-cell-empty"));
        }
        let has_partner = !is_blank(self.get(Field::Partner(side)));
        let mut names = Vec::new();
        for field in
            [Some(first), has_partner.then_some(Field::Partner(side))].into_iter().flatten()
        {
            let mut parts = Vec::new();
            for part in field.first_name().into_iter().chain([field]) {
                let fault = self.fault(self.page.columns.get(part), self.get(part));
                if let Some(text) = fault.filter(|_| !self.is_exported()) {
                    return self.wrong(part, text);
                }
                parts.extend(self.text(part));
            }
            let is_team = matches!(field, Field::Team(_)) || self.players_are_pairs();
            let column = self.page.columns.get(field);
            names.extend(self.names(
                &parts.join(" "),
                column,
                is_team,
                is_pair && is_team && !has_partner,
            )?);
        }
        Some(names)
    }

    /// The players whom a cell or a heading stands for.
    pub fn names(
        &mut self,
        written: &str,
        column: Option<u32>,
        is_team: bool,
        is_pair: bool,
    ) -> Option<Vec<String>> {
        let place = || self.page.place(Some(self.row), column);
        let parts = if is_team { split_team(written) } else { vec![written] };
        let names = match self.context.memory.players_named(written) {
            Some(answer) => answer.to_vec(),
            None if self.above.are_unnamed
                || is_pair && (parts.len() != 2 || self.page.has_team_names()) =>
            {
                let name: String = tidy(written).chars().take(100).collect();
                let remark =
                    place().says(text!("import-ask-team", team = &*name)).asking(Topic::Team);
                self.problems.ask_about(name, remark);
                return None;
            }
            None if !self.is_exported()
                && let Some(part) = parts.iter().find(|it| !it.is_empty() && is_nobody(it)) =>
            {
                let text = text!("import-nobody", value = quoted(&(*part).into()));
                self.problems.add(place().says(text));
                return None;
            }
            None => {
                let answer =
                    |part: &str| self.context.memory.players_named(part).map(<[_]>::to_vec);
                parts
                    .into_iter()
                    .flat_map(|part| answer(part).unwrap_or_else(|| vec![part.into()]))
                    .collect()
            }
        };
        let checked =
            names.iter().map(|name| Name(tidy(name)).checked("")).collect::<Result<_, _>>();
        let place = place();
        checked.map_err(|error| self.problems.add(place.says(error.into_fault().text))).ok()
    }

    /// "Müller & Meier" under "Player 1", and the like on the other side. A comma does not
    /// count here, since it may stand before a first name.
    fn players_are_pairs(&self) -> bool {
        let is_pair = |side| {
            let names = self.get(Field::Player(side)).as_text().unwrap_or_default();
            split_team(&names.replace(',', "")).len() == 2
        };
        !self.page.columns.name_sides()
            && is_pair(1)
            && (is_pair(2) || self.page.columns.named_sides() == 1)
    }

    /// By side, as far as the row has them.
    pub fn points(&mut self) -> Option<Vec<i32>> {
        let columns = &self.page.columns;
        if columns.has(Field::Score) && columns.score_of(2).is_none() {
            let Some([one, other]) = self.get(Field::Score).as_text().and_then(split_score) else {
                return self.unreadable(Field::Score, "import-one-total");
            };
            let column = columns.get(Field::Score);
            return Some(vec![self.number_in(column, &one)?, self.number_in(column, &other)?]);
        }
        let is_filled =
            |side: &u8| columns.score_of(*side).is_some_and(|it| !is_blank(self.get(it)));
        let least =
            if self.page.is_pad() { columns.scored_sides() } else { columns.scored_sides().min(2) };
        let last = (3..=MOST_SIDES).rfind(is_filled).unwrap_or(0).max(least);
        let points: Vec<_> = (1..=last).map(|side| self.score(side)).collect();
        points.into_iter().collect()
    }

    pub fn score(&mut self, side: u8) -> Option<i32> {
        let field = self.page.columns.score_of(side).unwrap_or(Field::Points(side));
        let extras = self.page.columns.all(Field::Extra(side));
        let extras: Vec<_> = extras.iter().filter(|at| !is_blank(self.row.get(**at))).collect();
        let parts = |cells: &mut Self, points: i32| {
            let each: Vec<_> =
                extras.iter().map(|at| cells.number_in(Some(**at), cells.row.get(**at))).collect();
            each.into_iter().try_fold(points, |sum, extra| Some(sum.saturating_add(extra?)))
        };
        // On a pad, the side that took nothing gets a stroke or nothing at all.
        let is_nothing = self.page.layout == Layout::Deals
            && is_blank(self.get(field))
            && field != Field::Running(side);
        let score = if is_nothing { 0 } else { self.number(field)? };
        if field == Field::Points(side) {
            return parts(self, score);
        }
        let points = self.page.notation.integer(self.get(Field::Points(side))).ok();
        if let Some(points) = points.and_then(|points| i32::try_from(points).ok())
            && field == Field::Total(side)
            && self.page.columns.has(Field::Extra(side))
            && let Some(sum) = parts(self, points).filter(|sum| *sum != score)
        {
            let text = text!("import-total-differs", total = score, sum = sum);
            self.notes.add(self.place(Some(field)).says(text).asking(Topic::Totals));
        }
        Some(score)
    }

    /// Where each of four has points, partners have the same.
    fn partners(&mut self, points: &[i32]) -> Option<(&'static [usize], &'static [usize])> {
        let (adjacent, opposite, outer) = match points {
            [a, b, c, d] => (a == b && c == d, a == c && b == d, a == d && b == c),
            _ => (true, true, false),
        };
        let sides: &[usize] = if points.len() == 4 { &[0, 2] } else { &[0, 1] };
        match (self.page.partners, adjacent, opposite) {
            (Some(Partners::Adjacent), true, _) | (_, true, false) => Some((&[0, 2, 1, 3], sides)),
            (Some(Partners::Opposite), _, true) | (_, false, true) => {
                Some((&[0, 1, 2, 3], &[0, 1]))
            }
            (_, true, true) => self.ambiguous(None, &Cell::Empty, Ambiguity::Partners),
            _ if outer => Some((&[0, 1, 3, 2], &[0, 1])),
            _ => self.wrong(None, text!("import-partners-differ")),
        }
    }

    fn misfit<T>(&mut self, sizes: &[usize], totals: usize) -> Option<T> {
        match (sizes, self.page.columns.score_of(3)) {
            ([1, 1, 1], Some(third)) if totals == 2 => {
                self.wrong(third, text!("import-cell-empty"))
            }
            _ => {
                let players =
                    sizes.iter().take(20).map(usize::to_string).collect::<Vec<_>>().join(" : ");
                self.wrong(None, text!("import-sides-misfit", players = players, totals = totals))
            }
        }
    }

    /// A side by its name, by one of its players, or by its number.
    pub fn winner(&mut self, names: &[String], sides: usize) -> Option<Option<u8>> {
        let Some(given) = self.text(Field::Winner) else {
            return Some(self.page.winner_first.then_some(0));
        };
        let memory = &self.context.memory;
        let side_of = |name: &str| {
            let name =
                memory.players_named(name).and_then(<[_]>::first).map_or(name, String::as_str);
            names.iter().position(|seated| key(seated) == key(name)).map(|seat| seat % sides)
        };
        let by_side =
            (0..sides).find(|side| key(&words::side_name(names, *side, sides)) == key(&given));
        let by_players = || {
            let mut each = split_team(&given).into_iter().map(side_of);
            each.next()?.filter(|first| each.all(|side| side == Some(*first)))
        };
        let by_number = || {
            usize::from(heading(&format!("team {given}"))?.side)
                .checked_sub(1)
                .filter(|side| *side < sides)
        };
        match by_side.or_else(|| side_of(&given)).or_else(by_players).or_else(by_number) {
            Some(side) => Some(Some(side as u8)),
            None if DRAWN.contains(&&*folded(&given)) => Some(None),
            None => self.unreadable(Field::Winner, "import-not-a-winner"),
        }
    }
}
