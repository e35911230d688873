//! A restore brings back scores, and no old way into an account: passwords, recovery codes and
//! devices are taken from the database that the backup replaces.
//!
//! The backup may be of any release, so only columns that the first one had are named here.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::time::SystemTime;

use diesel::prelude::*;

use super::backup::{open_source, open_undamaged};
use super::{Connection, Location, tables};
use crate::schema::{accounts, last_revision, match_grants, matches};
use crate::{AccountId, MatchId, Result, Time, restores, settings};

const WAYS_IN: [&str; 3] = ["sessions", "refresh_tokens", "recovery_codes"];

/// Where a database stands in the history of its server.
struct Age {
    /// Made at the first start, and so the same in all of one server's databases.
    origin: Option<String>,
    /// Greater is newer. At the same revision, a database in use is newer than a backup.
    order: (i64, bool, Option<SystemTime>),
}

impl Age {
    fn of(location: &Location) -> Result<Self> {
        let connection = &mut open_source(location)?.0;
        let revision = last_revision::table.select(last_revision::revision);
        let revision = query!(connection => revision.first(connection))?;
        let written = match location {
            Location::Sqlite(path) => path.metadata().and_then(|file| file.modified()).ok(),
            Location::Postgres(_) => None,
        };
        let order = (revision, !restores::is_marked(connection)?, written);
        Ok(Self { origin: settings::find(connection, "ticket_secret")?, order })
    }
}

/// Those of `candidates` that are later databases of the backup's own server, the newest first.
pub fn newer_than(backup: &Path, candidates: Vec<Location>) -> Result<Vec<Location>> {
    let own = Age::of(&Location::Sqlite(backup.into()))?;
    let aged = candidates.into_iter().filter_map(|one| Some((Age::of(&one).ok()?, one)));
    let is_newer =
        |age: &Age| own.origin.is_some() && age.origin == own.origin && age.order > own.order;
    let mut newer: Vec<_> = aged.filter(|(age, _)| is_newer(age)).collect();
    newer.sort_by_key(|(age, _)| std::cmp::Reverse(age.order));
    Ok(newer.into_iter().map(|(_, location)| location).collect())
}

/// The replaced database, from which the sign-ins are copied.
pub struct Newer(Connection);

#[derive(PartialEq, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = accounts, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Login {
    id: AccountId,
    username: Option<String>,
    username_key: Option<String>,
    password_hash: Option<String>,
    created_at: Time,
}

fn logins(connection: &mut Connection) -> Result<HashMap<AccountId, Login>> {
    let all: Vec<Login> =
        query!(connection => accounts::table.select(Login::as_select()).load(connection))?;
    Ok(all.into_iter().map(|login| (login.id, login)).collect())
}

fn put(connection: &mut Connection, login: &Login) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(accounts::table).values(login);
        insert.on_conflict(accounts::id).do_update().set(login).execute(connection)
    })
    .map(drop)
}

impl Newer {
    pub fn open(location: &Location) -> Result<Self> {
        Ok(Self(open_undamaged(location)?.0))
    }

    /// `all` are the restored database's tables. Gives the number of accounts that have been
    /// deleted since the backup: their data is back, and nothing opens them.
    pub(super) fn carry_over(
        &mut self,
        mut all: Vec<tables::Table>,
        restored: &mut Connection,
    ) -> Result<usize> {
        all.retain(|table| WAYS_IN.contains(&table.name.as_str()));
        self.0.snapshot(|newer| {
            let (then, now) = (logins(restored)?, logins(newer)?);
            let taken: HashSet<_> =
                now.values().filter_map(|one| one.username_key.as_ref()).collect();
            let (mut deleted, mut heirs) = (0, Vec::new());
            // These first, since a username may have gone to another account.
            for old in then.values().filter(|old| !now.contains_key(&old.id)) {
                match heir_of(old.id, restored, newer)? {
                    Some(heir) => heirs.push((old.id, heir)),
                    None => deleted += 1,
                }
                let username_key = old.username_key.clone().filter(|key| !taken.contains(key));
                let username = username_key.as_ref().and(old.username.clone());
                put(restored, &Login { username, username_key, password_hash: None, ..*old })?;
            }
            let mut changed: Vec<_> =
                now.values().filter(|new| then.get(&new.id) != Some(new)).collect();
            changed.sort_by_key(|new| new.username.is_some());
            changed.into_iter().try_for_each(|new| put(restored, new))?;
            tables::copy(&all, newer, restored)?;
            restores::note_heirs(restored, &heirs).map(|()| deleted)
        })
    }
}

/// The account that has since taken this guest's matches along.
fn heir_of(
    guest: AccountId,
    restored: &mut Connection,
    newer: &mut Connection,
) -> Result<Option<AccountId>> {
    let opened = (match_grants::table.inner_join(matches::table))
        .filter(match_grants::account_id.eq(guest).and(matches::created_by.eq(guest)))
        .select(matches::id);
    for id in query!(restored => opened.load::<MatchId>(restored))? {
        let opener = matches::table.find(id).select(matches::created_by);
        if let Some(opener) = query!(newer => opener.first::<AccountId>(newer).optional())? {
            let lives = diesel::select(diesel::dsl::exists(accounts::table.find(opener)));
            return Ok(query!(newer => lives.get_result::<bool>(newer))?.then_some(opener));
        }
    }
    Ok(None)
}
