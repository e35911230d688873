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
    #[error("the database failed: {0}")]
    Failed(String),
}

/// diesel passes on neither SQLite's result codes nor most of PostgreSQL's, only their messages.
const PASSING_TROUBLES: [&str; 13] = [
    "database is locked",
    "database or disk is full",
    "disk I/O error",
    "unable to open database file",
    "readonly database",
    "No space left on device",
    "could not extend file",
    "terminating connection",
    "canceling statement",
    "the database system is",
    "connection closed",
    "error communicating with the server",
    "deadlock detected",
];

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Self {
        use DatabaseErrorKind::{ClosedConnection, ReadOnlyTransaction, UnableToSendCommand};
        let message = error.to_string();
        let lost = matches!(
            error,
            QueryError::DatabaseError(
                ClosedConnection | ReadOnlyTransaction | UnableToSendCommand,
                _
            )
        );
        if lost || PASSING_TROUBLES.iter().any(|trouble| message.contains(trouble)) {
            Self::Unavailable(message)
        } else {
            Self::Failed(message)
        }
    }
}
