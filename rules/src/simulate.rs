use crate::{Game, Round, Seat};

pub fn deal(_game: &Game, _dealer: Seat, _rng: &mut impl rand::Rng) -> Round {
    Round::default()
}
