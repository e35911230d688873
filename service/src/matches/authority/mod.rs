//! Who may do what in a match. [`may`] is the one rule, and is pure: it is asked before every
//! write, and `/rights` tells a screen what it would answer. `docs/authority.md` has it in words.

mod facts;

use db::AccountId;
use db::grants::MatchRole;
pub use facts::{Actor, Facts, InClub, TIME_TO_CORRECT, has_refereed, is_refereed};
use facts::{is_played_out, judge_of};
use rules::ledger::{Command, Match, Office, RulingKind};
use rules::text;
use rules::text::Text;

use super::access::Right;
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Write the next round, or its steps.
    Score,
    /// Correct or strike this round.
    Alter(u32),
    EnterTotals,
    Abandon,
    Resume,
    /// Correct the players.
    Reseat,
    /// Correct the day.
    Redate,
    Delete,
    Confirm,
    /// Open a dispute, or give evidence.
    Dispute,
    Rule {
        dispute: u32,
        upholds: bool,
    },
    Review(u32),
    /// Appoint a referee, propose one, consent to one, or withdraw a proposal.
    Appoint,
    Dismiss,
    PutOut(AccountId),
    HandOver,
    /// Put someone out of the club, or take a role there, who is heard or could rule in this match.
    Unseat,
}

impl Action {
    pub fn of(command: &Command, state: &Match) -> Self {
        match *command {
            Command::Record(_) | Command::Step(_) | Command::Undo { .. } => Self::Score,
            Command::Correct { number, .. } | Command::Strike { number, .. } => Self::Alter(number),
            Command::Totals(_) => Self::EnterTotals,
            // A late "abandon" of a finished match voids nothing. Let it through, to be refused
            // with `match_finished`.
            Command::Abandon { may_be_late: true } if is_played_out(state) => Self::Score,
            Command::Abandon { .. } => Self::Abandon,
            Command::Resume => Self::Resume,
            Command::Amend(ref amendment) if amendment.played_at.is_some() => Self::Redate,
            Command::Amend(_) => Self::Reseat,
            Command::Confirm => Self::Confirm,
            Command::Dispute { .. }
            | Command::Testify { .. }
            | Command::WithdrawEvidence { .. } => Self::Dispute,
            Command::Rule { dispute, ref ruling } => {
                Self::Rule { dispute, upholds: ruling.decision == RulingKind::Uphold }
            }
            Command::Review { dispute, .. } => Self::Review(dispute),
            Command::Referee { .. } => Self::Appoint,
        }
    }
}

pub enum Denial {
    /// Someone else may.
    Forbidden(Text),
    /// Nobody may, as things stand.
    Conflict(&'static str, Text),
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Forbidden(why) => Self::forbidden(why),
            Denial::Conflict(code, why) => Self::conflict(code, why),
        }
    }
}

type Verdict = Result<(), Denial>;

fn only_if(holds: bool, why: Text) -> Verdict {
    if holds { Ok(()) } else { Err(Denial::Forbidden(why)) }
}

fn never_if(holds: bool, code: &'static str, why: Text) -> Verdict {
    if holds { Err(Denial::Conflict(code, why)) } else { Ok(()) }
}

pub fn may(facts: &Facts, action: Action) -> Verdict {
    let Facts { table, in_club, .. } = facts;
    let (state, is_in_a_club) = (&*table.state, table.row.club_id.is_some());
    let (is_official, has_counted) = (facts.is_official(), in_club.has_counted);
    only_if(facts.has(Right::Score), text!("match-right-lacking"))?;
    match action {
        Action::Score => {
            facts.is_not_final()?;
            never_if(in_club.is_walkover, "table_is_a_walkover", text!("walkover-stands"))
        }
        Action::Alter(number) => {
            may(facts, Action::Score)?;
            facts.reaches(number)
        }
        Action::EnterTotals => {
            may(facts, Action::Score)?;
            facts.owns_the_totals()?;
            // They take the place of an earlier sheet, or of the deal that is being played.
            facts.reaches(state.next_round())
        }
        Action::Abandon | Action::Resume => {
            may(facts, Action::Score)?;
            if is_played_out(state) || state.voided() {
                facts.answers_for_the_result()?;
            }
            only_if(is_official || !has_counted, text!("voiding-not-yours"))?;
            if state.totals_only() {
                may(facts, Action::EnterTotals)?;
            }
            if action == Action::Abandon { facts.ends_no_dispute() } else { Ok(()) }
        }
        Action::Reseat => {
            facts.answers_for_the_result()?;
            only_if(is_official || !has_counted, text!("amending-not-yours"))?;
            facts.is_not_final()
        }
        Action::Redate => {
            may(facts, Action::Reseat)?;
            only_if(is_official || !is_in_a_club, text!("amending-not-yours"))
        }
        Action::Delete => {
            only_if(facts.has(Right::Manage), text!("match-right-lacking"))?;
            never_if(is_in_a_club, "match_of_club", text!("delete-match-of-club"))?;
            facts.ends_no_dispute()?;
            facts.answers_for_the_result()
        }
        Action::Confirm => only_if(is_official, text!("confirming-not-yours")),
        Action::Dispute => Ok(()),
        Action::Rule { dispute, upholds } => {
            if facts.office().is_none() {
                facts.is_not_final()?;
                only_if(!facts.is_party() || !is_refereed(state), text!("ruling-not-a-partys"))?;
            }
            only_if(facts.office().is_some(), text!("ruling-not-yours"))?;
            // That there is no such dispute is for the rules to say.
            let Ok(dispute) = state.dispute(dispute) else { return Ok(()) };
            only_if(facts.hears(dispute), text!("ruling-not-yours"))?;
            if upholds { Ok(()) } else { facts.reaches(dispute.round) }
        }
        Action::Review(dispute) => {
            let judge = state.dispute(dispute).ok().and_then(judge_of);
            let is_lower = judge.is_none_or(|judge| judge.office < Office::Club);
            only_if(facts.office() == Some(Office::Club) && is_lower, text!("review-not-yours"))
        }
        Action::Appoint | Action::Dismiss => {
            // Whoever chooses the referee could choose themselves, so it takes someone who could rule.
            let chooses =
                facts.has(Right::Manage) && (table.row.club_owned || facts.has(Right::Rule));
            let has_a_say =
                action == Action::Appoint && facts.witnesses().contains(&facts.actor.account);
            only_if(chooses || has_a_say, text!("match-right-lacking"))?;
            facts.is_not_final()?;
            if table.referee().is_some() { may(facts, Action::Unseat) } else { Ok(()) }
        }
        Action::PutOut(member) => {
            only_if(facts.has(Right::Manage), text!("match-right-lacking"))?;
            match table.role_of(member) {
                None => Ok(()),
                Some(MatchRole::Owner) => never_if(true, "owner_stays", text!("match-owner-stays")),
                Some(MatchRole::Referee) => may(facts, Action::Dismiss),
                Some(MatchRole::Player | MatchRole::Onlooker) => {
                    may(facts, Action::Unseat)?;
                    only_if(!facts.is_party() || !facts.keeps_sight(member), text!("witness-stays"))
                }
            }
        }
        Action::HandOver => {
            only_if(facts.role() == Some(MatchRole::Owner), text!("handover-by-owner"))?;
            never_if(table.row.club_owned, "match_of_club", text!("handover-match-of-club"))?;
            never_if(state.disputed(), "match_disputed", text!("handover-in-dispute"))
        }
        Action::Unseat => {
            only_if(!facts.is_party() || !state.disputed(), text!("party-waits-for-ruling"))
        }
    }
}
