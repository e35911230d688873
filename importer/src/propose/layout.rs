//! What a row stands for: a match, a deal, one player's part, or points without opponents.

use std::collections::{BTreeSet, HashMap};

use rules::text;
use rules::text::Text;
use sheets::{Locale, Notation, Row};

use super::sample::{Sample, most, number};
use crate::columns::Columns;
use crate::field::SIDES;
use crate::games::has_four_sides;
use crate::names::{key, split_team};
use crate::remarks::quoted;
use crate::{Field, Layout};

/// What all sides take in one deal of most games, melds aside.
const WHOLE_DEALS: [i64; 2] = [157, 162];
/// What they usually write for one together, and for a few with multipliers.
const ONE_DEAL: std::ops::RangeInclusive<i64> = 60..=330;
const LEAST_MATCH: i64 = 700;
/// The same where each writes a difference. A short match can be as small as a bad deal.
const DIFFERENCES_OF_ONE_DEAL: std::ops::RangeInclusive<i64> = -40..=90;
const LEAST_MATCH_OF_DIFFERENCES: i64 = 160;

/// With the question to ask, if it is unsure. With `are_given`, the columns stay as they are.
pub fn choose(
    columns: &mut Columns,
    sample: &Sample,
    given: Option<Layout>,
    are_given: bool,
) -> (Layout, Option<Text>) {
    let own = columns.all(Field::OwnPoints).to_vec();
    let mut as_pad = columns.clone();
    SIDES.zip(&own).for_each(|(side, column)| as_pad.set(*column, Field::Points(side)));
    let deals = Deals::of(&as_pad, sample);
    let fits_a_pad = own.len() <= SIDES.len() && !are_given;
    let (layout, is_sure) = match columns.named_sides() {
        _ if columns.are_rounds() => (Layout::Deals, true),
        _ if columns.are_listed() => (Layout::Evenings, true),
        0 if own.is_empty() && columns.scored_sides() < 2 => (Layout::Matches, true),
        0 if own.is_empty() => (Layout::Deals, deals.are_small),
        0 if fits_a_pad && deals.are_small && deals.go_on => {
            (Layout::Deals, deals.are_sure(columns))
        }
        0 if sample.are_differences && deals.go_on && deals.may_be && fits_a_pad => {
            (Layout::Deals, false)
        }
        0 => by_own_columns(&own, sample),
        1 if columns.are_wins() => (Layout::Entries, true),
        // Without points, a second telling looks like a return match.
        _ if columns.scored_sides() == 0 && !columns.are_wins() => (Layout::Matches, true),
        1 => by_single_entries(columns, sample),
        _ if columns.are_wins() && are_mirrored(columns, sample) => (Layout::Entries, false),
        _ if are_mirrored(columns, sample) => match deals.are_whole {
            true if columns.has(Field::Round) => (Layout::Deals, true),
            are_whole => (Layout::Entries, !are_whole),
        },
        _ if deals.go_on && deals.are_small => (Layout::Deals, deals.are_sure(columns)),
        _ => (Layout::Matches, !(deals.go_on && deals.may_be && columns.has(Field::Round))),
    };
    let is_about_deals =
        matches!(layout, Layout::Deals | Layout::Matches) || columns.named_sides() > 1;
    let question =
        if is_about_deals { text!("import-ask-deals") } else { text!("import-ask-opponents") };
    let layout = given.unwrap_or(layout);
    if layout == Layout::Deals && fits_a_pad {
        *columns = as_pad;
    }
    if layout == Layout::Deals && deals.run_on && !columns.are_rounds() && !are_given {
        for side in SIDES {
            columns.score_of(side).inspect(|field| columns.change(*field, Field::Running(side)));
        }
    }
    (layout, (given.is_none() && !is_sure).then_some(question))
}

/// Each row's day and players, and the name that it begins with.
fn meetings<'a>(columns: &Columns, sample: &Sample<'a>) -> Vec<(&'a Row, String, String)> {
    let text = |row: &Row, column: u32| key(&quoted(row.get(column)));
    let named = columns.holding(Field::is_part_of_name);
    // The deals of a match each have their own minute. Any order of day and month tells days apart.
    let notation = Notation::new(Locale::from_tag("de"), [], []);
    let day_in = |row: &Row, column: u32| match notation.moment(row.get(column)) {
        Ok(moment) if !columns.has(Field::Id) => moment.date.to_string(),
        _ => text(row, column),
    };
    let (mut day, mut names, mut all) = (String::new(), BTreeSet::new(), Vec::new());
    for row in sample.rows.iter().copied() {
        let own = columns.get(Field::Date).map(|column| day_in(row, column));
        day = own.filter(|own| !own.is_empty()).unwrap_or(day);
        let cells: Vec<_> =
            named.iter().map(|at| text(row, *at)).filter(|it| !it.is_empty()).collect();
        if !cells.is_empty() {
            names = cells.iter().flat_map(|cell| split_team(cell)).collect();
        }
        all.push((row, format!("{day}{names:?}"), cells.concat()));
    }
    all
}

/// What speaks for a row being one deal.
struct Deals {
    /// Most rows have the day and the players of another.
    go_on: bool,
    /// The sheet has totals so far, and a deal is the step between two.
    run_on: bool,
    are_small: bool,
    are_whole: bool,
    may_be: bool,
}

impl Deals {
    fn of(columns: &Columns, sample: &Sample) -> Self {
        let (mut last, mut counts) =
            (HashMap::<String, Vec<i64>>::new(), HashMap::<_, usize>::new());
        let (mut sums, mut steps, mut rising) = (Vec::new(), Vec::new(), 0);
        for (row, meeting, _) in meetings(columns, sample) {
            let now = columns.scores(row);
            let sum: i64 = now.iter().sum();
            if now.is_empty() {
                continue;
            }
            let before =
                last.get(&meeting).filter(|it| it.iter().zip(&now).all(|(was, is)| was <= is));
            rising += usize::from(before.is_some());
            steps.push(sum - before.map_or(0, |before| before.iter().sum()));
            sums.push(sum);
            *counts.entry(meeting.clone()).or_default() += 1;
            last.insert(meeting, now);
        }
        let share = |sums: &[i64], fits: &dyn Fn(i64) -> bool| {
            sums.iter().filter(|sum| fits(**sum)).count()
        };
        let (one_deal, least_match) = match sample.are_differences {
            true => (DIFFERENCES_OF_ONE_DEAL, LEAST_MATCH_OF_DIFFERENCES),
            false => (ONE_DEAL, LEAST_MATCH),
        };
        let is_whole_deal = &|sum| !sample.are_differences && is_whole_deal(sum);
        let (rows, small) = (sums.len(), &|sum| one_deal.contains(&sum) || is_whole_deal(sum));
        let run_on = 4 * rising >= 3 * (rows - counts.len()).max(1)
            && share(&steps, small) >= share(&sums, small)
            && share(&steps, is_whole_deal) >= share(&sums, is_whole_deal)
            && most(share(&steps, small), rows);
        let deals = if run_on { &steps } else { &sums };
        Self {
            go_on: most(counts.values().filter(|count| **count > 1).sum(), rows),
            run_on,
            are_small: most(share(deals, small), rows),
            are_whole: most(share(deals, is_whole_deal), rows),
            may_be: most(
                share(deals, &|sum| (*one_deal.start()..least_match).contains(&sum)),
                rows,
            ),
        }
    }

    /// Without numbers for the deals, only a pad's own end tells where one match stops.
    fn are_sure(&self, columns: &Columns) -> bool {
        let is_pad = columns.named_sides() == 0 && !columns.has(Field::Date);
        match columns.has(Field::Round) {
            true => self.are_whole || !self.run_on,
            false => self.are_whole && is_pad,
        }
    }
}

/// With melds, which come in tens, or multiplied.
fn is_whole_deal(sum: i64) -> bool {
    WHOLE_DEALS.into_iter().any(|deal| {
        let with_melds = (0..=200).contains(&(sum - deal)) && (sum - deal) % 10 == 0;
        with_melds || (2..=4).any(|times| sum == times * deal)
    })
}

/// Most matches stand again, with another name first.
fn are_mirrored(columns: &Columns, sample: &Sample) -> bool {
    let mut tellers = HashMap::<_, (BTreeSet<_>, usize)>::new();
    for (row, meeting, teller) in meetings(columns, sample) {
        let mut points = if columns.scored_sides() > 1 { columns.scores(row) } else { vec![] };
        points.sort_unstable();
        let (names, rows) = tellers.entry((meeting, points)).or_default();
        names.insert(teller);
        *rows += 1;
    }
    let mirrored = tellers.values().filter(|(names, _)| names.len() > 1).map(|(_, rows)| rows);
    most(mirrored.sum(), sample.rows.len())
}

fn are_two_pairs(points: &[i64]) -> bool {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    matches!(sorted[..], [a, b, c, d] if a == b && c == d)
}

/// A row with a column for each player is a match, or else a whole evening.
fn by_own_columns(own: &[u32], sample: &Sample) -> (Layout, bool) {
    let filled = |row: &&Row| -> Vec<i64> {
        own.iter().filter_map(|column| number(row.get(*column))).filter(|it| *it != 0).collect()
    };
    let rows: Vec<_> = sample.rows.iter().map(filled).filter(|points| !points.is_empty()).collect();
    let count =
        |fits: fn(&[i64]) -> bool| most(rows.iter().filter(|it| fits(it)).count(), rows.len());
    let fills_a_table = has_four_sides(sample.game) && rows.iter().all(|points| points.len() <= 4);
    if fills_a_table || count(are_two_pairs) || count(|points| points.len() == 2) {
        (Layout::PlayerColumns, true)
    } else if count(|points| points.len() <= 3) {
        (Layout::PlayerColumns, false)
    } else {
        (Layout::Evenings, false)
    }
}

/// Rows with one name and its points make matches only if something tells who sat together.
fn by_single_entries(columns: &Columns, sample: &Sample) -> (Layout, bool) {
    let points: Vec<_> =
        sample.rows.iter().filter_map(|row| columns.scores(row).first().copied()).collect();
    let come_in_pairs = !points.is_empty() && points.chunks(4).all(are_two_pairs);
    let has_company = columns.has(Field::Table) || columns.has(Field::Side) || come_in_pairs;
    match has_company {
        true => (Layout::Entries, true),
        false if columns.scored_sides() > 1 => (Layout::Entries, false),
        false => (Layout::Evenings, false),
    }
}
