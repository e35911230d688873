//! Every sentence that the product says.

use include_dir::{Dir, include_dir};
use rules::text::Catalog;

static MESSAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The messages of the rules, the importer and the service.
pub static CATALOG: Catalog =
    Catalog::new(&[&rules::text::MESSAGES, &importer::MESSAGES, &MESSAGES]);
