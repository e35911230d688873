//! `jasskeeper referee`: requests in and reports out, a line each, in order and in constant memory.

mod batch;
mod print;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::Context;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rules::text::Language;
use service::words::CATALOG;

use self::batch::{Batch, Batches};
use self::print::{Counts, Format, Printed, Printer};

/// Beyond this, the reader and the writer are the limit, and more judges only take memory.
const MOST_JUDGES: usize = 8;

#[derive(Args)]
pub struct RefereeOptions {
    /// JSON lines, each a request of POST /v1/referee; - is standard input
    file: PathBuf,
    /// How to print the reports
    #[arg(long, env = "JASSKEEPER_FORMAT", default_value = "json")]
    format: Format,
    /// The language of the reports: en, de, nb, nl or fr
    #[arg(long, env = "JASSKEEPER_LANGUAGE", default_value = "en", value_parser = language)]
    language: Language,
}

fn language(tag: &str) -> Result<Language, String> {
    let known = || format!("choose from {}", Language::ALL.map(Language::tag).join(", "));
    Language::from_tag(tag).ok_or_else(known)
}

/// A verdict is an answer, whichever it is; only a line that could not be refereed fails the run.
pub fn run(options: &RefereeOptions) -> anyhow::Result<ExitCode> {
    let unreadable = || format!("cannot read {}", options.file.display());
    let (input, progress) = open(options).with_context(unreadable)?;
    let printer = Printer { format: options.format, wording: CATALOG.wording(options.language) };
    let judges = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_JUDGES);

    // Batches are dealt round the judges and collected in the same turn, which keeps their order.
    // The threads are not joined: if the output closes, the reader may be waiting for input.
    let (inboxes, outboxes): (Vec<_>, Vec<_>) = (0..judges)
        .map(|_| {
            let ((inbox, batches), (done, outbox)) = (sync_channel::<Batch>(1), sync_channel(1));
            let judge = move || batches.iter().try_for_each(|one| done.send(printer.judge(&one)));
            (inbox, (outbox, thread::spawn(judge)))
        })
        .unzip();
    let (outboxes, judges): (Vec<_>, Vec<_>) = outboxes.into_iter().unzip();
    let batches = Batches::new(progress.wrap_read(input));
    let reader = thread::spawn(move || -> io::Result<()> {
        for (batch, inbox) in batches.zip(inboxes.iter().cycle()) {
            inbox.send(batch?).map_err(|_| ErrorKind::BrokenPipe)?;
        }
        Ok(())
    });

    let written = write(printer, &outboxes, &progress);
    progress.finish_and_clear();
    let counts = match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
        other => other.context("cannot write the reports")?,
    };
    drop(outboxes);
    let whole = judges.into_iter().all(|judge| judge.join().is_ok());
    anyhow::ensure!(whole, "the referee stopped before the end of the input");
    reader.join().unwrap_or(Err(ErrorKind::Other.into())).with_context(unreadable)?;
    Ok(if counts.broken == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn open(options: &RefereeOptions) -> anyhow::Result<(Box<dyn Read + Send>, ProgressBar)> {
    let (input, length): (Box<dyn Read + Send>, _) = if options.file.as_os_str() == "-" {
        (Box::new(io::stdin()), None)
    } else {
        let file = File::open(&options.file)?;
        let length =
            Some(file.metadata()?).filter(|about| about.is_file()).map(|about| about.len());
        (Box::new(file), length)
    };
    // Reports that scroll by on the terminal are progress enough. The bar hides itself unless
    // standard error is a terminal.
    let (bar, template) = match length {
        _ if io::stdout().is_terminal() => (ProgressBar::hidden(), ""),
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent:>3}% {eta:>4}  {msg}"),
        None => (ProgressBar::no_length(), "{spinner} {msg}"),
    };
    Ok((input, bar.with_style(ProgressStyle::with_template(template)?)))
}

fn write(
    printer: Printer,
    outboxes: &[Receiver<Printed>],
    progress: &ProgressBar,
) -> io::Result<Counts> {
    let mut out = io::stdout().lock();
    let mut counts = Counts::default();
    out.write_all(printer.heading().as_bytes())?;
    for printed in outboxes.iter().cycle().map_while(|outbox| outbox.recv().ok()) {
        out.write_all(&printed.reports)?;
        if !printed.complaints.is_empty() {
            progress.suspend(|| io::stderr().write_all(printed.complaints.as_bytes()))?;
        }
        counts += printed.counts;
        if !progress.is_hidden() {
            progress.set_message(printer.summary(counts));
        }
    }
    out.write_all(printer.footer(counts).as_bytes())?;
    out.flush().map(|()| counts)
}
