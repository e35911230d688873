//! Many appends to PostgreSQL in three round trips, beside other such batches: lock and read the
//! facts, insert, commit.
//!
//! A script of several statements is one round trip, but takes no parameters, so only numbers, ids
//! and notices are written into these.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Display;

use diesel::connection::SimpleConnection;
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::sql_types::{Array, BigInt, Text};
use diesel::{QueryResult, RunQueryDsl};

use super::{Append, Facts, statement};
use crate::engine::postgres::{self, BEGIN_WRITING, Line, WRITERS};
use crate::storage::Usage;
use crate::{AccountId, ClubId, Error, MatchId, Notice, Result};

/// Returns once they are on disk. Says of each whether it held, and gives what to announce.
pub fn commit(
    line: &mut Line,
    appends: &[&Append],
    mut facts: Found,
) -> Result<(Vec<bool>, Vec<Notice>)> {
    let (mut verdicts, mut accepted) = (Vec::new(), Vec::new());
    for &append in appends {
        let holds = append.holds(&mut facts)?;
        if holds {
            facts.note(append);
            accepted.push(append);
        }
        verdicts.push(holds);
    }
    if !accepted.is_empty() {
        statement::inserting(&accepted).execute(&mut line.queries)?;
    }
    let changed = accepted.iter().flat_map(|append| &append.matches);
    let notices = Vec::from_iter(changed.map(|write| Notice::Match(write.row.id)));
    let script = placing(&accepted) + &postgres::notifying(&notices) + "COMMIT";
    // Nobody knows whether a commit that fails has taken place, so it must not be decided again.
    line.queries.batch_execute(&script).map_err(|error| Error::from(error).lost())?;
    Ok((verdicts, notices))
}

impl Append {
    /// What no other batch may change meanwhile. A club that is only relied on needs no lock: all
    /// that a batch does to a club is to add players.
    pub(crate) fn locks(&self) -> impl Iterator<Item = uuid::Uuid> {
        let matches = self.premises.matches.iter().map(|(id, _)| id.0);
        matches.chain(self.changed_clubs().map(|id| id.0)).chain([self.account.0])
    }
}

/// All batches lock in one order, so none waits for one that waits for it. The locks are advisory
/// because a new match has no row yet. Two ids with one number only wait for each other.
pub fn begin(line: &mut Line, appends: &[&Append]) -> Result<Found> {
    let number = |id: uuid::Uuid| {
        let words = id.as_bytes().as_chunks().0.iter();
        words.fold(0, |number, word| number ^ i32::from_be_bytes(*word))
    };
    let numbers: BTreeSet<_> = appends.iter().flat_map(|it| it.locks()).map(number).collect();
    let locking = format!(
        "{BEGIN_WRITING}, pg_advisory_xact_lock_shared({WRITERS});
         SET LOCAL plan_cache_mode = force_generic_plan;
         SELECT count(pg_advisory_xact_lock({WRITERS}, number)) FROM unnest({}::int[]) number",
        array(numbers),
    );
    let mut asked = Asked::default();
    for Append { account, premises, .. } in appends {
        asked.matches.extend(premises.matches.iter().map(|(id, _)| *id));
        asked.clubs.extend(premises.clubs.iter().map(|(id, _)| *id));
        asked.accounts.push(*account);
        asked.key_owners.extend(premises.unused_keys.iter().map(|_| *account));
        asked.keys.extend(&premises.unused_keys);
    }
    // The query goes out behind the script, without waiting for its answer.
    let (mut first, mut second) = (&*line.queries, &*line.queries);
    let (locked, rows) = line.wait_for(futures_util::future::join(
        diesel_async::SimpleAsyncConnection::batch_execute(&mut first, &locking),
        async { diesel_async::RunQueryDsl::load(asked, &mut second).await },
    ));
    locked?;
    Found::of(rows?)
}

/// A type of its own, because diesel would prepare plain SQL anew each time.
#[derive(Default)]
struct Asked<'a> {
    matches: Vec<MatchId>,
    clubs: Vec<ClubId>,
    accounts: Vec<AccountId>,
    key_owners: Vec<AccountId>,
    keys: Vec<&'a String>,
}

impl QueryFragment<Pg> for Asked<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("SELECT 'match', id, revision, '' FROM matches WHERE id = ANY(");
        out.push_bind_param::<Array<Text>, _>(&self.matches)?;
        out.push_sql(") UNION ALL SELECT 'club', id, revision, '' FROM clubs WHERE id = ANY(");
        out.push_bind_param::<Array<Text>, _>(&self.clubs)?;
        out.push_sql(
            ") UNION ALL SELECT CASE WHEN username IS NULL THEN 'guest' ELSE 'user' END,
                 id, stored_bytes, '' FROM accounts WHERE id = ANY(",
        );
        out.push_bind_param::<Array<Text>, _>(&self.accounts)?;
        out.push_sql(") UNION ALL SELECT 'receipt', account_id, 0, request_key FROM unnest(");
        out.push_bind_param::<Array<Text>, _>(&self.key_owners)?;
        out.push_sql(", ");
        out.push_bind_param::<Array<Text>, _>(&self.keys)?;
        // With the limit, no plan reads all of an account's receipts to find one.
        out.push_sql(
            ") asked (account, key), LATERAL (SELECT account_id, request_key FROM receipts
                 WHERE account_id = asked.account AND request_key = asked.key LIMIT 1) kept",
        );
        Ok(())
    }
}

impl Query for Asked<'_> {
    type SqlType = (Text, Text, BigInt, Text);
}

impl QueryId for Asked<'_> {
    type QueryId = Asked<'static>;
}

impl diesel::query_dsl::RunQueryDslSupport for Asked<'_> {}

#[derive(Default)]
pub struct Found {
    matches: HashMap<MatchId, i64>,
    clubs: HashMap<ClubId, i64>,
    accounts: HashMap<AccountId, Usage>,
    receipts: HashSet<(AccountId, String)>,
}

impl Found {
    fn of(rows: Vec<(String, String, i64, String)>) -> Result<Self> {
        let mut found = Self::default();
        for (kind, id, number, key) in rows {
            let id = id.parse().map_err(|error: uuid::Error| Error::Failed(error.to_string()))?;
            match kind.as_str() {
                "match" => _ = found.matches.insert(MatchId(id), number),
                "club" => _ = found.clubs.insert(ClubId(id), number),
                "receipt" => _ = found.receipts.insert((AccountId(id), key)),
                account => {
                    let usage = Usage { bytes: number, is_guest: account == "guest" };
                    found.accounts.insert(AccountId(id), usage);
                }
            }
        }
        Ok(found)
    }

    /// For the later appends of the batch. None can rest on a revision that is not committed yet.
    fn note(&mut self, append: &Append) {
        self.matches.extend(append.matches.iter().map(|write| (write.row.id, write.row.revision)));
        append.changed_clubs().for_each(|club| _ = self.clubs.remove(&club));
        let keys = append.receipts.iter().map(|it| (it.account_id, it.request_key.clone()));
        self.receipts.extend(keys);
        self.accounts.entry(append.account).and_modify(|usage| usage.bytes += append.bytes());
    }
}

impl Facts for Found {
    fn match_revision(&mut self, id: MatchId) -> Result<Option<i64>> {
        Ok(self.matches.get(&id).copied())
    }

    fn club_revision(&mut self, id: ClubId) -> Result<Option<i64>> {
        Ok(self.clubs.get(&id).copied())
    }

    fn has_receipt(&mut self, account: AccountId, key: &str) -> Result<bool> {
        Ok(self.receipts.contains(&(account, key.to_owned())))
    }

    fn usage(&mut self, account: AccountId) -> Result<Option<Usage>> {
        Ok(self.accounts.get(&account).copied())
    }
}

/// Gives the matches and results their places among the changes. The counter's row stays locked
/// until the commit, so revisions become visible in their order, and a cursor passes over none.
/// The other batches wait for this script alone, and never for the network.
fn placing(appends: &[&Append]) -> String {
    let writes = || appends.iter().flat_map(|append| &append.matches);
    let Some(floor) = writes().map(|write| write.row.revision).max() else { return String::new() };
    let results = Vec::from_iter(writes().filter(|write| write.result.is_some()));
    let mut script = format!(
        "WITH reserved AS (UPDATE last_revision
             SET revision = greatest(revision, {floor}) + {} RETURNING revision)",
        results.len() + 1,
    );
    if !results.is_empty() {
        script += &format!(
            ", placed AS (UPDATE club_results SET revision = reserved.revision - changed.number
                 FROM reserved, unnest({}::text[]) WITH ORDINALITY changed (id, number)
                 WHERE match_id = changed.id)",
            array(results.iter().map(|write| write.row.id)),
        );
    }
    script
        + &format!(
            " UPDATE matches SET committed_revision = (SELECT revision FROM reserved)
              WHERE id = ANY({});",
            array(writes().map(|write| write.row.id)),
        )
}

fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("'{{{}}}'", Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(","))
}
