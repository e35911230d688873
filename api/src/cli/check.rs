//! `jasskeeper check`: every ledger replayed against what is stored beside it.

use std::io::{self, Write};
use std::process::ExitCode;

use actix_web::rt;
use anyhow::Context;
use db::matches::Projection;
use db::{Connection, Database, MatchId};

use super::DatabaseOption;
use crate::clubs::check_result;
use crate::http::{Problem, Result};
use crate::matches::{LoadedMatch, ledger};

/// Matches read in one snapshot. A short one lets a running server get on with its work.
const AT_A_TIME: i64 = 200;

pub fn run(database: &DatabaseOption) -> anyhow::Result<ExitCode> {
    let location = &database.location;
    let database =
        Database::open_read_only(location).with_context(|| format!("cannot check {location}"))?;
    let (runtime, mut out) = (rt::System::new(), io::stdout().lock());
    let (mut checked, mut wrong, mut last) = (0, 0, None);
    loop {
        let page = runtime.block_on(database.read(move |connection| {
            let ids = db::matches::ids_after(connection, last, AT_A_TIME)?;
            let faults =
                |id| differences(connection, id).unwrap_or_else(|bad| vec![bad.to_string()]);
            Ok::<Vec<_>, Problem>(
                ids.iter().copied().zip(ids.iter().copied().map(faults)).collect(),
            )
        }))?;
        let Some((id, _)) = page.last() else { break };
        last = Some(*id);
        checked += page.len();
        for (id, faults) in page.iter().filter(|(_, faults)| !faults.is_empty()) {
            wrong += 1;
            writeln!(out, "match {id}: {}", faults.join("; "))?;
        }
    }
    writeln!(out, "matches checked: {checked}, differing from their ledger: {wrong}")?;
    Ok(if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn differences(connection: &mut Connection, id: MatchId) -> Result<Vec<String>> {
    let Some(row) = db::matches::find(connection, id)? else { return Ok(Vec::new()) };
    let loaded = LoadedMatch::read(connection, row)?;
    let club_result = check_result(connection, &loaded)?;
    let replayed = ledger::project(&loaded.state, loaded.state.events() as i64);
    let pairs = fields(loaded.row.projection).into_iter().zip(fields(replayed));
    let differing = pairs.filter(|(stored, replayed)| stored != replayed);
    let sentence = |((name, stored), (_, replayed))| {
        format!("{name} stored as {stored}, but the ledger gives {replayed}")
    };
    Ok(differing.map(sentence).chain(club_result).collect())
}

fn fields(projection: Projection) -> [(&'static str, serde_json::Value); 6] {
    let Projection { version, status, totals, winner, next_round, disputed } = projection;
    [
        ("totals", totals.0.into()),
        ("winner", winner.into()),
        ("status", status.into()),
        ("next_round", next_round.into()),
        ("disputed", disputed.into()),
        ("version", version.into()),
    ]
}
