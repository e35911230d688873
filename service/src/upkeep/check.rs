//! Every ledger replayed against what is stored beside it.

use db::matches::Projection;
use db::{Connection, MatchId};

use crate::clubs::check_result;
use crate::{Result, ledger};

/// Matches read in one snapshot. A short one lets a running server get on with its work.
const AT_A_TIME: i64 = 200;

/// The next matches after `last`, each with what is wrong in it. Empty at the end.
pub fn matches_after(
    connection: &mut Connection,
    last: Option<MatchId>,
) -> Result<Vec<(MatchId, Vec<String>)>> {
    let ids = db::matches::ids_after(connection, last, AT_A_TIME)?;
    let checked =
        |id| (id, differences(connection, id).unwrap_or_else(|bad| vec![bad.to_string()]));
    Ok(ids.into_iter().map(checked).collect())
}

fn differences(connection: &mut Connection, id: MatchId) -> Result<Vec<String>> {
    let Some(row) = db::matches::find(connection, id)? else { return Ok(Vec::new()) };
    let loaded = ledger::read(connection, row)?;
    let club_result = check_result(connection, &loaded)?;
    let mut replayed = ledger::project(&loaded.state, loaded.state.events() as i64);
    replayed.all_tricks.take_if(|_| loaded.row.projection.all_tricks.is_none());
    let pairs = fields(loaded.row.projection).into_iter().zip(fields(replayed));
    let differing = pairs.filter(|(stored, replayed)| stored != replayed);
    let sentence = |((name, stored), (_, replayed))| {
        format!("{name} stored as {stored}, but the ledger gives {replayed}")
    };
    Ok(differing.map(sentence).chain(club_result).collect())
}

fn fields(projection: Projection) -> [(&'static str, serde_json::Value); 7] {
    let Projection { version, status, totals, winner, next_round, disputed, all_tricks } =
        projection;
    [
        ("totals", totals.0.into()),
        ("winner", winner.into()),
        ("status", status.into()),
        ("next_round", next_round.into()),
        ("disputed", disputed.into()),
        ("all_tricks", all_tricks.map(|counts| counts.0).into()),
        ("version", version.into()),
    ]
}
