//! Sentences that are decided now and worded later, in the reader's language.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};

/// The message files of the rules, a folder for each language.
pub static MESSAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The messages of the rules alone.
pub static CATALOG: Catalog = Catalog::new(&[&MESSAGES]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    German,
    Norwegian,
    Dutch,
    French,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::English, Self::German, Self::Norwegian, Self::Dutch, Self::French];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Norwegian => "nb",
            Self::Dutch => "nl",
            Self::French => "fr",
        }
    }

    /// Reads a language tag such as `de-CH`; the region is ignored.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "de" | "gsw" => Some(Self::German),
            "nb" | "nn" | "no" => Some(Self::Norwegian),
            "nl" => Some(Self::Dutch),
            "fr" => Some(Self::French),
            _ => None,
        }
    }
}

/// A message as it is stored, or the sentence that a reply carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// Ledgers keep these ids and argument names, so a released one is never renamed.
    Message {
        id: Cow<'static, str>,
        #[serde(default, skip_serializing_if = "Args::is_empty")]
        args: Args,
    },
    Worded(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(Text),
}

type Name = Cow<'static, str>;

/// A message's arguments, in the order of their names. A map would take a kilobyte for each line of
/// every round in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Name, Arg>")]
pub struct Args(Box<[(Name, Arg)]>);

impl Args {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<const N: usize> From<[(Name, Arg); N]> for Args {
    fn from(mut args: [(Name, Arg); N]) -> Self {
        args.sort_unstable_by(by_name);
        Self(args.into())
    }
}

fn by_name(one: &(Name, Arg), other: &(Name, Arg)) -> Ordering {
    one.0.cmp(&other.0)
}

impl From<BTreeMap<Name, Arg>> for Args {
    fn from(args: BTreeMap<Name, Arg>) -> Self {
        Self(args.into_iter().collect())
    }
}

impl Serialize for Args {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, arg)| (name, arg)))
    }
}

/// `text!("count-sum", sum = 160, deck = 152)`: a message with its arguments.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::Message {
            id: $id.into(),
            args: [$((stringify!($name).into(), $crate::text::Arg::from($value))),*].into(),
        }
    };
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(u8, u16, u32, u64, i16, i32, i64);

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<String> for Arg {
    fn from(word: String) -> Self {
        Self::Text(Text::Worded(word))
    }
}

impl From<&str> for Arg {
    fn from(word: &str) -> Self {
        word.to_owned().into()
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl utoipa::PartialSchema for Text {
    fn schema() -> RefOr<Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some("A sentence in the language that `Accept-Language` asks for."))
            .into()
    }
}

impl utoipa::ToSchema for Text {
    /// `Text` is taken in SwiftUI and Compose.
    fn name() -> Cow<'static, str> {
        "Sentence".into()
    }
}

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

    /// What is wrong with the files: syntax, and messages or arguments that differ from English.
    pub fn defects(&self) -> Vec<String> {
        let english = self.arguments_by_message(Language::English);
        let mut defects = Vec::new();
        for language in Language::ALL {
            let tag = language.tag();
            defects.extend(self.parse(language).1.iter().map(|error| format!("{tag}: {error}")));
            let own = self.arguments_by_message(language);
            for id in english.keys().filter(|id| !own.contains_key(*id)) {
                defects.push(format!("{tag}: {id} is missing"));
            }
            for (id, arguments) in &own {
                if !english.get(id).is_some_and(|known| arguments.is_subset(known)) {
                    defects.push(format!("{tag}: {id} is not in English with {arguments:?}"));
                }
            }
        }
        defects
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle(Language::English).has_message(id)
    }

    fn sources(&self, language: Language) -> impl Iterator<Item = &'static str> {
        self.folders
            .iter()
            .filter_map(move |folder| folder.get_dir(language.tag()))
            .flat_map(Dir::files)
            .filter_map(|file| file.contents_utf8())
    }

    fn arguments_by_message(&self, language: Language) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in self.sources(language).flat_map(str::lines).filter(|l| !l.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
                id = line.split([' ', '=']).next().unwrap_or(line);
            } else if line.starts_with('-') {
                id = "";
            }
            if !id.is_empty() {
                let names = line.split('$').skip(1);
                let name_ends = |letter: char| !letter.is_alphanumeric() && letter != '_';
                let names = names.filter_map(|rest| rest.split(name_ends).next());
                messages.entry(id).or_default().extend(names);
            }
        }
        messages
    }

    fn parse(&self, language: Language) -> (FluentBundle<FluentResource>, Vec<String>) {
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
        let args: FluentArgs =
            args.0.iter().map(|(name, arg)| (name.as_ref(), self.value(arg))).collect();
        bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Number(number) => (*number).into(),
            Arg::Text(Text::Worded(word)) => word.as_str().into(),
            Arg::Text(message) => self.say(message).into(),
        }
    }
}

/// Turns every message inside a value into its sentence.
pub trait Localize {
    fn localize(&mut self, wording: Wording);

    fn localized(mut self, wording: Wording) -> Self
    where
        Self: Sized,
    {
        self.localize(wording);
        self
    }
}

impl Localize for Text {
    fn localize(&mut self, wording: Wording) {
        if matches!(self, Self::Message { .. }) {
            *self = Self::Worded(wording.say(self));
        }
    }
}

impl<T: Localize> Localize for Vec<T> {
    fn localize(&mut self, wording: Wording) {
        self.iter_mut().for_each(|item| item.localize(wording));
    }
}

impl<T: Localize> Localize for Option<T> {
    fn localize(&mut self, wording: Wording) {
        self.iter_mut().for_each(|item| item.localize(wording));
    }
}
