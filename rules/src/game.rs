//! Signatures only: the games follow.

use crate::*;

/// When a match ends. Exactly one of the two is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub target: Option<i32>,
    pub rounds: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Game(());

fn not_yet<T>() -> Result<T, Refusal> {
    Err(Refusal::new("unknown_game", "/game", text!("unknown-game")))
}

impl Game {
    pub fn new(_id: &str, _seats: Option<u8>, _options: &Options) -> Result<Self, Refusal> {
        not_yet()
    }
    pub fn id(&self) -> &'static str {
        ""
    }
    pub fn options(&self) -> Options {
        Options::default()
    }
    pub fn seats(&self) -> u8 {
        2
    }
    pub fn sides(&self) -> u8 {
        2
    }
    pub fn side_of(&self, seat: Seat) -> Side {
        seat % self.sides()
    }
    pub fn finish(&self) -> Finish {
        Finish { target: Some(500), rounds: None }
    }
    pub fn score(&self, _round: &Round) -> Result<ScoredRound, Refusal> {
        not_yet()
    }
    pub fn referee(
        &self,
        _round: &Round,
        _claimed_score: Option<&[i32]>,
    ) -> Result<Report, Refusal> {
        not_yet()
    }
    pub fn turn(&self, _round: &Round) -> Result<Turn, Refusal> {
        not_yet()
    }
}
