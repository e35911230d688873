//! What a column holds.

use serde::{Deserialize, Serialize};

use crate::Layout;

pub const SIDES: std::ops::RangeInclusive<u8> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Field {
    Ignore,
    Date,
    Time,
    TimeZone,
    Game,
    HouseRules,
    Status,
    Winner,
    /// Yes or no: side 1 won.
    Won,
    Id,
    /// The number of a table or a match: rows that share it belong together.
    Table,
    /// The number of a deal, or of a session.
    Round,
    Entered,
    /// Whatever partners have in common, where each has a row.
    Side,
    /// A side's player, or with no partner's column any of four.
    Player(u8),
    Partner(u8),
    FirstName(u8),
    PartnerFirstName(u8),
    /// A side's players in one cell, or its name.
    Team(u8),
    Points(u8),
    /// Added to the points: roem, Weis.
    Extra(u8),
    /// Counts in place of the points and their extras.
    Total(u8),
    /// After this deal.
    Running(u8),
    /// Both totals in one cell, as "512:430". Each such column is a match of its own.
    Score,
    /// Of the player whom the heading names.
    OwnPoints,
    SessionPoints,
    EveningPoints,
}

impl Field {
    fn all() -> impl Iterator<Item = (String, Self)> {
        let plain = [
            ("ignore", Self::Ignore),
            ("date", Self::Date),
            ("time", Self::Time),
            ("time_zone", Self::TimeZone),
            ("game", Self::Game),
            ("house_rules", Self::HouseRules),
            ("status", Self::Status),
            ("winner", Self::Winner),
            ("won", Self::Won),
            ("match_id", Self::Id),
            ("table", Self::Table),
            ("round", Self::Round),
            ("entered", Self::Entered),
            ("side", Self::Side),
            ("score", Self::Score),
            ("own_points", Self::OwnPoints),
            ("session_points", Self::SessionPoints),
            ("evening_points", Self::EveningPoints),
        ];
        let of_side = |side| {
            let named = [
                ("player", Self::Player(side)),
                ("partner", Self::Partner(side)),
                ("first_name", Self::FirstName(side)),
                ("partner_first_name", Self::PartnerFirstName(side)),
                ("team", Self::Team(side)),
                ("points", Self::Points(side)),
                ("extra", Self::Extra(side)),
                ("total", Self::Total(side)),
                ("running_total", Self::Running(side)),
            ];
            named.map(|(name, field)| (format!("{name}_{side}"), field))
        };
        let plain = plain.into_iter().map(|(name, field)| (name.to_owned(), field));
        plain.chain(SIDES.flat_map(of_side))
    }

    pub fn may_repeat(self) -> bool {
        matches!(self, Self::Ignore | Self::Extra(_) | Self::Score) || self.is_listed_points()
    }

    /// Points that are no side's, in as many columns as it takes.
    pub fn is_listed_points(self) -> bool {
        matches!(self, Self::OwnPoints | Self::SessionPoints | Self::EveningPoints)
    }

    pub fn is_points(self) -> bool {
        use Field::*;
        matches!(self, Points(_) | Extra(_) | Total(_) | Running(_) | Score)
            || self.is_listed_points()
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Player(_) | Self::Partner(_) | Self::Team(_))
    }

    pub fn is_part_of_name(self) -> bool {
        self.is_name() || matches!(self, Self::FirstName(_) | Self::PartnerFirstName(_))
    }

    /// False for points that this layout would pass over.
    pub fn fits(self, layout: Layout) -> bool {
        let is_first = matches!(self, Self::Points(1) | Self::Extra(1) | Self::Total(1));
        match layout {
            _ if !self.is_points() || layout == Layout::None => true,
            Layout::PlayerColumns => self == Self::OwnPoints,
            Layout::Evenings => self.is_listed_points() || is_first,
            _ => !self.is_listed_points(),
        }
    }

    /// Where the first name stands that belongs before this one.
    pub fn first_name(self) -> Option<Self> {
        match self {
            Self::Player(side) => Some(Self::FirstName(side)),
            Self::Partner(side) => Some(Self::PartnerFirstName(side)),
            _ => None,
        }
    }
}

impl From<Field> for String {
    fn from(field: Field) -> Self {
        Field::all().find(|(_, one)| *one == field).map(|(name, _)| name).unwrap_or_default()
    }
}

impl TryFrom<String> for Field {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let found = Self::all().find(|(one, _)| *one == name).map(|(_, field)| field);
        found.ok_or("expected what a column holds, such as date, player_1 or points_2")
    }
}
