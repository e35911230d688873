//! A CSV file or a workbook. The `importer` finds its matches and evenings; here they get the
//! club's time zone and house rules, and the rules' consent.

use std::collections::HashMap;

use chrono::{NaiveTime, TimeDelta};
use db::{Day, MatchId, Time};
use importer::remarks::{Place, Topic};
use importer::{Evening, Found, Standing, games};
use rules::ledger::{Setup, Status, has_points};
use rules::{Game, text};
use sheets::Moment;

use super::Context;
use super::contents::{Contents, IncomingEvening, Meeting, too_large};
use super::play::Played;
use crate::clubs::{Zone, house_rules, zone};
use crate::input::Name;
use crate::tournaments::points::PointsList;
use crate::{Error, Result};

/// Of a match with no time: far from both ends of its day.
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("noon is a time");

impl Context {
    /// Lets the `importer` work with the request and the club's memory.
    pub(super) fn lend<T>(
        &self,
        work: impl FnOnce(&importer::Context) -> Result<T, importer::Error>,
    ) -> Result<T> {
        let context = importer::Context {
            reading: &self.reading,
            memory: &self.memory,
            usual_games: self.club.house_rules.0.keys().map(String::as_str).collect(),
            now: Time::now().utc().naive_utc(),
            limits: self.limits,
            shown: self.shown,
            stop: &self.stop,
        };
        work(&context).map_err(|error| match error {
            importer::Error::Reading(at, text) => Error::invalid(format!("/reading{at}"), text),
            importer::Error::TooLarge(text) => too_large(text),
            importer::Error::Stopped => super::hung_up(),
        })
    }
}

pub fn read(file: &[u8], context: &Context, contents: &mut Contents) -> Result<()> {
    let Found { matches, evenings, sheets, reading, lessons, problems, notes } =
        context.lend(|context| importer::read(file, context))?;
    Contents::check_matches(matches.len())?;
    (contents.sheets, contents.reading, contents.lessons) = (sheets, reading, lessons);
    (contents.problems, contents.notes) = (problems, notes);
    let mut earlier_at = HashMap::new();
    for (number, one) in (1..).zip(matches) {
        context.go_on()?;
        let importer::Match { place, id, moment, game, options, names, standing, rounds, .. } = one;
        let at = instant(moment, &zone(&context.club));
        // Playing order decides ratings: rows of one moment keep theirs, a microsecond apart.
        let earlier = earlier_at.entry(at).and_modify(|count| *count += 1).or_insert(0);
        let (played_at, untimed) = (at + TimeDelta::microseconds(*earlier), moment.time.is_none());
        let (seats, has_own_rules) = (names.len() as u8, options.is_some());
        let mut setup = Setup {
            game: game.into(),
            seats,
            options: options.unwrap_or_default(),
            first_dealer: 0,
        };
        if !has_own_rules {
            if seats == 4 && games::described(game).is_some_and(games::leaves_pairs_open) {
                setup.options.0.insert(games::PARTNERS.into(), (standing.totals.len() == 2).into());
            }
            house_rules::apply(&context.club, &mut setup);
        }
        if id.is_none() && standing.status == Status::Finished {
            question_totals(&setup, &standing, &place, contents);
        }
        let has_rounds = !rounds.is_empty();
        let replayed = has_rounds.then(|| Played::by_rounds(setup.clone(), rounds, &standing));
        if matches!(replayed, Some(None)) {
            contents.notes.add(place.clone().says(text!("import-rounds-left-out")));
        }
        let played = replayed.flatten().map_or_else(|| Played::by_totals(setup, &standing), Ok);
        match played.and_then(|played| Ok((played, contents.people_named(names, &place)?))) {
            Ok((played, seats)) => {
                let meeting = Meeting { number, id: id.map(MatchId), played_at, untimed, seats };
                contents.add(place, meeting, played)?;
            }
            Err(error) => contents.problems.add(place.says(error.into_fault().text)),
        }
    }
    for evening in evenings {
        context.go_on()?;
        let place = evening.place.clone();
        match points_list(evening, context, contents) {
            Ok(evening) => contents.add_evening(evening)?,
            Err(error) => contents.problems.add(place.says(error.into_fault().text)),
        }
    }
    Ok(())
}

fn instant(Moment { date, time, offset }: Moment, zone: &Zone) -> Time {
    let local = date.and_time(time.unwrap_or(NOON));
    offset.map_or_else(|| zone.when(local), |offset| (local - offset).and_utc().into())
}

fn points_list(
    evening: Evening,
    context: &Context,
    contents: &mut Contents,
) -> Result<IncomingEvening> {
    let Evening { place, sheet, rows, title, day, game, entrants } = evening;
    let title = title.and_then(|title| Name(title).checked("").ok());
    let (names, points): (Vec<Vec<_>>, _) = entrants.into_iter().unzip();
    let sizes: Vec<_> = names.iter().map(Vec::len).collect();
    let name = title.unwrap_or_else(|| day.to_string());
    let list = PointsList::new(&context.club, name, Day(day), game, &sizes, points)?;
    let entrants = names.into_iter().map(|names| contents.people_named(names, &place));
    Ok(IncomingEvening { entrants: entrants.collect::<Result<_>>()?, place, sheet, rows, list })
}

/// What the rules find odd in a result is most often a column misread, or the wrong game.
fn question_totals(setup: &Setup, standing: &Standing, place: &Place, contents: &mut Contents) {
    let Standing { totals, winner, .. } = standing;
    let game = Game::new(&setup.game, Some(setup.seats), &setup.options).ok();
    let Some(game) = game.filter(|_| has_points(totals)) else { return };
    let faults = game.check_sheet(totals, None).err().into_iter().flat_map(|it| it.faults);
    let odd = faults.map(|fault| text!("import-totals-odd", cause = fault.text));
    let is_behind =
        winner.zip(game.direction().leader(totals)).is_some_and(|(won, led)| won != led);
    for text in odd.chain(is_behind.then(|| text!("import-winner-behind"))) {
        contents.notes.add(place.clone().says(text).asking(Topic::Totals));
    }
}
