//! What a club's user has said before: how a sheet with these headings is read, and whom a name
//! stands for. Headings and names are kept only as hashes, since both can name people.

use std::collections::HashMap;

use db::imports::{self, memory};
use db::players::{self, Player};
use db::{ClubId, Connection, PlayerId, Time};
use importer::names::{is_lasting, key, tidy};
use importer::{Kept, Reading};

use crate::secrets::digest;
use crate::{Error, Result};

const MOST_FROM_ONE_IMPORT: usize = 200;

/// By their hashes.
#[derive(Default)]
pub struct Memory {
    sheets: HashMap<String, Kept>,
    names: HashMap<String, Vec<String>>,
}

impl Memory {
    /// An import may have been taken back because of a wrong answer. So its names are forgotten,
    /// and its readings must be confirmed again.
    pub fn of(connection: &mut Connection, club: ClubId) -> Result<Self> {
        let (mut all, imports) = (Self::default(), imports::of_club(connection, club, i64::MAX)?);
        for (key, body, saved_at) in memory::of_club(connection, club)? {
            let teacher = imports.get(imports.partition_point(|it| it.created_at > saved_at));
            let was_taken_back = teacher.is_some_and(|import| import.is_taken_back());
            if let Ok(ids) = serde_json::from_str::<Vec<PlayerId>>(&body) {
                let name = |id| Ok(players::find(connection, id)?.map(|player| player.name));
                let names = ids.into_iter().map(name).collect::<Result<Option<_>>>()?;
                all.names.extend(names.filter(|_| !was_taken_back).map(|names| (key, names)));
            } else if let Ok(kept) = serde_json::from_str(&body) {
                all.sheets.insert(key, Kept { was_taken_back, ..kept });
            }
        }
        if !all.names.is_empty() {
            // Someone of that very name has joined since.
            for player in players::of_club(connection, club)? {
                all.names.remove(&name_key(&player.name));
            }
        }
        Ok(all)
    }
}

impl importer::Memory for Memory {
    fn sheet(&self, key: &str) -> Option<Kept> {
        self.sheets.get(&sheet_key(key)).cloned()
    }

    fn players(&self, written: &str) -> Option<Vec<String>> {
        (!self.names.is_empty()).then(|| self.names.get(&name_key(written)).cloned())?
    }
}

fn name_key(name: &str) -> String {
    digest(format!("name {}", key(name)))
}

fn sheet_key(key: &str) -> String {
    digest(format!("sheet {key}"))
}

/// One thing to keep, once its import has been stored.
pub enum Lesson {
    Sheet(String, Box<Kept>),
    Name(String, Vec<String>),
}

impl Lesson {
    pub fn all(reading: &Reading, sheets: &[(String, Kept)]) -> Vec<Self> {
        let sheets = sheets.iter().cloned().map(|(key, kept)| Self::Sheet(key, kept.into()));
        let names = reading.names.clone().into_iter().filter(|(name, _)| is_lasting(name));
        let names = names.map(|(name, players)| Self::Name(name, players));
        sheets.chain(names).take(MOST_FROM_ONE_IMPORT).collect()
    }

    pub fn keep_all(
        lessons: &[Self],
        connection: &mut Connection,
        club: ClubId,
        now: Time,
    ) -> Result<()> {
        for lesson in lessons {
            let (key, body) = match lesson {
                Self::Sheet(key, kept) => (sheet_key(key), serde_json::to_string(kept)),
                Self::Name(name, meant) => {
                    let find = |name: &String| players::find_by_name(connection, club, &tidy(name));
                    let found: Option<Vec<Player>> =
                        meant.iter().take(2).map(find).collect::<db::Result<_>>()?;
                    let Some(found) = found.filter(|found| !found.is_empty()) else { continue };
                    let ids: Vec<_> = found.iter().map(|player| player.id).collect();
                    (name_key(name), serde_json::to_string(&ids))
                }
            };
            memory::put(connection, club, &key, &body.map_err(Error::internal)?, now)?;
        }
        Ok(memory::keep_latest(connection, club)?)
    }
}
