//! The one row that a finished club match leaves for standings and records.

use db::Connection;
use db::results::{self, Feats, Finished, Outcome};
use rules::ledger::Status;
use rules::{Direction, Game, Meld, MeldKind, ScoredRound};

use crate::{LoadedMatch, Result};

/// The club's result after a change to the match, where it differs from the one before.
pub fn changed_result(
    before: Option<&LoadedMatch>,
    after: &LoadedMatch,
) -> Option<Option<Finished>> {
    after.row.club_id?;
    let (before, result) = (before.filter(|before| before.row.club_id.is_some()), project(after));
    let has_moved = before.is_some_and(|before| before.row.played_at != after.row.played_at);
    (result != before.and_then(project) || (has_moved && result.is_some())).then_some(result)
}

/// How the stored row differs from the ledger, if it does.
pub fn check_result(connection: &mut Connection, loaded: &LoadedMatch) -> Result<Option<String>> {
    let stored = results::find(connection, loaded.row.id)?
        .and_then(|(row, feats)| Some((row.game, row.played_at, (row.outcome?.0, feats))));
    let replayed = (loaded.row.club_id.and_then(|_| project(loaded)))
        .map(|result| (loaded.row.game.clone(), loaded.row.played_at, result));
    Ok((stored != replayed).then(|| {
        let [stored, replayed] = [stored, replayed].map(|result| serde_json::json!(result));
        format!("club result stored as {stored}, but the ledger gives {replayed}")
    }))
}

/// How the match ended, if it counts.
pub fn outcome(LoadedMatch { state, players, .. }: &LoadedMatch) -> Option<Outcome> {
    (state.status() == Status::Finished && !state.awaits_confirmation()).then(|| Outcome {
        players: players.iter().map(|player| player.id).collect(),
        totals: state.totals().into(),
        winner: state.winner(),
        lowest_wins: state.game().direction() == Direction::Lowest,
    })
}

fn project(loaded: &LoadedMatch) -> Option<Finished> {
    let (outcome, state) = (outcome(loaded)?, &loaded.state);
    let mut feats = vec![Feats::default(); outcome.players.len()];
    for round in state.counted_rounds() {
        for (seat, feats) in (0..).zip(&mut feats) {
            add_round(feats, state.game(), round, seat);
        }
    }
    Some((outcome, feats))
}

fn add_round(feats: &mut Feats, game: &Game, round: &ScoredRound, seat: u8) {
    feats.rounds += 1;
    if let Some(trump) = round.trump.filter(|_| round.declarer == Some(seat)) {
        let contracts = feats.contracts.entry(trump.as_str().into()).or_default();
        contracts.declared += 1;
        contracts.made += u32::from(game.is_made(round));
    }
    for meld in round.melds.iter().flatten().filter(|meld| meld.seat == seat) {
        *if is_four(meld) { &mut feats.fours } else { &mut feats.runs } += 1;
    }
    feats.belas += round.belas().filter(|holder| *holder == seat).count() as u32;
}

fn is_four(meld: &Meld) -> bool {
    match meld.cards.as_deref() {
        Some([first, second, ..]) => first.rank() == second.rank(),
        _ => meld.kind == Some(MeldKind::Four),
    }
}
