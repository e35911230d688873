//! The host hands over the messages of a language, so that nobody downloads all five.

use std::sync::OnceLock;

use include_dir::{Dir, DirEntry, File};
use rules::text::{Catalog, Language, Wording};

static CATALOGS: [OnceLock<Catalog>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// The first messages that a language is given stay for good.
pub fn learn(language: Language, messages: String) {
    CATALOGS[language as usize].get_or_init(|| {
        let file = DirEntry::File(File::new("messages.ftl", messages.leak().as_bytes()));
        let folder = DirEntry::Dir(Dir::new(language.tag(), vec![file].leak()));
        let root = Box::leak(Box::new(Dir::new("", vec![folder].leak())));
        Catalog::new(vec![&*root].leak())
    });
}

pub fn wording(language: Language) -> Option<Wording> {
    Some(CATALOGS[language as usize].get()?.wording(language))
}
