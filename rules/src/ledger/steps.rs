//! Taking the steps of a round one at a time, and taking them back.

use std::sync::Arc;

use super::overlay::{fits, one_meld, overlay};
use super::state::index;
use super::step::{Action, contradiction, round_of};
use super::{Decision, Event, Match, Play, Rejection, Step, StepRequest, limits};
use crate::text::Text;
use crate::{Card, Meld, Phase, Refusal, Round, Seat, Turn, text};

impl Match {
    /// Adds a bid, meld or play to the round in progress, or recognises one that is sent again.
    /// A card that proves an earlier fault is kept: [`Self::current`] then has the findings.
    pub fn take_step(&self, sent: impl Into<StepRequest>) -> Result<Decision, Rejection> {
        let sent = sent.into();
        let number = sent.round.number.unwrap_or(self.next_round());
        if sent.step == Some(0) {
            return Err(Rejection::invalid("/step", text!("ledger-counts-from-one")));
        }
        if number != self.next_round() {
            return repeat(number, &self.earlier_row(number)?.steps, &sent)
                .ok_or_else(|| conflict(text!("ledger-step-too-late", number = number)));
        }
        let next = self.steps().last().map_or(1, |last| last.step + 1);
        let step = sent.step.unwrap_or(next);
        if step < next {
            return repeat(number, self.steps(), &sent)
                .ok_or_else(|| conflict(text!("ledger-step-conflict", step = step)));
        }
        self.room_for_a_round()?;
        if step > next {
            let text = text!("ledger-step-gap", step = step, next = next);
            return Err(Rejection::conflict("round_gap", text));
        }
        limits::room(self.steps().len(), limits::STEPS_PER_ROUND, "ledger-limit-steps")?;
        let settled = self.draft.as_ref().map(|draft| draft.dealer);
        let dealer = settled.or(sent.round.dealer).unwrap_or(self.next_dealer());
        let accepted = Arc::new(self.accepted(step, dealer, sent)?);
        let steps = [self.steps(), std::slice::from_ref(&accepted)].concat();
        self.game_now()
            .turn(&round_of(&self.game, dealer, &steps))
            .map_err(pointing_at_the_step)?;
        let event = Event::StepRecorded { number, dealer, step: accepted };
        Ok(Decision::on_step(number, step, vec![event]))
    }

    /// Takes back a step of the round in progress, and those after it.
    pub fn undo(&self, step: u32) -> Result<Decision, Rejection> {
        let number = self.next_round();
        if self.just_undone == Some(step) {
            return Ok(Decision::on_step(number, step, Vec::new()));
        }
        if index(step).is_none_or(|index| index >= self.steps().len()) {
            return Err(Rejection::NotFound(text!("ledger-no-step", step = step)));
        }
        self.room_for_a_round()?;
        Ok(Decision::on_step(number, step, vec![Event::StepsUndone { number, from: step }]))
    }

    /// Whose turn it is and what is allowed, also before the first step of a round.
    pub fn turn(&self) -> Result<Turn, Rejection> {
        self.still_playing()?;
        let dealer = self.draft.as_ref().map_or(self.next_dealer(), |draft| draft.dealer);
        Ok(self.game_now().turn(&round_of(&self.game, dealer, self.steps()))?)
    }

    /// Checks what the round as a whole cannot show: that this is the moment for the step.
    fn accepted(&self, step: u32, dealer: Seat, sent: StepRequest) -> Result<Step, Rejection> {
        let so_far = overlay(&self.game, &round_of(&self.game, dealer, self.steps()), &sent.round);
        if let Some(field) = so_far.clashes.first() {
            return Err(contradiction(field).into());
        }
        let given = Round { number: None, dealer: None, ..sent.round };
        let given = (given != Round::default()).then(|| Box::new(given));
        let blank = Step { step, bid: None, meld: None, bela: None, play: None, given };
        Ok(match sent.action {
            Action::Bid(bid)
                if so_far.round.tricks.is_some()
                    && !self.game_now().turn(&so_far.round)?.calls.contains(&bid) =>
            {
                return Err(out_of_turn("/call", text!("ledger-bid-too-late")));
            }
            Action::Bid(bid) => Step { bid: Some(bid), ..blank },
            Action::Meld(_) if !self.game_now().turn(&so_far.round)?.melds_allowed => {
                return Err(out_of_turn("", text!("ledger-meld-not-now")));
            }
            Action::Meld(meld) => Step { meld: Some(meld), ..blank },
            Action::Bela(meld) if meld != (Meld { seat: meld.seat, ..Meld::default() }) => {
                return Err(Rejection::invalid("/bela", text!("ledger-bela-alone")));
            }
            Action::Bela(Meld { seat, .. }) => {
                self.check_seat(seat)?;
                if so_far.round.bela.is_some_and(|holder| holder != seat) {
                    return Err(contradiction("bela").into());
                }
                Step { bela: Some(seat), ..blank }
            }
            Action::Play { seat, card, bela } => {
                Step { play: Some(self.play(&so_far.round, seat, card, bela)?), ..blank }
            }
        })
    }

    fn play(
        &self,
        so_far: &Round,
        seat: Option<Seat>,
        card: Card,
        bela: bool,
    ) -> Result<Play, Rejection> {
        seat.map(|seat| self.check_seat(seat)).transpose()?;
        let turn = self.game_now().turn(so_far)?;
        let seat = match (turn.phase, seat, turn.seat) {
            (Phase::Bidding, ..) => Err(out_of_turn("/card", text!("ledger-play-too-early"))),
            (Phase::Played | Phase::Passed, ..) => {
                Err(out_of_turn("/card", text!("ledger-play-too-late")))
            }
            (_, Some(seat), Some(due)) if seat != due => {
                Err(out_of_turn("/seat", text!("ledger-play-out-of-turn", seat = seat, due = due)))
            }
            (_, seat, due) => {
                seat.or(due).ok_or_else(|| Rejection::invalid("/seat", text!("ledger-who-opens")))
            }
        }?;
        let only_one = turn.trump.is_none_or(|trump| trump.belas() < 2);
        if bela && only_one && so_far.bela.is_some_and(|holder| holder != seat) {
            return Err(contradiction("bela").into());
        }
        Ok(Play { seat, card, bela })
    }
}

/// The repeat of a step that was taken, if `sent` is one.
fn repeat(number: u32, taken: &[Arc<Step>], sent: &StepRequest) -> Option<Decision> {
    let same = |step: &Step| match (&sent.action, &step.meld, step.play) {
        (Action::Bid(bid), ..) => step.bid == Some(*bid),
        (Action::Meld(meld), Some(known), _) => one_meld(known, meld),
        (Action::Bela(meld), ..) => step.bela == Some(meld.seat),
        (&Action::Play { seat, card, bela }, _, Some(known)) => {
            known == Play { seat: seat.unwrap_or(known.seat), card, bela }
        }
        _ => false,
    };
    let agrees = |step: &Step| {
        let (Some(given), again) = (&step.given, &sent.round) else { return true };
        fits(given.upcard, again.upcard)
            && fits(given.declarer, again.declarer)
            && fits(given.trump, again.trump)
            && fits(given.tricks_bid, again.tricks_bid)
            && fits(given.points_bid, again.points_bid)
            && fits(given.doubled, again.doubled)
            && fits(given.row, again.row)
    };
    let step = taken.get(index(sent.step?)?).filter(|step| same(step) && agrees(step))?;
    Some(Decision::on_step(number, step.step, Vec::new()))
}

fn conflict(text: Text) -> Rejection {
    Rejection::conflict("round_conflict", text)
}

fn out_of_turn(pointer: &str, text: Text) -> Rejection {
    Refusal::new("out_of_turn", pointer, text).into()
}

/// The rules point into the whole round, of which the request held only the last step.
fn pointing_at_the_step(mut refusal: Refusal) -> Refusal {
    for fault in &mut refusal.faults {
        let mut parts = fault.pointer.splitn(4, '/').skip(1);
        match (parts.next(), parts.nth(1)) {
            (Some("tricks"), _) => fault.pointer = "/card".to_owned(),
            (Some("bids" | "melds"), field) => {
                fault.pointer = field.map(|field| format!("/{field}")).unwrap_or_default();
            }
            _ => {}
        }
    }
    refusal
}
