//! A reading for a sheet. What the headings leave open is guessed from the cells, and then asked.

use rules::text;
use rules::text::Text;

use super::by_cells::by_cells;
use super::by_headings::by_headings;
use super::headings::Kind;
use super::sample::{Content, Sample};
use super::{Columns, Field, Header, Layout, layout, scores};

pub struct Proposal {
    pub layout: Layout,
    pub columns: Columns,
    pub winner_first: bool,
    /// The headings did not tell, and the cells had to.
    pub is_guess: bool,
    /// What the user must confirm, each with the column that it is about.
    pub doubts: Vec<(Option<u32>, Text)>,
    /// Columns that mean nothing to us, and whether each could hold scores.
    pub unknown: Vec<(u32, bool)>,
}

/// `layout` and `columns` are what the user has settled.
pub fn propose(
    header: &Header,
    layout: Option<Layout>,
    columns: Option<Columns>,
    are_differences: bool,
) -> Proposal {
    let sample = if are_differences { Sample::of_differences } else { Sample::of }(header.body);
    let are_given = columns.is_some();
    let mut proposal = Proposal {
        layout: Layout::None,
        columns: columns.unwrap_or_default(),
        winner_first: false,
        is_guess: false,
        doubts: Vec::new(),
        unknown: Vec::new(),
    };
    let mut columns = by_headings(header, &sample);
    proposal.winner_first =
        columns.get(Field::Player(1)).or(columns.get(Field::Team(1))).is_some_and(|at| {
            header
                .heading(at)
                .is_some_and(|it| it.by_outcome || it.kind == Kind::Plain(Field::Winner))
        });
    if !are_given {
        proposal.is_guess = by_cells(&mut columns, header, &sample);
        if proposal.is_guess {
            proposal.doubts.push((None, text!("import-ask-columns")));
        }
        proposal.columns = columns;
        scores::sort_out(&mut proposal, &sample);
    }
    layout::choose(&mut proposal, &sample, layout, are_given);
    let present = header.over.keys().chain(sample.contents.keys());
    for column in present.copied().collect::<std::collections::BTreeSet<_>>() {
        if proposal.columns.at(column).is_none() {
            proposal.columns.set(column, Field::Ignore);
            let could_score =
                sample.holds(column, |it| it == Content::Points || it == Content::Score);
            if !are_given && (could_score || header.over.contains_key(&column)) {
                proposal.unknown.push((column, could_score));
            }
        }
    }
    proposal
}
