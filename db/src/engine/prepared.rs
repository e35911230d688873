//! Statements that stay prepared. diesel parses an `UPDATE` or plain SQL anew each time, which
//! costs more than running it, so those that every round needs are spelled out here.

use diesel::backend::Backend;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::{QueryResult, RunQueryDsl};

/// SQL without parameters.
pub(crate) struct Plain(pub &'static str);

/// `UPDATE table SET changes WHERE filter`.
pub(crate) struct Update<Changes, Filter> {
    pub table: &'static str,
    pub changes: Changes,
    pub filter: Filter,
}

impl<DB: Backend> QueryFragment<DB> for Plain {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql(self.0);
        Ok(())
    }
}

impl<DB: Backend, Changes: QueryFragment<DB>, Filter: QueryFragment<DB>> QueryFragment<DB>
    for Update<Changes, Filter>
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql("UPDATE ");
        out.push_identifier(self.table)?;
        out.push_sql(" SET ");
        self.changes.walk_ast(out.reborrow())?;
        out.push_sql(" WHERE ");
        self.filter.walk_ast(out)
    }
}

// Without a static id, diesel finds a statement again by its text.
impl QueryId for Plain {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Changes, Filter> QueryId for Update<Changes, Filter> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Connection> RunQueryDsl<Connection> for Plain {}
impl<Connection, Changes, Filter> RunQueryDsl<Connection> for Update<Changes, Filter> {}
