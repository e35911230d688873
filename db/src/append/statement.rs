//! The one statement that stores a batch on PostgreSQL: what [`Append::store`] does row by row.
//!
//! Each column is one array, so the text is the same for any number of rows, and stays prepared.
//! Foreign keys are checked at the statement's end, so the order of the tables does not matter.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::marker::PhantomData;

use diesel::pg::Pg;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{Array, HasSqlType};
use diesel::{Column, QueryResult, RunQueryDsl};

use super::{Append, MatchWrite};
use crate::club_changes::Note;
use crate::events::Event;
use crate::grants::Grant;
use crate::matches::{Match, Projection};
use crate::players::{Player, name_key};
use crate::receipts::Receipt;
use crate::schema::{accounts, club_changes, club_results, clubs, events, match_grants};
use crate::schema::{match_seats, matches, players, receipts};
use crate::{AccountId, Json};

/// A column for each field of a struct. One that is added to it and not named here does not compile.
macro_rules! columns {
    ($table:ident, $rows:expr, $row:ident { $($field:ident),+ } $(but $apart:ident)?) => {{
        let _every_field = |$row { $($field: _,)+ $($apart: _)? }: &$row| ();
        vec![$(column($table::$field, $rows.map(|row| &row.$field))),+]
    }};
}

pub fn inserting<'a>(appends: &[&'a Append]) -> Statement<'a> {
    let writes = Vec::from_iter(appends.iter().flat_map(|append| &append.matches));
    let (opened, changed): (Vec<_>, Vec<_>) =
        writes.iter().copied().partition(|it| it.opening.is_some());
    let mut statement = Statement::default();
    statement.add_players(appends);
    statement.open_matches(&opened);
    statement.change_matches(&changed);
    statement.add_to_ledgers(&writes);
    statement.put_results(&writes);
    statement.keep_receipts_and_charge(appends);
    statement
}

#[derive(Default)]
pub struct Statement<'a>(Vec<Part<'a>>);

/// `before unnest(columns) after`.
struct Part<'a> {
    before: String,
    columns: Vec<Values<'a>>,
    after: String,
    /// It ends in a condition on the first column, which keeps any plan on that index.
    is_keyed: bool,
}

struct Values<'a> {
    name: &'static str,
    count: usize,
    array: Box<dyn QueryFragment<Pg> + 'a>,
}

impl<'a> Statement<'a> {
    fn add_players(&mut self, appends: &[&'a Append]) {
        let new = || appends.iter().flat_map(|append| &append.players);
        let mut columns = columns!(
            players,
            new(),
            Player { id, club_id, name, account_id, archived, created_by }
        );
        columns.push(column(players::name_key, new().map(|player| name_key(&player.name))));
        self.insert("players", columns, "");
        let changed = BTreeSet::from_iter(appends.iter().flat_map(|it| it.changed_clubs()));
        self.update("clubs", vec![column(clubs::id, changed)], "revision = revision + 1");
    }

    fn open_matches(&mut self, writes: &[&'a MatchWrite]) {
        let rows = || writes.iter().map(|write| &write.row);
        let mut columns = columns!(matches, rows(), Match {
            id, club_id, game, played_at, created_at, created_by, request_hash, club_owned, revision
        } but projection);
        columns.extend(projections(writes));
        self.insert("matches", columns, "");

        let openings =
            || writes.iter().flat_map(|it| it.opening.iter().map(move |new| (&it.row, new)));
        let seats = || {
            openings().flat_map(|(row, new)| (0_i32..).zip(&new.players).map(move |at| (row, at)))
        };
        let columns = vec![
            column(match_seats::match_id, seats().map(|(row, _)| row.id)),
            column(match_seats::played_at, seats().map(|(row, _)| row.played_at)),
            column(match_seats::seat, seats().map(|(_, (seat, _))| seat)),
            column(match_seats::player_id, seats().map(|(_, (_, player))| *player)),
        ];
        self.insert("match_seats", columns, "");

        let grants =
            || openings().flat_map(|(row, new)| new.grants.iter().map(move |it| (row, it)));
        let mut columns =
            columns!(match_grants, grants().map(|(_, grant)| grant), Grant { account_id, role });
        columns.push(column(match_grants::match_id, grants().map(|(row, _)| row.id)));
        columns.push(column(match_grants::played_at, grants().map(|(row, _)| row.played_at)));
        self.insert("match_grants", columns, "");
    }

    fn change_matches(&mut self, writes: &[&'a MatchWrite]) {
        let mut columns = projections(writes);
        columns.push(column(matches::revision, writes.iter().map(|write| write.row.revision)));
        let set = Vec::from_iter(columns.iter().map(|it| format!("{0} = given.{0}", it.name)));
        columns.insert(0, column(matches::id, writes.iter().map(|write| write.row.id)));
        self.update("matches", columns, &set.join(", "));
    }

    fn add_to_ledgers(&mut self, writes: &[&'a MatchWrite]) {
        let new = || writes.iter().flat_map(|write| &write.events);
        let columns = columns!(
            events,
            new(),
            Event { match_id, seq, kind, at, author, format, body, free_text }
        );
        self.insert("events", columns, "");
        let noted = || writes.iter().flat_map(|write| &write.noted);
        let columns = columns!(club_changes, noted(), Note { match_id, seq, club_id, at, alters });
        self.insert("club_changes", columns, "");
    }

    fn put_results(&mut self, writes: &[&'a MatchWrite]) {
        let new =
            || writes.iter().filter_map(|it| Some((&it.row, it.row.club_id?, it.result.as_ref()?)));
        let outcomes = new().map(|(.., result)| result.as_ref().map(|it| Json(&it.0)));
        let feats = new().map(|(.., result)| Json(result.as_ref().map_or(&[][..], |it| &it.1[..])));
        let columns = vec![
            column(club_results::match_id, new().map(|(row, ..)| row.id)),
            column(club_results::club_id, new().map(|(_, club, _)| club)),
            column(club_results::played_at, new().map(|(row, ..)| row.played_at)),
            column(club_results::game, new().map(|(row, ..)| &row.game)),
            // A placeholder: `batch::placing` sets the revision at the commit.
            column(club_results::revision, new().map(|_| 0_i64)),
            column(club_results::outcome, outcomes),
            column(club_results::feats, feats),
        ];
        let replacing = " ON CONFLICT (match_id) DO UPDATE
            SET played_at = excluded.played_at, outcome = excluded.outcome, feats = excluded.feats";
        self.insert("club_results", columns, replacing);
    }

    fn keep_receipts_and_charge(&mut self, appends: &[&'a Append]) {
        let new = || appends.iter().flat_map(|append| &append.receipts);
        let columns = columns!(
            receipts,
            new(),
            Receipt { account_id, request_key, request_hash, body, created_at }
        );
        self.insert("receipts", columns, "");
        let mut charges = BTreeMap::<AccountId, i64>::new();
        appends.iter().for_each(|it| *charges.entry(it.account).or_default() += it.bytes());
        let columns = vec![
            column(accounts::id, charges.keys().copied()),
            column(accounts::stored_bytes, charges.values().copied()),
        ];
        self.update(
            "accounts",
            columns,
            "stored_bytes = accounts.stored_bytes + given.stored_bytes",
        );
    }

    fn insert(&mut self, table: &str, columns: Vec<Values<'a>>, after: &str) {
        if columns[0].count > 0 {
            let before = format!("INSERT INTO {table} ({}) SELECT * FROM", names(&columns));
            self.0.push(Part { before, columns, after: after.into(), is_keyed: false });
        }
    }

    /// The first column is `id`. `set` calls the new values `given`.
    fn update(&mut self, table: &str, columns: Vec<Values<'a>>, set: &str) {
        if columns[0].count > 0 {
            let (before, names) = (format!("UPDATE {table} SET {set} FROM"), names(&columns));
            let after = format!(" given ({names}) WHERE {table}.id = given.id AND {table}.id");
            self.0.push(Part { before, columns, after, is_keyed: true });
        }
    }
}

fn projections<'a>(writes: &[&'a MatchWrite]) -> Vec<Values<'a>> {
    let all = || writes.iter().map(|write| &write.row.projection);
    columns!(
        matches,
        all(),
        Projection { version, status, totals, winner, next_round, disputed, all_tricks }
    )
}

fn names(columns: &[Values]) -> String {
    Vec::from_iter(columns.iter().map(|column| column.name)).join(", ")
}

/// The schema gives the name and checks the type.
fn column<'a, C, T>(_: C, values: impl IntoIterator<Item = T>) -> Values<'a>
where
    C: Column<SqlType: 'static>,
    T: ToSql<C::SqlType, Pg> + Debug + 'a,
    Pg: HasSqlType<C::SqlType>,
{
    let values = Vec::from_iter(values);
    let count = values.len();
    Values { name: C::NAME, count, array: Box::new(Bound::<C::SqlType, T>(values, PhantomData)) }
}

struct Bound<SqlType, T>(Vec<T>, PhantomData<SqlType>);

impl<SqlType: 'static, T: ToSql<SqlType, Pg> + Debug> QueryFragment<Pg> for Bound<SqlType, T>
where
    Pg: HasSqlType<SqlType>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_bind_param::<Array<SqlType>, _>(&self.0)
    }
}

impl QueryFragment<Pg> for Statement<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        for (number, Part { before, columns, after, is_keyed }) in self.0.iter().enumerate() {
            out.push_sql(if number == 0 { "WITH" } else { "," });
            out.push_sql(&format!(" part_{number} AS ({before} unnest("));
            for (index, column) in columns.iter().enumerate() {
                out.push_sql(if index == 0 { "" } else { ", " });
                column.array.walk_ast(out.reborrow())?;
            }
            out.push_sql(&format!("){after}"));
            if *is_keyed {
                out.push_sql(" = ANY(");
                columns[0].array.walk_ast(out.reborrow())?;
                out.push_sql(")");
            }
            out.push_sql(")");
        }
        out.push_sql(" SELECT");
        Ok(())
    }
}

// Without a static id, diesel finds a statement again by its text.
impl QueryId for Statement<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Connection> RunQueryDsl<Connection> for Statement<'_> {}
