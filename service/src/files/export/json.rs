//! The whole club as JSON, a match to a line.

use std::collections::HashSet;
use std::io::{self, Write};

use db::matches::Match;
use db::players::Player;
use db::{Connection, Time};
use serde::Serialize;

use super::walk::Selection;
use crate::closing::archive::ArchivedTables;
use crate::clubs::house_rules;
use crate::files::archive::{
    ArchivedClub, ArchivedEntry, ArchivedMatch, ArchivedPlayer, ArchivedSeason, FORMAT,
    FORMAT_VERSION,
};
use crate::files::stream::Pipe;
use crate::input::Name;
use crate::ledger::{self, Entry};
use crate::matches::awaits_confirmation;
use crate::{Result, tournaments};

pub fn write(connection: &mut Connection, selection: &Selection, pipe: &Pipe) -> Result<()> {
    let (club, out) = (&selection.club, &mut pipe.buffered());
    let settings = ArchivedClub {
        name: Name(club.name.clone()),
        time_zone: club.time_zone.clone(),
        house_rules: house_rules::of(club),
        confirms_results: db::closing::confirms_results(connection, club.id)?,
    };
    let players: Vec<_> = (db::players::of_club(connection, club.id)?.into_iter())
        .map(|Player { id, name, archived, .. }| ArchivedPlayer { id, name: Name(name), archived })
        .collect();
    let closed = db::closing::seasons(connection, club.id)?;
    let mut seasons = Vec::new();
    for one in db::seasons::of_club(connection, club.id)? {
        seasons.push(ArchivedSeason {
            closed_at: closed.iter().find(|(season, _)| season.id == one.id).map(|(_, at)| *at),
            tables: ArchivedTables::of(connection, club, &one)?,
            name: Name(one.name),
            from: one.first_day,
            to: one.last_day,
        });
    }

    write!(out, "{{\"format\":\"{FORMAT}\"")?;
    field(out, "format_version", FORMAT_VERSION)?;
    field(out, "exported_at", Time::now())?;
    field(out, "club", settings)?;
    field(out, "players", players)?;
    field(out, "seasons", seasons)?;
    field(out, "standings", selection.standings(connection)?)?;
    write!(out, ",\n\"matches\":[")?;
    let (mut separator, mut exported) = ("", HashSet::new());
    selection.each_match(connection, pipe, |connection, row, players| {
        writeln!(out, "{}", std::mem::replace(&mut separator, ","))?;
        exported.insert(row.id);
        let archived = archived(connection, row, players)?;
        Ok(serde_json::to_writer(&mut *out, &archived).map_err(io::Error::from)?)
    })?;
    write!(out, "\n]")?;
    let (tournaments, series) =
        tournaments::archive::of_club(connection, club.id, &exported, selection.for_organiser)?;
    field(out, "tournaments", tournaments)?;
    field(out, "series", series)?;
    writeln!(out, "}}")?;
    Ok(out.flush()?)
}

fn field(out: &mut impl Write, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, ",\n\"{name}\":")?;
    Ok(serde_json::to_writer(out, &value)?)
}

fn archived(connection: &mut Connection, row: &Match, players: &[Player]) -> Result<ArchivedMatch> {
    let entries = db::events::after(connection, row.id, 0, i64::MAX)?.into_iter();
    let archived = |Entry { event, by, at }| ArchivedEntry { at, by: Some(by), event };
    Ok(ArchivedMatch {
        id: row.id,
        game: row.game.clone(),
        played_at: row.played_at,
        players: players.iter().map(|player| player.id).collect(),
        status: row.projection.status.clone(),
        totals: row.projection.totals.0.clone(),
        winner: if awaits_confirmation(connection, row)? { None } else { row.projection.winner },
        ledger: entries.map(|entry| ledger::decode(entry).map(archived)).collect::<Result<_>>()?,
    })
}
