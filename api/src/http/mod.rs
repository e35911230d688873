//! What every route is made of: reading a request, writing once, and answering.

mod body;
mod cors;
mod envelope;
mod gzip;
mod language;
mod name;
mod page;
mod problem;
mod query;
mod reply;
mod route;
mod write;

pub use body::{Body, FromBody, Nothing, wrong_field};
pub use cors::{cors, parse_origin};
pub use envelope::envelope;
pub use gzip::{accepts_gzip, gzip};
pub use language::{CATALOG, Reader};
pub use name::Name;
pub use page::{Cursor, PageSize};
pub use problem::{Problem, ProblemDocument, Result};
pub use query::Query;
pub use reply::Reply;
pub(crate) use route::routes;
pub use route::{Audience, Route, register};
pub use write::{Attempt, REPLIES_ARE_KEPT, Transaction, Write};

/// SHA-256, as text.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    use base64::Engine;
    use sha2::Digest;
    base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(sha2::Sha256::digest(bytes))
}
