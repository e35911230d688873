//! Who decides in a match: who sits at its table, who rules, and whose rulings stand above whose.

use db::clubs::ClubRole;
use db::grants::MatchRole;
use db::{AccountId, Connection};
use rules::ledger::{Dispute, Office};
use rules::text;
use rules::text::Text;

use super::access::Right;
use super::people::{Person, person};
use crate::{Error, LoadedMatch, Result};

/// What one account is to one match.
#[derive(Clone, Copy)]
pub struct Capacity {
    account: AccountId,
    /// Plays in the match, or keeps its score.
    pub is_party: bool,
    /// A referee, secretary or owner of its club.
    pub is_official: bool,
    /// `None` for someone who may not rule.
    pub office: Option<Office>,
}

impl LoadedMatch {
    /// An import or a tournament's table: no member's request made it, and it is nobody's own.
    pub(crate) fn is_the_clubs(&self) -> bool {
        is_the_clubs(&self.row)
    }
}

pub fn is_the_clubs(row: &db::matches::Match) -> bool {
    row.club_id.is_some() && row.request_hash.is_empty()
}

impl Capacity {
    pub fn of(
        connection: &mut Connection,
        table: &LoadedMatch,
        account: AccountId,
    ) -> Result<Self> {
        let in_club = table.row.club_id.map(|club| db::clubs::role(connection, club, account));
        let in_club = in_club.transpose()?.flatten();
        let has = |right: Right| in_club.is_some_and(|role| right.comes_with_club_role(role));
        let role = table.role_of(account);
        let keeps_score = role == Some(MatchRole::Player)
            || (role == Some(MatchRole::Owner) && !table.is_the_clubs());
        let is_party = table.players.iter().any(|player| player.account_id == Some(account))
            || (keeps_score && !(has(Right::Rule) && is_someone_else(connection, table, account)?));
        let hosts = role == Some(MatchRole::Owner) || (table.is_the_clubs() && has(Right::Manage));
        let office = match table.referee() {
            _ if has(Right::Rule) && !is_party => Some(Office::Club),
            Some(referee) => (referee == account).then_some(Office::Referee),
            None => (hosts || has(Right::Rule)).then_some(Office::Host),
        };
        Ok(Self { account, is_party, is_official: has(Right::Score), office })
    }

    pub fn owns(self, table: &LoadedMatch) -> bool {
        table.role_of(self.account) == Some(MatchRole::Owner)
    }

    /// A dispute that a review has opened again is the club's.
    pub fn may_rule_on(self, dispute: &Dispute) -> bool {
        self.office.is_some_and(|office| office == Office::Club || dispute.set_aside.is_empty())
    }

    pub fn may_review(self, dispute: &Dispute) -> bool {
        let judge = dispute.ruling.as_ref().and_then(|ruling| ruling.judge.as_ref());
        self.office == Some(Office::Club) && judge.is_none_or(|judge| judge.office < Office::Club)
    }

    /// Whether no dispute or ruling puts the round beyond this account. A referee's ruling is
    /// beyond the next referee too, since the loser could otherwise appoint a friend.
    pub fn may_change(
        self,
        connection: &mut Connection,
        table: &LoadedMatch,
        number: u32,
    ) -> Result<bool> {
        let disputes = || table.state.disputes_on(number);
        let office = match self.office {
            Some(Office::Club) => return Ok(true),
            Some(office) if disputes().all(|dispute| self.may_rule_on(dispute)) => office,
            _ => return Ok(disputes().next().is_none()),
        };
        let rulings = || disputes().filter_map(|dispute| dispute.ruling.as_ref());
        let judges = || rulings().filter_map(|ruling| ruling.judge.as_ref());
        if rulings().any(|ruling| ruling.judge.is_none()) {
            // Its office is not known, so only its author and the host's own rulings give way.
            let authors = db::events::authors_of(connection, table.row.id, "dispute_ruled")?;
            let first = authors.into_iter().find(|author| *author != table.row.created_by);
            if first.is_some_and(|author| author != self.account) {
                return Ok(false);
            }
        }
        let first_referee = judges().find(|judge| judge.office == Office::Referee);
        Ok(judges().all(|judge| judge.office <= office)
            && first_referee.is_none_or(|judge| judge.account == self.account.to_string()))
    }

    /// While a dispute is open, no party chooses who hears it or who is heard.
    pub fn leave_the_hearing_alone(
        self,
        connection: &mut Connection,
        table: &LoadedMatch,
    ) -> Result<()> {
        if self.is_party && table.state.disputed() {
            let may =
                |_: &mut Connection, other: Self| Ok(other.office.is_some() && !other.is_party);
            return Err(refusal(connection, table, text!("party-waits-for-ruling"), may)?);
        }
        Ok(())
    }

    /// Whoever has had a referee's ruling keeps their sight of it.
    pub fn may_put_out(self, table: &LoadedMatch, member: AccountId) -> bool {
        let is_refereed = |dispute: &Dispute| {
            let judge = dispute.ruling.as_ref().and_then(|ruling| ruling.judge.as_ref());
            judge.is_some_and(|judge| !judge.at_table)
        };
        let author = Some(member.to_string());
        !self.is_party || !table.state.disputes().any(|it| it.author == author && is_refereed(it))
    }
}

/// A club's referee may keep the score of others without becoming one of them.
fn is_someone_else(
    connection: &mut Connection,
    table: &LoadedMatch,
    account: AccountId,
) -> Result<bool> {
    let Some(club) = table.row.club_id else { return Ok(false) };
    Ok(table.players.iter().all(|player| player.account_id.is_some())
        || db::players::claimed_by(connection, club, account)?.is_some())
}

/// A refusal that names some of those who `may`.
pub fn refusal(
    connection: &mut Connection,
    table: &LoadedMatch,
    why: Text,
    mut may: impl FnMut(&mut Connection, Capacity) -> Result<bool>,
) -> Result<Error> {
    const MOST_NAMED: usize = 3;
    let hosts = table.grants.iter().filter(|grant| grant.role > MatchRole::Player);
    let mut accounts: Vec<_> = hosts.map(|grant| grant.account_id).collect();
    if let Some(club) = table.row.club_id {
        let members = db::clubs::members(connection, club)?.into_iter().map(|(member, _)| member);
        let officials = members.filter(|member| member.role != ClubRole::Member);
        let others =
            officials.map(|member| member.account_id).filter(|one| !accounts.contains(one));
        accounts.extend(others.collect::<Vec<_>>());
    }
    let mut names = Vec::new();
    for account in accounts {
        let capacity = Capacity::of(connection, table, account)?;
        if may(connection, capacity)? {
            let Person { name, .. } = person(connection, table.row.club_id, account)?;
            names.extend(name);
        }
        if names.len() == MOST_NAMED {
            break;
        }
    }
    Ok(Error::forbidden(why).asking(names))
}
