//! What one account is to one match: party or official, in which office, and within whose reach.

use std::sync::Arc;

use chrono::TimeDelta;
use db::AccountId;
use db::clubs::ClubRole;
use db::grants::MatchRole;
use rules::ledger::{Author, Dispute, Judge, Match, Office, Status};
use rules::text;
use rules::text::Text;

use super::{Action, Denial, Verdict, may, only_if};
use crate::LoadedMatch;
use crate::matches::Right;

/// How long the players may correct a club's result themselves.
pub const TIME_TO_CORRECT: TimeDelta = TimeDelta::hours(1);

/// All that [`may`] goes by.
#[derive(Clone)]
pub struct Facts {
    pub table: Arc<LoadedMatch>,
    pub actor: Actor,
    pub in_club: InClub,
    /// Those who joined after a dispute had begun. Loaded only once a referee has ruled.
    pub latecomers: Vec<AccountId>,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub account: AccountId,
    pub club_role: Option<ClubRole>,
    /// Has a confirmed claim to a player of the club. Known only for those who rule there.
    pub has_claimed: bool,
    /// Kept its score, and has left it. Known only for the same.
    pub has_left: bool,
}

/// How the match stands in its club. The default is a match outside any.
#[derive(Clone, Default)]
pub struct InClub {
    /// The name of the closed evening or season that holds it.
    pub closed_with: Option<String>,
    /// The standings hold, or have held, a result of it.
    pub has_counted: bool,
    /// How long ago the table wrote a result that has counted, or gave up at a tournament.
    pub age_of_result: Option<TimeDelta>,
    /// So many rounds were the club's already when the match went on again.
    pub old_rounds: u32,
    /// Who entered its final totals.
    pub totals_by: Option<AccountId>,
    pub is_walkover: bool,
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
    pub(super) fn is_official(&self) -> bool {
        self.has_in_club(Right::Score)
    }

    /// Plays in the match, or keeps its score. A club's referee who is known to be someone else
    /// may keep the score of others without becoming one of them.
    pub(super) fn is_party(&self) -> bool {
        let players = || self.table.players.iter();
        let is_someone_else = self.has_in_club(Right::Rule)
            && (self.actor.has_claimed || players().all(|player| player.account_id.is_some()));
        let keeps_score = self.role() == Some(MatchRole::Player)
            || self.actor.has_left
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

    pub(super) fn is_not_final(&self) -> Verdict {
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
    pub(super) fn hears(&self, dispute: &Dispute) -> bool {
        self.office().is_some_and(|office| office == Office::Club || dispute.set_aside.is_empty())
    }

    /// Whether this account may change the round, by its own hand or by a ruling. A paper sheet
    /// counts as the round after its last.
    pub(super) fn reaches(&self, number: u32) -> Verdict {
        let (state, account) = (&self.table.state, self.actor.account.to_string());
        // A match that runs again takes new rounds, and its old ones stay the club's.
        let is_old = (1..=self.in_club.old_rounds).contains(&number)
            || (self.result_is_old() && number < state.next_round());
        only_if(!is_old || self.is_above_the_table(), text!("result-is-the-clubs"))?;
        let is_the_sheet = state.totals_only() && number == state.next_round();
        if is_the_sheet && self.office() != Some(Office::Referee) {
            self.owns_the_totals()?;
        }
        // A referee's ruling is beyond the next one too, or the loser could appoint a friend.
        let yields = |judge: &Judge| match (judge.office, self.office()) {
            (Office::Referee, Some(Office::Referee)) => judge.account == account,
            (office, own) => Some(office) <= own,
        };
        if state.disputes_on(number).all(|one| self.hears(one) && judge_of(one).is_none_or(yields))
        {
            return Ok(());
        }
        Err(Denial::Forbidden(match state.ruled(number) {
            _ if is_the_sheet => text!("sheet-contested"),
            true => text!("round-ruled", number = number),
            false => text!("round-disputed", number = number),
        }))
    }

    /// Voiding, deleting or reseating undoes all rounds at once, the contested ones too.
    pub(super) fn answers_for_the_result(&self) -> Verdict {
        only_if(
            self.is_official() || self.role() == Some(MatchRole::Owner),
            text!("result-not-yours"),
        )?;
        self.table.state.disputes().try_for_each(|dispute| self.reaches(dispute.round))
    }

    /// With only one phone, there is nobody else to hear.
    pub(super) fn ends_no_dispute(&self) -> Verdict {
        let is_alone = self.table.row.club_id.is_none() && self.table.grants.len() == 1;
        if is_alone { Ok(()) } else { may(self, Action::Unseat) }
    }

    /// In a club, a member changes no totals but their own, and puts none in the place of a result.
    pub(super) fn owns_the_totals(&self) -> Verdict {
        let are_own = match self.in_club.totals_by {
            Some(author) => author == self.actor.account && !self.table.row.club_owned,
            None => !self.in_club.has_counted,
        };
        only_if(are_own || self.is_official(), text!("totals-not-yours"))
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
    pub(super) fn keeps_sight(&self, member: AccountId) -> bool {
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

pub(super) fn is_played_out(state: &Match) -> bool {
    state.status() == Status::Finished && !state.totals_only()
}

pub(super) fn judge_of(dispute: &Dispute) -> Option<&Judge> {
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
