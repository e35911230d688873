//! Carries a plan out. The plan was made on a snapshot, so what may have come since is looked up again.

use db::clubs::Club;
use db::players::{self, Player};
use db::seasons::{self, SeasonId};
use db::tournaments::TournamentId;
use db::{ClubId, Json, MatchId, PlayerId};
use rules::ledger::Match;
use rules::text;

use super::contents::{Incoming, Person, Season, Settings};
use super::plan::{Fate, Plan, find_player, id_within, seated_twice};
use super::report::ImportReport;
use crate::clubs::seasons::MOST as MOST_SEASONS;
use crate::clubs::store_match;
use crate::ledger::Entry;
use crate::matches::create::Opening;
use crate::store::Transaction;
use crate::tournaments::archive::Here;
use crate::{Error, Result};

pub fn store(transaction: &mut Transaction, club: Club, mut plan: Plan) -> Result<ImportReport> {
    plan.contents.problems.refuse_any()?;
    let club_id = club.id;
    for (who, player) in plan.contents.people.iter().zip(&mut plan.players) {
        *player = find_player(transaction.connection, club_id, who)?;
    }
    for fate in &mut plan.fates {
        if let Fate::New(id) = *fate
            && let Some(row) = db::matches::find(transaction.connection, id)?
        {
            let is_ours = row.club_id == Some(club_id);
            *fate = if is_ours { Fate::Known(id) } else { Fate::New(MatchId::generate()) };
        }
    }
    let report = plan.report();

    for index in plan.new_people() {
        plan.players[index] = Some(add_player(transaction, club_id, &plan.contents.people[index])?);
    }
    let Plan { contents, players, fates } = plan;
    if let Some(Settings { name, time_zone, house_rules, confirms_results }) = contents.settings {
        db::closing::set_confirms_results(transaction.connection, club_id, confirms_results)?;
        let club = Club { name, time_zone, house_rules: Json(house_rules), ..club };
        db::clubs::update(transaction.connection, &club)?;
    }
    add_seasons(transaction, club_id, contents.seasons)?;
    let here = Here {
        players: (contents.people.iter().zip(&players))
            .filter_map(|(who, player)| who.id.zip(player.clone()))
            .collect(),
        matches: (contents.matches.iter().zip(&fates))
            .filter_map(|(one, Fate::New(id) | Fate::Known(id))| Some((one.meeting.id?, *id)))
            .collect(),
    };
    for (incoming, fate) in contents.matches.into_iter().zip(&fates) {
        if let Fate::New(id) = *fate {
            add_match(transaction, club_id, id, incoming, &players)?;
        }
    }
    for tournament in contents.tournaments {
        let ids = [tournament.id, TournamentId(id_within(club_id, tournament.id.0))];
        tournament.restore(transaction.connection, club_id, ids, &here)?;
    }
    Ok(report)
}

/// A player keeps the id from the file, unless another club here has it.
fn add_player(transaction: &mut Transaction, club: ClubId, who: &Person) -> Result<Player> {
    let mut id = PlayerId::generate();
    for wanted in who.id.into_iter().flat_map(|id| [PlayerId(id_within(club, id.0)), id]) {
        if players::find(transaction.connection, wanted)?.is_none() {
            id = wanted;
        }
    }
    let player = Player {
        id,
        club_id: Some(club),
        name: who.name.clone(),
        account_id: None,
        archived: who.archived,
        created_by: transaction.account,
    };
    players::insert(transaction.connection, &player)?;
    Ok(player)
}

fn add_seasons(transaction: &mut Transaction, club_id: ClubId, new: Vec<Season>) -> Result<()> {
    let known = seasons::of_club(transaction.connection, club_id)?;
    let mut names: Vec<_> = known.into_iter().map(|season| season.name).collect();
    // The file lists the latest first.
    for Season { name, days: (first_day, last_day), closed_at } in new.into_iter().rev() {
        if names.contains(&name) {
            continue;
        }
        if names.len() >= MOST_SEASONS {
            return Err(Error::invalid("/seasons", text!("seasons-too-many", most = MOST_SEASONS)));
        }
        names.push(name.clone());
        let season =
            seasons::Season { id: SeasonId::generate(), club_id, name, first_day, last_day };
        seasons::put(transaction.connection, &season)?;
        db::closing::set_season(transaction.connection, season.id, closed_at)?;
    }
    Ok(())
}

fn add_match(
    transaction: &mut Transaction,
    club: ClubId,
    id: MatchId,
    Incoming { meeting, events, .. }: Incoming,
    people: &[Option<Player>],
) -> Result<()> {
    let players =
        meeting.seats.iter().map(|index| people[*index].clone()).collect::<Option<Vec<_>>>();
    let players = players.ok_or_else(|| Error::internal("an imported player was not added"))?;
    if let Some(twice) = seated_twice(&players) {
        return Err(Error::invalid("", text!("player-seated-twice", name = &*twice.name)));
    }
    let state = Match::replay(events.iter().map(|(event, _)| event)).map_err(Error::internal)?;
    let (by, now) = (transaction.account, transaction.now);
    let entries = events.into_iter().map(|(event, at)| Entry { event, by, at: at.unwrap_or(now) });
    let played_at = meeting.played_at;
    let opening = Opening { id, club: Some(club), players, played_at, request_hash: String::new() };
    store_match(transaction, opening, state.into(), entries.collect()).map(drop)
}
