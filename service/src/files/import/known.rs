//! Rows that the club has under another id: typed in, from another file, or spelt another way.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use db::players::Player;
use db::{Connection, Day, MatchId, PlayerId, Time};
use rules::ledger::Status;
use rules::text;

use super::Context;
use super::contents::{Contents, Incoming, Meeting};
use super::names::Sound;
use super::plan::{Fate, Plan, minute, other_game, seated_twice};
use super::remarks::{Topic, dashed};
use crate::clubs::{Period, zone};
use crate::{Error, Result};

/// Of one day's matches with the same totals.
const MOST_COMPARED: usize = 20;

/// Each player with the partner, whichever side is named first.
type Pairing = Vec<(PlayerId, PlayerId)>;

/// A match of the club that no row stands for yet.
#[derive(Clone)]
struct Stored {
    id: MatchId,
    game: String,
    played_at: Time,
    finished: bool,
    seated: Vec<Player>,
    totals: Vec<i32>,
}

/// A day's matches, by pairing and by each player's total in its order.
type Results = HashMap<Pairing, HashMap<Vec<i32>, Vec<Stored>>>;

fn result(seated: &[&Player], totals: &[i32]) -> (Pairing, Vec<i32>) {
    let partners = seated.iter().cycle().skip(totals.len());
    let seats = seated.iter().zip(partners).zip(totals.iter().cycle());
    let mut result: Vec<_> =
        seats.map(|((one, partner), total)| ((one.id, partner.id), *total)).collect();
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
        let taken: HashSet<_> = self.fates.iter().filter_map(known).collect();
        let (mut days, mut unknown) = (HashMap::new(), Vec::new());
        let Contents { matches, problems, notes, .. } = &mut self.contents;
        for (index, (incoming, fate)) in matches.iter().zip(&mut self.fates).enumerate() {
            context.go_on()?;
            let Meeting { played_at, untimed, seats, .. } = &incoming.meeting;
            let seated = || seats.iter().map(|index| self.players[*index].as_ref());
            if known(fate).is_some() {
                continue;
            }
            if let Some(twice) = seated_twice(seated().flatten()) {
                problems.add(
                    incoming.place.clone().says(text!("player-seated-twice", name = &*twice.name)),
                );
            }
            let day = played_at.utc().with_timezone(&zone(&context.club)).date_naive();
            let results = match days.entry(day) {
                Entry::Occupied(loaded) => loaded.into_mut(),
                Entry::Vacant(place) => place.insert(results_of(connection, context, day, &taken)?),
            };
            let fits = |one: &Stored| *untimed || minute(one.played_at) == minute(*played_at);
            let same = seated().collect::<Option<Vec<_>>>().and_then(|seated| {
                let (pairing, points) = result(&seated, &incoming.totals);
                let alike = results.get_mut(&pairing)?.get_mut(&points)?;
                Some(alike.remove(alike.iter().position(fits)?))
            });
            match same {
                Some(stored) => {
                    other_game(incoming, &stored.game).into_iter().for_each(|note| notes.add(note));
                    *fate = Fate::Known(stored.id);
                }
                None => unknown.push((index, day)),
            }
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
            let alike = by_totals.get_mut(&(day, sorted(&self.contents.matches[index].totals)));
            if !alike.is_some_and(|alike| self.recognise_respelt(index, alike, context)) {
                self.note_other_totals(index, &days[&day]);
            }
        }
        Ok(())
    }

    /// Same day, same totals, and names that are spelt another way. True if it says anything.
    fn recognise_respelt(
        &mut self,
        index: usize,
        alike: &mut Vec<&Stored>,
        context: &Context,
    ) -> bool {
        let Contents { matches, people, notes, .. } = &mut self.contents;
        let Incoming { meeting, totals, place, .. } = &matches[index];
        let row: Vec<_> =
            meeting.seats.iter().copied().zip(totals.iter().copied().cycle()).collect();
        let fits = |one: &Stored| {
            (meeting.untimed || minute(one.played_at) == minute(meeting.played_at))
                && one.seated.len() == row.len()
        };
        for (at, stored) in
            alike.iter().enumerate().take(MOST_COMPARED).filter(|(_, one)| fits(one))
        {
            let mut free: Vec<_> =
                stored.seated.iter().zip(stored.totals.iter().copied().cycle()).collect();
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
                others.iter().any(|(who, _)| context.memory.is_confirmed(&people[*who].name));
            let strangers = others.len() - respelt.len();
            if others.is_empty() || is_confirmed || strangers > 1 || meeting.id.is_some() {
                continue;
            }
            let players =
                stored.seated.iter().map(|player| &*player.name).collect::<Vec<_>>().join(", ");
            if strangers == 1 {
                notes.add(place.clone().says(text!("import-match-looks-alike", players = players)));
                return true;
            }
            notes.add(place.clone().says(text!("import-match-respelt", players = players)));
            for (name, player) in respelt {
                let remark = place.clone().says(text!(
                    "import-ask-player",
                    name = &**name,
                    player = &*player.name
                ));
                notes.ask_about(
                    name.clone(),
                    remark.asking(Topic::Player).suggesting(vec![player.name.clone()]),
                );
            }
            self.fates[index] = Fate::Known(stored.id);
            alike.remove(at);
            return true;
        }
        false
    }

    /// A finished match of these players, which the row may be meant to correct.
    fn note_other_totals(&mut self, index: usize, results: &Results) -> Option<()> {
        let Incoming { meeting, totals, place, .. } = &self.contents.matches[index];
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

fn results_of(
    connection: &mut Connection,
    context: &Context,
    day: NaiveDate,
    taken: &HashSet<MatchId>,
) -> Result<Results> {
    let period = Period::of_days(&context.club, Some(Day(day)), Some(Day(day))).bounds();
    let mut results = Results::new();
    db::history::each(connection, context.club.id, period, |_, row, seated| {
        if !taken.contains(&row.id) {
            let totals = row.projection.totals.0.clone();
            let (pairing, points) = result(&Vec::from_iter(seated.iter()), &totals);
            results.entry(pairing).or_default().entry(points).or_default().push(Stored {
                id: row.id,
                game: row.game.clone(),
                played_at: row.played_at,
                finished: row.projection.status == Status::Finished.as_str(),
                seated: seated.to_vec(),
                totals,
            });
        }
        Ok::<_, Error>(())
    })?;
    Ok(results)
}
