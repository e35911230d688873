//! A club's clock. The rules of its zone are built in, so that all instances agree on them.

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, Offset, TimeDelta, Utc};
use db::Time;
use db::clubs::Club;
use jiff::Timestamp;
use jiff::tz::{AmbiguousOffset, TimeZone};

#[derive(Clone)]
pub struct Zone(TimeZone);

pub fn zone(club: &Club) -> Zone {
    Zone::named(&club.time_zone).unwrap_or(Zone::UTC)
}

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().map(Self)
    }

    pub fn name(&self) -> Option<&str> {
        self.0.iana_name()
    }

    /// What the club's clocks show at that time.
    pub fn clock(&self, time: Time) -> DateTime<FixedOffset> {
        let offset = self.0.to_offset(timestamp(time.utc()));
        time.utc().with_timezone(&FixedOffset::east_opt(offset.seconds()).unwrap_or(Utc.fix()))
    }

    pub fn day(&self, time: Time) -> NaiveDate {
        self.clock(time).date_naive()
    }

    /// When the clocks first show `clock`. If they skip it, the moment at which they jump.
    pub fn when(&self, clock: NaiveDateTime) -> Time {
        let at = |offset: jiff::tz::Offset| {
            clock.and_utc() - TimeDelta::seconds(offset.seconds().into())
        };
        let civil = TimeZone::UTC.to_datetime(timestamp(clock.and_utc()));
        match self.0.to_ambiguous_timestamp(civil).offset() {
            AmbiguousOffset::Unambiguous { offset }
            | AmbiguousOffset::Fold { before: offset, .. } => at(offset).into(),
            AmbiguousOffset::Gap { after, .. } => {
                let jump = self.0.following(timestamp(at(after))).next();
                jump.map_or(at(after).into(), |it| {
                    Time::from_micros(it.timestamp().as_microsecond())
                })
            }
        }
    }
}

fn timestamp(time: DateTime<Utc>) -> Timestamp {
    Timestamp::from_second(time.timestamp()).unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_are_those_of_2026() {
        let noon = Time::try_from("2026-12-15T12:00:00Z".to_owned()).unwrap();
        let shows = |name| Zone::named(name).unwrap().clock(noon).to_rfc3339();
        assert_eq!(shows("America/Vancouver"), "2026-12-15T05:00:00-07:00");
        assert_eq!(shows("Africa/Casablanca"), "2026-12-15T12:00:00+00:00");
    }

    #[test]
    fn a_skipped_time_is_the_jump_and_a_doubled_one_the_first() {
        let zurich = Zone::named("Europe/Zurich").unwrap();
        let when = |clock: &str| zurich.when(clock.parse().unwrap()).utc().to_rfc3339();
        assert_eq!(when("2026-03-29T02:30:00"), "2026-03-29T01:00:00+00:00");
        assert_eq!(when("2026-10-25T02:30:00"), "2026-10-25T00:30:00+00:00");
    }
}
