//! A sheet's columns, by what they hold.

use std::collections::BTreeMap;

use rules::text;
use rules::text::Text;

use super::field::MOST_SIDES;
use super::{Field, Layout};

#[derive(Clone, Default)]
pub struct Columns {
    by_column: BTreeMap<u32, Field>,
    by_field: BTreeMap<Field, Vec<u32>>,
}

impl Columns {
    pub fn set(&mut self, column: u32, field: Field) {
        if let Some(others) = self.at(column).and_then(|before| self.by_field.get_mut(&before)) {
            others.retain(|other| *other != column);
        }
        self.by_column.insert(column, field);
        let alike = self.by_field.entry(field).or_default();
        alike.insert(alike.partition_point(|other| *other < column), column);
    }

    /// Gives all columns of one meaning another.
    pub fn change(&mut self, from: Field, to: Field) {
        self.all(from).to_vec().into_iter().for_each(|column| self.set(column, to));
    }

    pub fn at(&self, column: u32) -> Option<Field> {
        self.by_column.get(&column).copied()
    }

    /// From left to right.
    pub fn iter(&self) -> impl Iterator<Item = (u32, Field)> {
        self.by_column.iter().map(|(column, field)| (*column, *field))
    }

    pub fn holding(&self, wanted: impl Fn(Field) -> bool) -> Vec<u32> {
        self.iter().filter(|(_, field)| wanted(*field)).map(|(column, _)| column).collect()
    }

    pub fn all(&self, field: Field) -> &[u32] {
        self.by_field.get(&field).map_or(&[], Vec::as_slice)
    }

    pub fn get(&self, field: Field) -> Option<u32> {
        self.all(field).first().copied()
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    /// Those that mean the same as an earlier one.
    pub fn repeated(&self) -> Vec<u32> {
        let single = self.by_field.iter().filter(|(field, _)| !field.may_repeat());
        single.flat_map(|(_, columns)| columns.iter().skip(1).copied()).collect()
    }

    /// Our table of rounds, in which rows with one id are one match.
    pub fn are_rounds(&self) -> bool {
        [Field::Id, Field::Round, Field::Running(1)].into_iter().all(|field| self.has(field))
    }

    /// What holds a side's score.
    pub fn score_of(&self, side: u8) -> Option<Field> {
        let fields = [Field::Running(side), Field::Total(side), Field::Points(side)];
        fields.into_iter().find(|field| self.has(*field))
    }

    /// Where a side's first name stands.
    pub fn first_of(&self, side: u8) -> Option<Field> {
        [Field::Player(side), Field::Team(side)].into_iter().find(|field| self.has(*field))
    }

    pub fn named_sides(&self) -> u8 {
        (1..=MOST_SIDES).take_while(|side| self.first_of(*side).is_some()).count() as u8
    }

    pub fn scored_sides(&self) -> u8 {
        let apart = (1..=MOST_SIDES).take_while(|side| self.score_of(*side).is_some()).count();
        if apart < 2 && self.has(Field::Score) { 2 } else { apart as u8 }
    }

    /// Whether the columns themselves say who plays with whom.
    pub fn name_sides(&self) -> bool {
        (1..=MOST_SIDES).any(|side| self.has(Field::Partner(side)) || self.has(Field::Team(side)))
    }

    /// What `layout` needs beside a date, and does not have.
    pub fn missing(&self, layout: Layout, has_winners: bool) -> Vec<Text> {
        let (named, scored, own) =
            (self.named_sides(), self.scored_sides(), self.has(Field::OwnPoints));
        let listed = self.has(Field::SessionPoints) || self.has(Field::EveningPoints);
        let (has_names, has_points) = match layout {
            Layout::Matches => (named > 1, scored > 1),
            // On a pad the names stand over the points.
            Layout::Deals => (named > 1 || (named == 0 && !self.has(Field::Score)), scored > 1),
            Layout::Entries => (named > 0, scored > 0),
            Layout::PlayerColumns => (true, own),
            Layout::Evenings => (named > 0 || own, own || listed || scored > 0),
            Layout::None => (true, true),
        };
        let no_points = match has_winners || self.has(Field::Winner) {
            true => text!("import-winners-only"),
            false => text!("import-no-points-columns"),
        };
        let needs = [(has_names, text!("import-no-player-columns")), (has_points, no_points)];
        needs.into_iter().filter(|(met, _)| !met).map(|(_, text)| text).collect()
    }
}
