//! Lists of points without opponents, which become finished tournaments.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use rules::text;

use crate::games::Named;
use crate::names::{key, tidy};
use crate::remarks::{Place, Topic, quoted};
use crate::rows::{Cells, Line, every};
use crate::session::Session;
use crate::tab::Tab;
use crate::{Field, Reason};

const MOST_SESSIONS: usize = 100;

pub struct Evening {
    /// Of its first row.
    pub place: Place,
    /// Its worksheet, from 0, and its rows there.
    pub sheet: usize,
    pub rows: BTreeSet<u32>,
    /// The sheet's, unless that serves many.
    pub title: Option<String>,
    pub day: NaiveDate,
    pub game: &'static str,
    /// Each one's players, and points by session.
    pub entrants: Vec<(Vec<String>, Vec<Option<i32>>)>,
}

/// Its column, and its row's number for it: as a number for their order, and as written.
type SessionKey = (u32, Option<i64>, String);

#[derive(Default)]
struct List {
    place: Place,
    game: Named,
    rows: BTreeSet<u32>,
    sessions: BTreeSet<SessionKey>,
    entrants: Vec<(Vec<String>, BTreeMap<SessionKey, i32>)>,
    /// The entrant of each player.
    entered: HashMap<String, usize>,
}

#[derive(Default)]
pub struct Lists(BTreeMap<(NaiveDate, Option<&'static str>), List>);

impl Lists {
    /// Gives what the row is, where it adds to no list.
    pub fn add(&mut self, cells: Cells) -> Option<Line> {
        let (game, columns) = (cells.game()?, &cells.tab.columns);
        let total = columns.score_of(1).and_then(|field| columns.get(field));
        // Each score as (players, column of its day, column of its session, points).
        let scores = if columns.named_sides() == 0 {
            let own = cells.numbers(|field| field == Field::OwnPoints)?.into_iter();
            every(own.map(|(at, points)| Some((cells.owners(at, false, game)?, at, 0, points))))?
        } else if !columns.are_listed() {
            let (names, points) = (cells.entrant(game), cells.score(1));
            vec![(names?, total?, 0, points?)]
        } else {
            let (names, listed) = (cells.entrant(game), cells.numbers(Field::is_listed_points));
            let (names, mut listed) = (names?, listed?);
            let sum: i64 = listed.iter().map(|(_, points)| i64::from(*points)).sum();
            if let [written] = columns.scores(cells.row)[..]
                && written != sum
            {
                let text = text!(
                    "import-sum-differs",
                    written = written.to_string(),
                    sum = sum.to_string()
                );
                cells.session.note(cells.place(total).says(text).asking(Topic::Totals));
            }
            // Nobody plays an evening for nothing: 0 stands for "was not there".
            listed.retain(|(at, points)| {
                *points != 0 || columns.at(*at) == Some(Field::SessionPoints)
            });
            listed.into_iter().map(|(at, points)| (names.clone(), at, at, points)).collect()
        };
        let (round, is_unplayed) = (quoted(cells.get(Field::Round)), scores.is_empty());
        for (names, dated_by, column, points) in scores {
            let day = cells.day(dated_by)?;
            let new = || List { place: cells.place(None), game, ..List::default() };
            let list = self.0.entry((day, game.map(|game| game.id))).or_insert_with(new);
            let twice = text!("import-entered-twice", name = &*names[0], day = day.to_string());
            list.enter(names, (column, round.parse().ok(), round.clone()), points)
                .or_else(|| cells.wrong(None, twice))?;
            if list.sessions.len() > MOST_SESSIONS {
                return cells.wrong(None, text!("import-many-sessions", most = MOST_SESSIONS));
            }
            list.rows.insert(cells.row.number);
        }
        is_unplayed.then_some(Line::LeftOut(Reason::Unplayed))
    }

    pub fn finish(self, sheet: usize, tab: &Tab, session: &Session) -> Vec<Evening> {
        let title = tab.header.title.first().and_then(|row| row.cells().next()?.1.as_text());
        let title = title.filter(|_| self.0.len() == 1).map(tidy);
        let evening = |((day, _), List { place, game, rows, sessions, entrants, .. })| {
            let game = game.or_else(|| session.assume_game(4))?.id;
            let by_session = |(names, points): (_, BTreeMap<_, i32>)| {
                (
                    names,
                    sessions.iter().take(MOST_SESSIONS).map(|it| points.get(it).copied()).collect(),
                )
            };
            let entrants = entrants.into_iter().map(by_session).collect();
            Some(Evening { place, sheet, rows, title: title.clone(), day, game, entrants })
        };
        self.0.into_iter().filter_map(evening).collect()
    }
}

impl List {
    /// `None` if a player has this session already, or another partner.
    fn enter(&mut self, names: Vec<String>, session: SessionKey, points: i32) -> Option<()> {
        let keys: BTreeSet<_> = names.iter().map(|name| key(name)).collect();
        let entries: BTreeSet<_> = keys.iter().map(|it| self.entered.get(it).copied()).collect();
        let entrant = match Vec::from_iter(entries)[..] {
            [Some(entrant)] => entrant,
            [None] if keys.len() == names.len() => {
                self.entered.extend(keys.into_iter().map(|it| (it, self.entrants.len())));
                self.entrants.push((names, BTreeMap::new()));
                self.entrants.len() - 1
            }
            _ => return None,
        };
        self.sessions.insert(session.clone());
        self.entrants[entrant].1.insert(session, points).is_none().then_some(())
    }
}

/// Each player's points on each day, in the worksheets so far.
#[derive(Default)]
pub struct Earlier(HashMap<(NaiveDate, &'static str, String), i64>);

impl Earlier {
    /// Whether earlier worksheets have this evening already. `None`, with a problem, if they have
    /// part of it or other points.
    pub fn repeat(&mut self, evening: &Evening, session: &Session) -> Option<bool> {
        let Evening { day, game, entrants, place, .. } = evening;
        let each = entrants.iter().flat_map(|(names, points)| {
            let total = points.iter().flatten().copied().map(i64::from).sum::<i64>();
            names.iter().map(move |name| (name, (*day, *game, key(name)), total))
        });
        let Some((name, ..)) = each.clone().find(|(_, key, _)| self.0.contains_key(key)) else {
            self.0.extend(each.map(|(_, key, total)| (key, total)));
            return Some(false);
        };
        if each.clone().all(|(_, key, total)| self.0.get(&key) == Some(&total)) {
            return Some(true);
        }
        session.problem(place.clone().says(text!(
            "import-entered-twice",
            name = &**name,
            day = day.to_string()
        )));
        None
    }
}
