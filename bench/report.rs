//! The results, as rows of a Markdown table.

use std::fmt;

/// One figure from each run.
#[derive(Clone, Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    pub fn push(&mut self, figure: f64) {
        self.0.push(figure);
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }

    fn median(&self) -> f64 {
        self.sorted()[self.0.len() / 2]
    }
}

/// The median, then the lowest and the highest.
impl fmt::Display for Samples {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sorted, median) = (self.sorted(), self.median());
        let places = [100.0, 10.0].iter().filter(|size| median < **size).count();
        write!(formatter, "{median:.places$}")?;
        match sorted[..] {
            [least, .., most] => write!(formatter, " ({least:.places$}–{most:.places$})"),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
    None,
}

impl Goal {
    fn verdict(self, figure: f64) -> String {
        let (sign, bound, holds) = match self {
            Self::AtLeast(bound) => ('≥', bound, figure >= bound),
            Self::AtMost(bound) => ('≤', bound, figure <= bound),
            Self::None => return String::new(),
        };
        format!("{sign} {bound}: {}", if holds { "met" } else { "**missed**" })
    }
}

pub fn heading() {
    println!("| work | jasskeeper | baseline | ratio | goal |\n| --- | --- | --- | --- | --- |");
}

/// The ratio is taken run by run, since the machine's speed drifts between runs.
pub fn compare(work: &str, ours: &Samples, baseline: &str, theirs: &Samples, goal: Goal) {
    let ratios =
        Samples(ours.0.iter().zip(&theirs.0).map(|(ours, theirs)| ours / theirs).collect());
    let verdict = goal.verdict(ratios.median());
    println!("| {work} | {ours} | {baseline}: {theirs} | {ratios} | {verdict} |");
}

pub fn state(work: &str, ours: &Samples, goal: Goal) {
    println!("| {work} | {ours} | | | {} |", goal.verdict(ours.median()));
}

pub fn state_one(work: &str, figure: f64, goal: Goal) {
    state(work, &Samples(vec![figure]), goal);
}
