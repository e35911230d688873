//! A club's finished matches in playing order.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use db::merging::Merge;
use db::results::{self, Finished, Outcome};
use db::{ClubId, Connection, MatchId, PlayerId, Time};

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
    /// See [`db::imports::turns`].
    import_turns: i64,
    /// Under way, and so applied to each result as it is read.
    merge: Option<Merge>,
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

    /// Those that the club has played.
    pub(super) fn games(
        &mut self,
        connection: &mut Connection,
        club: ClubId,
    ) -> Result<BTreeSet<&'static str>> {
        self.catch_up(connection, club)?;
        Ok(self.matches.values().map(|(game, _)| *game).collect())
    }

    fn catch_up(&mut self, connection: &mut Connection, club: ClubId) -> Result<()> {
        let import_turns = db::imports::turns(connection, club)?;
        let merge = Merge::under_way(connection, club)?;
        if import_turns != self.import_turns || (merge.is_some() && merge != self.merge) {
            *self = Self { import_turns, ..Self::default() };
        }
        self.merge = merge;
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
                if let Some(mut outcome) = change.outcome {
                    merge.inspect(|merge| merge.apply(&mut outcome.0));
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

    /// The finished matches in which the player sat, each with that seat.
    pub(super) fn of_player(
        connection: &mut Connection,
        (club, player): (ClubId, PlayerId),
        game: Option<&str>,
        period: (Time, Time),
    ) -> Result<Vec<(usize, Finished)>> {
        let mut matches = results::of_player(connection, player, game, period)?;
        if let Some(merge) = Merge::under_way(connection, club)? {
            if merge.into == player {
                matches.extend(results::of_player(connection, merge.from, game, period)?);
            }
            matches.iter_mut().for_each(|(_, (outcome, _))| merge.apply(outcome));
        }
        Ok(matches)
    }

    pub(super) fn rough_bytes(&self) -> u64 {
        1000 + 500 * self.matches.len() as u64
    }
}
