//! What of a file is new to the club.

use std::collections::{HashMap, HashSet};

use db::imports::origins::Origin;
use db::players::{self, Player, name_key};
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use importer::names::{Sound, key};
use importer::remarks::{Place, Remark, Topic};
use importer::{RowFate, SheetAccount};
use rules::text;
use rules::text::Text;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Context;
use super::contents::{Contents, Incoming, IncomingEvening, Person, Settings};
use super::report::{ImportReport, ImportedEntrant, ImportedEvening, ImportedMatch};
use crate::Result;
use crate::clubs::former_names::FormerNames;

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
    /// Once it is clear what is new.
    pub origin: Option<Origin>,
    known_evenings: usize,
    /// For some of the file's people whom the club does not have: the player who went by that name.
    pub(super) renamed: HashMap<usize, Player>,
    /// The user has said that just these names are meant.
    pub(super) confirmed: HashSet<String>,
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

/// For an id that another club has. Matches of one moment are rated in the order of their ids, and
/// stages stand in it, so all of a club's copies move by the same small step.
fn id_beside(club: ClubId, id: Uuid) -> Uuid {
    let step = id_within(club, "").as_u128() >> 88;
    Uuid::from_u128(id.as_u128().wrapping_add(step + 1))
}

/// The ids that a match, a tournament or a series from a file may have in this club, the best first.
pub fn possible_ids(club: ClubId, id: Uuid) -> [Uuid; 3] {
    [id, id_beside(club, id), id_within(club, id)]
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
        let players = people.collect::<Result<Vec<_>>>()?;
        let number =
            db::imports::of_club(connection, club, 1)?.pop().map_or(1, |last| last.number + 1);
        let (former, confirmed) = (FormerNames::of(connection, club)?, context.confirmed_names());
        let mut renamed = HashMap::new();
        for (at, Person { name, id, .. }) in contents.people.iter().enumerate() {
            if players[at].is_none() && id.is_none() && !confirmed.contains(&key(name)) {
                renamed.extend(former.bearer(connection, name)?.map(|player| (at, player)));
            }
        }
        let mut plan = Self {
            contents,
            players,
            fates: Vec::new(),
            number,
            origin: None,
            known_evenings: 0,
            renamed,
            confirmed,
        };
        plan.compare_settings(connection, context)?;
        plan.recognise_by_id(connection, context)?;
        plan.recognise_by_result(connection, context)?;
        plan.recognise_evenings(connection, context)?;
        plan.offer_near_names(&members);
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
                possible_ids(club, id.0).map(MatchId).into()
            } else {
                let names: Vec<_> =
                    meeting.seats.iter().map(|at| name_key(&people[*at].name)).collect();
                let row = serde_json::json!([minute(meeting.played_at), names, incoming.marks()])
                    .to_string();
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
            if let Some(row) = known
                .as_ref()
                .filter(|_| meeting.seats.iter().any(|at| self.players[*at].is_none()))
            {
                let seated =
                    meeting.seats.iter().copied().zip(players::seated_at(connection, row.id)?);
                self.renamed.extend(seated.filter(|(at, _)| self.players[*at].is_none()));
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
        for evening in std::mem::take(&mut self.contents.evenings) {
            context.go_on()?;
            let IncomingEvening { place, list, entrants, .. } = &evening;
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
            } else {
                self.contents.evenings.push(evening);
            }
        }
        Ok(())
    }

    /// A new name that was a member's, or is nearly a member's, or nearly an earlier new one.
    fn offer_near_names(&mut self, members: &[Player]) {
        let mut new = self.new_people();
        let Contents { people, notes, .. } = &mut self.contents;
        new.retain(|at| people[*at].id.is_none());
        new.truncate(MOST_COMPARED / (members.len() + new.len() + 1));
        let members = members.iter().filter(|_| !new.is_empty());
        let mut known: Vec<_> =
            members.map(|player| (&player.name, Sound::of(&player.name))).collect();
        for (at, Person { name, place, .. }) in new.iter().map(|at| (at, &people[*at])) {
            let sound = Sound::of(name);
            let near = || known.iter().find(|(_, other)| sound.is_near(other)).map(|(it, _)| *it);
            match self.renamed.get(at).map(|player| &player.name).or_else(near) {
                Some(player) if !self.confirmed.contains(&key(name)) => {
                    notes.add(ask_player(place, name, player));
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
        let Contents { people, evenings, problems, notes, reading, .. } = &self.contents;
        let name = |index: usize| {
            self.players[index].as_ref().map_or(&people[index].name, |it| &it.name).clone()
        };
        let previewed = |incoming: &Incoming| ImportedMatch {
            number: incoming.meeting.number,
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
            reading: reading.clone(),
            sheets: self.accounts(),
        }
    }

    /// Each row's fate, now that the rules and the club have had their say.
    fn accounts(&self) -> Vec<SheetAccount> {
        let Contents { matches, evenings, sheets, problems, .. } = &self.contents;
        let is_known = matches.iter().zip(&self.fates);
        let is_known: HashMap<_, _> = is_known
            .map(|(one, fate)| (one.meeting.number, matches!(fate, Fate::Known(_))))
            .collect();
        let in_new_evenings: HashSet<_> =
            evenings.iter().flat_map(|one| one.rows.iter().map(|row| (one.sheet, *row))).collect();
        let mut accounts = sheets.clone();
        for (sheet, account) in accounts.iter_mut().enumerate() {
            for RowFate { row, fate, matches, known, .. } in &mut account.fates {
                match fate {
                    importer::Fate::Match
                        if matches.iter().any(|it| !is_known.contains_key(it)) =>
                    {
                        (*fate, *matches) = (importer::Fate::Open, Vec::new());
                    }
                    importer::Fate::Match => *known = matches.iter().all(|it| is_known[it]),
                    importer::Fate::Evening if problems.count() == 0 => {
                        *known = !in_new_evenings.contains(&(sheet, *row));
                    }
                    _ => {}
                }
            }
        }
        accounts
    }
}

pub fn ask_player(place: &Place, name: &str, player: &str) -> Remark {
    let text = text!("import-ask-player", name = name, player = player);
    place.clone().says(text).asking(Topic::Player).about(name).suggesting(player)
}

/// A row that is skipped may be meant to put a match under its right game.
pub fn other_game(incoming: &Incoming, stored: &str) -> Option<Remark> {
    let name = || {
        importer::games::described(stored).map_or(Text::Worded(stored.into()), |it| it.name.clone())
    };
    let text = || text!("import-match-other-game", game = name());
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
