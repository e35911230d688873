//! The lines of one round, while they are written.

use crate::count::Count;
use crate::game::BySide;
use crate::referee::Contract;
use crate::text::Text;
use crate::{Game, Line, Note, Outcome, text};

/// Sides are indices here.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub outcome: Outcome,
    pub lines: Vec<Line>,
    pub notes: Vec<Note>,
    pub multiplier: i32,
    /// What each side would write if no declarer could fail.
    pub as_taken: BySide<i32>,
    pub carried: i32,
    pub winners: Vec<usize>,
    pub moments: Vec<Vec<i32>>,
    pub count: Option<Count>,
}

impl Sheet {
    pub(super) fn blank(outcome: Outcome) -> Self {
        Self {
            outcome,
            lines: Vec::new(),
            notes: Vec::new(),
            multiplier: 1,
            as_taken: BySide::default(),
            carried: 0,
            winners: Vec::new(),
            moments: Vec::new(),
            count: None,
        }
    }

    pub(super) fn new(outcome: Outcome, contract: &Contract) -> Self {
        let multiplier =
            contract.trump.map_or(1, |trump| contract.game.parts.multipliers[trump as usize]);
        Self { multiplier, ..Self::blank(outcome) }
    }

    /// Nothing is written for no points.
    pub(super) fn write(
        &mut self,
        side: usize,
        kind: &'static str,
        rule: &'static str,
        points: i32,
        text: Text,
    ) {
        if points != 0 {
            self.lines.push(Line {
                side: side as u8,
                kind: kind.into(),
                points,
                rule: rule.into(),
                text,
            });
        }
    }

    pub(super) fn multiply(&mut self) {
        if self.multiplier != 1 {
            for (side, points) in self.totals().into_iter().enumerate() {
                let text = text!("line-multiplier", points = points, multiplier = self.multiplier);
                self.write(side, "multiplier", "multiplier", points * (self.multiplier - 1), text);
            }
        }
    }

    /// The points of a side's lines of some kinds.
    pub fn of_side(&self, side: usize, kinds: impl Fn(&str) -> bool) -> i32 {
        let wanted = |line: &&Line| usize::from(line.side) == side && kinds(&line.kind);
        self.lines.iter().filter(wanted).map(|line| line.points).sum()
    }

    pub(super) fn totals(&self) -> BySide<i32> {
        std::array::from_fn(|side| self.of_side(side, |_| true))
    }

    pub fn score(&self, game: &Game) -> Vec<i32> {
        self.totals()[..usize::from(game.sides())].to_vec()
    }
}
