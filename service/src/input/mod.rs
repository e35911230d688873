//! What callers send: JSON, names and pages. A mistake is refused with the field and the cause.

mod json;
mod mistake;
mod name;
mod page;

pub use json::{from_json, from_json_part, from_query};
pub(crate) use mistake::{instead_of_day, instead_of_time};
pub(crate) use name::LONGEST_NAME;
pub use name::Name;
pub use page::{Cursor, PageSize};
