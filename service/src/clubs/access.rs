//! Who may do what in a club.

use db::ClubId;
use db::clubs::{self, Club, ClubRole};
use rules::text;

use crate::store::Transaction;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub enum ClubRight {
    /// Read everything, and start matches.
    Belong,
    /// Close and reopen evenings and seasons, and confirm results.
    Decide,
    /// Keep the records: players, invitations, imports, tournaments.
    Keep,
    /// Give and take roles.
    Own,
}

impl ClubRight {
    pub fn is_held_by(self, role: ClubRole) -> bool {
        match self {
            Self::Belong => true,
            Self::Decide => role != ClubRole::Member,
            Self::Keep => matches!(role, ClubRole::Secretary | ClubRole::Owner),
            Self::Own => role == ClubRole::Owner,
        }
    }
}

/// The only way to a club. To a stranger it does not exist.
pub fn open_club(
    transaction: &mut Transaction,
    id: ClubId,
    right: ClubRight,
) -> Result<(Club, ClubRole)> {
    let unknown = || Error::not_found(text!("no-such-club"));
    let role = clubs::role(transaction.connection, id, transaction.account)?.ok_or_else(unknown)?;
    if !right.is_held_by(role) {
        return Err(Error::forbidden(text!("club-role-lacking")));
    }
    transaction.enter_club(id)?;
    Ok((clubs::find(transaction.connection, id)?.ok_or_else(unknown)?, role))
}
