//! Single-row inserts, as diesel writes them, joined into one statement.

use std::collections::{BTreeMap, HashSet};
use std::io::Write;

use diesel::pg::{Pg, PgMetadataLookup, PgQueryBuilder, PgTypeMetadata};
use diesel::prelude::*;
use diesel::query_builder::bind_collector::RawBytesBindCollector;
use diesel::query_builder::{AstPass, QueryBuilder, QueryFragment, QueryId};
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{Array, BigInt, Bool, Integer, Nullable, Text};
use tokio_postgres::types::Type;

use crate::engine::postgres::Line;
use crate::{AccountId, MatchId, Result};

/// What a row that is held back, or a query that might see it, is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum About {
    /// As a row, the match's own; as a query, all that belongs to it.
    Match(MatchId),
    /// An event or a seat.
    PartOf(MatchId),
    Grant(MatchId, AccountId),
    ResultOf(MatchId),
    Players,
    Receipts(AccountId),
    /// Tables of which no row is ever held back.
    Clubs,
}

impl About {
    pub fn covers(self, row: Self) -> bool {
        match row {
            Self::PartOf(id) | Self::Grant(id, _) | Self::ResultOf(id) => self == Self::Match(id),
            _ => self == row,
        }
    }

    /// Such a row replaces an earlier one, and no statement may change a row twice.
    fn names_one_row(self) -> bool {
        matches!(self, Self::Match(_) | Self::Grant(..) | Self::ResultOf(_))
    }
}

pub struct Row {
    pub about: About,
    /// The statement before and after its `VALUES (…)`.
    sql: (String, String),
    values: Vec<(Kind, Option<Encoded>)>,
}

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Integer,
    BigInt,
    Boolean,
}

/// A value as PostgreSQL takes it, alone or in an array.
#[derive(Debug)]
struct Encoded(Vec<u8>);

impl<SqlType> ToSql<SqlType, Pg> for Encoded {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        out.write_all(&self.0)?;
        Ok(IsNull::No)
    }
}

struct NoOwnTypes;

impl PgMetadataLookup for NoOwnTypes {
    fn lookup_type(&mut self, _: &str, _: Option<&str>) -> PgTypeMetadata {
        PgTypeMetadata::new(0, 0)
    }
}

impl Row {
    /// `None` unless the statement's parameters are exactly one row's values.
    pub fn of(about: About, insert: &dyn QueryFragment<Pg>) -> Option<Self> {
        let (mut sql, mut binds) = (PgQueryBuilder::new(), RawBytesBindCollector::<Pg>::new());
        insert.to_sql(&mut sql, &Pg).ok()?;
        insert.collect_binds(&mut binds, &mut NoOwnTypes, &Pg).ok()?;
        let places = Vec::from_iter((1..=binds.binds.len()).map(|number| format!("${number}")));
        let sql = sql.finish();
        let (head, tail) = sql.split_once(&format!("VALUES ({})", places.join(", ")))?;
        let values = binds.metadata.iter().zip(binds.binds).map(|(kind, value)| {
            let kind = match Type::from_oid(kind.oid().ok()?)? {
                Type::TEXT => Kind::Text,
                Type::INT4 => Kind::Integer,
                Type::INT8 => Kind::BigInt,
                Type::BOOL => Kind::Boolean,
                _ => return None,
            };
            Some((kind, value.map(Encoded)))
        });
        Some(Self {
            about,
            sql: (head.into(), tail.into()),
            values: values.collect::<Option<_>>()?,
        })
    }
}

/// Foreign keys are checked at the statement's end, so the order of the tables does not matter.
pub fn insert(line: &mut Line, rows: &[Row]) -> Result<()> {
    let (mut inserts, mut seen) = (Inserts::default(), HashSet::new());
    let latest =
        rows.iter().rev().filter(|row| !row.about.names_one_row() || seen.insert(row.about));
    for Row { sql, values, .. } in latest {
        let columns = inserts.0.entry(sql).or_default();
        columns.resize_with(values.len(), || (Kind::Text, Vec::new()));
        for (column, (kind, value)) in columns.iter_mut().zip(values) {
            column.0 = *kind;
            column.1.push(value.as_ref());
        }
    }
    if !rows.is_empty() {
        inserts.execute(&mut line.queries)?;
    }
    Ok(())
}

type Column<'a> = (Kind, Vec<Option<&'a Encoded>>);

/// With an array for each column, the text is the same for any number of rows, and stays prepared.
#[derive(Default)]
struct Inserts<'a>(BTreeMap<&'a (String, String), Vec<Column<'a>>>);

impl QueryFragment<Pg> for Inserts<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        for (number, ((head, tail), columns)) in self.0.iter().enumerate() {
            out.push_sql(if number == 0 { "WITH" } else { "," });
            out.push_sql(&format!(" insert_{number} AS ({head} SELECT * FROM unnest("));
            for (index, (kind, values)) in columns.iter().enumerate() {
                out.push_sql(if index == 0 { "" } else { ", " });
                match kind {
                    Kind::Text => out.push_bind_param::<Array<Nullable<Text>>, _>(values),
                    Kind::Integer => out.push_bind_param::<Array<Nullable<Integer>>, _>(values),
                    Kind::BigInt => out.push_bind_param::<Array<Nullable<BigInt>>, _>(values),
                    Kind::Boolean => out.push_bind_param::<Array<Nullable<Bool>>, _>(values),
                }?;
            }
            out.push_sql(&format!("){tail})"));
        }
        out.push_sql(" SELECT");
        Ok(())
    }
}

impl QueryId for Inserts<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Connection> RunQueryDsl<Connection> for Inserts<'_> {}
