//! Looks for one way in which a deal can have gone, given all that is known of it.
//!
//! A [`Board`] holds what is still possible for every card of every trick. Each rule narrows it,
//! and none ever removes a true possibility. Where they come to rest the search guesses, narrows
//! again, and takes back a guess that leads nowhere. So [`Found::Nothing`] is a proof.

mod board;
mod draws;
mod duty_tables;
mod facts;
mod guess;
mod matching;
mod memories;
mod piles;
mod trick;

use std::cell::Cell;

pub(super) use board::{Board, Seats};
pub(super) use duty_tables::{Bound, DutyTables};
pub(super) use facts::Facts;
pub(super) use guess::Guess;

use board::MOST_TRICKS;
use guess::Guesser;

/// The steps that a request has left. A step is about the work of trying one way to play a trick.
pub(crate) struct Effort(Cell<usize>);

impl Effort {
    pub fn full() -> Self {
        Self(Cell::new(300_000))
    }

    /// For a step of live play, which is judged while other tables wait.
    pub fn brief() -> Self {
        Self(Cell::new(5_000))
    }

    /// Lends so many hundredths of what is left, and takes back what the work did not use.
    pub fn lend<T>(&self, percent: usize, work: impl FnOnce(&Self) -> T) -> T {
        let lent = self.0.get() * percent / 100;
        let part = Self(Cell::new(lent));
        let done = work(&part);
        self.spend(lent - part.0.get());
        done
    }

    fn spend(&self, steps: usize) {
        self.0.set(self.0.get().saturating_sub(steps));
    }

    /// Too little is left to lend.
    pub fn is_nearly_spent(&self) -> bool {
        self.0.get() < 3_000
    }

    fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

pub(super) enum Found {
    /// A board on which every trick that the evidence touches is settled.
    Reading(Box<Board>),
    Nothing,
    GaveUp,
}

impl Found {
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn reading(self) -> Option<Box<Board>> {
        if let Self::Reading(board) = self { Some(board) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub facts: &'a Facts<'a>,
    pub duties: &'a DutyTables,
    pub bound: Bound,
}

impl Search<'_> {
    pub fn run(&self, effort: &Effort) -> Found {
        self.run_from(self.facts.board, effort)
    }

    /// A bad early guess can cost any number of steps, so the search starts afresh ever more rarely.
    pub fn run_from(&self, mut board: Board, effort: &Effort) -> Found {
        if effort.is_spent() {
            return Found::GaveUp;
        }
        let mut guesser = Guesser::new(self.facts);
        // The board may have been narrowed under other duties.
        board.narrowed_at = ByTrick::default();
        if self.narrow(&mut board, effort).is_err() {
            return Found::Nothing;
        }
        loop {
            guesser.start_afresh();
            match self.descend(&mut board, &mut guesser, effort) {
                Found::GaveUp if !effort.is_spent() => {}
                found => return found,
            }
        }
    }

    /// What follows from the facts without a guess.
    pub fn narrowed(&self, effort: &Effort) -> Option<Board> {
        let mut board = self.facts.board;
        self.narrow(&mut board, effort).ok().map(|()| board)
    }

    /// The board with those of the guesses made that no reading is without.
    pub fn agreed(&self, mut guesses: Vec<Guess>, effort: &Effort) -> Option<Board> {
        let mut board = self.narrowed(effort)?;
        while let Some(guess) = guesses.pop() {
            if guess.holds_on(&board) {
                continue;
            }
            let mut otherwise = board;
            guess.rule_out(&mut otherwise);
            match effort.lend(30, |effort| self.run_from(otherwise, effort)) {
                Found::Nothing => {
                    guess.make(&mut board);
                    self.narrow(&mut board, effort).ok()?;
                }
                Found::Reading(other) => guesses.retain(|guess| guess.holds_on(&other)),
                Found::GaveUp => {}
            }
        }
        Some(board)
    }

    /// Leaves on the board what it has ruled out for certain.
    fn descend(&self, board: &mut Board, guesser: &mut Guesser, effort: &Effort) -> Found {
        loop {
            let Some(guess) = guesser.next(self.facts, board) else {
                return Found::Reading(Box::new(*board));
            };
            if effort.is_spent() || guesser.has_had_enough() {
                return Found::GaveUp;
            }
            let mut tried = *board;
            guess.make(&mut tried);
            match self.narrow(&mut tried, effort) {
                Ok(()) => match self.descend(&mut tried, guesser, effort) {
                    Found::Nothing => {}
                    found => return found,
                },
                Err(clash) => guesser.learn(self.facts, guess, clash),
            }
            guess.rule_out(board);
            if let Err(clash) = self.narrow(board, effort) {
                guesser.learn(self.facts, guess, clash);
                return Found::Nothing;
            }
        }
    }

    /// Applies every rule until none has anything to add.
    fn narrow(&self, board: &mut Board, effort: &Effort) -> Result<(), Clash> {
        let facts = self.facts;
        loop {
            let before = board.size();
            effort.spend(facts.steps_of_a_pass());
            memories::narrow(facts, board)?;
            draws::narrow(facts, board)?;
            piles::narrow(facts, board)?;
            matching::narrow(facts, board)?;
            trick::narrow_all(self, board, effort)?;
            if board.size() == before {
                return Ok(());
            }
        }
    }
}

/// Where nothing was left possible.
#[derive(Clone, Copy, Debug)]
enum Clash {
    Trick(usize),
    Memory(usize),
    Elsewhere,
}

type ByTrick<T> = [T; MOST_TRICKS];
