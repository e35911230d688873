//! How a batch begins and ends. A script of several statements is one round trip, but takes no
//! parameters, so only numbers, ids and notices are written into these.

use std::collections::BTreeSet;
use std::fmt::Display;

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::sql_types::{Array, BigInt, Nullable, Text};

use super::Scope;
use crate::engine::Notice;
use crate::engine::postgres::{self, BEGIN_WRITING, Line, WRITERS};
use crate::{AccountId, MatchId, Result};

/// All batches lock in one order, so none waits for one that waits for it. The locks are advisory
/// because a new match has no row yet. Two ids with one number only wait for each other.
pub fn lock(line: &mut Line, scopes: &[&Scope]) -> Result<()> {
    let number = |id: uuid::Uuid| {
        let words = id.as_bytes().as_chunks().0.iter();
        words.fold(0, |number, word| number ^ i32::from_be_bytes(*word))
    };
    let numbers: BTreeSet<_> = scopes.iter().flat_map(|scope| scope.locks()).map(number).collect();
    Ok(line.queries.batch_execute(&format!(
        "{BEGIN_WRITING}, pg_advisory_xact_lock_shared({WRITERS});
         SET LOCAL plan_cache_mode = force_generic_plan;
         SELECT count(pg_advisory_xact_lock({WRITERS}, number)) FROM unnest({}::int[]) number",
        array(&numbers),
    ))?)
}

/// A match with its revision, an account with a key that it has used, or an account alone.
pub type Found = (Option<MatchId>, Option<i64>, Option<AccountId>, Option<String>);

pub fn read_ahead(line: &mut Line, scopes: &[&Scope]) -> Result<Vec<Found>> {
    let mut asked = ReadAhead::default();
    for scope in scopes {
        asked.matches.extend(&scope.matches);
        asked.accounts.push(scope.account);
        asked.key_owners.extend(scope.keys.iter().map(|_| scope.account));
        asked.keys.extend(&scope.keys);
    }
    Ok(asked.load(&mut line.queries)?)
}

/// A type of its own, because diesel would prepare plain SQL anew each time.
#[derive(Default)]
struct ReadAhead<'a> {
    matches: Vec<MatchId>,
    accounts: Vec<AccountId>,
    key_owners: Vec<AccountId>,
    keys: Vec<&'a String>,
}

impl QueryFragment<Pg> for ReadAhead<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("SELECT id, revision, NULL, NULL::text FROM matches WHERE id = ANY(");
        out.push_bind_param::<Array<Text>, _>(&self.matches)?;
        out.push_sql(") UNION ALL SELECT NULL, NULL, id, NULL FROM accounts WHERE id = ANY(");
        out.push_bind_param::<Array<Text>, _>(&self.accounts)?;
        out.push_sql(") UNION ALL SELECT NULL, NULL, kept.* FROM unnest(");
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

impl Query for ReadAhead<'_> {
    type SqlType = (Nullable<Text>, Nullable<BigInt>, Nullable<Text>, Nullable<Text>);
}

impl QueryId for ReadAhead<'_> {
    type QueryId = ReadAhead<'static>;
}

impl<Connection> RunQueryDsl<Connection> for ReadAhead<'_> {}

/// A revision above `floor` and above all that are committed. The row stays locked until the
/// commit, so revisions become visible in their order, and a cursor passes over none.
fn reserving(floor: i64, count: usize) -> String {
    format!(
        "UPDATE last_revision SET revision = greatest(revision, {floor}) + {count} RETURNING revision"
    )
}

pub fn reserve(line: &mut Line, floor: i64) -> Result<i64> {
    Ok(sql::<BigInt>(&reserving(floor, 1)).get_result(&mut line.queries)?)
}

/// The other batches wait for this script alone, and never for the network.
pub fn commit(
    line: &mut Line,
    floor: i64,
    matches: &BTreeSet<MatchId>,
    results: &BTreeSet<MatchId>,
    notices: &[Notice],
) -> Result<()> {
    // After a failed statement, a bare COMMIT would roll back and report no error.
    let mut script = String::from("SELECT 1;");
    if !matches.is_empty() || !results.is_empty() {
        script = format!("WITH reserved AS ({})", reserving(floor, results.len() + 1));
        if !results.is_empty() {
            script += &format!(
                ", placed AS (UPDATE club_results SET revision = reserved.revision - changed.number
                     FROM reserved, unnest({}::text[]) WITH ORDINALITY changed (id, number)
                     WHERE match_id = changed.id)",
                array(results),
            );
        }
        script += &format!(
            " UPDATE matches SET committed_revision = (SELECT revision FROM reserved)
              WHERE id = ANY({});",
            array(matches),
        );
    }
    Ok(line.queries.batch_execute(&(script + &postgres::notifying(notices) + "COMMIT"))?)
}

fn array(items: &BTreeSet<impl Display>) -> String {
    format!("'{{{}}}'", Vec::from_iter(items.iter().map(ToString::to_string)).join(","))
}
