//! What Excel expects of a CSV file in each country.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// English of no country, which leaves open whether day or month comes first.
    #[default]
    English,
    British,
    American,
    German,
    Swiss,
    Dutch,
    French,
    Norwegian,
}

impl Locale {
    /// Reads a language tag such as `de`, `de-CH` or `en_GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        Some(match (parts.next()?, parts.next()) {
            ("en", None | Some("ca")) => Self::English,
            ("en", Some("us")) => Self::American,
            ("en", _) => Self::British,
            ("de", Some("ch" | "li")) | ("gsw" | "ch", _) => Self::Swiss,
            ("de", _) => Self::German,
            ("nl", _) => Self::Dutch,
            ("fr", _) => Self::French,
            ("nb" | "nn" | "no", _) => Self::Norwegian,
            _ => return None,
        })
    }

    /// One that [`Self::from_tag`] reads.
    pub fn tag(self) -> &'static str {
        match self {
            Self::British => "en-GB",
            Self::American => "en-US",
            Self::Swiss => "de-CH",
            other => other.language(),
        }
    }

    /// The tag of the language that headings are in.
    pub fn language(self) -> &'static str {
        match self {
            Self::English | Self::British | Self::American => "en",
            Self::German | Self::Swiss => "de",
            Self::Dutch => "nl",
            Self::French => "fr",
            Self::Norwegian => "nb",
        }
    }

    fn is_english(self) -> bool {
        self.language() == "en"
    }

    pub(crate) fn separator(self) -> char {
        if self.is_english() { ',' } else { ';' }
    }

    pub(crate) fn decimal_mark(self) -> char {
        if self.is_english() || self == Self::Swiss { '.' } else { ',' }
    }

    pub(crate) fn day_first(self) -> Option<bool> {
        (self != Self::English).then_some(self != Self::American)
    }

    /// An Excel number format.
    pub(crate) fn date_format(self) -> &'static str {
        match self {
            Self::English => "yyyy-mm-dd",
            Self::American => r"mm\/dd\/yyyy",
            Self::British | Self::French => r"dd\/mm\/yyyy",
            Self::German | Self::Swiss | Self::Norwegian => r"dd\.mm\.yyyy",
            Self::Dutch => "dd-mm-yyyy",
        }
    }
}
