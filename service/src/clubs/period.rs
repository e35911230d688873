//! Stretches of time, asked for in the days of a club's calendar.

use chrono::{NaiveTime, TimeDelta};
use db::clubs::Club;
use db::seasons::{self, Season, SeasonId};
use db::{Connection, Day, Time};
use rules::text;
use serde::Deserialize;

use super::{Zone, zone};
use crate::input::{instead_of_day, instead_of_time};
use crate::{Error, Result};

/// One end of a period, as a query gives it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub enum DayOrTime {
    Day(Day),
    Time(Time),
}

impl TryFrom<String> for DayOrTime {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.contains(':') {
            text.clone().try_into().map(Self::Time).map_err(|_| instead_of_time(&text))
        } else {
            text.parse().map(Self::Day).map_err(|_| instead_of_day(&text))
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Period {
    pub from: Option<Time>,
    /// Not included.
    pub until: Option<Time>,
    /// Where it was asked for as one.
    pub season: Option<SeasonId>,
}

impl Period {
    /// Both days are included.
    pub fn of_days(club: &Club, first: Option<Day>, last: Option<Day>) -> Self {
        Self::between(&zone(club), first.map(DayOrTime::Day), last.map(DayOrTime::Day))
    }

    pub fn of_season(club: &Club, season: &Season) -> Self {
        let days = Self::of_days(club, Some(season.first_day), Some(season.last_day));
        Self { season: Some(season.id), ..days }
    }

    pub fn holds(self, time: Time) -> bool {
        let (from, until) = self.bounds();
        (from..until).contains(&time)
    }

    /// What the parameters `from`, `to` and `season` ask for.
    pub fn asked(
        connection: &mut Connection,
        club: Option<&Club>,
        from: Option<DayOrTime>,
        to: Option<DayOrTime>,
        season: Option<SeasonId>,
    ) -> Result<Self> {
        let Some(season) = season else {
            let period = Self::between(&club.map_or(Zone::UTC, zone), from, to);
            return match period.bounds() {
                (from, until) if from < until => Ok(period),
                _ => Err(Error::invalid("/to", text!("period-backwards"))),
            };
        };
        if from.is_some() || to.is_some() {
            return Err(Error::invalid("/season", text!("season-or-days")));
        }
        let unknown = || Error::invalid("/season", text!("no-such-season"));
        let club = club.ok_or_else(unknown)?;
        let season = seasons::find(connection, club.id, season)?.ok_or_else(unknown)?;
        Ok(Self::of_season(club, &season))
    }

    /// With the open ends filled in.
    pub fn bounds(self) -> (Time, Time) {
        let [first, last] = [i64::MIN, i64::MAX].map(Time::from_micros);
        (self.from.unwrap_or(first), self.until.unwrap_or(last))
    }

    fn between(zone: &Zone, from: Option<DayOrTime>, to: Option<DayOrTime>) -> Self {
        let moment = |end, days_later| match end {
            DayOrTime::Day(Day(date)) => {
                zone.when((date + TimeDelta::days(days_later)).and_time(NaiveTime::MIN))
            }
            DayOrTime::Time(time) => time,
        };
        Self {
            from: from.map(|from| moment(from, 0)),
            until: to.map(|to| moment(to, 1)),
            season: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day_in(zone: &str, day: &str) -> [String; 2] {
        let day = Some(DayOrTime::Day(day.parse().unwrap()));
        <[Time; 2]>::from(Period::between(&Zone::named(zone).unwrap(), day, day).bounds())
            .map(|end| end.utc().to_rfc3339())
    }

    #[test]
    fn the_day_on_which_the_clocks_go_back_has_25_hours() {
        let ends = day_in("Europe/Zurich", "2026-10-25");
        assert_eq!(ends, ["2026-10-24T22:00:00+00:00", "2026-10-25T23:00:00+00:00"]);
    }

    #[test]
    fn a_day_without_a_midnight_begins_when_the_clocks_have_jumped() {
        let ends = day_in("America/Sao_Paulo", "2018-11-04");
        assert_eq!(ends, ["2018-11-04T03:00:00+00:00", "2018-11-05T02:00:00+00:00"]);
    }
}
