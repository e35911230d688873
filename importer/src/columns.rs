//! A sheet's columns, by what they hold.

use std::collections::BTreeMap;

use rules::text;
use rules::text::Text;
use sheets::Row;

use crate::field::SIDES;
use crate::names::split_score;
use crate::propose::number;
use crate::{Field, Layout};

#[derive(Clone, Default)]
pub struct Columns {
    by_column: BTreeMap<u32, Field>,
    by_field: BTreeMap<Field, Vec<u32>>,
}

impl Columns {
    pub fn set(&mut self, column: u32, field: Field) {
        let before = self.by_column.insert(column, field);
        if let Some(others) = before.and_then(|before| self.by_field.get_mut(&before)) {
            others.retain(|other| *other != column);
        }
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

    /// Our table of rounds, in which rows with one id are one match.
    pub fn are_rounds(&self) -> bool {
        [Field::Id, Field::Round, Field::Running(1)].into_iter().all(|field| self.has(field))
    }

    /// Points without opponents, a column for each evening or session.
    pub fn are_listed(&self) -> bool {
        self.has(Field::SessionPoints) || self.has(Field::EveningPoints)
    }

    /// They say of side 1 whether it won, and have no points.
    pub fn are_wins(&self) -> bool {
        self.has(Field::Won) && self.scored_sides() == 0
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

    pub fn named_sides(&self) -> usize {
        SIDES.take_while(|side| self.first_of(*side).is_some()).count()
    }

    pub fn scored_sides(&self) -> usize {
        let apart = SIDES.take_while(|side| self.score_of(*side).is_some()).count();
        if apart < 2 && self.has(Field::Score) { 2 } else { apart }
    }

    /// Whether the columns themselves say who plays with whom.
    pub fn name_sides(&self) -> bool {
        SIDES.into_iter().any(|side| self.has(Field::Partner(side)) || self.has(Field::Team(side)))
    }

    /// What a row has under this field, with the extras that belong to it.
    pub fn value(&self, row: &Row, field: Field) -> Option<i64> {
        let extras =
            if let Field::Points(side) = field { self.all(Field::Extra(side)) } else { &[] };
        let extras = extras.iter().filter_map(|column| number(row.get(*column)));
        Some(number(row.get(self.get(field)?))? + extras.sum::<i64>())
    }

    /// A row's scores at a glance: whatever is no number is passed over.
    pub fn scores(&self, row: &Row) -> Vec<i64> {
        let apart = SIDES.filter_map(|side| self.value(row, self.score_of(side)?));
        let both = self.get(Field::Score).and_then(|at| split_score(row.get(at).as_text()?));
        apart.chain(both.iter().flatten().filter_map(number)).collect()
    }

    /// What `layout` needs beside a date, and does not have.
    pub fn missing(&self, layout: Layout, winner_first: bool) -> Vec<Text> {
        let (named, scored) = (self.named_sides(), self.scored_sides());
        let (own, won) = (self.has(Field::OwnPoints), self.are_wins());
        let has_winners = won || (scored == 0 && (winner_first || self.has(Field::Winner)));
        let (has_names, has_results) = match layout {
            Layout::Matches => (named > 1, scored > 1 || has_winners),
            // On a pad the names stand over the points.
            Layout::Deals => (named > 1 || (named == 0 && !self.has(Field::Score)), scored > 1),
            Layout::Entries => (named > 0, scored > 0 || won || (named > 1 && has_winners)),
            Layout::PlayerColumns => (true, own),
            Layout::Evenings => (named > 0 || own, own || self.are_listed() || scored > 0),
            Layout::None => (true, true),
        };
        let no_names = (!has_names).then(|| text!("import-no-player-columns"));
        no_names
            .into_iter()
            .chain((!has_results).then(|| text!("import-no-points-columns")))
            .collect()
    }
}
