//! Dates and times of day in English, German, Dutch, French and Norwegian.

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, SubsecRound};

use super::{Moment, ValueError};

const MONTHS: [&str; 12] = [
    "january januar jänner januari janvier",
    "february februar februari février fevrier",
    "march märz maerz mrz maart mrt mars",
    "april avril",
    "may mai mei",
    "june juni juin",
    "july juli juillet",
    "august augustus août aout",
    "september septembre",
    "october oktober octobre",
    "november novembre",
    "december dezember décembre decembre desember",
];

const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag \
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    mandag tirsdag onsdag torsdag fredag lørdag søndag";

const TITLE_WORDS: usize = 30;

/// Excel's day numbers from 1954 to 2119, as a cell shows them that has lost its date format.
const SERIALS: std::ops::Range<f64> = 20_000.0..80_000.0;
const SERIAL_OF_1970: f64 = 25_569.0;
/// What a day's number is less in a workbook that counts from 1904.
const DAYS_TO_1904: f64 = 1462.0;

pub(super) fn parse(text: &str, day_first: Option<bool>) -> Result<Moment, ValueError> {
    let text = text.trim_start_matches('\'').to_lowercase();
    let (day, clock) = split_at_clock(&text);
    let date = calendar_date(day, day_first)?;
    if clock.is_empty() {
        return Ok(Moment { date, time: None, offset: None });
    }
    let (clock, offset) = split_at_offset(clock).ok_or(ValueError::NotADate)?;
    Ok(Moment { date, time: Some(time_of_day(clock).ok_or(ValueError::NotADate)?), offset })
}

/// The one date among a title's words. Of two, as in a season's span, neither is the day.
pub(super) fn within(text: &str, day_first: Option<bool>) -> Result<NaiveDate, ValueError> {
    let text = text.to_lowercase();
    let words = text.split([' ', '_', '(', ')', '\u{a0}', '\n']).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(TITLE_WORDS).map(|word| word.trim_matches([',', ':'])).collect();
    let (mut found, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let dated = (1..=3).find_map(|length| {
            let phrase = words.get(start..start + length)?;
            // "Round 3 12 25" is no date, and nor is "2024/25 3".
            let is_spelt = length == 1
                || phrase[0].ends_with('.')
                || phrase.iter().any(|word| matches!(named_month(word), Ok(Some(_))));
            let date = calendar_date(&phrase.join(" "), day_first);
            (is_spelt && date != Err(ValueError::NotADate)).then_some((length, date))
        });
        start += dated.map_or(1, |(length, _)| length);
        found.extend(dated.map(|(_, date)| date));
    }
    found.dedup();
    if let [date] = found[..] { date } else { Err(ValueError::NotADate) }
}

/// Whether the day comes first, if this date can be read in only one of the two orders.
pub(super) fn proven_order(text: &str) -> Option<bool> {
    let (day_first, month_first) = (parse(text, Some(true)), parse(text, Some(false)));
    let proven = day_first.is_ok() != month_first.is_ok() && parse(text, None).is_ok();
    proven.then_some(day_first.is_ok())
}

pub(super) fn time_of_day(text: &str) -> Option<NaiveTime> {
    let text = text.to_lowercase();
    let text: String = text.trim_end_matches("uhr").split_whitespace().collect();
    let formats = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S%p", "%I:%M%p", "%H.%M.%S", "%H.%M", "%Hh%M"];
    let time = formats.iter().find_map(|format| NaiveTime::parse_from_str(&text, format).ok());
    time.map(|time| time.trunc_subsecs(0))
}

pub(super) fn from_serial(text: &str, from_1904: bool) -> Option<Moment> {
    let days: f64 = text.trim_start_matches('\'').replace(',', ".").parse().ok()?;
    let days = Some(days + if from_1904 { DAYS_TO_1904 } else { 0.0 });
    let days = days.filter(|days| SERIALS.contains(days))?;
    let seconds = ((days - SERIAL_OF_1970) * 86_400.0).round() as i64;
    let time = DateTime::from_timestamp(seconds, 0)?.naive_utc();
    let clock = Some(time.time()).filter(|clock| *clock != NaiveTime::MIN);
    Some(Moment { date: time.date(), time: clock, offset: None })
}

fn split_at_clock(text: &str) -> (&str, &str) {
    if let Some(colon) = text.find(':') {
        let day = text[..colon].trim_end_matches(|letter: char| letter.is_ascii_digit());
        return (day.strip_suffix('t').unwrap_or(day), &text[day.len()..]);
    }
    // `19.30` and `19h30` are times only after a whole date.
    text.rsplit_once(' ')
        .filter(|(day, clock)| time_of_day(clock).is_some() && numbers(day).count() >= 3)
        .unwrap_or((text, ""))
}

fn split_at_offset(clock: &str) -> Option<(&str, Option<FixedOffset>)> {
    if let Some(clock) = ["z", "utc", "gmt"].iter().find_map(|utc| clock.strip_suffix(utc)) {
        return Some((clock, FixedOffset::east_opt(0)));
    }
    let Some(sign) = clock.find(['+', '-']) else { return Some((clock, None)) };
    let (clock, offset) = clock.split_at(sign);
    let minutes = if offset.len() == 3 { ":00" } else { "" };
    Some((clock, Some(format!("{offset}{minutes}").parse().ok()?)))
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

fn calendar_date(text: &str, day_first: Option<bool>) -> Result<NaiveDate, ValueError> {
    let date = match (named_month(text)?, &numbers(text).collect::<Vec<_>>()[..]) {
        (Some(month), [year, day]) if year.len() == 4 => ymd(year, &month.to_string(), day),
        (Some(month), [day, year]) => ymd(year, &month.to_string(), day),
        (None, [all]) if all.len() == 8 => ymd(&all[..4], &all[4..6], &all[6..]),
        (None, [year, month, day]) if year.len() == 4 => ymd(year, month, day),
        // No country puts the month first between dots.
        (None, [day, month, year]) if !text.contains(['/', '-']) => ymd(year, month, day),
        (None, [first, second, last]) => match day_first {
            Some(true) => ymd(last, second, first),
            Some(false) => ymd(last, first, second),
            None => {
                let year_first = ymd(first, second, last).filter(|_| text.contains('-'));
                let readings = [ymd(last, second, first), ymd(last, first, second), year_first];
                let mut dates = readings.into_iter().flatten();
                let date = dates.next();
                if dates.any(|other| Some(other) != date) {
                    return Err(ValueError::AmbiguousDate);
                }
                date
            }
        },
        _ => None,
    };
    date.ok_or(ValueError::NotADate)
}

/// Any word must be a month, a weekday or a filler: "before 3.4.2026" is not that date.
fn named_month(text: &str) -> Result<Option<u32>, ValueError> {
    let starts = |names: &str, word: &str| names.split(' ').any(|name| name.starts_with(word));
    let mut month = None;
    for word in text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        let mut months = (1..).zip(MONTHS).filter(|(_, names)| starts(names, word));
        match (months.next(), months.next()) {
            (Some((number, _)), None) if word.chars().count() >= 3 => month = Some(number),
            _ if ["st", "nd", "rd", "th", "er", "of", "den", "kl", "um"].contains(&word) => {}
            _ if word.len() >= 2 && starts(WEEKDAYS, word) => {}
            _ => return Err(ValueError::NotADate),
        }
    }
    Ok(month)
}

fn ymd(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    // Two digits mean 1950 to 2049, as on Windows.
    let year = match (year.len(), year.parse().ok()?) {
        (4, year) => year,
        (2, year @ 50..) => 1900 + year,
        (2, year) => 2000 + year,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
}
