//! Size limits for lists that are not paged. Each lies far above what any real club needs.

use db::{AccountId, ClubId, Connection};
use rules::text;
use rules::text::Text;

use crate::{Error, Kind, Result};

const PLAYERS: usize = 10_000;
const MEMBERS: usize = 5_000;
const CLUBS_OF_AN_ACCOUNT: usize = 200;
/// Bytes of one ledger. All of it is read whenever its match is not in the cache.
pub const LEDGER: usize = 8_000_000;

pub fn room_for_players(connection: &mut Connection, club: ClubId, more: usize) -> Result<()> {
    let is_full = more > 0 && db::players::count_in(connection, club)? + more > PLAYERS;
    refuse_if(is_full, text!("club-too-many-players", most = PLAYERS))
}

pub fn room_for_a_member(connection: &mut Connection, club: ClubId, who: AccountId) -> Result<()> {
    let is_full = db::clubs::members(connection, club)?.len() >= MEMBERS;
    refuse_if(is_full, text!("club-too-many-members", most = MEMBERS))?;
    let is_full = db::clubs::of_account(connection, who)?.len() >= CLUBS_OF_AN_ACCOUNT;
    refuse_if(is_full, text!("account-too-many-clubs", most = CLUBS_OF_AN_ACCOUNT))
}

pub fn refuse_if(is_full: bool, text: Text) -> Result<()> {
    if is_full { Err(Error::new(Kind::Invalid, "limit_reached", text)) } else { Ok(()) }
}
