//! The message files, and turning a message into a sentence.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::Dir;

use super::{Arg, Language, Text, players};

/// Fluent message files, parsed when their language is first asked for.
pub struct Catalog {
    folders: &'static [&'static Dir<'static>],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Catalog {
    pub const fn new(folders: &'static [&'static Dir<'static>]) -> Self {
        Self { folders, bundles: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    pub fn wording(&'static self, language: Language) -> Wording {
        Wording { catalog: self, language }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle(Language::English).has_message(id)
    }

    pub(super) fn sources(&self, language: Language) -> impl Iterator<Item = &'static str> {
        self.folders
            .iter()
            .filter_map(move |folder| folder.get_dir(language.tag()))
            .flat_map(Dir::files)
            .filter_map(|file| file.contents_utf8())
    }

    pub(super) fn parse(&self, language: Language) -> (FluentBundle<FluentResource>, Vec<String>) {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Isolation marks are invisible, and would end up in terminals and spreadsheets.
        bundle.set_use_isolating(false);
        let mut errors = Vec::new();
        for source in self.sources(language) {
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, broken)| {
                    errors.extend(broken.iter().map(ToString::to_string));
                    rest
                });
            if let Err(repeated) = bundle.add_resource(resource) {
                errors.extend(repeated.iter().map(ToString::to_string));
            }
        }
        (bundle, errors)
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| self.parse(language).0)
    }
}

/// A catalog and the language that one reader wants from it.
#[derive(Clone, Copy)]
pub struct Wording {
    catalog: &'static Catalog,
    pub language: Language,
}

impl Wording {
    pub fn say(self, text: &Text) -> String {
        let (id, args) = match text {
            Text::Worded(sentence) => return sentence.clone(),
            Text::Message { id, args } => (id, args),
        };
        let found = [self.language, Language::English].into_iter().find_map(|language| {
            let bundle = self.catalog.bundle(language);
            Some((bundle, bundle.get_message(id)?.value()?))
        });
        let Some((bundle, pattern)) = found else { return id.to_string() };
        let mut values = FluentArgs::with_capacity(args.0.len());
        for (name, arg) in &args.0 {
            values.set(name.as_ref(), self.value(arg));
            for (variable, text) in players::names_for(name, arg) {
                values.set(variable, self.say(&text));
            }
        }
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Number(number) => (*number).into(),
            Arg::Text(Text::Worded(word)) => word.as_str().into(),
            Arg::Text(message) => self.say(message).into(),
        }
    }
}
