//! How the modules of this crate send their statements.

/// `query!(connection => …)`: one diesel query, compiled for both databases.
macro_rules! query {
    ($connection:ident => $query:expr) => {
        match $connection.ask() {
            $crate::engine::Backend::Sqlite($connection) => $query.map_err($crate::Error::from),
            $crate::engine::Backend::Postgres(line) => {
                let $connection = &mut line.queries;
                $query.map_err($crate::Error::from)
            }
            $crate::engine::Backend::Absent => Err($crate::engine::absent()),
        }
    };
}

/// `together!(connection => Row = …, Row = …)`: the rows of several queries. PostgreSQL gets them all before it
/// has answered the first.
macro_rules! together {
    ($connection:ident => $($row:ty = $query:expr),+) => {
        match $connection.ask() {
            $crate::engine::Backend::Sqlite(sqlite) => ($($query.load::<$row>(sqlite)?,)+),
            $crate::engine::Backend::Postgres(line) => {
                let shared = &*line.queries;
                line.wait_for(async {
                    futures_util::try_join!($(async {
                        let mut shared = shared;
                        diesel_async::RunQueryDsl::load::<$row>($query, &mut shared).await
                    }),+)
                })?
            }
            $crate::engine::Backend::Absent => return Err($crate::engine::absent()),
        }
    };
}
