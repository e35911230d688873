//! What callers send: JSON, names and pages. A mistake is refused with the field and the cause.

mod json;
mod name;
mod page;

pub use json::{from_json, wrong_field};
pub use name::Name;
pub use page::{Cursor, PageSize};
