//! What of a file is new to the club.

use std::collections::{HashMap, HashSet};

use db::players::{self, Player, name_key};
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use rules::text;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Context;
use super::contents::{Contents, Incoming, IncomingEvening, Person, Settings};
use super::names::{Sound, key};
use super::remarks::{Place, Remark, Topic};
use super::report::{ImportReport, ImportedEntrant, ImportedEvening, ImportedMatch};
use super::sheet::game_name;
use crate::Result;

const MICROS_A_MINUTE: i64 = 60_000_000;
/// Pairs of names. Beyond it, further new names are not searched for near misses.
const MOST_COMPARED: usize = 5_000_000;

pub struct Plan {
    pub contents: Contents,
    /// For each of the file's people: who that is in the club.
    pub players: Vec<Option<Player>>,
    /// For each of the file's matches.
    pub fates: Vec<Fate>,
    /// That of the club's next import.
    pub number: i32,
    known_evenings: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    New(MatchId),
    Known(MatchId),
}

/// The same for the same club and key, so that a second import finds what the first one added.
pub fn id_within(club: ClubId, key: impl AsRef<[u8]>) -> Uuid {
    let hash = Sha256::new().chain_update(club.0).chain_update(key).finalize();
    uuid::Builder::from_custom_bytes(std::array::from_fn(|index| hash[index])).into_uuid()
}

/// For a match whose id another club has. Matches of one moment are rated in the order of their
/// ids, so all of a club's copies move by the same small step.
fn id_beside(club: ClubId, id: MatchId) -> MatchId {
    let step = id_within(club, "").as_u128() >> 88;
    MatchId(Uuid::from_u128(id.0.as_u128().wrapping_add(step + 1)))
}

pub fn find_player(
    connection: &mut Connection,
    club: ClubId,
    who: &Person,
) -> Result<Option<Player>> {
    for id in who.id.into_iter().flat_map(|id| [id, PlayerId(id_within(club, id.0))]) {
        if let Some(player) = players::find(connection, id)?.filter(|it| it.club_id == Some(club)) {
            return Ok(Some(player));
        }
    }
    Ok(players::find_by_name(connection, club, &who.name)?)
}

impl Plan {
    pub fn of(connection: &mut Connection, context: &Context, contents: Contents) -> Result<Self> {
        let club = context.club.id;
        let members = players::of_club(connection, club)?;
        let spaced: HashMap<_, _> =
            members.iter().map(|player| (key(&player.name), player)).collect();
        let people = contents.people.iter().map(|who| {
            let with_other_spaces =
                || spaced.get(&key(&who.name)).filter(|_| who.id.is_none()).copied().cloned();
            Ok(find_player(connection, club, who)?.or_else(with_other_spaces))
        });
        let players = people.collect::<Result<_>>()?;
        let number =
            db::imports::of_club(connection, club, 1)?.pop().map_or(1, |last| last.number + 1);
        let mut plan = Self { contents, players, fates: Vec::new(), number, known_evenings: 0 };
        plan.compare_settings(connection, context)?;
        plan.recognise_by_id(connection, context)?;
        plan.recognise_by_result(connection, context)?;
        plan.recognise_evenings(connection, context)?;
        plan.offer_near_names(&members, context);
        Ok(plan)
    }

    fn compare_settings(
        &mut self,
        connection: &mut Connection,
        Context { club, .. }: &Context,
    ) -> Result<()> {
        let Contents { settings, notes, .. } = &mut self.contents;
        let held = Settings::of(connection, club)?;
        let Some(new) = settings.take().filter(|new| *new != held) else { return Ok(()) };
        if !db::history::is_empty(connection, club.id)? {
            notes.add(Place::default().says(text!("import-settings-stay")));
            return Ok(());
        }
        let (name, zone) = (&*new.name, &*new.time_zone);
        let changes = [
            (name != club.name, text!("import-club-renamed", before = &*club.name, name = name)),
            (zone != club.time_zone, text!("import-club-zone", zone = zone)),
            (new.house_rules != club.house_rules.0, text!("import-club-rules")),
        ];
        let changes = changes.into_iter().filter(|(differs, _)| *differs);
        changes.for_each(|(_, text)| notes.add(Place::default().says(text)));
        *settings = Some(new);
        Ok(())
    }

    /// An exported match keeps its id unless another club here has it. A row without one gets an
    /// id from what it says, and so is still known after a correction or a new name.
    fn recognise_by_id(&mut self, connection: &mut Connection, context: &Context) -> Result<()> {
        let Contents { matches, people, notes, .. } = &mut self.contents;
        let (club, mut alike) = (context.club.id, HashMap::<_, u32>::new());
        for incoming @ Incoming { meeting, totals, place, .. } in matches.iter() {
            context.go_on()?;
            let ids = if let Some(id) = meeting.id {
                vec![id, id_beside(club, id), MatchId(id_within(club, id.0))]
            } else {
                let names: Vec<_> =
                    meeting.seats.iter().map(|at| name_key(&people[*at].name)).collect();
                let row = serde_json::json!([minute(meeting.played_at), names, totals]).to_string();
                let count = alike.entry(row.clone()).and_modify(|count| *count += 1).or_default();
                vec![MatchId(id_within(club, format!("{row}{count}")))]
            };
            let (mut known, mut free) = (None, None);
            for id in ids {
                match db::matches::find(connection, id)? {
                    Some(row) if row.club_id == Some(club) => known = known.or(Some(row)),
                    Some(_) => {}
                    None => free = free.or(Some(id)),
                }
            }
            if known.as_ref().is_some_and(|row| row.projection.totals.0 != *totals) {
                notes.add(place.clone().says(text!("import-match-stays")));
            }
            known
                .iter()
                .filter_map(|row| other_game(incoming, &row.game))
                .for_each(|note| notes.add(note));
            let new = || Fate::New(free.unwrap_or_else(MatchId::generate));
            self.fates.push(known.map_or_else(new, |row| Fate::Known(row.id)));
        }
        Ok(())
    }

    /// Nobody plays two tournaments of one game on one day, so a shared player makes it the same.
    fn recognise_evenings(&mut self, connection: &mut Connection, context: &Context) -> Result<()> {
        let mut seen = HashSet::new();
        for evening in std::mem::take(&mut self.contents.evenings) {
            context.go_on()?;
            let IncomingEvening { place, list, entrants } = &evening;
            let day = list.day.to_string();
            let rivals = list.rivals(connection, context.club.id, true)?;
            let of_other_games = list.rivals(connection, context.club.id, false)?;
            let points_in = |all: &HashMap<_, i64>, people: &[usize]| {
                all.get(&self.players[people[0]].as_ref()?.id).copied()
            };
            let is_whole_in = |all| {
                (0..)
                    .zip(entrants)
                    .all(|(at, people)| points_in(all, people) == Some(list.total(at)))
            };
            let players = entrants.iter().flatten().filter_map(|who| self.players[*who].as_ref());
            if let Some(twice) = seated_twice(players) {
                let text = text!("import-entered-twice", name = &*twice.name, day = day);
                self.contents.problems.add(place.clone().says(text));
            } else if entrants.iter().any(|people| points_in(&rivals, people).is_some()) {
                self.known_evenings += 1;
                if !is_whole_in(&rivals) {
                    self.contents
                        .notes
                        .add(place.clone().says(text!("import-evening-stays", day = day)));
                }
            } else if is_whole_in(&of_other_games) {
                self.known_evenings += 1;
                let text = text!("import-evening-other-game", day = day);
                self.contents.notes.add(place.clone().says(text));
            } else if entrants
                .iter()
                .any(|people| seen.contains(&(day.clone(), list.game().to_owned(), people[0])))
            {
                self.contents
                    .notes
                    .add(place.clone().says(text!("import-evening-repeats", day = day)));
            } else {
                seen.extend(
                    entrants
                        .iter()
                        .flatten()
                        .map(|who| (day.clone(), list.game().to_owned(), *who)),
                );
                self.contents.evenings.push(evening);
            }
        }
        Ok(())
    }

    /// A new name that is nearly a member's, or nearly an earlier new one.
    fn offer_near_names(&mut self, members: &[Player], context: &Context) {
        let mut new = self.new_people();
        let Contents { people, notes, .. } = &mut self.contents;
        new.retain(|at| people[*at].id.is_none());
        new.truncate(MOST_COMPARED / (members.len() + new.len() + 1));
        let members = members.iter().filter(|_| !new.is_empty());
        let mut known: Vec<_> =
            members.map(|player| (&player.name, Sound::of(&player.name))).collect();
        for Person { name, place, .. } in new.iter().map(|at| &people[*at]) {
            let sound = Sound::of(name);
            match known.iter().find(|(_, other)| sound.is_near(other)) {
                Some((player, _)) if !context.memory.is_confirmed(name) => {
                    let remark = place.clone().says(text!(
                        "import-ask-player",
                        name = &**name,
                        player = &***player
                    ));
                    notes.ask_about(
                        name.clone(),
                        remark.asking(Topic::Player).suggesting(vec![(*player).clone()]),
                    );
                }
                _ => known.push((name, sound)),
            }
        }
    }

    pub fn new_matches(&self) -> impl Iterator<Item = &Incoming> {
        let all = self.contents.matches.iter().zip(&self.fates);
        all.filter(|(_, fate)| matches!(fate, Fate::New(_))).map(|(incoming, _)| incoming)
    }

    /// Indexes of the people whom the import adds.
    pub fn new_people(&self) -> Vec<usize> {
        let entered = self.contents.evenings.iter().flat_map(|one| one.entrants.iter().flatten());
        let seated: HashSet<_> =
            self.new_matches().flat_map(|one| &one.meeting.seats).chain(entered).collect();
        let is_needed = |at: &usize| seated.contains(at) || self.contents.people[*at].id.is_some();
        (0..self.players.len()).filter(|at| self.players[*at].is_none()).filter(is_needed).collect()
    }

    pub fn report(&self, context: &Context) -> ImportReport {
        let Contents { people, evenings, problems, notes, readings, shown, .. } = &self.contents;
        let name = |index: usize| {
            self.players[index].as_ref().map_or(&people[index].name, |it| &it.name).clone()
        };
        let previewed = |incoming: &Incoming| ImportedMatch {
            played_at: incoming.meeting.played_at,
            game: incoming.game,
            players: incoming.meeting.seats.iter().copied().map(name).collect(),
            totals: incoming.totals.clone(),
            winner: incoming.winner,
        };
        let evening = |IncomingEvening { list, entrants, .. }: &IncomingEvening| {
            let entrant = |(at, people): (usize, &Vec<usize>)| ImportedEntrant {
                players: people.iter().copied().map(name).collect(),
                sessions: list.points[at].clone(),
                points: list.total(at),
            };
            let entrants = entrants.iter().enumerate().map(entrant).collect();
            ImportedEvening {
                name: list.name.clone(),
                day: list.day,
                game: list.game().into(),
                entrants,
            }
        };
        let matches = self.new_matches().count();
        let sheets = readings.iter().map(|(reading, _)| reading.clone()).collect();
        ImportReport {
            import: self.number,
            matches,
            rounds: self.new_matches().map(|incoming| incoming.rounds).sum(),
            skipped: self.fates.len() - matches,
            evenings: evenings.len(),
            skipped_evenings: self.known_evenings,
            new_players: self.new_people().into_iter().map(name).collect(),
            preview: self.new_matches().take(context.previewed).map(previewed).collect(),
            evening_preview: evenings.iter().take(context.previewed).map(evening).collect(),
            problems: problems.list(),
            notes: notes.list(),
            reading: (!readings.is_empty())
                .then(|| super::Reading { sheets, ..context.reading.clone() }),
            sheets: shown.clone(),
        }
    }
}

/// A row that is skipped may be meant to put a match under its right game.
pub fn other_game(incoming: &Incoming, stored: &str) -> Option<Remark> {
    let text = || text!("import-match-other-game", game = game_name(stored));
    (incoming.game != stored).then(|| incoming.place.clone().says(text()))
}

/// Two names in a file are one player where the club has merged them.
pub fn seated_twice<'a>(seated: impl IntoIterator<Item = &'a Player>) -> Option<&'a Player> {
    let mut seen = HashSet::new();
    seated.into_iter().find(|player| !seen.insert(player.id))
}

pub fn minute(time: Time) -> i64 {
    time.micros().div_euclid(MICROS_A_MINUTE)
}
