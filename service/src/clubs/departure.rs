//! What ends with a role: the codes and links that a member could know, and their own place in the
//! club's matches.

use db::clubs::ClubRole;
use db::grants::{self, Grant, MatchRole};
use db::jobs::{self, Job};
use db::matches::{Filter, Match, Whose};
use db::{AccountId, ClubId, Connection, MatchId, Time, club_access};
use rules::ledger::Status;
use serde::{Deserialize, Serialize};

use super::ClubRight;
use crate::Result;
use crate::matches::Right;
use crate::matches::authority::{Action, Facts};
use crate::matches::sharing::join::change_code;
use crate::store::Transaction;

const MATCHES_AT_A_TIME: i64 = 50;

/// For a member who leaves or is put out.
pub fn leave(
    transaction: &mut Transaction,
    club: ClubId,
    account: AccountId,
    role: ClubRole,
) -> Result<()> {
    let is_put_out = account != transaction.account;
    spare_the_hearings(transaction, club, account, role)?;
    let kept_the_club = ClubRight::Keep.is_held_by(role);
    if kept_the_club {
        super::links::revoke_all(transaction.connection, club)?;
    }
    // Anyone may have seen any code on a table. But if leaving changed them all, a member could
    // spoil an evening's printed sheets at will.
    change_locks(
        transaction,
        club,
        |connection, id| {
            Ok(kept_the_club || is_put_out || club_access::has_been_in(connection, id, account)?)
        },
        |connection, id| {
            Ok(kept_the_club || grants::role(connection, id, account)? == Some(MatchRole::Owner))
        },
    )?;
    Leaving { stays_a_member: false, after: None }.begin(transaction.connection, club, account)
}

/// For a secretary or owner who stays in a lesser role, with the matches that they have opened
/// for themselves or play in.
pub fn step_down(transaction: &mut Transaction, club: ClubId, account: AccountId) -> Result<()> {
    super::links::revoke_all(transaction.connection, club)?;
    let is_anothers = |connection: &mut Connection, id: MatchId| -> Result<bool> {
        let (row, role) =
            (db::matches::find(connection, id)?, grants::role(connection, id, account)?);
        Ok(!row.is_some_and(|row| is_own(&row, role)))
    };
    change_locks(transaction, club, is_anothers, is_anothers)?;
    Leaving { stays_a_member: true, after: None }.begin(transaction.connection, club, account)
}

fn is_own(row: &Match, role: Option<MatchRole>) -> bool {
    role == Some(MatchRole::Owner) && !row.club_owned
}

/// How far the job has come that takes an account out of a club's matches.
#[derive(Serialize, Deserialize)]
pub(crate) struct Leaving {
    stays_a_member: bool,
    after: Option<(Time, MatchId)>,
}

impl Leaving {
    /// The latest matches, in which someone could still write, are left at once.
    fn begin(
        mut self,
        connection: &mut Connection,
        club: ClubId,
        account: AccountId,
    ) -> Result<()> {
        let job = Job::LeaveMatches { club, account };
        // If an earlier job for leaving the club is unfinished, a mere loss of office must not
        // replace it.
        let earlier: Option<Self> = jobs::state(connection, job)?;
        self.stays_a_member &= earlier.is_none_or(|earlier| earlier.stays_a_member);
        if self.step(connection, club, account)? {
            jobs::start(connection, job, &self)?;
        }
        Ok(())
    }

    /// Says whether more may be left.
    pub fn step(
        &mut self,
        connection: &mut Connection,
        club: ClubId,
        account: AccountId,
    ) -> Result<bool> {
        let filter = Filter { after: self.after, ..Filter::default() };
        let page =
            db::matches::list(connection, Whose::Account(account), &filter, MATCHES_AT_A_TIME)?;
        for row in page.iter().filter(|row| row.club_id == Some(club)) {
            if self.stays_a_member && is_own(row, grants::role(connection, row.id, account)?) {
                continue;
            }
            let is_theirs = !row.club_owned || row.projection.status == Status::Playing.as_str();
            let plays = self.stays_a_member
                && is_theirs
                && (db::players::seated_at(connection, row.id)?.iter())
                    .any(|player| player.account_id == Some(account));
            if plays {
                grants::set(
                    connection,
                    row,
                    Grant { account_id: account, role: MatchRole::Player },
                )?;
            } else {
                grants::withdraw(connection, row.id, account)?;
            }
            db::matches::touch(connection, row.id)?;
        }
        self.after = page.last().map(|row| (row.played_at, row.id));
        Ok(page.len() as i64 == MATCHES_AT_A_TIME)
    }
}

/// A club's office gives a party no other way to be rid of an opponent or a referee. For before
/// `going` loses the `role`.
pub fn spare_the_hearings(
    transaction: &mut Transaction,
    club: ClubId,
    going: AccountId,
    role: ClubRole,
) -> Result<()> {
    if going == transaction.account {
        return Ok(());
    }
    for (id, _) in db::closing::disputed(transaction.connection, club)? {
        if let Some(table) = transaction.load_match(id)?
            && (Right::Rule.comes_with_club_role(role) || table.role_of(going).is_some())
        {
            Facts::of(transaction, &table)?.ask(transaction.connection, Action::Unseat)?;
        }
    }
    Ok(())
}

/// A code is changed and not revoked, so that a table's sheet can be printed again.
fn change_locks(
    transaction: &mut Transaction,
    club: ClubId,
    knows_code: impl Fn(&mut Connection, MatchId) -> Result<bool>,
    knows_links: impl Fn(&mut Connection, MatchId) -> Result<bool>,
) -> Result<()> {
    for code in club_access::codes(transaction.connection, club, transaction.now)? {
        if knows_code(transaction.connection, code.match_id)? {
            change_code(transaction, code)?;
        }
    }
    for link in club_access::links(transaction.connection, club)? {
        if knows_links(transaction.connection, link.match_id)? {
            db::watch_links::revoke(transaction.connection, link.id, link.match_id)?;
        }
    }
    Ok(())
}
