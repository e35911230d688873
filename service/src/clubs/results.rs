//! A club's finished matches in playing order.

use std::collections::{BTreeMap, HashMap};

use db::results::{self, Outcome};
use db::{ClubId, Connection, MatchId, Time};

use super::careers::Careers;
use super::house_rules::known_game;
use crate::Result;

const AT_A_TIME: i64 = 2000;

/// Starts empty, and from then on reads only what has changed. So it must never be given an older
/// snapshot than the last, nor a write that could still be undone.
#[derive(Default)]
pub struct Results {
    /// Of the last change read.
    revision: i64,
    /// Matches of imports that were taken back. They leave no change to read.
    removed: i64,
    matches: BTreeMap<(Time, MatchId), (&'static str, Outcome)>,
    /// Where each stands in `matches`, since its day can be corrected.
    played_at: HashMap<MatchId, Time>,
    /// By game, and under `None` over all games; each folded when first asked for.
    careers: HashMap<Option<&'static str>, Careers>,
}

impl Results {
    /// Every player's career in one game or in all, as this connection sees the club.
    pub(super) fn careers(
        &mut self,
        connection: &mut Connection,
        club: ClubId,
        game: Option<&str>,
    ) -> Result<&Careers> {
        let game = game.map(|game| known_game(game, "/game")).transpose()?;
        self.catch_up(connection, club)?;
        let careers = self.careers.entry(game).or_default();
        if let Some(from) = careers.rewind() {
            let later = self.matches.range((from, MatchId(uuid::Uuid::nil()))..);
            for (place, (played, outcome)) in later {
                if game.is_none_or(|game| game == *played) {
                    careers.add(place.0, outcome, game.is_some());
                }
            }
        }
        Ok(careers)
    }

    fn catch_up(&mut self, connection: &mut Connection, club: ClubId) -> Result<()> {
        let removed = db::imports::removed(connection, club)?;
        if removed != self.removed {
            *self = Self { removed, ..Self::default() };
        }
        let mut games = HashMap::new();
        loop {
            let changes = results::changed_after(connection, club, self.revision, AT_A_TIME)?;
            let more = changes.len() as i64 == AT_A_TIME;
            for change in changes {
                let game = match games.get(&change.game) {
                    Some(game) => *game,
                    None => known_game(&change.game, "/game")?,
                };
                games.insert(change.game, game);
                let (id, played_at) = (change.match_id, change.played_at);
                let earlier = self.played_at.insert(id, played_at).unwrap_or(played_at);
                self.matches.remove(&(earlier, id));
                if let Some(outcome) = change.outcome {
                    self.matches.insert((played_at, id), (game, outcome.0));
                }
                let from = earlier.min(played_at);
                self.careers.values_mut().for_each(|careers| careers.doubt_from(from));
                self.revision = change.revision;
            }
            if !more {
                return Ok(());
            }
        }
    }

    pub(super) fn rough_bytes(&self) -> u64 {
        1000 + 500 * self.matches.len() as u64
    }
}
