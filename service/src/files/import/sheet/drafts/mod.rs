//! Matches while their rows may still be coming: a row each, a row for each deal, or the same
//! match once more as each player tells it.

mod deals;

use std::collections::HashMap;

use db::{MatchId, Time};
use rules::ledger::{Setup, Status, limits};
use rules::{Game, text};

use super::cells::Cells;
use super::games::{Games, Named};
use super::sides::Sides;
use crate::Result;
use crate::files::import::Context;
use crate::files::import::contents::{
    Contents, MOST_MATCHES, MOST_ROWS, Meeting, too_many_matches,
};
use crate::files::import::names::key;
use crate::files::import::play::{Played, Standing, WrittenRound};
use crate::files::import::reading::{Field, Layout};
use crate::files::import::remarks::{Place, Remarks, Topic, quoted};
use deals::Deal;

pub struct Draft {
    place: Place,
    /// Of the worksheets that are read.
    sheet: usize,
    id: Option<MatchId>,
    played_at: (Time, bool),
    /// By seat.
    names: Vec<String>,
    setup: Setup,
    /// After the highest round so far.
    standing: Standing,
    /// Of our own export, in the order of their numbers.
    rounds: Vec<WrittenRound>,
    /// A secretary's deals.
    deals: Vec<Deal>,
    /// Sides whose own rows have not come yet.
    unscored: Vec<usize>,
}

/// When and where, and each player with the partner, whichever side is named first.
type Key = (chrono::NaiveDate, Vec<String>, Vec<(String, String)>);

#[derive(Default)]
pub struct Drafts {
    all: Vec<Draft>,
    sheet: usize,
    by_id: HashMap<MatchId, usize>,
    /// Those of this sheet that a further row may belong to, in order.
    open: HashMap<Key, Vec<usize>>,
    /// How many of them each player has told of.
    told: HashMap<(Key, String), usize>,
    /// The one that got the last deal.
    latest: Option<usize>,
    /// The one that a row of sums has ended, unless a later sum shows that it went on.
    summed: Option<usize>,
}

impl Draft {
    /// Each player with the partner and with their total.
    fn seats(&self) -> Vec<((String, String), i32)> {
        let partners = self.names.iter().cycle().skip(self.standing.totals.len());
        let seats = self.names.iter().zip(partners).zip(self.standing.totals.iter().cycle());
        let mut seats: Vec<_> =
            seats.map(|((one, other), total)| ((key(one), key(other)), *total)).collect();
        seats.sort();
        seats
    }

    /// The side in `other` of each of this one's.
    fn sides_in(&self, other: &Self) -> Vec<usize> {
        let sides = self.standing.totals.len();
        let side_of =
            |name| other.names.iter().position(|it| key(it) == key(name)).unwrap_or(0) % sides;
        self.names.iter().take(sides).map(|name| side_of(name)).collect()
    }
}

impl Drafts {
    pub fn begin_sheet(&mut self) {
        self.sheet += 1;
        self.close_all();
    }

    pub fn close_all(&mut self) {
        (self.open, self.told, self.latest, self.summed) = Default::default();
    }

    pub fn check_size(&self, other_rows: usize) -> Result<()> {
        // Twice, for a worksheet that repeats the others.
        let most = MOST_MATCHES * self.sheet.min(2);
        (self.all.len() <= most && other_rows <= MOST_ROWS)
            .then_some(())
            .ok_or_else(too_many_matches)
    }

    /// A row that names both sides.
    pub fn add_row(&mut self, cells: &mut Cells, games: &mut Games) -> Option<()> {
        let (played_at, game) = (cells.played_at(), games.named(cells));
        let (groups, mut points) = (cells.groups(game.flatten()), cells.points());
        let told_half =
            cells.page.layout == Layout::Entries && cells.page.columns.scored_sides() == 1;
        points.iter_mut().filter(|_| told_half).for_each(|points| points.push(0));
        let sides = cells.seated(&groups?, &points?, game?)?;
        let mut draft = self.draft(cells, games, (played_at?, game?), sides, told_half)?;
        draft.unscored.extend(told_half.then_some(1));
        match (draft.id, cells.page.layout) {
            (Some(id), _) => self.add_exported(cells, id, draft),
            (None, Layout::Deals) => self.add_deal(cells, draft),
            (None, Layout::Entries) => self.add_telling(cells, draft),
            (None, _) => self.all.push(draft),
        }
        Some(())
    }

    /// A match whose players have been gathered from rows or columns of their own.
    pub fn add_whole(
        &mut self,
        cells: &mut Cells,
        games: &mut Games,
        at: ((Time, bool), Named),
        sides: Sides,
    ) {
        let draft = self.draft(cells, games, at, sides, false);
        self.all.extend(draft);
    }

    fn draft(
        &self,
        cells: &mut Cells,
        games: &mut Games,
        (played_at, game): ((Time, bool), Named),
        Sides { names, totals }: Sides,
        is_part: bool,
    ) -> Option<Draft> {
        let (id, status, round) = (cells.id(), cells.status(), cells.round());
        let (id, status, round) = (id?, status?, round?);
        let is_deal = cells.page.layout == Layout::Deals && id.is_none();
        if totals.iter().all(|total| *total == 0)
            && id.is_none()
            && cells.known_status().is_none()
            && !is_part
            && !is_deal
        {
            cells.notes.add(cells.place(None).says(text!("import-row-zero")));
            return None;
        }
        if let Some(remark) = cells.lies_ahead(played_at.0) {
            // An export can hold the tables of a tournament that was drawn ahead of its day.
            match id {
                None => cells.problems.add(remark),
                Some(id) if !self.by_id.contains_key(&id) => cells.notes.add(remark),
                Some(_) => {}
            }
        }
        let setup = games.setup(cells, game, names.len());
        // Beside a deal stands who won the deal.
        let winner = if is_deal { None } else { cells.winner(&names, totals.len())? };
        if winner.is_some() && status != Status::Finished {
            return cells.wrong(Field::Winner, text!("import-winner-unfinished"));
        }
        Some(Draft {
            place: cells.place(None),
            sheet: self.sheet,
            id,
            played_at,
            names,
            setup: setup?,
            standing: Standing { totals, status, winner },
            rounds: round.into_iter().collect(),
            deals: Vec::new(),
            unscored: Vec::new(),
        })
    }

    fn add_exported(&mut self, cells: &mut Cells, id: MatchId, mut row: Draft) {
        let index = *self.by_id.entry(id).or_insert(self.all.len());
        let Some(first) = self.all.get_mut(index) else { return self.all.push(row) };
        let fits = (first.played_at, &first.names, &first.setup)
            == (row.played_at, &row.names, &row.setup)
            && (1..limits::ROUNDS).contains(&first.rounds.len());
        let further = row.rounds.pop().filter(|_| fits).and_then(|round| {
            Some((
                first.rounds.binary_search_by_key(&round.number, |known| known.number).err()?,
                round,
            ))
        });
        let Some((index, round)) = further else {
            let text = text!("import-id-twice", row = first.place.row.unwrap_or_default());
            return cells.problems.add(cells.place(Some(Field::Id)).says(text));
        };
        if index == first.rounds.len() {
            first.standing = row.standing;
        }
        first.rounds.insert(index, round);
    }

    fn key(cells: &Cells, row: &Draft, fields: &[Field]) -> Key {
        // The deals of a match each have their own minute.
        let day = cells.context.day_of(row.played_at.0);
        let places =
            fields.iter().map(|field| quoted(cells.get(*field))).chain([row.setup.game.clone()]);
        (day, places.collect(), row.seats().into_iter().map(|(pair, _)| pair).collect())
    }

    /// A player's second row against the same people tells of their second match.
    fn add_telling(&mut self, cells: &mut Cells, row: Draft) {
        let meeting = Self::key(cells, &row, &[Field::Round]);
        let told = self.told.entry((meeting.clone(), key(&row.names[0]))).or_default();
        let (open, nth) = (self.open.entry(meeting).or_default(), *told);
        *told += 1;
        let Some(known) = open.get(nth).map(|index| &mut self.all[*index]) else {
            open.push(self.all.len());
            return self.all.push(row);
        };
        for (side, there) in known.sides_in(&row).into_iter().enumerate() {
            let (total, told) = (&mut known.standing.totals[side], row.standing.totals[there]);
            if row.unscored.contains(&there) {
                continue;
            } else if known.unscored.contains(&side) {
                (*total, known.unscored) = (told, Vec::new());
            } else if *total != told {
                let text = text!("import-rows-disagree", row = known.place.row.unwrap_or_default());
                return cells.problems.add(cells.place(None).says(text));
            }
        }
    }

    /// A later worksheet that lists the same matches again adds none.
    fn drop_repeats(&mut self, notes: &mut Remarks, context: &Context) {
        let mut seen = HashMap::<_, (usize, usize, usize)>::new();
        self.all.retain(|draft| {
            let result =
                (context.day_of(draft.played_at.0), draft.setup.game.clone(), draft.seats());
            // How many the earlier sheets had, and how many this one has had so far.
            let (sheet, earlier, here) = seen.entry(result).or_default();
            if *sheet != draft.sheet {
                (*sheet, *earlier, *here) = (draft.sheet, (*earlier).max(*here), 0);
            }
            *here += 1;
            let is_new = *here > *earlier || draft.id.is_some();
            if !is_new {
                notes.add(draft.place.clone().says(text!("import-row-repeats")));
            }
            is_new
        });
    }

    pub fn finish(mut self, context: &Context, contents: &mut Contents) -> Result<()> {
        if self.sheet > 1 {
            self.drop_repeats(&mut contents.notes, context);
        }
        let mut earlier_at = HashMap::new();
        for Draft {
            place,
            id,
            played_at: (at, untimed),
            names,
            setup,
            standing,
            rounds,
            unscored,
            ..
        } in self.all
        {
            context.go_on()?;
            if !unscored.is_empty() {
                contents.problems.add(place.says(text!("import-opponents-unscored")));
                continue;
            }
            // Playing order decides ratings: rows of one moment keep theirs, a microsecond apart.
            let earlier = earlier_at.entry(at).and_modify(|count| *count += 1).or_insert(0);
            let played_at = at + chrono::TimeDelta::microseconds(*earlier);
            if id.is_none() && standing.status == Status::Finished {
                question(&setup, &standing, &place, &mut contents.notes);
            }
            let has_rounds = !rounds.is_empty();
            let replayed =
                has_rounds.then(|| Played::by_rounds(setup.clone(), rounds, &standing)).flatten();
            if has_rounds && replayed.is_none() {
                contents.notes.add(place.clone().says(text!("import-rounds-left-out")));
            }
            let seats = names.into_iter().map(|name| contents.person_named(name, &place)).collect();
            match replayed.map_or_else(|| Played::by_totals(setup, &standing), Ok) {
                Ok(played) => {
                    contents.add(place, Meeting { id, played_at, untimed, seats }, played)?
                }
                Err(error) => contents.problems.add(place.says(error.into_fault().text)),
            }
        }
        Ok(())
    }
}

/// What the rules find odd in a result is most often a column misread, or the wrong game.
fn question(setup: &Setup, standing: &Standing, place: &Place, notes: &mut Remarks) {
    let Ok(game) = Game::new(&setup.game, Some(setup.seats), &setup.options) else { return };
    let refusal = game.check_sheet(&standing.totals, None).err();
    for fault in refusal.into_iter().flat_map(|refusal| refusal.faults) {
        let text = text!("import-totals-odd", cause = fault.text);
        notes.add(place.clone().says(text).asking(Topic::Totals));
    }
    if let Some(named) = standing.winner {
        let by_totals = Standing { totals: standing.totals.clone(), winner: None, ..*standing };
        let ahead =
            Played::by_totals(setup.clone(), &by_totals).ok().and_then(|it| it.state.winner());
        if ahead.is_some_and(|side| side != named) {
            notes.add(place.clone().says(text!("import-winner-behind")).asking(Topic::Totals));
        }
    }
}
