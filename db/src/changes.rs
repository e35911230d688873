//! What has changed for an account, in the order of the revisions.

use diesel::dsl::{max, sql};
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::clubs::ClubRole;
use crate::schema::{club_members, match_departures, match_grants, matches};
use crate::{AccountId, Connection, MatchId, Notice, Result};

/// One revision can touch many matches, so a place in the order names both.
pub type Place = (i64, MatchId);

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub place: Place,
    /// The match is no longer among the account's.
    pub departed: bool,
}

/// A match's place among the changes.
fn changed_at() -> SqlLiteral<BigInt> {
    sql("(CASE WHEN matches.committed_revision > matches.revision
        THEN matches.committed_revision ELSE matches.revision END)")
}

/// The first `limit` matches whose last change lies after `place`.
pub fn after(
    connection: &mut Connection,
    account: AccountId,
    (revision, id): Place,
    limit: i64,
) -> Result<Vec<Change>> {
    macro_rules! later {
        ($rows:expr, $revision:expr, $id:expr) => {
            query!(connection => {
                $rows
                    .filter($revision.gt(revision).or($revision.eq(revision).and($id.gt(id))))
                    .order(($revision, $id))
                    .select(($revision, $id))
                    .limit(limit)
                    .load::<Place>(connection)
            })
        };
    }
    let grants = match_grants::table.filter(match_grants::account_id.eq(account));
    let present = later!(grants.inner_join(matches::table), changed_at(), matches::id)?;
    let returned = grants.filter(match_grants::match_id.eq(match_departures::match_id));
    let departures = match_departures::table
        .filter(match_departures::account_id.eq(account))
        .filter(diesel::dsl::not(diesel::dsl::exists(returned)));
    let departed = later!(departures, match_departures::revision, match_departures::match_id)?;

    let mut changes: Vec<_> = (present.into_iter().map(|place| Change { place, departed: false }))
        .chain(departed.into_iter().map(|place| Change { place, departed: true }))
        .collect();
    changes.sort_unstable_by_key(|change| change.place);
    changes.truncate(usize::try_from(limit).unwrap_or_default());
    Ok(changes)
}

/// The place after everything that has changed for the account so far.
pub fn end(connection: &mut Connection, account: AccountId) -> Result<Place> {
    let held = match_grants::table.filter(match_grants::account_id.eq(account));
    let present = held.inner_join(matches::table).select(max(changed_at()));
    let changed: Option<i64> = query!(connection => present.get_result(connection))?;
    let departures = match_departures::table
        .filter(match_departures::account_id.eq(account))
        .select(max(match_departures::revision));
    let departed: Option<i64> = query!(connection => departures.get_result(connection))?;
    Ok((changed.max(departed).unwrap_or_default(), MatchId(uuid::Uuid::max())))
}

/// Who may have news once these matches have changed: those who are in them; their clubs' officers,
/// for a dispute; and where a match is new, as the tables of a draw are, the whole club.
pub fn audience(connection: &mut Connection, ids: &[MatchId]) -> Result<Vec<AccountId>> {
    let granted = match_grants::table
        .filter(match_grants::match_id.eq_any(ids))
        .select(match_grants::account_id);
    let mut accounts: Vec<AccountId> = query!(connection => granted.load(connection))?;
    let members = club_members::table
        .inner_join(matches::table.on(matches::club_id.eq(club_members::club_id.nullable())))
        .filter(matches::id.eq_any(ids))
        .filter(club_members::role.ne(ClubRole::Member).or(matches::version.eq(1)))
        .select(club_members::account_id)
        .distinct();
    accounts.extend(query!(connection => members.load::<AccountId>(connection))?);
    Ok(accounts)
}

pub(crate) fn note_departure(
    connection: &mut Connection,
    account: AccountId,
    id: MatchId,
) -> Result<()> {
    connection.announce(Notice::AccessWithdrawn);
    let revision = match_departures::revision.eq(connection.next_revision()?);
    let departure =
        (match_departures::account_id.eq(account), match_departures::match_id.eq(id), revision);
    query!(connection => {
        diesel::insert_into(match_departures::table)
            .values(departure)
            .on_conflict((match_departures::account_id, match_departures::match_id))
            .do_update()
            .set((revision, match_departures::had_played.eq(false)))
            .execute(connection)
    })
    .map(drop)
}
