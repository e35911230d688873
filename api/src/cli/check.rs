//! `jasskeeper check`: every ledger replayed against what is stored beside it.

use std::io::{self, Write};
use std::process::ExitCode;

use actix_web::rt;
use anyhow::Context;
use db::{Database, Location};
use service::upkeep::check;

use super::database::ExistingDatabase;

pub fn run(database: &ExistingDatabase) -> anyhow::Result<ExitCode> {
    Ok(if is_sound(&database.location()?)? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints what it finds.
pub fn is_sound(location: &Location) -> anyhow::Result<bool> {
    let database =
        Database::open_read_only(location).with_context(|| format!("cannot check {location}"))?;
    let (runtime, mut out) = (rt::System::new(), io::stdout().lock());
    let (mut checked, mut wrong, mut last) = (0, 0, None);
    loop {
        let page = runtime
            .block_on(database.read(move |connection| check::matches_after(connection, last)))?;
        let Some((id, _)) = page.last() else { break };
        last = Some(*id);
        checked += page.len();
        for (id, faults) in page.iter().filter(|(_, faults)| !faults.is_empty()) {
            wrong += 1;
            writeln!(out, "match {id}: {}", faults.join("; "))?;
        }
    }
    for (job, _) in runtime.block_on(database.read(db::jobs::under_way))? {
        writeln!(out, "a server will finish this job: {}", serde_json::to_string(&job)?)?;
    }
    writeln!(out, "matches checked: {checked}, differing from their ledger: {wrong}")?;
    Ok(wrong == 0)
}
