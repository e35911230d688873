use diesel::result::{DatabaseErrorKind, Error as QueryError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A full disk, a locked file, a lost server: the same request may succeed later.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    #[error("the database was written by a newer jasskeeper (migration {0}); it is left untouched")]
    NewerRelease(String),
    /// The operator asked for something that cannot be done.
    #[error("{0}")]
    Refused(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl Error {
    /// A transaction that cannot even end has been lost, as SQLite's is on a full disk.
    pub(crate) fn lost(self) -> Self {
        match self {
            Self::Failed(cause) => Self::Unavailable(cause),
            other => other,
        }
    }
}

/// diesel passes on only the messages of SQLite's result codes, which are never translated.
const PASSING_ON_SQLITE: [&str; 5] = [
    "database is locked",
    "database or disk is full",
    "disk I/O error",
    "unable to open database file",
    "readonly database",
];

/// Beginnings of SQLSTATEs: connection, read-only or idle too long, rolled back, out of resources,
/// lock not available, shut down or cancelled, I/O.
const PASSING_ON_POSTGRES: [&str; 8] = ["08", "25006", "25P03", "40", "53", "55P03", "57", "58"];

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Self {
        use DatabaseErrorKind::{ClosedConnection, UnableToSendCommand};
        let passing = match &error {
            QueryError::DatabaseError(ClosedConnection | UnableToSendCommand, _) => true,
            QueryError::DatabaseError(_, details) => match details.sqlstate() {
                Some(state) => {
                    PASSING_ON_POSTGRES.iter().any(|start| state.to_string().starts_with(start))
                }
                None => PASSING_ON_SQLITE.iter().any(|trouble| details.message().contains(trouble)),
            },
            _ => false,
        };
        if passing { Self::Unavailable(error.to_string()) } else { Self::Failed(error.to_string()) }
    }
}
