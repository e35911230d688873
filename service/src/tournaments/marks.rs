//! What an organiser notes about one entrant: presence, notice, pool, table, lot and the like.

use db::tournaments::TournamentId;
use db::tournaments::entrants::{self, EntrantStatus, Marks};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::entrants::{MOST_ENTRANTS, fit_the_league, organise_entrants, place_of};
use super::evening::{Evening, everyone_in};
use super::terms::{MOST_SESSIONS, Terms};
use super::view::TournamentView;
use super::walkovers;
use crate::store::Transaction;
use crate::{Error, Result};

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntrantChange {
    /// Whether the next draw includes them.
    present: Option<bool>,
    /// Whether they only fill a table up, and are not ranked.
    filler: Option<bool>,
    /// At tables of two, one who is no longer `active` loses every open meeting by walkover.
    status: Option<EntrantStatus>,
    /// At tables of two: their meetings count for nobody. It withdraws them too.
    annulled: Option<bool>,
    /// Whatever they miss, they miss with notice.
    excused: Option<bool>,
    /// Or only these sessions.
    excused_sessions: Option<Vec<u32>>,
    /// Until the first draw; 0 leaves it to the draw.
    pool: Option<u32>,
    /// The table that they keep in later draws; 0 for none.
    table: Option<u32>,
    /// Among those who stay level, the lower number goes first; 0 for none.
    lot: Option<u32>,
    /// In a knock-out. It can be given until the round after the loss is drawn.
    second_life: Option<bool>,
}

impl EntrantChange {
    fn applied_to(self, marks: Marks) -> Marks {
        let number = |given: Option<u32>, before| given.or(before).filter(|number| *number > 0);
        let status = match self.status.unwrap_or(marks.status) {
            EntrantStatus::Active if self.annulled == Some(true) => EntrantStatus::Withdrawn,
            status => status,
        };
        Marks {
            status,
            annulled: self.annulled.unwrap_or(marks.annulled) && !status.is_active(),
            excused: self.excused.unwrap_or(marks.excused),
            excused_sessions: self.excused_sessions.unwrap_or(marks.excused_sessions),
            pool: number(self.pool, marks.pool),
            table: number(self.table, marks.table),
            lot: number(self.lot, marks.lot),
            second_life: self.second_life.unwrap_or(marks.second_life),
            qualified: marks.qualified,
        }
    }
}

pub fn update(
    transaction: &mut Transaction,
    id: TournamentId,
    number: u32,
    change: EntrantChange,
) -> Result<TournamentView> {
    let mut evening = organise_entrants(transaction, id)?;
    let (place, field_before) = (place_of(&evening, number)?, evening.league_pools());
    let before = evening.entrants[place].clone();
    let entrant = &mut evening.entrants[place];
    entrant.present = change.present.unwrap_or(entrant.present);
    entrant.filler = change.filler.unwrap_or(entrant.filler);
    entrant.marks = change.applied_to(before.marks.clone());
    let entrant = entrant.clone();
    check(&entrant.marks, &evening.terms)?;
    check_against_the_draws(&evening, number, &before.marks, &entrant.marks)?;
    if entrant.filler != before.filler && evening.terms.knockout.is_some() && evening.drawn() > 0 {
        return Err(Error::conflict("knockout_has_begun", text!("knockout-has-begun")));
    }
    entrants::replace(transaction.connection, id, &entrant)?;
    evening.arrange();
    if evening.league_pools() != field_before {
        fit_the_league(transaction.connection, &mut evening)?;
    }
    if before.marks.status.is_active() && !entrant.marks.status.is_active() {
        walkovers::for_leavers(transaction, &evening, &evening.sessions)?;
    }
    Evening::read(transaction.connection, evening.row)?.view()
}

pub(super) fn check(marks: &Marks, terms: &Terms) -> Result<()> {
    let is_a_session = |number: &u32| (1..=MOST_SESSIONS).contains(number);
    let sessions = &marks.excused_sessions;
    let (pointer, text) =
        if sessions.len() > MOST_SESSIONS as usize || !sessions.iter().all(is_a_session) {
            ("/excused_sessions", text!("sessions-range", most = MOST_SESSIONS))
        } else if marks.pool > terms.pools || marks.pool == Some(0) {
            ("/pool", text!("no-such-pool", number = marks.pool.unwrap_or(0)))
        } else if marks.table > Some(MOST_ENTRANTS as u32) {
            ("/table", text!("no-such-table", number = marks.table.unwrap_or(0)))
        } else if marks.annulled && (!terms.is_one_on_one() || terms.knockout.is_some()) {
            ("/annulled", text!("annul-does-not-fit"))
        } else if marks.second_life && terms.knockout.is_none() {
            ("/second_life", text!("not-a-knockout"))
        } else {
            return Ok(());
        };
    Err(Error::invalid(pointer, text))
}

/// Refuses what another entrant has, or what the sessions drawn so far rest on.
fn check_against_the_draws(
    evening: &Evening,
    number: u32,
    before: &Marks,
    marks: &Marks,
) -> Result<()> {
    let mut others = evening.entrants.iter().filter(|other| other.number != number);
    if let Some(table) = marks.table.filter(|_| marks.table != before.table)
        && let Some(other) = others.find(|other| other.marks.table == marks.table)
    {
        let text = text!("table-is-kept", number = table, name = other.players[0].name.as_str());
        return Err(Error::invalid("/table", text));
    }
    let has_played = evening.sessions.iter().flat_map(everyone_in).any(|one| one == number);
    if marks.pool != before.pool && has_played {
        return Err(Error::conflict("pool_has_begun", text!("pool-has-begun")));
    }
    let rounds = evening.knockout().map(|knockout| knockout.rounds).unwrap_or_default();
    let mut settled = rounds.iter().rev().skip(1).flat_map(|round| &round.meetings);
    if marks.second_life != before.second_life
        && settled.any(|(pair, through)| pair.contains(&number) && *through != Some(number))
    {
        return Err(Error::conflict("round_is_drawn", text!("second-life-too-late")));
    }
    Ok(())
}
