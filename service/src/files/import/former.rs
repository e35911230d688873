//! What a match said before it was corrected, voided or moved, or its club changed time zones. A
//! sheet that nobody has mended still says that.

use db::matches::Match;
use db::players;
use db::{Connection, Time};
use rules::ledger::{Amendment, Event};

use super::contents::marks;
use super::known::Stored;
use crate::clubs::Zone;
use crate::{Result, ledger};

/// Of a match's results and amendments, the first so many.
const MOST_READ: i64 = 8;
/// The version of an imported match that nobody has changed: an opening and a result.
pub const UNTOUCHED: i64 = 2;

/// Each result that the match has had, with each day and seating. `zones` are the one that it was
/// read in and the club's now.
pub fn versions(
    connection: &mut Connection,
    row: &Match,
    zones: Option<(Zone, Zone)>,
) -> Result<Vec<Stored>> {
    let now = Stored::of(row, &players::seated_at(connection, row.id)?);
    let (mut results, mut meetings) = (vec![now.totals.clone()], vec![now]);
    let kinds = ["totals_entered", "match_amended"];
    let events = match row.projection.version > UNTOUCHED {
        true => db::events::of_kinds(connection, row.id, &kinds, MOST_READ)?,
        false => Vec::new(),
    };
    for event in events.into_iter().rev() {
        match ledger::decode(event)?.event {
            Event::TotalsEntered { totals, winner, .. } => results.push(marks(&totals, winner)),
            Event::MatchAmended(Amendment { played_at, reseated, .. }) => {
                let mut before = meetings[meetings.len() - 1].clone();
                let moved = played_at.and_then(|it| Time::try_from(it.from).ok());
                before.played_at = moved.unwrap_or(before.played_at);
                for replaced in reseated {
                    let seat =
                        replaced.seat.and_then(|seat| before.seated.get_mut(usize::from(seat)));
                    if let (Some(seat), Ok(id)) = (seat, replaced.from.parse())
                        && let Some(player) = players::find(connection, id)?
                    {
                        *seat = player;
                    }
                }
                meetings.push(before);
            }
            _ => {}
        }
    }
    if let Some((then, now)) = zones {
        for meeting in &mut meetings {
            let clock = then.clock(meeting.played_at).naive_local();
            meeting.played_at = now.when(clock);
        }
    }
    let each = |meeting: &Stored| {
        Vec::from_iter(
            results.iter().map(|totals| Stored { totals: totals.clone(), ..meeting.clone() }),
        )
    };
    Ok(meetings.iter().flat_map(each).collect())
}
