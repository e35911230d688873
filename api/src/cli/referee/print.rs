//! Referees a batch of lines, and prints the reports as JSON or as a table.

use std::ops::AddAssign;

use actix_web::web::Bytes;
use clap::ValueEnum;
use rules::text::{Text, Wording};
use rules::{Report, Verdict, text};
use serde::Serialize;
use service::games::RefereeRequest;
use service::{Error, Kind};

use super::batch::{Batch, LONGEST_LINE};
use crate::http::{FromBody, Problem, ProblemDocument, Result};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A report a line, as POST /v1/referee answers
    Json,
    /// A table for people
    Text,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    clean: u64,
    fault: u64,
    undecided: u64,
    pub broken: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.clean += more.clean;
        self.fault += more.fault;
        self.undecided += more.undecided;
        self.broken += more.broken;
    }
}

#[derive(Default)]
pub struct Printed {
    /// For standard output.
    pub reports: Vec<u8>,
    /// For standard error.
    pub complaints: String,
    pub counts: Counts,
}

/// Stands in for the report, so that the output keeps a line for each request.
#[derive(Serialize)]
struct BrokenLine {
    line: u64,
    #[serde(flatten)]
    problem: ProblemDocument,
}

#[derive(Clone, Copy)]
pub struct Printer {
    pub format: Format,
    pub wording: Wording,
}

impl Printer {
    pub fn judge(self, batch: &Batch) -> Printed {
        let mut printed = Printed::default();
        for (line, request) in batch.lines() {
            match referee(request, self.wording) {
                Ok(report) => self.report(line, report, &mut printed),
                Err(problem) => self.broken(line, &problem, &mut printed),
            }
        }
        printed
    }

    pub fn heading(self) -> String {
        if self.format == Format::Json {
            return String::new();
        }
        let titles = ["line", "verdict", "score", "findings"];
        let [line, verdict, score, findings] =
            titles.map(|title| self.wording.say(&text!(format!("referee-column-{title}"))));
        row(&line, &verdict, &score, &findings)
    }

    pub fn footer(self, counts: Counts) -> String {
        match self.format {
            Format::Json => String::new(),
            Format::Text => format!("\n{}\n", self.summary(counts)),
        }
    }

    pub fn summary(self, Counts { clean, fault, undecided, broken }: Counts) -> String {
        let summary = text!(
            "referee-summary",
            clean = clean,
            fault = fault,
            undecided = undecided,
            broken = broken
        );
        self.wording.say(&summary)
    }

    fn report(self, line: u64, report: Report, printed: &mut Printed) {
        let (count, verdict) = match report.verdict {
            Verdict::Clean => (&mut printed.counts.clean, text!("referee-clean")),
            Verdict::Fault => (&mut printed.counts.fault, text!("referee-fault")),
            Verdict::Undecided => (&mut printed.counts.undecided, text!("referee-undecided")),
        };
        *count += 1;
        if self.format == Format::Json {
            return json_line(&report, &mut printed.reports);
        }
        let score: Vec<_> = report.score.iter().flatten().map(i32::to_string).collect();
        let findings = report.findings.iter().map(|finding| &finding.text);
        let needed = report.needed.iter().filter(|_| report.verdict == Verdict::Undecided);
        let remarks = findings.chain(needed.map(|note| &note.text));
        self.rows(line, &verdict, &score.join(":"), remarks, printed);
    }

    fn broken(self, line: u64, problem: &Problem, printed: &mut Printed) {
        printed.counts.broken += 1;
        let problem = problem.document(self.wording);
        // The cause may quote the input, which must not steer the terminal.
        let cause = problem.detail.replace(char::is_control, "\u{fffd}");
        if self.format == Format::Text {
            let remarks = [&Text::Worded(cause)];
            return self.rows(line, &text!("referee-broken"), "", remarks.into_iter(), printed);
        }
        let complaint = text!("referee-broken-line", line = line.to_string(), cause = cause);
        printed.complaints += &(self.wording.say(&complaint) + "\n");
        json_line(&BrokenLine { line, problem }, &mut printed.reports);
    }

    fn rows<'a>(
        self,
        line: u64,
        verdict: &Text,
        score: &str,
        remarks: impl Iterator<Item = &'a Text>,
        printed: &mut Printed,
    ) {
        let mut remarks = remarks.map(|remark| self.wording.say(remark));
        let first = remarks.next().unwrap_or_default();
        let head = row(&line.to_string(), &self.wording.say(verdict), score, &first);
        for text in [head].into_iter().chain(remarks.map(|remark| row("", "", "", &remark))) {
            printed.reports.extend_from_slice(text.as_bytes());
        }
    }
}

fn referee(request: Option<Bytes>, wording: Wording) -> Result<Report> {
    let request = request.ok_or_else(|| {
        let text = text!("referee-line-too-long", most = LONGEST_LINE >> 10);
        Error::new(Kind::TooLarge, "body_too_large", text)
    })?;
    Ok(RefereeRequest::from_body(request)?.judge(wording)?)
}

fn json_line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("plain data serializes into memory");
    out.push(b'\n');
}

fn row(line: &str, verdict: &str, score: &str, remark: &str) -> String {
    format!("{line:>7}  {verdict:<13} {score:<11} {remark}").trim_end().to_owned() + "\n"
}
