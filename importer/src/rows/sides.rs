//! Who sat at a row's table, and what each side scored.

use rules::text;

use super::cells::{Cells, every, is_blank};
use crate::games::{Named, allows_pairs, has_four_sides, needs_pairs};
use crate::names::{is_nobody, is_pair, key, split_score, split_team, tidy};
use crate::propose::{heading, number};
use crate::remarks::{Ambiguity, Topic, quoted};
use crate::words::{self, folded};
use crate::{Field, Layout, Partners};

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
    pub fn seated(&self, groups: &[Vec<String>], points: &[i32], game: Named) -> Option<Sides> {
        let (sizes, names) = (Vec::from_iter(groups.iter().map(Vec::len)), groups.concat());
        // Which name takes each seat, and which points belong to each side.
        let (seats, sides): (&[usize], &[usize]) = match (&sizes[..], points.len()) {
            ([1, 1], 2) => (&[0, 1], &[0, 1]),
            ([1, 1, 1], 3) => (&[0, 1, 2], &[0, 1, 2]),
            ([2, 2], 2) => (&[0, 2, 1, 3], &[0, 1]),
            ([1, 1, 1, 1] | [2, 2], 4) if has_four_sides(game) => (&[0, 1, 2, 3], &[0, 1, 2, 3]),
            ([1, 1, 1, 1], 2 | 4) if !self.tab.columns.name_sides() => self.partners(points)?,
            (sizes, totals) => {
                let players =
                    Vec::from_iter(sizes.iter().take(20).map(usize::to_string)).join(" : ");
                return self
                    .wrong(None, text!("import-sides-misfit", players = players, totals = totals));
            }
        };
        let sat_before =
            |seat: &usize| names[..*seat].iter().any(|it| key(it) == key(&names[*seat]));
        if let Some(seat) = (0..names.len()).find(sat_before) {
            return self.wrong(None, text!("player-seated-twice", name = &*names[seat]));
        }
        let totals = sides.iter().map(|index| points[*index]).collect();
        Some(Sides { names: seats.iter().map(|index| names[*index].clone()).collect(), totals })
    }

    /// Where each of four has points, partners have the same.
    fn partners(&self, points: &[i32]) -> Option<(&'static [usize], &'static [usize])> {
        let (adjacent, opposite, outer) = match points {
            [a, b, c, d] => (a == b && c == d, a == c && b == d, a == d && b == c),
            _ => (true, true, false),
        };
        let sides: &[usize] = if points.len() == 4 { &[0, 2] } else { &[0, 1] };
        match (self.tab.partners, adjacent, opposite) {
            (Some(Partners::Adjacent), true, _) | (_, true, false) => Some((&[0, 2, 1, 3], sides)),
            (Some(Partners::Opposite), _, true) | (_, false, true) => {
                Some((&[0, 1, 2, 3], &[0, 1]))
            }
            (_, true, true) => {
                let remark = self.place(None).says(text!("import-ambiguous-partners"));
                self.session.problem(remark.settled_by(Ambiguity::Partners));
                None
            }
            _ if outer => Some((&[0, 1, 3, 2], &[0, 1])),
            _ => self.wrong(None, text!("import-partners-differ")),
        }
    }

    /// The names under each number. A cell is two players only where the game has pairs.
    pub fn groups(&self, game: Named) -> Option<Vec<Vec<String>>> {
        let is_filled = |side: &u8| {
            !self.get(self.first_of(*side)).is_empty()
                || !self.get(Field::Partner(*side)).is_empty()
        };
        let last = (3..=4).rfind(is_filled).unwrap_or(2);
        let are_teams = matches!(self.first_of(1), Field::Team(_));
        let pairs = [1, 2].map(|side| is_pair(&quoted(self.get(self.first_of(side)))));
        let look_like_pairs = pairs == [true; 2]
            || are_teams && (pairs.contains(&true) || game.is_none() && self.tab.has_team_names);
        let are_pairs = last == 2
            && self.id().is_none()
            && (needs_pairs(game) || allows_pairs(game) && look_like_pairs);
        every((1..=last).map(|side| self.group(side, are_pairs)))
    }

    /// Of a row that names one side only.
    pub fn entrant(&self, game: Named) -> Option<Vec<String>> {
        let is_team = self.tab.columns.has(Field::Team(1))
            && (needs_pairs(game) || self.tab.has_team_names && game.is_none());
        let is_two = is_pair(&quoted(self.get(self.first_of(1))));
        self.group(1, is_team || is_two && allows_pairs(game))
    }

    fn first_of(&self, side: u8) -> Field {
        self.tab.columns.first_of(side).unwrap_or(Field::Team(side))
    }

    /// With `is_pair`, a side without a partner's cell has both its players in one.
    pub fn group(&self, side: u8, is_pair: bool) -> Option<Vec<String>> {
        let (first, partner) = (self.first_of(side), Field::Partner(side));
        let has_partner = match self.id() {
            Some(_) => !self.get(partner).is_empty(),
            None => !is_blank(self.get(partner)),
        };
        let lacks_partner = is_pair && !has_partner && self.tab.columns.has(partner);
        if self.get(first).is_empty()
            || lacks_partner && !crate::names::is_pair(&quoted(self.get(first)))
        {
            let empty = if self.get(first).is_empty() { first } else { partner };
            return self.wrong(self.column(empty), text!("import-cell-empty"));
        }
        let named = |field: Field| {
            let mut parts = Vec::new();
            for part in field.first_name().into_iter().chain([field]) {
                match self.fault(self.column(part), self.get(part)).filter(|_| self.id().is_none())
                {
                    Some(fault) => return self.wrong(self.column(part), fault),
                    None => parts.push(self.get(part).to_string()),
                }
            }
            self.names(&parts.join(" "), self.column(field), is_pair && !has_partner)
        };
        Some(every([first].into_iter().chain(has_partner.then_some(partner)).map(named))?.concat())
    }

    /// Whom a column's heading names.
    pub fn owners(&self, column: u32, is_team: bool, game: Named) -> Option<Vec<String>> {
        let header = &self.tab.header;
        if let Some(fault) = header.lowest(column).and_then(|heading| self.fault(None, heading)) {
            return self.wrong(Some(column), fault);
        }
        let name =
            header.owner(column).map(str::to_owned).or_else(|| self.place(Some(column)).column)?;
        let is_nameless =
            header.lowest(column).is_none() && self.session.players_named(&name).is_none();
        self.names(
            &name,
            Some(column),
            is_team || is_nameless || allows_pairs(game) && is_pair(&name),
        )
    }

    /// The players whom a text stands for. Those of a pair that it does not name are asked for.
    fn names(&self, written: &str, column: Option<u32>, is_pair: bool) -> Option<Vec<String>> {
        let (whole, session) = (tidy(written), self.session);
        if let Some(answer) = session.players_named(&whole) {
            return Some(answer.iter().map(|name| tidy(name)).collect());
        }
        let parts = if is_pair { split_team(written) } else { vec![whole.clone()] };
        let nobody = [&whole].into_iter().chain(&parts).find(|it| is_nobody(it));
        if let Some(part) = nobody.filter(|_| self.id().is_none()) {
            return self
                .wrong(column, text!("import-nobody", value = quoted(&part.as_str().into())));
        } else if self.above.are_unnamed || is_pair && (parts.len() != 2 || self.tab.has_team_names)
        {
            let remark = self.place(column).says(text!("import-ask-team", team = &*whole));
            session.problem(remark.asking(Topic::Team).about(&whole));
            return None;
        }
        let answered = |part: String| session.players_named(&part).unwrap_or_else(|| vec![part]);
        Some(parts.into_iter().flat_map(answered).map(|name| tidy(&name)).collect())
    }

    /// The points by side of each match that the row tells of: most often one.
    pub fn results(&self, sides_without_points: usize) -> Option<Vec<Vec<i32>>> {
        let columns = &self.tab.columns;
        let is_filled = |at: &u32| !is_blank(self.row.get(*at));
        let has_points = self
            .row
            .cells()
            .any(|(at, _)| is_filled(&at) && columns.at(at).is_some_and(Field::is_points));
        if columns.are_wins() {
            return self.score(1).map(|won| vec![vec![won, 1 - won]]);
        } else if !has_points && !self.tab.has_deals() {
            return Some(vec![vec![0; sides_without_points]]);
        } else if columns.has(Field::Score) && columns.score_of(2).is_none() {
            return every(columns.all(Field::Score).iter().filter(|at| is_filled(at)).map(|at| {
                let cell = self.row.get(*at);
                let parts = cell.as_text().and_then(split_score);
                let text = || {
                    self.fault(Some(*at), cell)
                        .unwrap_or_else(|| text!("import-one-total", value = quoted(cell)))
                };
                every(
                    parts
                        .or_else(|| self.wrong(Some(*at), text()))?
                        .iter()
                        .map(|it| self.number_in(Some(*at), it)),
                )
            }));
        }
        let is_scored =
            |side: &u8| columns.score_of(*side).is_some_and(|it| !is_blank(self.get(it)));
        let least = columns.scored_sides().min(if self.tab.is_pad() { 4 } else { 2 }) as u8;
        let last = (3..=4).rfind(is_scored).unwrap_or(0).max(least);
        every((1..=last).map(|side| self.score(side))).map(|points| vec![points])
    }

    /// Where the sheet has only wins, 1 for a win.
    pub fn score(&self, side: u8) -> Option<i32> {
        if self.tab.columns.are_wins() {
            let won = words::truth(&quoted(self.get(Field::Won)));
            return won
                .map(i32::from)
                .or_else(|| self.unreadable(Field::Won, "import-not-yes-or-no"));
        }
        let field = self.tab.columns.score_of(side).unwrap_or(Field::Points(side));
        // On a pad, the side that took nothing gets a stroke or nothing at all.
        let is_nothing = self.tab.layout == Layout::Deals && is_blank(self.get(field));
        let score =
            if is_nothing && field != Field::Running(side) { 0 } else { self.number(field)? };
        if field == Field::Points(side) {
            let extras = self.numbers(|field| field == Field::Extra(side))?;
            return Some(extras.iter().fold(score, |sum, (_, extra)| sum.saturating_add(*extra)));
        }
        let parts = self.tab.columns.value(self.row, Field::Points(side));
        if let Some(sum) = parts.filter(|sum| *sum != i64::from(score))
            && (field == Field::Total(side) && self.tab.columns.has(Field::Extra(side)))
        {
            let text = text!("import-total-differs", total = score, sum = sum);
            self.session.note(self.place(self.column(field)).says(text).asking(Topic::Totals));
        }
        Some(score)
    }

    /// A side by its name, by one of its players, or by its number.
    pub fn winner(&self, names: &[String], sides: usize) -> Option<Option<u8>> {
        let given: String = self.get(Field::Winner).to_string().chars().take(400).collect();
        if given.is_empty() {
            return Some(self.tab.winner_first().then_some(0));
        }
        let side_of = |name: &str| {
            let meant = self.session.players_named(name).and_then(|all| all.into_iter().next());
            let meant = key(meant.as_deref().unwrap_or(name));
            names
                .iter()
                .position(|seated| key(seated) == meant)
                .map(|seat| rules::sides::side_of(seat, sides))
        };
        let by_side =
            (0..sides).find(|side| key(&words::side_name(names, *side, sides)) == key(&given));
        let by_players = || {
            let mut each = split_team(&given).into_iter().map(|name| side_of(&name));
            each.next()?.filter(|first| each.all(|side| side == Some(*first)))
        };
        let label = number(self.get(Field::Winner)).map_or(given.clone(), |it| it.to_string());
        let by_number = || usize::from(heading(&format!("team {label}"))?.side).checked_sub(1);
        match by_side.or_else(|| side_of(&given)).or_else(by_players).or_else(by_number) {
            Some(side) if side < sides => Some(Some(side as u8)),
            _ if DRAWN.contains(&&*folded(&given)) && !given.contains('?') => Some(None),
            _ => self.unreadable(Field::Winner, "import-not-a-winner"),
        }
    }
}
