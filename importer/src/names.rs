//! Names as people write them: two in a cell, with a space too many, or spelt another way.

use sheets::Cell;

use unicode_normalization::UnicodeNormalization;

use crate::propose::heading;
use crate::words::folded;

/// One more letter than a name may have, so that a longer one is refused and not cut.
const LONGEST: usize = 101;

/// "Müller & Meier", "Müller/Meier", "Müller und Meier".
pub(crate) fn split_team(team: &str) -> Vec<String> {
    let team = team.replace(|letter: char| letter.is_whitespace() && letter != '\n', " ");
    let lower = team.to_ascii_lowercase();
    let marks =
        ["&", "/", "+", ";", "\n", " and ", " und ", " en ", " et ", " og ", " - ", " – ", ","];
    let found = marks.into_iter().find_map(|mark| Some((lower.find(mark)?, mark.len())));
    let mark = found.map_or("&", |(at, length)| &team[at..at + length]);
    team.split(mark).map(tidy).take(3).collect()
}

/// A comma does not count here, since it may stand before a first name.
pub(crate) fn is_pair(text: &str) -> bool {
    split_team(&text.replace(',', "")).len() == 2
}

/// "512:430", "512 - 430".
pub(crate) fn split_score(both: &str) -> Option<[Cell; 2]> {
    let parts = [":", " - ", "–", "/", "-"].into_iter().find_map(|mark| both.split_once(mark));
    let (one, other) = parts.filter(|(one, _)| one.contains(char::is_numeric))?;
    Some([one, other].map(|part| part.trim().into()))
}

/// With one plain space between words, and none of the marks that nobody sees.
pub fn tidy(name: &str) -> String {
    let seen = name.replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
    seen.split_whitespace().collect::<Vec<_>>().join(" ").nfc().take(LONGEST).collect()
}

pub(crate) fn is_not_applicable(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("n/a")
}

/// What stands in a name's place: a dash, a ditto mark, N/A, or an empty cell's 0.
pub(crate) fn is_nobody(name: &str) -> bool {
    name == "0"
        || is_not_applicable(name)
        || name.chars().all(|it| it.is_ascii_punctuation() || " –—…„“”〃".contains(it))
}

pub(crate) fn is_bye(name: &str) -> bool {
    ["bye", "freilos", "spielfrei", "vrij", "exempt", "fri"].contains(&&*folded(name))
}

/// "Wir" and column B are other people on the next pad.
pub fn is_lasting(name: &str) -> bool {
    name.chars().count() > 2 && heading(name).is_none()
}

/// The same for names that are one player without asking.
pub fn key(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// A name without what spelling changes: accents, `ue` for `ü`, and the order of its words.
pub struct Sound {
    words: Vec<String>,
    letters: String,
}

impl Sound {
    pub fn of(name: &str) -> Self {
        let spellings =
            "ø:o æ:a ß:ss ae:a oe:o ue:u aa:a ij:y".split(' ').filter_map(|it| it.split_once(':'));
        let plain = spellings.fold(folded(name), |text, (from, to)| text.replace(from, to));
        let mut words: Vec<_> = plain.split(' ').map(str::to_owned).collect();
        words.sort_unstable();
        Self { words, letters: plain.replace(' ', "") }
    }

    /// Most likely one person. Numbers tell people apart: "Gast 1" is not "Gast 2".
    pub fn is_near(&self, other: &Self) -> bool {
        let (one, two) = (&self.letters, &other.letters);
        let digits = |text: &str| text.replace(|letter: char| !letter.is_numeric(), "");
        let is_typo = || {
            one.len().abs_diff(two.len()) <= 2
                && one.len().max(two.len()) >= 5
                && differ_in_few(one, two)
                && digits(one) == digits(two)
                && strsim::osa_distance(one, two) <= 1
        };
        !one.is_empty() && (one == two || self.words == other.words || is_typo())
    }

    /// Enough for two who sat in the same seat of the same match: "Reto" and "Reto Amrein".
    pub fn may_be(&self, other: &Self) -> bool {
        let within = |one: &Self, other: &Self| {
            one.words.iter().all(|word| other.words.iter().any(|whole| whole.starts_with(word)))
        };
        let is_typo =
            self.letters.len() > 2 && strsim::osa_distance(&self.letters, &other.letters) <= 1;
        self.is_near(other) || is_typo || within(self, other) || within(other, self)
    }
}

/// A quick no for most pairs: one slip leaves the start or the end as it was.
fn differ_in_few(one: &str, other: &str) -> bool {
    let same_start = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let same_end = one.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    same_start + same_end + 4 >= one.len().max(other.len())
}
