//! From a sheet's headings to what its columns hold.

use std::collections::BTreeMap;

use rules::text;
use rules::text::Text;
use sheets::Row;

use crate::files::words::{self, folded};

/// Numbers count from 1, as headings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Date,
    Time,
    TimeZone,
    Game,
    HouseRules,
    Status,
    Winner,
    Id,
    Round,
    Entered,
    /// Ours, and of no use to an import.
    Derived,
    /// A side's player, or with no partner's column any of four.
    Player(u8),
    Partner(u8),
    /// A side's first player, where the heading names both: "Team A, player 1".
    Lead(u8),
    /// A side's players in one cell.
    Team(u8),
    Points(u8),
    Total(u8),
}

/// Ours, and what secretaries write beside them.
const PLAIN: [(Field, words::Word, &str); 13] = [
    (
        Field::Date,
        words::DATE,
        "day,tag,dag,jour,spieltag,spieldatum,speeldatum,speeldag,played at,played on,gespielt am,match date,datum uhrzeit,date time",
    ),
    (Field::TimeZone, words::TIME_ZONE, ""),
    (Field::Game, words::GAME, "spielart,jassart,variant,variante,spelsoort"),
    (Field::HouseRules, words::HOUSE_RULES, "options"),
    (Field::Status, words::STATUS, ""),
    (Field::Winner, words::WINNER, "gewinner,siegerin,winnaars,winners,gagnant,gagnants"),
    (Field::Id, words::MATCH_ID, ""),
    (Field::Round, words::ROUND, ""),
    (Field::Entered, words::ENTERED, ""),
    (Field::Derived, words::DEALER, ""),
    (Field::Derived, words::DECLARER, ""),
    (Field::Derived, words::TRUMP, ""),
    (Field::Derived, words::OUTCOME, ""),
];
const TIME: &str = "time,zeit,uhrzeit,tijd,heure,tid,klokkeslett";
const PLAYER: &str =
    "player,spieler,spielerin,speler,speelster,joueur,joueuse,spiller,name,naam,nom,navn";
const PARTNER: &str = "partner,partnerin,makker,maat,partenaire,mitspieler";
const TEAM: &str = "team,pair,side,paar,partei,mannschaft,koppel,ploeg,equipe,lag,par,players,spelers,joueurs,spillere";
const POINTS: &str =
    "points,point,pts,score,scores,result,punkte,pkt,resultat,ergebnis,punten,uitslag,poeng";
const TOTAL: &str = "total,totals,summe,gesamt,endstand,totaal,eindstand,sum";
const OPPONENT: &str = "opponent,opponents,gegner,tegenstander,tegenstanders,adversaire,motstander";
const NUMBERS: [&str; 4] = [
    "1,a,we,us,wir,wij,nous,vi,home,heim,thuis",
    "2,b,they,them,sie,ihr,zij,eux,de,away,gast,uit",
    "3,c",
    "4,d",
];
const FILLERS: &str = "of,von,van,in,innen,final,s";

fn is_among(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(',').any(|known| known == word)
}

/// A field with the number 0 takes the next free one: "Name, Points, Name, Points".
pub fn field(heading: &str) -> Option<Field> {
    if heading.len() > 60 {
        return None;
    }
    // "Datum (TT.MM.JJJJ)", but also "Punkte (Team A)".
    let before_remark = heading.split_once('(').map(|(before, _)| before);
    named(&spaced(heading)).or_else(|| named(&spaced(before_remark?)))
}

/// "PlayerA" and "PlayedAt" are two words.
fn spaced(heading: &str) -> String {
    let mut text = String::new();
    for letter in heading.chars() {
        if letter.is_uppercase() && text.ends_with(char::is_lowercase) {
            text.push(' ');
        }
        text.push(letter);
    }
    folded(&text)
}

fn named(heading: &str) -> Option<Field> {
    let plain =
        PLAIN.iter().find(|(_, ours, others)| ours.is(heading) || is_among(others, heading));
    if let Some((field, ..)) = plain {
        return Some(*field);
    }
    if is_among(TIME, heading) {
        return Some(Field::Time);
    }
    let words: Vec<_> = heading.split(' ').collect();
    let lists =
        [PLAYER, PARTNER, TEAM, POINTS, TOTAL, OPPONENT, FILLERS].into_iter().chain(NUMBERS);
    if !words.iter().all(|word| lists.clone().any(|list| is_among(list, word))) {
        return None;
    }
    let find = |list| words.iter().position(|word| is_among(list, word));
    let number = |word: &&str| match is_among(OPPONENT, word) {
        true => Some(2),
        false => {
            (1..).zip(NUMBERS).find(|(_, list)| is_among(list, word)).map(|(number, _)| number)
        }
    };
    let mut numbers: Vec<u8> = words.iter().filter_map(number).collect();
    if find(PLAYER).zip(find(TEAM)).is_some_and(|(player, team)| player + 1 < team) {
        numbers.reverse();
    }
    let has = |list| find(list).is_some();
    let (side, member) = match numbers[..] {
        [] => (0, None),
        [side] => (side, None),
        [side, member] => (side, Some(member)),
        _ => return None,
    };
    match member {
        None if has(POINTS) => Some(Field::Points(side)),
        None if has(TOTAL) => Some(Field::Total(side)),
        None if has(PARTNER) => Some(Field::Partner(side)),
        None if has(TEAM) => Some(Field::Team(side)),
        None if has(PLAYER) || has(OPPONENT) => Some(Field::Player(side)),
        _ if has(POINTS) || has(TOTAL) => None,
        Some(1) => Some(Field::Lead(side)),
        Some(2) => Some(Field::Partner(side)),
        _ => None,
    }
}

pub struct Columns {
    by_field: BTreeMap<Field, u32>,
    /// Those with a heading that means nothing to us.
    pub unknown: Vec<u32>,
    /// Those that repeat an earlier one.
    pub repeated: Vec<u32>,
}

impl Columns {
    pub fn of(header: &Row) -> Self {
        let mut columns = Self { by_field: BTreeMap::new(), unknown: vec![], repeated: vec![] };
        let mut unnumbered = Vec::new();
        for (column, heading) in header.cells() {
            match heading.as_text().and_then(field) {
                None => columns.unknown.push(column),
                Some(Field::Derived) => {}
                Some(Field::Player(0)) => {
                    unnumbered.push((column, Field::Player as fn(u8) -> Field))
                }
                Some(Field::Partner(0)) => unnumbered.push((column, Field::Partner)),
                Some(Field::Team(0)) => unnumbered.push((column, Field::Team)),
                Some(Field::Points(0)) => unnumbered.push((column, Field::Points)),
                Some(Field::Total(0)) => unnumbered.push((column, Field::Total)),
                Some(field) if columns.has(field) => columns.repeated.push(column),
                Some(field) => drop(columns.by_field.insert(field, column)),
            }
        }
        // Beside "Points 1" and "Points 2", plain "Points" is their sum and no third side.
        unnumbered.retain(|(column, numbered)| {
            let is_extra = columns.has(numbered(1)) && columns.has(numbered(2));
            columns.unknown.extend(is_extra.then_some(column));
            !is_extra
        });
        for (column, numbered) in unnumbered {
            match (1..=4).map(numbered).find(|field| !columns.has(*field)) {
                Some(field) => drop(columns.by_field.insert(field, column)),
                None => columns.repeated.push(column),
            }
        }
        columns
    }

    pub fn get(&self, field: Field) -> Option<u32> {
        self.by_field.get(&field).copied()
    }

    pub fn has(&self, field: Field) -> bool {
        self.by_field.contains_key(&field)
    }

    /// Our table of rounds, in which rows with one id are one match.
    pub fn are_rounds(&self) -> bool {
        [Field::Id, Field::Round, Field::Total(1)].into_iter().all(|field| self.has(field))
    }

    /// What holds a match's totals.
    pub fn totals(&self) -> fn(u8) -> Field {
        let by_points = self.has(Field::Points(1)) && !self.are_rounds();
        let total_is_fuller = self.has(Field::Total(2)) && !self.has(Field::Points(2));
        if by_points && !total_is_fuller { Field::Points } else { Field::Total }
    }

    /// Whether the headings themselves say who plays with whom.
    pub fn name_sides(&self) -> bool {
        let names_side = |field: &Field| matches!(field, Field::Partner(_) | Field::Team(_));
        self.by_field.keys().any(names_side)
    }

    /// Where a side's first name stands.
    pub fn first_of(&self, side: u8) -> Option<Field> {
        let fields = [Field::Lead(side), Field::Player(side), Field::Team(side)];
        fields.into_iter().find(|field| self.has(*field))
    }

    pub fn missing(&self) -> Vec<Text> {
        // One column may hold both totals, as "512:430".
        let needs = [
            (self.has(Field::Date), "import-no-date-column"),
            (self.first_of(1).and(self.first_of(2)).is_some(), "import-no-player-columns"),
            (self.has(self.totals()(1)), "import-no-points-columns"),
        ];
        needs.into_iter().filter(|(met, _)| !met).map(|(_, message)| text!(message)).collect()
    }
}
