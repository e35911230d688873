//! Reading a match.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::state::Row;
use super::tally::{End, Race, Tally};
use super::{BoardRow, Dispute, Match, Penalty, Setup, Step, Stroke, step};
use crate::text::{Localize, Wording};
use crate::{Game, Line, Note, Options, Round, ScoredRound, Seat, Side, Turn, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchStatus)]
pub enum Status {
    Playing,
    /// Won, or drawn after a fixed number of rounds.
    Finished,
    Abandoned,
}

impl Status {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Abandoned => "abandoned",
        }
    }
}

/// All of a match that follows from its ledger.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = MatchScore)]
pub struct View {
    #[schema(example = "klaberjass")]
    game: String,
    /// Complete, and frozen when the match was created.
    options: Options,
    status: Status,
    /// By side.
    #[schema(example = json!([122, 60]))]
    totals: Vec<i32>,
    /// A side; `null` while the match goes on, and after a draw.
    winner: Option<u8>,
    /// By side, from 1: the winner first, and the others by their totals so far. Level sides share one.
    #[schema(value_type = Vec<u32>, example = json!([1, 2]))]
    places: Vec<u8>,
    /// Coiffeur: what each side has written in each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<BoardRow>>,
    /// By side, where the match keeps strokes.
    #[serde(skip_serializing_if = "Option::is_none")]
    strokes: Option<Vec<i32>>,
    first_dealer: u8,
    next_dealer: u8,
    next_round: u32,
    /// Whether a dispute waits for its ruling.
    disputed: bool,
    disputes: Vec<Dispute>,
    /// Points that rulings have charged to the totals.
    penalties: Vec<Penalty>,
    /// Points of a tied round that wait for the next round's winner.
    carried: i32,
    /// Only the final totals are known, and no rounds.
    totals_only: bool,
    /// A score or the end has been altered since it was written down. The ledger says how.
    changed: bool,
    /// The club counts this result only once a secretary, referee or owner has confirmed it.
    awaits_confirmation: bool,
    /// The account that a scorer has proposed as referee, until another consents.
    #[serde(skip_serializing_if = "Option::is_none")]
    proposed_referee: Option<String>,
    /// The round in progress.
    current: Option<CurrentRound>,
    /// Left out where the match comes beside one of its rounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<Vec<MatchRound>>,
}

/// A round in its match. Its `score` and `lines` include the carried points that it collects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MatchRound {
    /// Counts from 1, and never shifts.
    #[schema(example = 3)]
    pub number: u32,
    #[serde(flatten)]
    pub round: ScoredRound,
    pub struck: bool,
    /// False for a struck round, for one that lies after the end of the match, for one whose row of
    /// the board an earlier round now fills (note `row_clash`), and in a voided match.
    pub counted: bool,
    /// A correction has replaced the round as first entered.
    pub corrected: bool,
    /// A dispute on the round waits for a ruling.
    pub disputed: bool,
    /// By side, after this round.
    #[schema(example = json!([254, 232]))]
    pub totals: Vec<i32>,
    /// Where the match keeps strokes: those that this round earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub strokes: Vec<Stroke>,
    /// Points that rulings charged to `totals` at this round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub penalties: Vec<Penalty>,
    /// Where the round was entered step by step, and not corrected since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

/// The round in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CurrentRound {
    pub number: u32,
    pub dealer: u8,
    pub steps: Vec<Step>,
    /// By side: the match's totals with what this round has already earned. That is the melds and
    /// Bela that stand so far, and the tricks in a game in which a side keeps them.
    #[schema(example = json!([304, 232]))]
    #[serde(default)]
    pub totals: Vec<i32>,
    /// The steps as one round.
    pub entered: Round,
    /// Whose turn it is and what is allowed. Absent if a later release no longer accepts the steps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
}

impl Localize for View {
    fn localize(&mut self, wording: Wording) {
        self.disputes.localize(wording);
        self.current.localize(wording);
        self.rounds.localize(wording);
    }
}

impl Localize for MatchRound {
    fn localize(&mut self, wording: Wording) {
        self.round.localize(wording);
        self.strokes.localize(wording);
    }
}

impl Localize for CurrentRound {
    fn localize(&mut self, wording: Wording) {
        self.turn.localize(wording);
    }
}

impl Match {
    pub fn view(&self, with_rounds: bool) -> View {
        View {
            game: self.setup.game.clone(),
            options: self.setup.options.clone(),
            status: self.status(),
            totals: self.totals().to_vec(),
            winner: self.winner(),
            places: self.places(),
            board: self.board(),
            strokes: self.strokes(),
            first_dealer: self.setup.first_dealer,
            next_dealer: self.next_dealer(),
            next_round: self.next_round(),
            disputed: self.disputed(),
            disputes: self.disputes().cloned().collect(),
            penalties: self.penalties(),
            carried: self.carried(),
            totals_only: self.totals_only,
            changed: self.changed,
            awaits_confirmation: self.awaits_confirmation(),
            proposed_referee: self.proposal().map(|proposal| proposal.referee.clone()),
            current: self.current(),
            rounds: with_rounds.then(|| self.rounds().collect()),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many events have been folded.
    pub fn events(&self) -> usize {
        self.events
    }

    /// By side.
    pub fn totals(&self) -> &[i32] {
        &self.tally.totals
    }

    pub fn winner(&self) -> Option<Side> {
        match self.tally.end {
            Some(End::Won(side)) => Some(side),
            Some(End::Drawn) | None => None,
        }
    }

    /// By side, from 1: the winner first, and the others by their totals so far.
    pub fn places(&self) -> Vec<u8> {
        self.game.direction().places(self.totals(), self.winner())
    }

    pub fn status(&self) -> Status {
        match self.tally.end {
            Some(_) => Status::Finished,
            None if self.abandoned => Status::Abandoned,
            None => Status::Playing,
        }
    }

    /// Usually the seat after the dealer of the last round that counts.
    pub fn next_dealer(&self) -> Seat {
        self.tally.dealer
    }

    pub fn next_round(&self) -> u32 {
        u32::try_from(self.rows.len() + 1).unwrap_or(u32::MAX)
    }

    /// Points of tied rounds that wait for the next round's winner.
    pub fn carried(&self) -> i32 {
        self.tally.carried
    }

    /// Whether the result was entered as totals, without rounds.
    pub fn totals_only(&self) -> bool {
        self.totals_only
    }

    /// Whether it was abandoned after its rounds had decided it.
    pub fn voided(&self) -> bool {
        self.voided
    }

    /// Whether any event has [altered](super::Event::alters) what was written down.
    pub fn changed(&self) -> bool {
        self.changed
    }

    /// The place, from 1, of the last [remarkable](super::Event::is_remarkable) event; 0 if none.
    pub fn last_remarkable(&self) -> usize {
        self.last_remarkable
    }

    /// Every round, struck and uncounted ones too.
    pub fn rounds(&self) -> impl Iterator<Item = MatchRound> {
        self.rows.iter().zip(1..).map(|(row, number)| self.shown(row, number))
    }

    /// The rounds that count, as they are stored.
    pub fn counted_rounds(&self) -> impl Iterator<Item = &ScoredRound> {
        self.rows.iter().filter(|row| !self.voided && row.before.counts(row)).map(|row| &*row.round)
    }

    pub fn round(&self, number: u32) -> Option<MatchRound> {
        self.row(number).ok().map(|row| self.shown(row, number))
    }

    /// The round in progress, from its first step on.
    pub fn current(&self) -> Option<CurrentRound> {
        let draft = self.draft.as_ref().filter(|_| self.status() == Status::Playing)?;
        let entered = step::round_of(&self.game, draft.dealer, &draft.steps);
        let earned = self.totals().iter().zip(self.game_now().earned(&entered));
        Some(CurrentRound {
            totals: earned.map(|(total, more)| total.saturating_add(more)).collect(),
            number: self.next_round(),
            dealer: draft.dealer,
            steps: draft.steps.iter().map(|step| Step::clone(step)).collect(),
            turn: self.game_now().turn(&entered).ok(),
            entered,
        })
    }

    fn shown(&self, row: &Row, number: u32) -> MatchRound {
        let mut tally = row.before.clone();
        tally.charge(&self.penalties, number);
        let counted = !self.voided && tally.counts(row);
        let mut round = ScoredRound::clone(&row.round);
        if counted {
            for (side, points) in tally.collected(&row.round) {
                let text = text!("ledger-line-carried", points = points);
                let (kind, rule) = ("carried".into(), "carried".into());
                round.lines.push(Line { side, kind, points, rule, text });
                round.score[usize::from(side)] += points;
            }
            round.notes.extend(self.dealer_note(row, number));
            round.notes.extend(self.going_out_note(&tally, row));
        }
        round.notes.extend(self.clash_note(row));
        let strokes = tally.add(&self.game, row);
        let corrected = !row.earlier.is_empty();
        let steps = row.steps.iter().filter(|_| !corrected);
        MatchRound {
            number,
            round,
            struck: row.struck,
            counted,
            corrected,
            disputed: self.disputes().any(|dispute| dispute.round == number && dispute.is_open()),
            totals: tally.totals,
            strokes,
            penalties: self.penalties().into_iter().filter(|one| one.round == number).collect(),
            steps: steps.map(|step| Step::clone(step)).collect(),
        }
    }

    fn going_out_note(&self, before: &Tally, row: &Row) -> Option<Note> {
        let claimant = row.round.went_out.map(|seat| self.game.side_of(seat));
        let (code, text) = match (before.race(&self.game, &row.round), claimant) {
            (Race::First(side), _) => ("went_out", text!("ledger-went-out", side = side)),
            (Race::TooClose, _) => ("went_out_unknown", text!("ledger-went-out-unknown")),
            (Race::Nobody, Some(side)) if row.false_claim => {
                ("false_claim", text!("ledger-false-claim", side = side))
            }
            (Race::Nobody, Some(side)) => {
                ("went_out_undone", text!("ledger-went-out-undone", side = side))
            }
            (Race::Nobody, None) => return None,
        };
        Some(Note::new(code, text))
    }
}
