//! The words of our sheets. They are a file format, which an import must know in every language
//! and in every later release, so they are not among the messages that translators may change.

use rules::Outcome;
use rules::ledger::Status;
use rules::sides::on_side;
use rules::text::Language;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In the order of [`Language::ALL`]: English, German, Norwegian, Dutch, French.
#[derive(Clone, Copy)]
pub struct Word([&'static str; Language::ALL.len()]);

impl Word {
    pub fn say(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// Whether text, once [`folded`], is this word in any language.
    pub fn is(self, text: &str) -> bool {
        self.0.iter().any(|word| folded(word) == text)
    }
}

/// Lower-case words without accents, one space apart, and numbers apart from letters.
pub fn folded(text: &str) -> String {
    let mut words = String::new();
    let mut last = ' ';
    let letters = text.nfkd().filter(|letter| !is_combining_mark(*letter));
    for letter in letters.flat_map(char::to_lowercase) {
        if letter.is_alphanumeric() {
            let begins = !last.is_alphanumeric() || last.is_numeric() != letter.is_numeric();
            if begins && !words.is_empty() {
                words.push(' ');
            }
            words.push(letter);
        }
        last = letter;
    }
    words
}

/// A yes or a no, as people and spreadsheets write it.
pub(crate) fn truth(text: &str) -> Option<bool> {
    let yes =
        "1 x true wahr waar vrai sann yes ja oui w win won sieg gewonnen gagne victoire seier";
    let no = "0 false falsch onwaar faux usann no nein nee non nei l loss lost niederlage verloren perdu defaite tap";
    [(yes, true), (no, false)]
        .into_iter()
        .find(|(all, _)| all.split(' ').any(|it| it == folded(text)))
        .map(|(_, truth)| truth)
}

pub const MATCHES: Word = Word(["Matches", "Partien", "Kamper", "Partijen", "Parties"]);
pub const ROUNDS: Word = Word(["Rounds", "Runden", "Runder", "Rondes", "Donnes"]);
pub const STANDINGS: Word = Word(["Standings", "Rangliste", "Tabell", "Stand", "Classement"]);

pub const DATE: Word = Word(["Date", "Datum", "Dato", "Datum", "Date"]);
pub const GAME: Word = Word(["Game", "Spiel", "Spill", "Spel", "Jeu"]);
pub const PLAYER: Word = Word(["Player", "Spieler", "Spiller", "Speler", "Joueur"]);
pub const PARTNER: Word = Word(["Partner", "Partner", "Makker", "Maat", "Partenaire"]);
pub const POINTS: Word = Word(["Points", "Punkte", "Poeng", "Punten", "Points"]);
pub const TOTAL: Word = Word(["Total", "Total", "Sum", "Totaal", "Total"]);
pub const WINNER: Word = Word(["Winner", "Sieger", "Vinner", "Winnaar", "Vainqueur"]);
pub const STATUS: Word = Word(["Status", "Status", "Status", "Status", "Statut"]);
pub const HOUSE_RULES: Word =
    Word(["House rules", "Hausregeln", "Husregler", "Huisregels", "Règles maison"]);
pub const TIME_ZONE: Word = Word(["Time zone", "Zeitzone", "Tidssone", "Tijdzone", "Fuseau"]);
pub const MATCH_ID: Word = Word(["Match ID", "Partie-ID", "Kamp-ID", "Partij-ID", "ID de partie"]);

pub const ROUND: Word = Word(["Round", "Runde", "Runde", "Ronde", "Donne"]);
pub const DEALER: Word = Word(["Dealer", "Geber", "Giver", "Deler", "Donneur"]);
pub const DECLARER: Word = Word(["Declarer", "Ansager", "Melder", "Troefmaker", "Preneur"]);
pub const TRUMP: Word = Word(["Trump", "Trumpf", "Trumf", "Troef", "Atout"]);
pub const OUTCOME: Word = Word(["Outcome", "Ausgang", "Utfall", "Afloop", "Issue"]);
pub const ENTERED: Word = Word(["Entered", "Eingabe", "Registrert", "Invoer", "Saisie"]);

pub const STANDINGS_HEADER: [Word; 10] = [
    Word(["Rank", "Rang", "Plass", "Plaats", "Rang"]),
    PLAYER,
    Word(["Played", "Gespielt", "Spilt", "Gespeeld", "Jouées"]),
    Word(["Won", "Gewonnen", "Vunnet", "Gewonnen", "Gagnées"]),
    Word(["Drawn", "Unentschieden", "Uavgjort", "Gelijk", "Nulles"]),
    Word(["Lost", "Verloren", "Tapt", "Verloren", "Perdues"]),
    Word(["Points for", "Punkte", "Poeng for", "Punten voor", "Points pour"]),
    Word(["Points against", "Gegenpunkte", "Poeng mot", "Punten tegen", "Points contre"]),
    Word(["Rating", "Wertung", "Rating", "Rating", "Cote"]),
    Word(["Change", "Veränderung", "Endring", "Verandering", "Évolution"]),
];

/// In place of `finished`, while the club has yet to confirm the result.
pub const UNCONFIRMED: Word =
    Word(["unconfirmed", "unbestätigt", "ubekreftet", "onbevestigd", "non confirmée"]);

pub const STATUSES: [(Status, Word); 3] = [
    (Status::Playing, Word(["playing", "läuft", "pågår", "bezig", "en cours"])),
    (Status::Finished, Word(["finished", "beendet", "ferdig", "afgelopen", "terminée"])),
    (Status::Abandoned, Word(["abandoned", "abgebrochen", "avbrutt", "gestaakt", "abandonnée"])),
];

pub fn outcome(outcome: Outcome) -> Word {
    Word(match outcome {
        Outcome::Made => ["made", "erfüllt", "klart", "gehaald", "réussi"],
        Outcome::Failed => ["failed", "verloren", "bet", "nat", "chuté"],
        Outcome::Tied => ["tied", "Gleichstand", "likt", "gelijk", "litige"],
        Outcome::Passed => ["passed", "gepasst", "pass", "gepast", "passé"],
        Outcome::Forfeited => ["forfeited", "aberkannt", "fradømt", "verbeurd", "forfait"],
        Outcome::Played => ["played", "gespielt", "spilt", "gespeeld", "joué"],
    })
}

/// A side as one cell.
pub fn side_name(names: &[impl AsRef<str>], side: usize, sides: usize) -> String {
    on_side(names, side, sides).map(AsRef::as_ref).collect::<Vec<_>>().join(" & ")
}
