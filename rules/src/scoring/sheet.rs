//! The lines of one round, while they are written.

use crate::count::Count;
use crate::deal::Contract;
use crate::game::BySide;
use crate::named::{Named, named};
use crate::parts::Counted;
use crate::text::Text;
use crate::{Game, Line, Note, Outcome, text};

named!(
    /// What a line is for. Ledgers keep these names.
    Kind {
        Points = "points",
        CardPoints = "card_points",
        TrickPoints = "trick_points",
        LastTrick = "last_trick",
        SetAside = "set_aside",
        AllTricks = "all_tricks",
        Roem = "roem",
        Meld = "meld",
        Bela = "bela",
        DeclarerFailed = "declarer_failed",
        MissedBid = "missed_bid",
        Bid = "bid",
        Base = "base",
        Distance = "distance",
        ExactBonus = "exact_bonus",
        CounterMatch = "counter_match",
        MatchPremium = "match_premium",
        Multiplier = "multiplier",
        Rounding = "rounding",
        Forfeit = "forfeit",
        ForfeitBonus = "forfeit_bonus",
    }
);

impl Kind {
    pub fn is_in(self, counted: Counted) -> bool {
        match self {
            Self::CardPoints | Self::TrickPoints | Self::SetAside => true,
            Self::LastTrick => counted != Counted::Cards,
            _ => counted == Counted::Everything,
        }
    }

    /// Whether it is part of the cards and the last trick.
    pub fn is_the_deal(self) -> bool {
        self.is_in(Counted::CardsAndLastTrick)
    }
}

/// A [`Line`] that can still change sides.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub side: usize,
    pub kind: Kind,
    pub rule: &'static str,
    pub points: i32,
    pub text: Text,
}

impl From<Entry> for Line {
    fn from(Entry { side, kind, rule, points, text }: Entry) -> Self {
        Self { side: side as u8, kind: kind.name().into(), points, rule: rule.into(), text }
    }
}

/// Sides are indices here.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub outcome: Outcome,
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
    pub multiplier: i32,
    /// What each side would write if no declarer could fail.
    pub as_taken: BySide<i32>,
    pub carried: i32,
    pub winners: Vec<usize>,
    pub wins_match: Option<usize>,
    pub moments: Vec<Vec<i32>>,
    pub count: Option<Count>,
    /// Of a forfeit: what the offenders keep.
    pub kept: Option<i32>,
}

impl Sheet {
    pub(super) fn new(outcome: Outcome, contract: &Contract) -> Self {
        Self {
            outcome,
            entries: Vec::new(),
            notes: Vec::new(),
            multiplier: contract.multiplier(),
            as_taken: BySide::default(),
            carried: 0,
            winners: Vec::new(),
            wins_match: None,
            moments: Vec::new(),
            count: None,
            kept: None,
        }
    }

    /// Nothing is written for no points.
    pub(super) fn write(
        &mut self,
        side: usize,
        kind: Kind,
        rule: &'static str,
        points: i32,
        text: Text,
    ) {
        if points != 0 {
            self.entries.push(Entry { side, kind, rule, points, text });
        }
    }

    /// Takes these lines off the sheet.
    pub(super) fn take(&mut self, taken: impl Fn(&Entry) -> bool) -> Vec<Entry> {
        self.entries.extract_if(.., |entry| taken(entry)).collect()
    }

    pub(super) fn multiply(&mut self) {
        if self.multiplier != 1 {
            for (side, points) in self.totals().into_iter().enumerate() {
                let text = text!("line-multiplier", points = points, multiplier = self.multiplier);
                self.write(
                    side,
                    Kind::Multiplier,
                    "multiplier",
                    points * (self.multiplier - 1),
                    text,
                );
            }
        }
    }

    /// The points of a side's lines of some kinds.
    pub fn of_side(&self, side: usize, kinds: impl Fn(Kind) -> bool) -> i32 {
        let wanted = |entry: &&Entry| entry.side == side && kinds(entry.kind);
        self.entries.iter().filter(wanted).map(|entry| entry.points).sum()
    }

    pub(super) fn totals(&self) -> BySide<i32> {
        std::array::from_fn(|side| self.of_side(side, |_| true))
    }

    /// Whether a match goes on alike after either.
    pub fn scores_like(&self, other: &Self) -> bool {
        (self.totals(), self.outcome, self.carried, self.wins_match)
            == (other.totals(), other.outcome, other.carried, other.wins_match)
            && (&self.winners, &self.moments) == (&other.winners, &other.moments)
    }

    pub fn score(&self, game: &Game) -> Vec<i32> {
        self.totals()[..usize::from(game.sides())].to_vec()
    }
}

/// The nearest number of tens; 5 goes up.
pub(super) fn tens(points: i32) -> i32 {
    (points + 5).div_euclid(10)
}
