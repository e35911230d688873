//! Ledgers from elsewhere. The fold trusts its events, so a stranger's are decided again: what is
//! kept is always something that the commands can produce.

use std::sync::Arc;

use super::step::Action;
use super::{
    Decision, Event, Evidence, FinalTotals, Match, NewDispute, Rejection, RulingKind, Step,
    StepRequest, limits,
};
use crate::text::Text;
use crate::{Round, ScoredRound, text};

/// Rulings, their effects, confirming and giving up stay possible in a full ledger.
const MOST_EVENTS: usize = limits::EVENTS + 2 * limits::DISPUTES + 4;
/// No event has more places for free text.
const MOST_TEXTS: usize = 5;
/// No round has more.
const MOST_LINES: usize = 100;

impl Match {
    /// The event that the command behind `claimed` gives here, with the claim's free text. Refuses
    /// a claim that no command gives, or whose score is another.
    pub fn reenact(&self, claimed: Event) -> Result<Event, Rejection> {
        let (mut event, today) = self.reenact_as_held(claimed)?;
        match (today, scored(&mut event)) {
            (Some(today), Some((held, _))) => Err(other_score(&held.score, &today)),
            _ => Ok(event),
        }
    }

    /// [`Self::reenact`] for an archive, which an earlier release may have written: a round keeps
    /// the score that it holds. Where today's rules give another, that comes with it.
    pub fn reenact_as_held(
        &self,
        mut claimed: Event,
    ) -> Result<(Event, Option<Vec<i32>>), Rejection> {
        limits::room(self.events, MOST_EVENTS, "ledger-limit-events")?;
        let texts = claimed.take_free_text();
        let texts = texts.iter().map(|text| limits::optional_reason(Some(text)));
        let texts =
            texts.map(|text| Ok(text?.unwrap_or_default())).collect::<Result<_, Rejection>>()?;
        // Erased text is empty, which a command would refuse or take for a repeat.
        let stand_in = format!("\u{fffc}{}", self.events);
        claimed.restore_free_text(vec![stand_in; MOST_TEXTS]);

        let mut event = self.decide_again(claimed.clone())?.ok_or_else(impossible)?;
        let mut today = None;
        if let (Some((held, false_claim)), Some((round, claim))) =
            (scored(&mut claimed), scored(&mut event))
            && settlement(held) != settlement(round)
        {
            if !self.could_have_given(held) {
                return Err(other_score(&held.score, &round.score));
            }
            let ScoredRound {
                outcome, score, lines, carried, winners, moments, wins_match, ..
            } = (**held).clone();
            today = Some(round.score.clone());
            *round = Arc::new(ScoredRound {
                outcome,
                score,
                lines,
                carried,
                winners,
                moments,
                wins_match,
                ..(**round).clone()
            });
            *claim = *false_claim;
        }
        event.take_free_text();
        event.restore_free_text(texts);
        Ok((event, today))
    }

    /// Whether the score has the shape and size of one, and lines that add up to it.
    fn could_have_given(&self, round: &ScoredRound) -> bool {
        let (sides, lines) = (self.game.sides(), &round.lines);
        let points = lines.iter().map(|line| &line.points).chain(round.moments.iter().flatten());
        let mut points = points.chain(&round.score).chain([&round.carried]);
        self.check_shape(round).is_ok()
            && lines.len().max(round.moments.len()).max(round.winners.len()) <= MOST_LINES
            && lines
                .iter()
                .map(|line| &line.side)
                .chain(&round.wins_match)
                .all(|side| *side < sides)
            && lines.iter().all(|line| matches!(line.text, Text::Message { .. }))
            && round.moments.iter().all(|moment| moment.len() == usize::from(sides))
            && points.all(|points| (-limits::TOTAL..=limits::TOTAL).contains(points))
    }

    fn decide_again(&self, claimed: Event) -> Result<Option<Event>, Rejection> {
        let only = |mut decision: Decision| decision.events.pop();
        Ok(match claimed {
            Event::MatchCreated(_) => None,
            Event::StepRecorded { number, dealer, step } => {
                only(self.take_step(request(number, dealer, &step).ok_or_else(impossible)?)?)
            }
            Event::StepsUndone { from, .. } => only(self.undo(from)?),
            Event::RoundRecorded { number, round, .. } if number == self.next_round() => {
                only(self.record(round.entered.clone())?)
            }
            Event::RoundRecorded { .. } => None,
            Event::RoundCorrected { number, round, reason, .. } => {
                self.correction(number, round.entered.clone(), reason)?
            }
            Event::RoundStruck { number, reason, .. } => self.striking(number, reason)?,
            Event::TotalsEntered { totals, unfinished: true, .. } => only(self.resume_at(totals)?),
            Event::TotalsEntered { totals, winner, mut all_tricks, reason, .. } => {
                all_tricks.resize(all_tricks.len().max(totals.len()), 0);
                only(self.enter_result(FinalTotals {
                    totals,
                    winner,
                    all_tricks: Some(all_tricks),
                    reason,
                    replaces_rounds: false,
                })?)
            }
            Event::MatchAbandoned => only(self.abandon(false)?),
            Event::MatchResumed => only(self.resume()?),
            Event::MatchAmended(amendment) => only(self.amend(amendment)?),
            Event::RefereeChanged { change, referee, author } => {
                only(self.change_referee(change, referee, author)?)
            }
            Event::ConfirmationAsked => Some(claimed),
            Event::ResultConfirmed => only(self.confirm()?),
            Event::DisputeOpened { number, reason, evidence, author, .. } => {
                let evidence = evidence.map(|round| *round);
                only(self.open_dispute_as(
                    number,
                    author.as_deref(),
                    NewDispute { reason, evidence },
                )?)
            }
            Event::EvidenceAdded { dispute, evidence, reason, author, replaces, .. } => {
                let piece = Evidence { evidence: *evidence, reason };
                only(self.testify(dispute, author.as_deref(), piece, replaces)?)
            }
            Event::EvidenceWithdrawn { dispute, author, .. } => {
                only(self.withdraw_evidence(dispute, &author)?)
            }
            Event::RulingSetAside { dispute, reason } => {
                self.review(dispute, &reason)?.events.into_iter().next()
            }
            Event::DisputeRuled { dispute, .. } => {
                self.dispute(dispute)?.is_open().then_some(claimed)
            }
            Event::PenaltyGiven { dispute, side, points, .. } => {
                let dispute = self.dispute(dispute)?;
                let ruling = dispute.ruling.as_ref().map(|ruling| ruling.decision);
                let is_due = match self.charged_by(dispute.id) {
                    None => ruling == Some(RulingKind::Penalty),
                    Some((charged, taken)) => {
                        ruling.is_none() && (side, points) == (charged, -taken)
                    }
                };
                is_due.then(|| self.penalty(dispute, side, points)).transpose()?
            }
        })
    }
}

fn impossible() -> Rejection {
    Rejection::invalid("", text!("ledger-impossible-event"))
}

fn other_score(claimed: &[i32], scored: &[i32]) -> Rejection {
    let [claimed, scored] = [claimed, scored]
        .map(|score| score.iter().take(4).map(i32::to_string).collect::<Vec<_>>().join(" : "));
    Rejection::invalid(
        "/round/score",
        text!("ledger-other-score", claimed = claimed, scored = scored),
    )
}

/// With its `false_claim`.
fn scored(event: &mut Event) -> Option<(&mut Arc<ScoredRound>, &mut bool)> {
    match event {
        Event::RoundRecorded { round, false_claim, .. }
        | Event::RoundCorrected { round, false_claim, .. } => Some((round, false_claim)),
        _ => None,
    }
}

/// All of a round that totals and winner follow from.
fn settlement(round: &ScoredRound) -> impl PartialEq {
    (&round.score, round.carried, &round.winners, &round.moments, round.wins_match)
}

fn request(number: u32, dealer: u8, step: &Step) -> Option<StepRequest> {
    let action = match (step.bid, step.meld.clone(), step.bela, step.play) {
        (Some(bid), None, None, None) => Action::Bid(bid),
        (None, Some(meld), None, None) => Action::Meld(meld),
        (None, None, Some(seat), None) => {
            Action::Bela(crate::Meld { seat, ..crate::Meld::default() })
        }
        (None, None, None, Some(play)) => {
            Action::Play { seat: Some(play.seat), card: play.card, bela: play.bela }
        }
        _ => return None,
    };
    let given = step.given.as_deref().cloned().unwrap_or_default();
    let (number, dealer, upcard) = (Some(number), Some(dealer), given.upcard);
    let contract = Round::default().or_contract_of(&Round { predictions: None, ..given });
    let round = Round { number, dealer, upcard, ..contract };
    Some(StepRequest { step: Some(step.step), action, round })
}
