//! What ends with a role: the codes and links that a member could know, and their own place in the
//! club's matches.

use std::collections::HashSet;

use db::clubs::ClubRole;
use db::grants::{self, Grant, MatchRole};
use db::{AccountId, ClubId, club_access};
use rules::ledger::Status;

use super::ClubRight;
use crate::Result;
use crate::matches::Right;
use crate::matches::authority::{Action, Facts};
use crate::matches::sharing::join::change_code;
use crate::store::Transaction;

/// For a member who leaves or is put out, before the grants go.
pub fn leave(
    transaction: &mut Transaction,
    club: ClubId,
    account: AccountId,
    role: ClubRole,
) -> Result<()> {
    let granted = club_access::granted(transaction.connection, club, account)?;
    let is_put_out = account != transaction.account;
    spare_the_hearings(transaction, club, account, role)?;
    let kept_the_club = ClubRight::Keep.is_held_by(role);
    if kept_the_club {
        super::links::revoke_all(transaction.connection, club)?;
    }
    let owned = granted.iter().filter(|(_, role)| *role == MatchRole::Owner);
    let owned: HashSet<_> = owned.map(|(row, _)| row.id).collect();
    let mut joined: HashSet<_> = granted.iter().map(|(row, _)| row.id).collect();
    joined.extend(club_access::departed(transaction.connection, account)?);
    // Anyone may have seen any code on a table. But if leaving changed them all, a member could
    // spoil an evening's printed sheets at will.
    change_locks(
        transaction,
        club,
        |id| kept_the_club || is_put_out || joined.contains(id),
        |id| kept_the_club || owned.contains(id),
    )
}

/// For a secretary or owner who stays in a lesser role, with the matches that they have opened
/// for themselves or play in.
pub fn step_down(transaction: &mut Transaction, club: ClubId, account: AccountId) -> Result<()> {
    super::links::revoke_all(transaction.connection, club)?;
    let mut own = HashSet::new();
    for (row, role) in club_access::granted(transaction.connection, club, account)? {
        if role == MatchRole::Owner && !row.club_owned {
            own.insert(row.id);
            continue;
        }
        let connection = &mut *transaction.connection;
        let is_theirs = !row.club_owned || row.projection.status == Status::Playing.as_str();
        let plays = is_theirs
            && (db::players::seated_at(connection, row.id)?.iter())
                .any(|player| player.account_id == Some(account));
        if plays {
            grants::set(connection, &row, Grant { account_id: account, role: MatchRole::Player })?;
        } else {
            grants::withdraw(connection, row.id, account)?;
        }
        db::matches::touch(connection, row.id)?;
    }
    change_locks(transaction, club, |id| !own.contains(id), |id| !own.contains(id))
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
    knows_code: impl Fn(&db::MatchId) -> bool,
    knows_links: impl Fn(&db::MatchId) -> bool,
) -> Result<()> {
    for code in club_access::codes(transaction.connection, club, transaction.now)? {
        if knows_code(&code.match_id) {
            change_code(transaction, code)?;
        }
    }
    for link in club_access::links(transaction.connection, club)? {
        if knows_links(&link.match_id) {
            db::watch_links::revoke(transaction.connection, link.id, link.match_id)?;
        }
    }
    Ok(())
}
