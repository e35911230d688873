//! What a game is played for: its goal, its promises and its board.

use serde::Serialize;
use utoipa::ToSchema;

use crate::named::Named;
use crate::parts::{Auction, Ending, Promise, Row};
use crate::text::Text;
use crate::{Direction, Game, Trump};

/// Who wins a match, and when.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct GoalDescription {
    pub direction: Direction,
    pub ending: MatchEnding,
    /// The total that ends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<i32>,
    /// The rounds that end it, also those that fill a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// Whether strokes are kept beside the points.
    pub strokes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchEnding {
    Target,
    Rounds,
    FullBoard,
}

/// What goes into `tricks_bid`, `points_bid` or `predictions`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PromiseDescription {
    pub kind: PromiseKind,
    /// What can be bid, rising; the last promises every trick. Empty for a prediction.
    pub bids: Vec<i32>,
    /// What the bid is multiplied by, for each value of `doubled`.
    pub factors: Vec<i32>,
    /// Whether the players learn each other's predictions only with the count.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PromiseKind {
    Tricks,
    Points,
    Prediction,
}

/// A row of the board.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RowDescription {
    /// A round's `row`.
    pub row: u8,
    /// As the option `rows` has it.
    #[schema(example = "joker")]
    pub contract: &'static str,
    pub name: Text,
    pub factor: i32,
    /// The values of `trump` that it can be played with.
    pub trumps: Vec<Trump>,
}

pub(super) fn of(game: &Game) -> GoalDescription {
    let (goal, finish) = (game.parts.goal, game.finish());
    GoalDescription {
        direction: goal.direction,
        ending: match goal.ending {
            Ending::Target(_) => MatchEnding::Target,
            Ending::Rounds(_) => MatchEnding::Rounds,
            Ending::FullBoard => MatchEnding::FullBoard,
        },
        target: finish.target,
        rounds: finish.rounds,
        strokes: goal.strokes.is_some(),
    }
}

pub(super) fn promise(game: &Game) -> Option<PromiseDescription> {
    let (kind, bids, factors) = match game.parts.promise {
        Promise::Nothing => return None,
        Promise::Tricks => (PromiseKind::Tricks, (1..=game.tricks() as i32).collect(), vec![1]),
        Promise::Points(ladder) => {
            (PromiseKind::Points, ladder.bids().collect(), ladder.factors().collect())
        }
        Promise::Prediction => (PromiseKind::Prediction, Vec::new(), vec![1]),
    };
    Some(PromiseDescription { kind, bids, factors, hidden: game.parts.auction == Auction::Silent })
}

pub(super) fn rows(game: &Game) -> Vec<RowDescription> {
    let described = |(&Row { kind, factor }, row)| RowDescription {
        row,
        contract: kind.name(),
        name: kind.title(game.parts.deck),
        factor,
        trumps: kind.contracts().iter().collect(),
    };
    game.parts.rows.iter().zip(1..).map(described).collect()
}
