//! The board of a game in which each side plays each row once.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Match;
use super::state::Row;
use crate::sides::side_of;
use crate::{Game, Note, ScoredRound, Side, text};

/// A row of the board. Its contract and factor are in the match's option `rows`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct BoardRow {
    /// Counts from 1.
    pub row: u8,
    /// By side; `null` while the row is open for that side.
    pub cells: Vec<Option<BoardCell>>,
}

/// What a side wrote in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct BoardCell {
    /// The number of the round.
    pub round: u32,
    pub points: i32,
}

impl Match {
    /// `None` in a game without a board.
    pub fn board(&self) -> Option<Vec<BoardRow>> {
        let cells = |row| (0..self.game.sides()).map(|side| self.cell((side, row))).collect();
        let rows = 1..=self.game.parts.rows.len() as u8;
        (!rows.is_empty()).then(|| rows.map(|row| BoardRow { row, cells: cells(row) }).collect())
    }

    /// The game for the next round: unlike [`Self::game`], it knows which rows are filled.
    pub fn game_now(&self) -> Cow<'_, Game> {
        self.game.on(self.tally.board)
    }

    fn cell(&self, (side, number): (Side, u8)) -> Option<BoardCell> {
        let fills =
            |row: &Row| row.before.counts(row) && cell_of(&row.round) == Some((side, number));
        let (row, round) = self.rows.iter().zip(1..).find(|(row, _)| fills(row))?;
        Some(BoardCell { round, points: row.round.score[usize::from(side)] })
    }

    /// For a round that is not counted because a change to an earlier one has filled its row.
    pub(super) fn clash_note(&self, row: &Row) -> Option<Note> {
        let (side, number) = cell_of(&row.round).filter(|_| row.before.clashes(row))?;
        let round = self.cell((side, number))?.round;
        Some(Note::new(
            "row_clash",
            text!("ledger-row-clash", side = side, row = number, number = round),
        ))
    }
}

/// The side and the row that a round fills. Two sides share a board.
pub(super) fn cell_of(round: &ScoredRound) -> Option<(Side, u8)> {
    Some((side_of(round.declarer?.into(), 2) as Side, round.row?))
}
