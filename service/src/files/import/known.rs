//! Rows that the club has under another id: typed in, from another file, or spelt another way.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use db::imports::origins;
use db::matches::Match;
use db::players::Player;
use db::{Connection, Day, MatchId, PlayerId, Time};
use importer::names::{Sound, key};
use importer::remarks::dashed;
use rules::ledger::{Status, has_points};
use rules::sides::{with_partners, with_their};
use rules::text;

use super::Context;
use super::contents::{Contents, Incoming, Meeting, marks};
use super::former;
use super::plan::{Fate, Plan, ask_player, minute, other_game, seated_twice};
use crate::clubs::{Period, Zone, zone};
use crate::{Error, Result};

/// Of one day's matches with the same totals.
const MOST_COMPARED: usize = 20;

/// Each player with the partner, whichever side is named first.
type Pairing = Vec<(PlayerId, PlayerId)>;

/// A match of the club, as it stands or once stood.
#[derive(Clone)]
pub struct Stored {
    pub id: MatchId,
    pub game: String,
    pub played_at: Time,
    pub finished: bool,
    pub seated: Vec<Player>,
    /// As [`marks`] gives them.
    pub totals: Vec<i32>,
}

impl Stored {
    pub fn of(row: &Match, seated: &[Player]) -> Self {
        let winner = row.projection.winner.and_then(|side| u8::try_from(side).ok());
        Self {
            id: row.id,
            game: row.game.clone(),
            played_at: row.played_at,
            finished: row.projection.status == Status::Finished.as_str(),
            seated: seated.to_vec(),
            totals: marks(&row.projection.totals.0, winner),
        }
    }

    fn file_under(self, results: &mut Results) {
        let (pairing, points) = result(&Vec::from_iter(&self.seated), &self.totals);
        results.entry(pairing).or_default().entry(points).or_default().push(self);
    }
}

/// A day's matches, by pairing and by each player's total in its order.
type Results = HashMap<Pairing, HashMap<Vec<i32>, Vec<Stored>>>;

fn result(seated: &[&Player], totals: &[i32]) -> (Pairing, Vec<i32>) {
    let seats = with_partners(seated, totals.len()).zip(with_their(seated, totals));
    let mut result: Vec<_> =
        seats.map(|((one, partner), (_, total))| ((one.id, partner.id), *total)).collect();
    result.sort();
    result.into_iter().unzip()
}

fn sorted(totals: &[i32]) -> Vec<i32> {
    let mut totals = totals.to_vec();
    totals.sort_unstable();
    totals
}

impl Plan {
    /// Each match of the club stands for one row only, since two of an evening can end alike.
    pub(super) fn recognise_by_result(
        &mut self,
        connection: &mut Connection,
        context: &Context,
    ) -> Result<()> {
        let known = |fate: &Fate| if let Fate::Known(id) = *fate { Some(id) } else { None };
        let mut taken: HashSet<_> = self.fates.iter().filter_map(known).collect();
        let (mut days, mut changed, mut unknown) = (HashMap::new(), HashMap::new(), Vec::new());
        let Contents { matches, problems, .. } = &mut self.contents;
        for (index, Incoming { meeting, place, .. }) in matches.iter().enumerate() {
            context.go_on()?;
            if known(&self.fates[index]).is_some() {
                continue;
            }
            if let Some(twice) =
                seated_twice(meeting.seats.iter().flat_map(|at| &self.players[*at]))
            {
                problems.add(place.clone().says(text!("player-seated-twice", name = &*twice.name)));
            }
            let day = context.day_of(meeting.played_at);
            unknown.push((index, day));
            if let Entry::Vacant(place) = days.entry(day) {
                let (results, day) = (place.insert(Results::new()), Some(Day(day)));
                let period = Period::of_days(&context.club, day, day).bounds();
                db::history::each(connection, context.club.id, period, |_, row, seated| {
                    Stored::of(row, seated).file_under(results);
                    if row.projection.version > former::UNTOUCHED {
                        changed.insert(row.id, (row.clone(), None));
                    }
                    Ok::<_, Error>(())
                })?;
            }
        }
        unknown.retain(|(index, day)| !self.recognise(*index, days.get_mut(day), &mut taken));
        if unknown.is_empty() {
            return Ok(());
        }
        // What the club's matches say now comes first, and then what they once said.
        let club = &context.club;
        for (row, then) in origins::altered_matches(connection, club.id, &club.time_zone)? {
            let zones = Zone::named(&then).map(|then| (then, zone(club)));
            changed.insert(row.id, (row, zones));
        }
        for (row, zones) in changed.into_values().filter(|(row, _)| !taken.contains(&row.id)) {
            context.go_on()?;
            for stored in former::versions(connection, &row, zones)? {
                if let Some(results) = days.get_mut(&context.day_of(stored.played_at)) {
                    Stored { finished: false, ..stored }.file_under(results);
                }
            }
        }
        unknown.retain(|(index, day)| !self.recognise(*index, days.get_mut(day), &mut taken));
        for alike in days.values_mut().flat_map(HashMap::values_mut).flat_map(HashMap::values_mut) {
            alike.retain(|stored| !taken.contains(&stored.id));
        }
        // Only now is it clear which of the club's matches the file leaves unexplained.
        let mut by_totals = HashMap::<_, Vec<&Stored>>::new();
        for (day, results) in &days {
            for stored in results.values().flat_map(HashMap::values).flatten() {
                by_totals.entry((*day, sorted(&stored.totals))).or_default().push(stored);
            }
        }
        by_totals.values_mut().for_each(|alike| alike.sort_by_key(|one| (one.played_at, one.id)));
        for (index, day) in unknown {
            context.go_on()?;
            let alike = by_totals.get_mut(&(day, sorted(&self.contents.matches[index].marks())));
            if !alike.is_some_and(|alike| self.recognise_respelt(index, alike)) {
                self.note_other_totals(index, &days[&day]);
            }
        }
        Ok(())
    }

    /// Takes a match of the row's day with just its players and its result, if there is one.
    fn recognise(
        &mut self,
        index: usize,
        results: Option<&mut Results>,
        taken: &mut HashSet<MatchId>,
    ) -> bool {
        let incoming = &self.contents.matches[index];
        let Meeting { played_at, untimed, seats, .. } = &incoming.meeting;
        let seated = seats.iter().map(|at| self.players[*at].as_ref().or(self.renamed.get(at)));
        let fits = |one: &Stored| {
            (*untimed || minute(one.played_at) == minute(*played_at)) && !taken.contains(&one.id)
        };
        let same = seated.collect::<Option<Vec<_>>>().and_then(|seated| {
            let (pairing, points) = result(&seated, &incoming.marks());
            let alike = results?.get_mut(&pairing)?.get_mut(&points)?;
            Some(alike.remove(alike.iter().position(fits)?))
        });
        let Some(stored) = same else { return false };
        other_game(incoming, &stored.game).into_iter().for_each(|it| self.contents.notes.add(it));
        self.fates[index] = Fate::Known(stored.id);
        taken.insert(stored.id)
    }

    /// Same day, same totals, and names that are spelt another way. True if it says anything.
    fn recognise_respelt(&mut self, index: usize, alike: &mut Vec<&Stored>) -> bool {
        let Contents { matches, people, notes, .. } = &mut self.contents;
        let (Incoming { meeting, place, .. }, totals) = (&matches[index], matches[index].marks());
        let row: Vec<_> =
            with_their(&meeting.seats, &totals).map(|(seat, total)| (*seat, *total)).collect();
        let fits = |one: &Stored| {
            (meeting.untimed || minute(one.played_at) == minute(meeting.played_at))
                && one.seated.len() == row.len()
        };
        for (at, stored) in
            alike.iter().enumerate().take(MOST_COMPARED).filter(|(_, one)| fits(one))
        {
            let mut free: Vec<_> = with_their(&stored.seated, &stored.totals)
                .map(|(player, total)| (player, *total))
                .collect();
            let mut take = |total: i32, is_meant: &dyn Fn(&Player) -> bool| {
                let seat =
                    free.iter().position(|(player, own)| *own == total && is_meant(player))?;
                Some(free.remove(seat).0)
            };
            let is_self = |person: usize, player: &Player| {
                self.players[person].as_ref().is_some_and(|it| it.id == player.id)
            };
            let others: Vec<_> = row
                .iter()
                .filter(|(who, total)| take(*total, &|it| is_self(*who, it)).is_none())
                .collect();
            let respelt = others.iter().filter_map(|(who, total)| {
                let (name, is_new) = (&people[*who].name, self.players[*who].is_none());
                let sound = Sound::of(name);
                let is_like = if is_new { Sound::may_be } else { Sound::is_near };
                Some((name, take(*total, &|player| is_like(&sound, &Sound::of(&player.name)))?))
            });
            let respelt: Vec<_> = respelt.collect();
            let is_confirmed =
                others.iter().any(|(who, _)| self.confirmed.contains(&key(&people[*who].name)));
            let strangers = others.len() - respelt.len();
            if others.is_empty() || is_confirmed || strangers > 1 || meeting.id.is_some() {
                continue;
            }
            let players =
                stored.seated.iter().map(|player| &*player.name).collect::<Vec<_>>().join(", ");
            if strangers == 1 && !has_points(&matches[index].totals) {
                continue;
            } else if strangers == 1 {
                notes.add(place.clone().says(text!("import-match-looks-alike", players = players)));
                return true;
            }
            notes.add(place.clone().says(text!("import-match-respelt", players = players)));
            for (name, player) in respelt {
                notes.add(ask_player(place, name, &player.name));
            }
            self.fates[index] = Fate::Known(stored.id);
            let id = alike[at].id;
            alike.retain(|other| other.id != id);
            return true;
        }
        false
    }

    /// A finished match of these players, which the row may be meant to correct.
    fn note_other_totals(&mut self, index: usize, results: &Results) -> Option<()> {
        let Incoming { meeting, totals, place, .. } = &self.contents.matches[index];
        has_points(totals).then_some(())?;
        let seated: Vec<_> =
            meeting.seats.iter().map(|at| self.players[*at].as_ref()).collect::<Option<_>>()?;
        let (pairing, points) = result(&seated, totals);
        let others = results
            .get(&pairing)?
            .iter()
            .filter(|(other, _)| **other != points)
            .take(MOST_COMPARED);
        let other = others
            .filter(|(_, stored)| stored.iter().any(|one| one.finished))
            .map(|(it, _)| it)
            .min()?;
        let total_of = |player: &&Player| {
            pairing.iter().position(|(id, _)| *id == player.id).map(|at| other[at])
        };
        let ended: Vec<_> = seated.iter().take(totals.len()).filter_map(total_of).collect();
        self.contents
            .notes
            .add(place.clone().says(text!("import-match-resembles", totals = dashed(&ended))));
        Some(())
    }
}
