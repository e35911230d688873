//! Cards as people type them, in five languages.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

use super::{Card, Rank, Suit, Trump};

/// Longer than any card's name, and as much of a wrong one as an error repeats.
const LONGEST: usize = 40;

/// In the order of `Suit::ALL`.
const SUIT_WORDS: [&str; 4] = [
    "♣ ♧ club clubs acorn acorns kreuz treff eichel eicheln eichle kløver klover kloever klaver \
     klaveren klavers eikel eikels eikenøtt eikenøtter eikenotter nøtter trèfle trèfles trefle \
     trefles gland glands",
    "♠ ♤ spade spades shield shields pik schaufel schaufeln schippe schilte schilten spar \
     skilt skilter skjold skjolder schoppen schild schilden pique piques blason blasons",
    "♥ ♡ ❤ heart hearts rose roses herz rosen hjerter roser harten roos rozen cœur cœurs coeur \
     coeurs",
    "♦ ♢ diamond diamonds bell bells karo ecke ecken schelle schellen ruter bjelle bjeller \
     ruiten bel bellen carreau carreaux grelot grelots",
];

/// In the order of `Rank::ALL`. `V` is missing because it is a Dutch queen and a French jack.
const RANK_WORDS: [&str; 9] = [
    "six sechs sechser seks sekser sekseren zes",
    "seven sieben siebner sju syv sjuer sjueren syver syveren zeven sept",
    "eight acht achter åtte åtter åtteren atte huit",
    "nine neun neuner ni nier nieren negen neuf",
    "ten zehn zehner banner ti tier tieren fane fanen tien dix",
    "b u jack knave bube bauer unter under knekt knekten boer valet",
    "d o queen dame damen ober over vrouw reine",
    "r king könig koenig konig konge kongen heer koning roi",
    "ace as ass aß daus sau ess esset aas",
];

/// The articles and prepositions in a card's name.
const FILLERS: [&str; 8] = ["the", "of", "i", "de", "van", "le", "la", "l"];

/// A word that names no card, suit, rank or contract.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord {
    word: String,
    expected: &'static str,
}

impl fmt::Display for UnknownWord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{}\" is not {}", self.word, self.expected)
    }
}

impl std::error::Error for UnknownWord {}

trait Typed: Sized {
    const EXPECTED: &'static str;

    /// Reads the form that replies use, in either case and without allocating.
    fn from_code(code: &[u8]) -> Option<Self>;

    /// Reads lower-case words that have been run together.
    fn from_words(words: &str) -> Option<Self>;

    fn read(typed: &str) -> Result<Self, UnknownWord> {
        let spelled_out = || {
            let words = run_together(Some(typed).filter(|typed| typed.len() <= LONGEST)?);
            Self::from_code(words.as_bytes()).or_else(|| Self::from_words(&words))
        };
        Self::from_code(typed.as_bytes()).or_else(spelled_out).ok_or_else(|| UnknownWord {
            word: typed.chars().take(LONGEST).collect(),
            expected: Self::EXPECTED,
        })
    }
}

fn run_together(typed: &str) -> String {
    // Phones follow a suit sign with a selector for its emoji or its plain form.
    let separates = |sign: char| sign.is_whitespace() || "-_'’\u{fe0e}\u{fe0f}".contains(sign);
    typed.to_lowercase().split(separates).filter(|word| !FILLERS.contains(word)).collect()
}

fn position(lists: &[&str], word: &str) -> Option<usize> {
    lists.iter().position(|list| list.split(' ').any(|known| known == word))
}

/// Each byte's place among the signs, in either case. Any other byte lies beyond them.
const fn places(signs: &[u8]) -> [u8; 256] {
    let (mut places, mut place) = ([u8::MAX; 256], 0);
    while place < signs.len() {
        places[signs[place] as usize] = place as u8;
        places[signs[place].to_ascii_lowercase() as usize] = place as u8;
        place += 1;
    }
    places
}

impl Typed for Suit {
    const EXPECTED: &'static str = "a suit: C, S, H or D";

    fn from_code(code: &[u8]) -> Option<Self> {
        static PLACES: [u8; 256] = places(b"CSHD");
        let [sign] = code else { return None };
        Self::ALL.get(usize::from(PLACES[usize::from(*sign)])).copied()
    }

    fn from_words(words: &str) -> Option<Self> {
        position(&SUIT_WORDS, words).map(|index| Self::ALL[index])
    }
}

impl Typed for Rank {
    const EXPECTED: &'static str = "a rank: 6, 7, 8, 9, 10, J, Q, K or A";

    fn from_code(code: &[u8]) -> Option<Self> {
        static PLACES: [u8; 256] = places(b"6789TJQKA");
        let [sign] = (if code == b"10" { b"T" } else { code }) else { return None };
        Self::ALL.get(usize::from(PLACES[usize::from(*sign)])).copied()
    }

    fn from_words(words: &str) -> Option<Self> {
        position(&RANK_WORDS, words).map(|index| Self::ALL[index])
    }
}

impl Typed for Trump {
    const EXPECTED: &'static str =
        "a contract: C, S, H, D, obenabe, undenufe or another that the game lists";

    fn from_code(code: &[u8]) -> Option<Self> {
        Suit::from_code(code).map(Self::from)
    }

    fn from_words(words: &str) -> Option<Self> {
        match words {
            "obeabe" => Some(Self::Obenabe),
            "undeufe" | "uneufe" => Some(Self::Undenufe),
            "sansatout" => Some(Self::NoTrumps),
            "toutatout" => Some(Self::AllTrumps),
            _ => Suit::from_words(words).map(Self::from).or_else(|| {
                Self::EVERY.iter().copied().find(|trump| run_together(trump.as_str()) == words)
            }),
        }
    }
}

impl Typed for Card {
    const EXPECTED: &'static str = "a card: write suit and rank, such as HJ or S10";

    fn from_code(code: &[u8]) -> Option<Self> {
        let (suit, rank) = code.split_at_checked(1)?;
        Some(Self::new(Suit::from_code(suit)?, Rank::from_code(rank)?))
    }

    fn from_words(words: &str) -> Option<Self> {
        let card = |suit: &str, rank: &str| {
            let rank = Rank::from_code(rank.as_bytes()).or_else(|| Rank::from_words(rank))?;
            Some(Self::new(Suit::from_words(suit)?, rank))
        };
        words.char_indices().find_map(|(middle, _)| {
            let (first, second) = words.split_at(middle);
            card(first, second).or_else(|| card(second, first))
        })
    }
}

struct TypedVisitor<T>(PhantomData<T>);

impl<T: Typed> Visitor<'_> for TypedVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<T, E> {
        T::read(typed).map_err(E::custom)
    }
}

macro_rules! read_as_typed {
    ($($name:ty),*) => {$(
        impl FromStr for $name {
            type Err = UnknownWord;

            fn from_str(typed: &str) -> Result<Self, UnknownWord> {
                Self::read(typed)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TypedVisitor(PhantomData))
            }
        }
    )*};
}
read_as_typed!(Card, Suit, Rank, Trump);
