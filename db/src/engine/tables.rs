//! Whole tables from one database to another. They are found in the schema, so none is forgotten.

use diesel::connection::LoadConnection;
use diesel::deserialize::{self, FromSql};
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::row::{Field, Row};
use diesel::sql_types::{BigInt, Bool, Double, Integer, Nullable, Text};

use super::postgres::Line;
use super::{Backend, Connection};
use crate::{Error, Result};

/// Well below what either database takes in one statement.
const VALUES_AT_A_TIME: usize = 4000;

pub struct Table {
    pub name: String,
    /// Each with its declared type.
    columns: Vec<(String, String)>,
}

enum Value {
    Text(Option<String>),
    Integer(Option<i32>),
    BigInt(Option<i64>),
    Boolean(Option<bool>),
    Double(Option<f64>),
}

/// All tables of a SQLite database but the list of its migrations.
pub fn all(sqlite: &mut Connection) -> Result<Vec<Table>> {
    let columns = sql::<(Text, Text, Text)>(
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB '__diesel_*'
         ORDER BY t.name, c.cid",
    );
    let columns: Vec<(String, String, String)> = query!(sqlite => columns.load(sqlite))?;
    let table = |columns: &[(String, String, String)]| Table {
        name: columns[0].0.clone(),
        columns: columns.iter().map(|(_, name, kind)| (name.clone(), kind.clone())).collect(),
    };
    Ok(columns.chunk_by(|one, next| one.0 == next.0).map(table).collect())
}

/// Makes the target's tables hold what the source's do, and checks the foreign keys only when all
/// rows are there. Returns the number of rows.
pub fn copy(tables: &[Table], source: &mut Connection, target: &mut Connection) -> Result<usize> {
    let mut foreign_keys: Vec<(String, String, String)> = Vec::new();
    if target.is_postgres() {
        let listed = sql::<(Text, Text, Text)>(
            "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
             FROM pg_constraint WHERE contype = 'f' AND pg_table_is_visible(conrelid)",
        );
        foreign_keys = query!(target => listed.load(target))?;
        foreign_keys.retain(|(owner, ..)| tables.iter().any(|table| table.name == *owner));
    } else {
        target.execute_script("PRAGMA defer_foreign_keys = ON")?;
    }
    for (table, key, _) in &foreign_keys {
        target.execute_script(&format!("ALTER TABLE {table} DROP CONSTRAINT {key}"))?;
    }
    // Migrations put first rows into some.
    for table in tables {
        target.execute_script(&format!("DELETE FROM \"{}\"", table.name))?;
    }
    let mut rows = 0;
    for table in tables {
        rows += table.copy(source, target)?;
    }
    for (table, key, rule) in &foreign_keys {
        target.execute_script(&format!("ALTER TABLE {table} ADD CONSTRAINT {key} {rule}"))?;
    }
    Ok(rows)
}

impl Table {
    fn copy(&self, source: &mut Connection, target: &mut Connection) -> Result<usize> {
        let select = format!("SELECT {} FROM \"{}\"", self.column_names(), self.name);
        let (mut waiting, mut count) = (Vec::new(), 0);
        macro_rules! pour {
            ($source:ident) => {
                for row in LoadConnection::load($source, diesel::sql_query(select))? {
                    self.read(&row?, &mut waiting).map_err(|error| {
                        Error::Failed(format!("cannot copy {}: {error}", self.name))
                    })?;
                    count += 1;
                    if waiting.len() >= VALUES_AT_A_TIME {
                        self.insert(target, std::mem::take(&mut waiting))?;
                    }
                }
            };
        }
        match &mut source.backend {
            Backend::Sqlite(sqlite) => pour!(sqlite),
            Backend::Postgres(Line { queries, .. }) => pour!(queries),
            Backend::Absent => return Err(super::absent()),
        }
        if !waiting.is_empty() {
            self.insert(target, waiting)?;
        }
        Ok(count)
    }

    fn column_names(&self) -> String {
        let names: Vec<_> = self.columns.iter().map(|(name, _)| format!("\"{name}\"")).collect();
        names.join(", ")
    }

    fn read<'a, DB>(&self, row: &impl Row<'a, DB>, into: &mut Vec<Value>) -> deserialize::Result<()>
    where
        DB: diesel::backend::Backend,
        String: FromSql<Text, DB>,
        i32: FromSql<Integer, DB>,
        i64: FromSql<BigInt, DB>,
        bool: FromSql<Bool, DB>,
        f64: FromSql<Double, DB>,
    {
        for (index, (name, kind)) in self.columns.iter().enumerate() {
            let field = row.get(index).ok_or("a column is missing")?;
            let raw = field.value();
            into.push(match kind.as_str() {
                "TEXT" => Value::Text(raw.map(String::from_sql).transpose()?),
                "INTEGER" => Value::Integer(raw.map(i32::from_sql).transpose()?),
                "BIGINT" => Value::BigInt(raw.map(i64::from_sql).transpose()?),
                "BOOLEAN" => Value::Boolean(raw.map(bool::from_sql).transpose()?),
                "DOUBLE PRECISION" => Value::Double(raw.map(f64::from_sql).transpose()?),
                _ => return Err(format!("{name} has the unknown type {kind}").into()),
            });
        }
        Ok(())
    }

    fn insert(&self, target: &mut Connection, values: Vec<Value>) -> Result<()> {
        let numbered = target.is_postgres();
        let place = |number| if numbered { format!("${number}") } else { "?".to_owned() };
        let places: Vec<_> = (1..=values.len()).map(place).collect();
        let rows: Vec<_> = places.chunks(self.columns.len()).map(|row| row.join(",")).collect();
        let (name, columns, rows) = (&self.name, self.column_names(), rows.join("),("));
        let insert =
            diesel::sql_query(format!("INSERT INTO \"{name}\" ({columns}) VALUES ({rows})"));
        query!(target => {
            let bound = values.into_iter().fold(insert.into_boxed(), |insert, value| match value {
                Value::Text(value) => insert.bind::<Nullable<Text>, _>(value),
                Value::Integer(value) => insert.bind::<Nullable<Integer>, _>(value),
                Value::BigInt(value) => insert.bind::<Nullable<BigInt>, _>(value),
                Value::Boolean(value) => insert.bind::<Nullable<Bool>, _>(value),
                Value::Double(value) => insert.bind::<Nullable<Double>, _>(value),
            });
            bound.execute(target)
        })
        .map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_has_a_type_that_can_be_copied() {
        let tables = super::super::migrate::own_tables().unwrap();
        assert!(tables.iter().any(|table| table.name == "events"));
        let known = ["TEXT", "INTEGER", "BIGINT", "BOOLEAN", "DOUBLE PRECISION"];
        for Table { name, columns } in tables {
            for (column, kind) in columns {
                assert!(known.contains(&kind.as_str()), "{name}.{column} is {kind}");
            }
        }
    }
}
