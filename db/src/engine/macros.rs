//! How the modules of this crate send their statements.

/// `query!(connection => …)`: one diesel query, compiled for both databases.
///
/// `query!(connection, about … => …)` is for a read that a batch should not be sent for, unless it
/// holds rows about that.
macro_rules! query {
    ($connection:ident => $query:expr) => {
        query!($connection, after $connection.settle() => $query)
    };
    ($connection:ident, about $about:expr => $query:expr) => {
        query!($connection, after $connection.settle_if_it_holds($about) => $query)
    };
    ($connection:ident, after $settling:expr => $query:expr) => {
        match $settling {
            Ok($crate::engine::Backend::Sqlite($connection)) => $query.map_err($crate::Error::from),
            Ok($crate::engine::Backend::Postgres(line)) => {
                let $connection = &mut line.queries;
                $query.map_err($crate::Error::from)
            }
            Err(error) => Err(error),
        }
    };
}

/// `insert!(connection, about … => …)`: the insert of one row, which a batch may hold back.
macro_rules! insert {
    ($connection:ident, about $about:expr => $insert:expr) => {
        if $connection.hold_back($about, &$insert) {
            Ok(())
        } else {
            query!($connection => $insert.execute($connection)).map(drop)
        }
    };
}
