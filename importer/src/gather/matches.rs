//! A match as a row gives it, and further rows that tell of the same one.

use std::collections::HashMap;

use chrono::NaiveDate;
use rules::ledger::{Status, has_points, limits};
use rules::sides::{side_of, with_partners};
use rules::{Options, Round, text};
use sheets::Moment;
use uuid::Uuid;

use crate::games::{self, Named};
use crate::names::key;
use crate::remarks::{Place, Topic, quoted};
use crate::rows::{Cells, Sides, every};
use crate::session::Session;
use crate::tab::Tab;
use crate::{Field, Layout, Reason};

/// Of one day's matches with the same totals.
const MOST_COMPARED: usize = 20;

pub struct Match {
    /// Of its first row.
    pub place: Place,
    pub(super) rows: Vec<u32>,
    /// In the club that it was exported from.
    pub id: Option<Uuid>,
    pub moment: Moment,
    pub game: &'static str,
    /// `None` for the club's house rules.
    pub options: Option<Options>,
    /// By seat.
    pub names: Vec<String>,
    pub standing: Standing,
    /// Of our own export, in the order of their numbers.
    pub rounds: Vec<WrittenRound>,
    /// The side whose own row has not come yet.
    unscored: Option<usize>,
    /// The sheet says that it was played, even at 0:0.
    is_vouched_for: bool,
}

/// How a sheet says that a match stands.
#[derive(Clone, PartialEq)]
pub struct Standing {
    /// All 0 where only the winner is known.
    pub totals: Vec<i32>,
    pub status: Status,
    /// The side that leads, unless given.
    pub winner: Option<u8>,
    /// The result does not count until the club confirms it.
    pub is_unconfirmed: bool,
}

/// A round in our table of rounds.
pub struct WrittenRound {
    pub number: i32,
    /// Absent if the cell was emptied.
    pub entered: Option<Round>,
    /// By side, as far as the sheet still has them.
    pub points: Vec<i32>,
}

/// Day, game, session or table, and each player with the partner, whichever side is named first.
pub type Meeting = (NaiveDate, &'static str, String, Vec<(String, String)>);

impl Match {
    /// Of a row that names both sides.
    pub(super) fn of_row(cells: Cells) -> Option<Vec<Self>> {
        let (moment, game) = (cells.moment(), cells.game());
        let groups = cells.groups(game.flatten());
        let sides = groups.as_ref().map_or(2, Vec::len);
        let results = cells.results(if sides == 4 && !games::has_four_sides(game.flatten()) {
            2
        } else {
            sides
        });
        let (groups, game) = (groups?, game?);
        every(results?.into_iter().map(|mut points| {
            let unscored = (points.len() == 1 && cells.tab.layout == Layout::Entries).then_some(1);
            points.extend(unscored.map(|_| 0));
            let sides = cells.seated(&groups, &points, game)?;
            Some(Self { unscored, ..Self::of(cells, moment?, game, sides)? })
        }))
    }

    pub(super) fn of(cells: Cells, moment: Moment, game: Named, sides: Sides) -> Option<Self> {
        let Sides { names, totals } = sides;
        let (status, round, options) =
            (cells.status(), cells.round(), cells.json(Field::HouseRules));
        let game = game.or_else(|| cells.session.assume_game(names.len()))?;
        if !games::seats(game, names.len()) {
            let text = text!("import-other-table", game = game.name.clone(), players = names.len());
            return cells.wrong(cells.column(Field::Game), text);
        }
        // Beside a deal stands who won the deal.
        let winner =
            if cells.tab.has_deals() { None } else { cells.winner(&names, totals.len())? };
        if winner.is_some() && status? != Status::Finished {
            return cells.wrong(cells.column(Field::Winner), text!("import-winner-unfinished"));
        }
        let is_said = [Field::Status, Field::Winner]
            .iter()
            .any(|it| quoted(cells.get(*it)).contains(char::is_alphanumeric));
        Some(Self {
            place: cells.place(None),
            rows: vec![cells.row.number],
            id: cells.id(),
            moment,
            game: game.id,
            // Where the column is there, an empty cell means the game's defaults.
            options: options?.or(cells.column(Field::HouseRules).map(|_| Options::default())),
            names,
            standing: Standing {
                totals,
                status: status?,
                winner,
                is_unconfirmed: cells.is_unconfirmed(),
            },
            rounds: round?.into_iter().collect(),
            unscored: None,
            is_vouched_for: is_said || cells.id().is_some(),
        })
    }

    pub(super) fn meeting(&self, place: String) -> Meeting {
        let mut pairs: Vec<_> = with_partners(&self.names, self.standing.totals.len())
            .map(|(a, b)| (key(a), key(b)))
            .collect();
        pairs.sort();
        (self.moment.date, self.game, place, pairs)
    }

    /// The side in `other` of each of this one's.
    pub(super) fn sides_in(&self, other: &Self) -> Vec<usize> {
        let sides = self.standing.totals.len();
        let seat = |name: &String| other.names.iter().position(|it| key(it) == key(name));
        self.names.iter().take(sides).map(|name| side_of(seat(name).unwrap_or(0), sides)).collect()
    }

    pub(super) fn reason_to_leave_out(&self, tab: &Tab, earlier: &mut Earlier) -> Option<Reason> {
        let Standing { totals, winner, .. } = &self.standing;
        let is_repeat = earlier.has(self);
        if self.id.is_some() || self.rows.iter().any(|row| tab.reading.keep.contains(row)) {
            None
        } else if totals.iter().all(|total| *total == 0) && winner.is_none() && !self.is_vouched_for
        {
            Some(Reason::Zero)
        } else {
            is_repeat.then_some(Reason::Repeat)
        }
    }
}

/// Each result with how often the earlier worksheets had it, and how often this one has so far.
#[derive(Default)]
pub struct Earlier(HashMap<(Meeting, Marks), (usize, usize)>);

/// Each player's total, or without points a 1 for the winners.
type Marks = Vec<(String, i32)>;

impl Earlier {
    pub fn begin_sheet(&mut self) {
        self.0.values_mut().for_each(|(earlier, here)| (*earlier, *here) = (*earlier.max(here), 0));
    }

    fn has(&mut self, one: &Match) -> bool {
        let Standing { totals, winner, .. } = &one.standing;
        let has_points = has_points(totals);
        let mark = |side: usize| {
            if has_points { totals[side] } else { (*winner == Some(side as u8)).into() }
        };
        let mut marks: Vec<_> = (0..)
            .zip(&one.names)
            .map(|(seat, it)| (key(it), mark(side_of(seat, totals.len()))))
            .collect();
        marks.sort();
        let (earlier, here) = self.0.entry((one.meeting(String::new()), marks)).or_default();
        *here += 1;
        here <= earlier
    }
}

/// Those of one worksheet.
#[derive(Default)]
pub struct Matches {
    pub all: Vec<Match>,
    by_id: HashMap<Uuid, usize>,
    /// By meeting: its matches in order, and how many of them each player's rows have reported.
    open: HashMap<Meeting, (Vec<usize>, HashMap<String, usize>)>,
}

impl Matches {
    pub fn add_exported(&mut self, cells: Cells, mut row: Match) -> Option<()> {
        let index = *self.by_id.entry(row.id?).or_insert(self.all.len());
        let Some(first) = self.all.get_mut(index) else {
            if cells.lies_ahead(row.moment.date) {
                let text = text!("import-date-ahead", value = quoted(cells.get(Field::Date)));
                cells.session.note(cells.place(cells.column(Field::Date)).says(text));
            }
            self.all.push(row);
            return Some(());
        };
        let fits = (first.moment, &first.names, first.game, &first.options)
            == (row.moment, &row.names, row.game, &row.options)
            && (1..limits::ROUNDS).contains(&first.rounds.len());
        let place = |round: &WrittenRound| {
            first.rounds.binary_search_by_key(&round.number, |it| it.number).err()
        };
        let Some((index, round)) =
            row.rounds.pop().filter(|_| fits).and_then(|it| Some((place(&it)?, it)))
        else {
            return cells
                .wrong(cells.column(Field::Id), text!("import-id-twice", row = first.rows[0]));
        };
        if index == first.rounds.len() {
            first.standing = row.standing;
        }
        first.rounds.insert(index, round);
        first.rows.extend(row.rows);
        Some(())
    }

    /// A player's second row against the same people tells of their second match.
    pub fn add_telling(&mut self, cells: Cells, row: Match) -> Option<()> {
        let (open, told) =
            self.open.entry(row.meeting(quoted(cells.get(Field::Round)))).or_default();
        let nth = told.entry(key(&row.names[0])).and_modify(|nth| *nth += 1).or_default();
        let Some(known) = open.get(*nth).map(|index| &mut self.all[*index]) else {
            open.push(self.all.len());
            self.all.push(row);
            return Some(());
        };
        for (side, there) in known.sides_in(&row).into_iter().enumerate() {
            let (total, told) = (&mut known.standing.totals[side], row.standing.totals[there]);
            let winners = known
                .standing
                .winner
                .zip(row.standing.winner)
                .map(|(a, b)| (usize::from(a), usize::from(b)));
            if row.unscored == Some(there) {
                continue;
            } else if known.unscored == Some(side) {
                (*total, known.unscored) = (told, None);
            } else if *total != told || winners.is_some_and(|(a, b)| (a == side) != (b == there)) {
                return cells.wrong(None, text!("import-rows-disagree", row = known.rows[0]));
            }
        }
        known.rows.extend(row.rows);
        Some(())
    }

    /// Asks about a match that only one row reports, where a wrong name may have split it from
    /// another.
    fn doubt_lone_tellings(&self, tab: &Tab, session: &Session) {
        let mut alike = HashMap::<(NaiveDate, Vec<i32>), Vec<&Match>>::new();
        for one in self.all.iter().filter(|one| has_points(&one.standing.totals)) {
            let mut totals = one.standing.totals.clone();
            totals.sort_unstable();
            alike.entry((one.moment.date, totals)).or_default().push(one);
        }
        let mut doubts = Vec::new();
        for group in alike.values() {
            for one in group.iter().filter(|one| one.rows.len() == 1 && one.unscored.is_none()) {
                let strangers = |other: &Match| {
                    let sits = |name: &String| other.names.iter().any(|it| key(it) == key(name));
                    one.names.iter().filter(|name| !sits(name)).count()
                };
                let twin = group.iter().take(MOST_COMPARED).find(|other| strangers(other) == 1);
                if let Some(twin) = twin.filter(|_| !tab.reading.keep.contains(&one.rows[0])) {
                    doubts.push((one.rows[0], twin.rows[0], one.place.clone()));
                }
            }
        }
        doubts.sort_by_key(|(row, ..)| *row);
        for (_, twin, place) in doubts {
            session.problem(place.says(text!("import-ask-telling", row = twin)).asking(Topic::Row));
        }
    }

    pub fn finish(self, tab: &Tab, session: &Session) -> impl Iterator<Item = Match> {
        if !self.open.is_empty() && !tab.columns.are_wins() {
            self.doubt_lone_tellings(tab, session);
        }
        self.all.into_iter().filter_map(|mut one| {
            let Standing { totals, winner, .. } = &mut one.standing;
            let text = match totals.iter().filter(|won| **won == 1).count() {
                _ if one.unscored.is_some() => text!("import-opponents-unscored"),
                _ if !tab.columns.are_wins() => return Some(one),
                1 => {
                    *winner = totals.iter().position(|won| *won == 1).map(|side| side as u8);
                    totals.fill(0);
                    return Some(one);
                }
                _ => text!("import-no-one-winner"),
            };
            session.problem(one.place.says(text));
            None
        })
    }
}
