//! What a club's user has said before: how a sheet with these headings is read, and whom a name
//! stands for. Headings and names are kept only as hashes, since both can name people.

use std::collections::HashMap;

use db::imports::memory;
use db::players::{self, Player};
use db::{ClubId, Connection, PlayerId, Time};
use serde::{Deserialize, Serialize};
use sheets::Row;

use super::names::key;
use super::reading::{Content, Header, MOST_COLUMNS, Partners, Reading, SheetReading, content};
use crate::files::words::folded;
use crate::secrets::digest;
use crate::{Error, Result};

const MOST_KEPT: i64 = 2000;

/// How a sheet was read.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    pub reading: SheetReading,
    pub game: Option<String>,
    pub locale: Option<String>,
    pub partners: Option<Partners>,
}

#[derive(Default)]
pub struct Memory {
    sheets: HashMap<String, String>,
    /// By [`key`], from the request.
    given: HashMap<String, Vec<String>>,
    /// By [`name_key`].
    earlier: HashMap<String, Vec<String>>,
}

impl Memory {
    pub fn of(connection: &mut Connection, club: ClubId, reading: &Reading) -> Result<Self> {
        let given = reading.names.iter().filter(|(_, players)| !players.is_empty());
        let given = given.map(|(name, players)| (key(name), players.clone())).collect();
        let mut all = Self { given, ..Self::default() };
        for (key, body) in memory::of_club(connection, club)? {
            let Ok(ids) = serde_json::from_str::<Vec<PlayerId>>(&body) else {
                all.sheets.insert(key, body);
                continue;
            };
            let name = |id| Ok(players::find(connection, id)?.map(|player| player.name));
            let names = ids.into_iter().map(name).collect::<Result<Option<_>>>()?;
            all.earlier.extend(names.map(|names| (key, names)));
        }
        if !all.earlier.is_empty() {
            // Someone of that very name has joined since.
            for player in players::of_club(connection, club)? {
                all.earlier.remove(&name_key(&player.name));
            }
        }
        Ok(all)
    }

    pub fn sheet(&self, key: &str) -> Option<Kept> {
        serde_json::from_str(self.sheets.get(key)?).ok()
    }

    pub fn players_named(&self, written: &str) -> Option<&[String]> {
        let given = (!self.given.is_empty()).then(|| self.given.get(&key(written))).flatten();
        let earlier =
            || (!self.earlier.is_empty()).then(|| self.earlier.get(&name_key(written))).flatten();
        given.or_else(earlier).map(Vec::as_slice)
    }

    /// The user has said that someone of just this name is meant.
    pub fn is_confirmed(&self, name: &str) -> bool {
        self.given
            .get(&key(name))
            .is_some_and(|players| players.iter().any(|it| key(it) == key(name)))
    }
}

fn name_key(name: &str) -> String {
    digest(format!("name {}", key(name)))
}

/// By its headings; without any, by what kind of thing each column holds.
pub fn sheet_key(rows: &[Row]) -> String {
    let header = Header::of(rows, None);
    let headings = header.over.iter().map(|(column, cells)| {
        format!(
            "{column}:{}",
            cells.last().map(|cell| folded(&cell.to_string())).unwrap_or_default()
        )
    });
    let first = header.body.iter().take(usize::from(header.rows.is_empty()));
    let kinds = first.flat_map(|row| row.cells().take(MOST_COLUMNS)).map(|(column, cell)| {
        format!("{column}={:?}", content(cell).map(|it| it.min(Content::Fraction) as u8))
    });
    digest(format!("sheet {}", headings.chain(kinds).collect::<Vec<_>>().join("\n")))
}

/// Without what holds for one sheet only. Where the headings were found, they will be found again,
/// under a longer title too.
pub fn portable(reading: &SheetReading, rows: &[Row]) -> SheetReading {
    let found: Vec<_> = Header::of(rows, None).rows.iter().map(|row| row.number).collect();
    SheetReading {
        layout: reading.layout,
        header_rows: reading.header_rows.clone().filter(|given| *given != found),
        columns: reading.columns.clone(),
        winner_first: reading.winner_first,
        ..SheetReading::default()
    }
}

/// One thing to keep, once its import has been stored.
pub enum Lesson {
    Sheet(String, Kept),
    Name(String, Vec<String>),
}

impl Lesson {
    pub fn all(reading: &Reading, sheets: impl Iterator<Item = (String, Kept)>) -> Vec<Self> {
        let Reading { game, locale, partners, names, .. } = reading.clone();
        let whole = |(key, kept)| {
            Self::Sheet(key, Kept { game: game.clone(), locale: locale.clone(), partners, ..kept })
        };
        // "Wir" and column B are other people on the next pad.
        let is_name = |name: &str| {
            name.chars().count() > 2 && super::reading::headings::heading(name).is_none()
        };
        let names = names
            .into_iter()
            .filter(|(name, _)| is_name(name))
            .map(|(name, players)| Self::Name(name, players));
        HashMap::<_, _>::from_iter(sheets).into_iter().map(whole).chain(names).take(200).collect()
    }

    pub fn keep_all(
        lessons: &[Self],
        connection: &mut Connection,
        club: ClubId,
        now: Time,
    ) -> Result<()> {
        for lesson in lessons {
            let (key, body) = match lesson {
                Self::Sheet(key, kept) => (key.clone(), serde_json::to_string(kept)),
                Self::Name(name, meant) => {
                    let find = |name: &String| {
                        players::find_by_name(connection, club, &super::names::tidy(name))
                    };
                    let found: Option<Vec<Player>> =
                        meant.iter().take(2).map(find).collect::<db::Result<_>>()?;
                    let Some(found) = found.filter(|found| !found.is_empty()) else { continue };
                    (
                        name_key(name),
                        serde_json::to_string(&Vec::from_iter(found.iter().map(|it| it.id))),
                    )
                }
            };
            memory::put(connection, club, &key, &body.map_err(Error::internal)?, now)?;
        }
        Ok(memory::keep_latest(connection, club, MOST_KEPT)?)
    }
}
