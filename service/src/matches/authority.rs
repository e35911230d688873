//! Who may do what in a match. [`may`] is the one rule, and is pure: it is asked before every
//! write, and `/rights` tells a screen what it would answer. `docs/authority.md` has it in words.

use std::sync::Arc;

use chrono::TimeDelta;
use db::AccountId;
use db::clubs::ClubRole;
use db::grants::MatchRole;
use rules::ledger::{Author, Command, Dispute, Judge, Match, Office, RulingKind, Status};
use rules::text;
use rules::text::Text;

use super::access::Right;
use crate::{Error, LoadedMatch};

/// For so long a club's result is its table's.
const TIME_TO_CORRECT: TimeDelta = TimeDelta::hours(1);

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
    /// Appoint a referee, propose one, or consent to one.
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
            // It voids nothing, and its sender is to hear that the match is over.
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

/// All that [`may`] goes by.
#[derive(Clone)]
pub struct Facts {
    pub table: Arc<LoadedMatch>,
    pub actor: Actor,
    pub in_club: InClub,
    /// Those who came in once the table was at odds. Known only after a referee has ruled.
    pub latecomers: Vec<AccountId>,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub account: AccountId,
    pub club_role: Option<ClubRole>,
    /// Has claimed a player of the club. Known only for those who rule there.
    pub has_claimed: bool,
}

/// How the match stands in its club. The default is a match outside any.
#[derive(Clone, Default)]
pub struct InClub {
    /// The name of the closed evening or season that holds it.
    pub closed_with: Option<String>,
    /// If the standings hold, or have held, its result: how long ago the table wrote that.
    pub age_of_result: Option<TimeDelta>,
    /// Who entered its final totals.
    pub totals_by: Option<AccountId>,
    pub is_walkover: bool,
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
    let (is_official, has_counted) = (facts.is_official(), in_club.age_of_result.is_some());
    only_if(facts.has(Right::Score), text!("match-right-lacking"))?;
    match action {
        Action::Score => {
            facts.is_not_final()?;
            never_if(in_club.is_walkover, "table_is_a_walkover", text!("walkover-stands"))
        }
        Action::Alter(number) => {
            may(facts, Action::Score)?;
            // A match that runs again takes new rounds, and its old ones stay the club's.
            only_if(
                !facts.result_is_old() || facts.is_above_the_table(),
                text!("result-is-the-clubs"),
            )?;
            facts.reaches(number)
        }
        Action::EnterTotals => {
            may(facts, Action::Score)?;
            only_if(is_official || facts.totals_are_own(), text!("totals-not-yours"))?;
            // A sheet is disputed as the round after its last.
            if state.totals_only() { facts.reaches(state.next_round()) } else { Ok(()) }
        }
        Action::Abandon | Action::Resume => {
            may(facts, Action::Score)?;
            if is_played_out(state) || state.voided() {
                facts.answers_for_the_result()?;
            }
            only_if(is_official || !has_counted, text!("voiding-not-yours"))?;
            may(facts, Action::EnterTotals)?;
            let is_alone = !is_in_a_club && table.grants.len() == 1;
            if action == Action::Abandon && !is_alone { may(facts, Action::Unseat) } else { Ok(()) }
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

impl Facts {
    pub fn role(&self) -> Option<MatchRole> {
        self.table.role_of(self.actor.account)
    }

    pub fn has(&self, right: Right) -> bool {
        self.role().is_some_and(|role| right.comes_with_match_role(role)) || self.has_in_club(right)
    }

    fn has_in_club(&self, right: Right) -> bool {
        self.actor.club_role.is_some_and(|role| right.comes_with_club_role(role))
    }

    /// A referee, secretary or owner of the club.
    fn is_official(&self) -> bool {
        self.has_in_club(Right::Score)
    }

    /// Plays in the match, or keeps its score. A club's referee who is known to be someone else
    /// may keep the score of others without becoming one of them.
    fn is_party(&self) -> bool {
        let players = || self.table.players.iter();
        let is_someone_else = self.has_in_club(Right::Rule)
            && (self.actor.has_claimed || players().all(|player| player.account_id.is_some()));
        let keeps_score = self.role() == Some(MatchRole::Player)
            || (self.role() == Some(MatchRole::Owner) && !self.table.row.club_owned);
        self.table.seats(self.actor.account) || (keeps_score && !is_someone_else)
    }

    /// An official, or the referee whom the club has given to one of its own tables.
    fn is_above_the_table(&self) -> bool {
        self.is_official() || (self.table.row.club_owned && self.role() == Some(MatchRole::Referee))
    }

    fn result_is_old(&self) -> bool {
        self.in_club.age_of_result.is_some_and(|age| age > TIME_TO_CORRECT)
    }

    /// Why its players can only dispute, if that is so.
    pub fn finality(&self) -> Option<Text> {
        let state = &self.table.state;
        match &self.in_club.closed_with {
            Some(name) => Some(text!("match-closed", name = name.as_str())),
            None if state.is_confirmed() => Some(text!("result-confirmed")),
            None => (self.result_is_old() && state.status() != Status::Playing)
                .then(|| text!("result-is-the-clubs")),
        }
    }

    fn is_not_final(&self) -> Verdict {
        let is_exempt = match self.in_club.closed_with {
            Some(_) => self.is_official(),
            None => self.is_above_the_table(),
        };
        self.finality().filter(|_| !is_exempt).map_or(Ok(()), |why| Err(Denial::Forbidden(why)))
    }

    /// In which this account rules. `None` for one who may not.
    pub fn office(&self) -> Option<Office> {
        let (table, account) = (&self.table, self.actor.account);
        let (is_party, rules_in_club) = (self.is_party(), self.has_in_club(Right::Rule));
        let is_barred = is_party && is_refereed(&table.state) && !has_refereed(table, account);
        let hosts = self.role() == Some(MatchRole::Owner)
            || (table.row.club_owned && self.has_in_club(Right::Manage));
        match table.referee() {
            _ if rules_in_club && !is_party => Some(Office::Club),
            _ if is_barred || self.is_not_final().is_err() => None,
            Some(referee) => (referee == account).then_some(Office::Referee),
            None if is_party && is_refereed(&table.state) => None,
            None => (hosts || rules_in_club).then_some(Office::Host),
        }
    }

    /// A dispute that a review has opened again is the club's.
    fn hears(&self, dispute: &Dispute) -> bool {
        self.office().is_some_and(|office| office == Office::Club || dispute.set_aside.is_empty())
    }

    /// Whether no dispute or ruling puts the round beyond this account. A referee's ruling is
    /// beyond the next referee too, since the loser could otherwise appoint a friend.
    fn reaches(&self, number: u32) -> Verdict {
        let (state, account) = (&self.table.state, self.actor.account.to_string());
        let yields = |judge: &Judge| match (judge.office, self.office()) {
            (Office::Referee, Some(Office::Referee)) => judge.account == account,
            (office, own) => Some(office) <= own,
        };
        if state.disputes_on(number).all(|one| self.hears(one) && judge_of(one).is_none_or(yields))
        {
            return Ok(());
        }
        let why = if state.ruled(number) { "round-ruled" } else { "round-disputed" };
        Err(Denial::Forbidden(text!(why, number = number)))
    }

    /// Voiding, deleting or reseating undoes all rounds at once, the contested ones too.
    fn answers_for_the_result(&self) -> Verdict {
        only_if(
            self.is_official() || self.role() == Some(MatchRole::Owner),
            text!("result-not-yours"),
        )?;
        self.table.state.disputes().try_for_each(|dispute| self.reaches(dispute.round))
    }

    /// In a club, a member changes no totals but their own, and puts none in the place of a result.
    fn totals_are_own(&self) -> bool {
        match self.in_club.totals_by {
            Some(author) => author == self.actor.account && !self.table.row.club_owned,
            None => self.in_club.age_of_result.is_none(),
        }
    }

    /// Once a referee has ruled: the scorers who were there, and who choose the next one together.
    pub fn witnesses(&self) -> Vec<AccountId> {
        let table = &self.table;
        let has_any = is_refereed(&table.state) && !table.row.club_owned;
        let scorers = table
            .grants
            .iter()
            .filter(|grant| has_any && matches!(grant.role, MatchRole::Player | MatchRole::Owner));
        scorers.map(|grant| grant.account_id).filter(|one| !self.latecomers.contains(one)).collect()
    }

    /// Whoever gave a referee's ruling, asked for it or was there.
    fn keeps_sight(&self, member: AccountId) -> bool {
        let (table, id) = (&self.table, Some(member.to_string()));
        let is_theirs =
            |dispute: &Dispute| dispute.author == id && referees_of(dispute).count() > 0;
        has_refereed(table, member)
            || self.witnesses().contains(&member)
            || table.state.disputes().any(is_theirs)
    }

    /// Whether this account's appointment of the candidate is only a proposal so far.
    pub fn needs_consent(&self, candidate: AccountId) -> bool {
        let (table, witnesses) = (&self.table, self.witnesses());
        let is_recalled = table.referee().is_none() && has_refereed(table, candidate);
        let proposal = table.state.proposal().filter(|it| it.referee == candidate.to_string());
        let proposer = proposal.and_then(|proposal| proposal.author.as_ref()?.parse().ok());
        let agrees = |one: &&AccountId| **one == self.actor.account || Some(**one) == proposer;
        self.is_party()
            && !is_recalled
            && witnesses.iter().filter(agrees).count() < witnesses.len().min(2)
    }

    /// No appointment lets a party rule once a referee has.
    pub fn is_barred(&self, candidate: AccountId) -> bool {
        let table = &self.table;
        let is_party = table.seats(candidate) || self.witnesses().contains(&candidate);
        is_party && is_refereed(&table.state) && !has_refereed(table, candidate)
    }

    /// What the rules need to know of this account.
    pub fn author(&self) -> Author {
        let contested = self.table.state.disputes().map(|dispute| dispute.round);
        Author {
            account: Some(self.actor.account.to_string()),
            office: self.office(),
            is_party: self.is_party(),
            locked_rounds: contested.filter(|number| self.reaches(*number).is_err()).collect(),
            needs_confirmation: false,
        }
    }
}

fn is_played_out(state: &Match) -> bool {
    state.status() == Status::Finished && !state.totals_only()
}

fn judge_of(dispute: &Dispute) -> Option<&Judge> {
    dispute.ruling.as_ref()?.judge.as_ref()
}

/// The appointed or club referees who have ruled on it, even if that was set aside.
fn referees_of(dispute: &Dispute) -> impl Iterator<Item = &Judge> {
    let rulings = dispute.ruling.iter().chain(&dispute.set_aside);
    rulings.filter_map(|ruling| ruling.judge.as_ref()).filter(|judge| judge.office > Office::Host)
}

pub fn is_refereed(state: &Match) -> bool {
    state.disputes().flat_map(referees_of).next().is_some()
}

/// Whether the account has ruled here as the appointed referee.
pub fn has_refereed(table: &LoadedMatch, account: AccountId) -> bool {
    let mut judges = table.state.disputes().flat_map(referees_of);
    judges.any(|judge| judge.office == Office::Referee && judge.account.parse() == Ok(account))
}
