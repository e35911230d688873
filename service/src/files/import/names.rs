//! Names as people write them: two in a cell, with a space too many, or spelt another way.

use sheets::Cell;

use crate::files::words::folded;

/// "Müller & Meier", "Müller/Meier", "Müller und Meier".
pub fn split_team(team: &str) -> Vec<&str> {
    let marks = ["&", "/", "+", ";", "\n", " and ", " und ", " en ", " et ", " og ", " - ", ","];
    let mark = marks.into_iter().find(|mark| team.contains(mark)).unwrap_or("&");
    team.split(mark).map(str::trim).take(3).collect()
}

/// "512:430", "512 - 430".
pub fn split_score(both: &str) -> Option<[Cell; 2]> {
    let parts = [":", " - ", "–", "/", "-"].into_iter().find_map(|mark| both.split_once(mark));
    let (one, other) = parts.filter(|(one, _)| !one.is_empty())?;
    Some([one, other].map(|part| part.trim().into()))
}

/// With one plain space between words, and none of the marks that nobody sees.
pub fn tidy(name: &str) -> String {
    let seen = name.replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What stands in a name's place: a dash, a ditto mark, an empty cell's 0, or a bye.
pub fn is_nobody(name: &str) -> bool {
    let byes = ["0", "bye", "freilos", "spielfrei", "vrij", "exempt", "fri"];
    name.chars().all(|letter| letter.is_ascii_punctuation() || " –—…„“”〃".contains(letter))
        || byes.contains(&&*name.trim().to_lowercase())
}

/// The same for names that are one player without asking.
pub fn key(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    db::players::name_key(&tidy(name).nfc().collect::<String>())
}

/// A name without what spelling changes: accents, `ue` for `ü`, and the order of its words.
pub struct Sound {
    words: Vec<String>,
    letters: String,
}

impl Sound {
    pub fn of(name: &str) -> Self {
        let spellings = [
            ("ø", "o"),
            ("æ", "a"),
            ("ß", "ss"),
            ("ae", "a"),
            ("oe", "o"),
            ("ue", "u"),
            ("aa", "a"),
            ("ij", "y"),
        ];
        let plain = spellings.iter().fold(folded(name), |text, (from, to)| text.replace(from, to));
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
