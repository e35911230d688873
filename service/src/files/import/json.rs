//! Reads a whole club. Nothing in the file is trusted: every ledger is decided again.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::Read;

use db::PlayerId;
use encoding_rs_io::DecodeReaderBytesBuilder;
use importer::remarks::{Place, Remarks, dashed};
use rules::ledger::Event;
use rules::text;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use super::Context;
use super::contents::{Contents, Incoming, Meeting, Person, Season, Settings};
use super::play::Played;
use crate::clubs::house_rules;
use crate::clubs::settings::checked_zone;
use crate::files::archive::{
    ArchivedClub, ArchivedMatch, ArchivedPlayer, ArchivedSeason, FORMAT, FORMAT_VERSION,
};
use crate::input::{Name, from_json_part};
use crate::tournaments::archive::{ArchivedSeries, ArchivedTournament, Listed};
use crate::{Error, Result};

/// The fullest match is smaller. Parsed JSON may take thirty times its size.
const LARGEST_PART: usize = 16 << 20;

/// The file's text, if it begins like JSON.
pub fn text(file: &[u8]) -> Option<Cow<'_, [u8]>> {
    let mut signs = file.iter().filter(|byte| !b"\xEF\xBB\xBF\xFF\xFE\0 \t\r\n".contains(byte));
    // "[members]" is a sheet's caption, and "{\rtf" another format.
    let is_word = |sign: &u8| sign.is_ascii_alphabetic() || *sign == b'\\';
    if !matches!(signs.next()?, b'{' | b'[') || signs.next().is_some_and(is_word) {
        return None;
    }
    // Saves copying a large file.
    if file.is_ascii() {
        return Some(file.into());
    }
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new().strip_bom(true).build(file).read_to_end(&mut text).ok()?;
    Some(text.into())
}

/// Each part is read by itself, so that one problem does not hide the next.
struct Parts<'a> {
    club: &'a RawValue,
    players: &'a RawValue,
    seasons: &'a RawValue,
    matches: &'a RawValue,
    tournaments: Option<&'a RawValue>,
    series: Option<&'a RawValue>,
}

pub fn read(json: &[u8], context: &Context, contents: &mut Contents) -> Result<()> {
    let Some(parts) = contents.at("", parts(json)) else { return Ok(()) };
    contents.settings = contents.at("/club", parse(parts.club).and_then(settings));

    let mut seats = HashMap::new();
    let players = contents.items("/players", parts.players, Contents::check_people)?;
    for (pointer, player) in players {
        let added = parse(player).and_then(|player| add_player(contents, &mut seats, player));
        contents.at(&pointer, added);
    }
    let few = Contents::check_matches;
    for (pointer, raw) in contents.items("/seasons", parts.seasons, few)? {
        let season = contents.at(&pointer, parse(raw).and_then(season));
        contents.seasons.extend(season);
    }
    let mut ids = HashSet::new();
    for (pointer, raw) in contents.items("/matches", parts.matches, few)? {
        context.go_on()?;
        let read = parse(raw).and_then(|archived: ArchivedMatch| match ids.insert(archived.id) {
            true => reenacted(archived, &seats, &pointer, &mut contents.notes),
            false => Err(Error::invalid("/id", text!("import-listed-twice"))),
        });
        if let Some((meeting, played)) = contents.at(&pointer, read) {
            contents.add(
                Place::in_json(pointer),
                Meeting { number: ids.len(), ..meeting },
                played,
            )?;
        }
    }
    // A match that was refused would come up again as a table that is missing.
    let Some(tournaments) = parts.tournaments.filter(|_| contents.matches.len() == ids.len())
    else {
        return Ok(());
    };
    let mut listed = listed(contents);
    for (pointer, raw) in contents.items("/tournaments", tournaments, few)? {
        context.go_on()?;
        let read =
            parse(raw).and_then(|archived: ArchivedTournament| archived.checked(&mut listed));
        if let Some(tournament) = contents.at(&pointer, read) {
            contents.add_tournament(tournament)?;
        }
    }
    let Some(series) = parts.series else { return Ok(()) };
    for (pointer, raw) in contents.items("/series", series, few)? {
        if let Some(series) = contents.at(&pointer, parse(raw).and_then(ArchivedSeries::checked)) {
            contents.add_series(series)?;
        }
    }
    Ok(())
}

fn listed(Contents { people, matches, .. }: &Contents) -> Listed {
    let table = |Incoming { meeting, game, .. }: &Incoming| {
        let seated = meeting.seats.iter().filter_map(|index| people[*index].id).collect();
        Some((meeting.id?, (*game, seated)))
    };
    Listed {
        players: people.iter().filter_map(|who| who.id).collect(),
        matches: matches.iter().filter_map(table).collect(),
    }
}

impl Contents {
    /// Notes a failure as a problem below `pointer`.
    fn at<T>(&mut self, pointer: &str, outcome: Result<T>) -> Option<T> {
        let note = |problem: Error| {
            let fault = problem.into_fault();
            let pointer = Some(format!("{pointer}{}", fault.pointer)).filter(|at| !at.is_empty());
            self.problems.add(pointer.map(Place::in_json).unwrap_or_default().says(fault.text));
        };
        outcome.map_err(note).ok()
    }

    /// A list's items with their pointers. They are counted before any takes memory.
    fn items<'a>(
        &mut self,
        pointer: &str,
        list: &'a RawValue,
        check_count: impl Fn(usize) -> Result<()>,
    ) -> Result<Vec<(String, &'a RawValue)>> {
        let counted = serde_json::from_str::<Vec<IgnoredAny>>(list.get());
        let counted = self.at(pointer, counted.or_else(|_| parse(list)));
        check_count(counted.map_or(0, |items| items.len()))?;
        let items: Vec<_> = serde_json::from_str(list.get()).unwrap_or_default();
        Ok((0..).map(|index| format!("{pointer}/{index}")).zip(items).collect())
    }
}

fn parse<T: DeserializeOwned>(part: &RawValue) -> Result<T> {
    if part.get().len() > LARGEST_PART {
        return Err(Error::invalid("", text!("import-part-too-large", most = LARGEST_PART >> 20)));
    }
    from_json_part(part.get().as_bytes())
}

fn parts(json: &[u8]) -> Result<Parts<'_>> {
    let whole = |text| Error::invalid("", text);
    serde_json::from_slice::<&RawValue>(json)
        .map_err(|error| whole(text!("import-json-broken", cause = error.to_string())))?;
    let parts = serde_json::from_slice::<HashMap<String, &RawValue>>(json).unwrap_or_default();
    let part = |name: &'static str| {
        let missing = || Error::invalid(format!("/{name}"), text!("field-missing", field = name));
        parts.get(name).copied().ok_or_else(missing)
    };
    if !part("format").and_then(parse::<String>).is_ok_and(|format| format == FORMAT) {
        return Err(whole(text!("import-json-foreign")));
    }
    // Another version may have any other shape.
    let unreadable =
        |_| Error::invalid("/format_version", text!("field-invalid", field = "format_version"));
    match parse::<u32>(part("format_version")?).map_err(unreadable)? {
        FORMAT_VERSION => Ok(Parts {
            club: part("club")?,
            players: part("players")?,
            seasons: part("seasons")?,
            matches: part("matches")?,
            tournaments: part("tournaments").ok().filter(|list| list.get() != "null"),
            series: part("series").ok().filter(|list| list.get() != "null"),
        }),
        version => {
            let text = text!("import-json-version", version = version, known = FORMAT_VERSION);
            Err(Error::invalid("/format_version", text))
        }
    }
}

fn settings(club: ArchivedClub) -> Result<Settings> {
    Ok(Settings {
        name: Name::legible(&club.name.0).checked("/name")?,
        time_zone: checked_zone(&club.time_zone)?,
        house_rules: house_rules::checked(club.house_rules)?,
        confirms_results: club.confirms_results,
    })
}

fn season(ArchivedSeason { name, from, to, closed_at, tables }: ArchivedSeason) -> Result<Season> {
    if to < from {
        return Err(Error::invalid("/to", text!("period-backwards")));
    }
    Ok(Season {
        name: Name::legible(&name.0).checked("/name")?,
        days: (from, to),
        closed_at,
        tables: tables.map(|tables| tables.checked()).transpose()?,
    })
}

fn add_player(
    contents: &mut Contents,
    seats: &mut HashMap<PlayerId, usize>,
    ArchivedPlayer { id, name, archived }: ArchivedPlayer,
) -> Result<()> {
    let (name, next) = (Name::legible(&name.0).checked("/name")?, contents.people.len());
    let index = contents.person(Person { name, id: Some(id), archived, place: Place::default() });
    match (seats.insert(id, index), index == next) {
        (None, true) => Ok(()),
        _ => Err(Error::invalid("", text!("import-listed-twice"))),
    }
}

/// A file must not put words into the mouth of an account, so its authors are only told apart.
fn disowned(mut event: Event) -> Event {
    const MARK: &str = "imported:";
    if let Some(signer) = event.signer_mut() {
        let name = signer.strip_prefix(MARK).unwrap_or(signer);
        *signer = MARK.chars().chain(name.chars().take(36)).collect();
    }
    event
}

fn reenacted(
    archived: ArchivedMatch,
    seats: &HashMap<PlayerId, usize>,
    pointer: &str,
    notes: &mut Remarks,
) -> Result<(Meeting, Played)> {
    let ArchivedMatch { id, game, played_at, players, status, totals, winner, ledger } = archived;
    let in_event = |seq: usize| {
        move |problem: Error| {
            let fault = problem.into_fault();
            Error::invalid(format!("/ledger/{seq}/event"), fault.text)
        }
    };
    let mut entries = ledger.into_iter().map(|entry| (disowned(entry.event), entry.at));
    let Some((Event::MatchCreated(setup), at)) = entries.next() else {
        return Err(Error::invalid("/ledger", text!("import-ledger-start")));
    };
    let mut played = Played::start(setup, Some(at)).map_err(in_event(0))?;
    for (seq, (event, at)) in (1..).zip(entries) {
        if let Some([held, today]) = played.reenact(event, at).map_err(in_event(seq))? {
            let text = text!("import-score-kept", held = dashed(&held), today = dashed(&today));
            notes.add(Place::in_json(format!("{pointer}/ledger/{seq}/event")).says(text));
        }
    }
    let state = &played.state;
    let agreements = [
        ("game", game == state.game().id()),
        ("players", players.len() == usize::from(state.game().seats())),
        ("totals", totals == state.totals()),
        ("status", status == state.status().as_str()),
        (
            "winner",
            winner == state.winner().map(i32::from)
                || (winner.is_none() && state.awaits_confirmation()),
        ),
    ];
    if let Some((field, _)) = agreements.into_iter().find(|(_, agrees)| !agrees) {
        let text = text!("import-ledger-differs", field = field);
        return Err(Error::invalid(format!("/{field}"), text));
    }
    let seats = players.iter().map(|player| seats.get(player).copied()).collect::<Option<_>>();
    let seats = seats.ok_or_else(|| Error::invalid("/players", text!("import-player-unlisted")))?;
    Ok((Meeting { number: 0, id: Some(id), played_at, untimed: false, seats }, played))
}
