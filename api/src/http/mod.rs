//! What every route is made of: reading a request, writing once, and answering.

mod body;
mod cors;
mod envelope;
mod file;
mod gzip;
mod if_match;
mod language;
mod origin;
mod peer;
mod problem;
mod query;
mod reply;
mod route;
mod showing;
mod unsent;
mod visitor;
mod write;

pub use body::{Body, BodyTimeout, FromBody, Nothing};
pub use cors::{cors, parse_origin};
pub use envelope::envelope;
pub use file::{File, attachment};
pub use gzip::{accepts_gzip, gzip};
pub use if_match::IfMatch;
pub use language::Reader;
pub use origin::Origin;
pub use peer::{Peer, Proxies, parse_network};
pub use problem::{Problem, ProblemDocument, Result};
pub use query::Query;
pub use reply::Reply;
pub(crate) use route::routes;
pub use route::{Audience, Route, register};
pub use visitor::Visitor;
pub use write::{Write, operation};
