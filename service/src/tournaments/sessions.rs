//! Drawing a session, drawing it again, and taking it back.

use db::Day;
use db::tournaments::sessions::{self, Session, Table};
use db::tournaments::{TournamentId, entrants};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::current::has_a_result;
use super::draw::{Plan, SessionDraw};
use super::evening::{Evening, organise, put_tournament};
use super::tables::{Laying, clear_tables, move_tables, still_to_play};
use super::view::SessionView;
use super::walkovers;
use crate::clubs::{ClubRight, open_club};
use crate::matches::sharing::Linked;
use crate::matches::sharing::join::JoinCode;
use crate::slow_work::SlowWork;
use crate::store::{Repeatable, Sender, Store, Transaction};
use crate::{Error, Result};

/// Draws the next session, or draws session `again` anew. The search for a seating takes long, so
/// it is made beforehand, and the writer only checks that the same people are there.
pub async fn draw(
    store: &Store,
    drawers: &SlowWork,
    sender: Sender,
    (id, again): (TournamentId, Option<u32>),
    asked: SessionDraw,
) -> Result<SessionView> {
    let asked = asked.with_seed();
    let (early, day, length) = (asked.clone(), asked.day, asked.length);
    let planning =
        store.read(sender.account, move |transaction| Ok(plan(transaction, id, again, early)?.2));
    let rehearsed = match planning.await {
        Ok(plan) => {
            let (limits, account) = (store.limits.clone(), sender.account);
            let searching = drawers.run(move || {
                let _charged = limits.work.measure(account);
                Ok((plan.seating(), plan))
            });
            Some(searching.await?)
        }
        // The writer says why, once it has looked at the request's key.
        Err(_) => None,
    };
    let drawing = store.write(sender, move |transaction| {
        let (evening, replaced, plan) = plan(transaction, id, again, asked)?;
        let seating = match rehearsed {
            Some((seating, rehearsed)) if rehearsed == plan => seating,
            _ => plan.seating(),
        };
        let day_before = replaced.as_ref().and_then(|session| session.day);
        let length_before = replaced.as_ref().and_then(|session| session.length);
        let planned_length = evening.terms.session_lengths.get(evening.sessions.len()).copied();
        let (day, length) = (day.or(day_before), length.or(length_before).or(planned_length));
        let drawn_ahead = match &replaced {
            Some(replaced) => replaced.drawn_ahead,
            None if evening.terms.league => true,
            None => evening.sessions.last().is_some_and(|last| !has_a_result(last)),
        };
        // A match keeps the length that it was opened with.
        let reusable = if length == length_before { &seating.tables[..] } else { &[] };
        let kept =
            clear_tables(transaction, replaced.map(|it| it.tables).unwrap_or_default(), reusable)?;
        let on = day.unwrap_or(evening.row.day);
        let session = Session {
            number: evening.drawn() + 1,
            method: plan.method,
            seed: plan.seed,
            tables: Laying::new(transaction, &evening, on, length)?.all(
                transaction,
                seating.tables,
                &kept,
            )?,
            sitting_out: seating.sitting_out,
            day,
            length,
            drawn_ahead,
        };
        if again.is_some() && day != day_before {
            move_tables(transaction, &evening, &still_to_play(&session), on)?;
        }
        sessions::put(transaction.connection, id, &session)?;
        if evening.terms.league {
            walkovers::for_leavers(transaction, &evening, std::slice::from_ref(&session))?;
        }
        keep_what_it_rests_on(transaction, evening)?;
        get(transaction, id, session.number)
    });
    drawing.await
}

/// Until a draw, these follow the results: a stage's entrants, the pools, and who goes through.
fn keep_what_it_rests_on(transaction: &mut Transaction, mut evening: Evening) -> Result<()> {
    if evening.terms.knockout.is_some() {
        for meeting in evening.sessions.last().into_iter().flat_map(|last| evening.meetings(last)) {
            let through = meeting.winner().or(meeting.first().through);
            sessions::update_table(
                transaction.connection,
                &Table { through, ..meeting.first().clone() },
            )?;
        }
    }
    let mut has_changed = evening.follows_earlier_stages();
    for entrant in &mut evening.entrants {
        let pool = evening.pools.get(&entrant.number).copied();
        has_changed |= std::mem::replace(&mut entrant.marks.pool, pool) != pool;
    }
    if has_changed {
        entrants::replace_all(transaction.connection, evening.row.id, &evening.entrants)?;
        put_tournament(transaction.connection, &mut evening)?;
    }
    Ok(())
}

/// The evening before the session, the session that it replaces, and how to seat it.
fn plan(
    transaction: &mut Transaction,
    id: TournamentId,
    again: Option<u32>,
    asked: SessionDraw,
) -> Result<(Evening, Option<Session>, Plan)> {
    let mut evening = organise(transaction, id)?;
    let replaced = again.map(|number| take_last(&mut evening, number)).transpose()?;
    if replaced.is_some() && evening.terms.knockout.is_some() {
        evening.arrange();
    }
    if let Some(wait) = &evening.wait {
        return Err(wait.refusal());
    }
    let planned = evening.terms.planned_sessions;
    if evening.drawn() >= planned {
        let text = text!("all-sessions-drawn", planned = planned);
        return Err(Error::conflict("all_sessions_drawn", text));
    }
    let plan = asked.plan(&evening, replaced.as_ref())?;
    Ok((evening, replaced, plan))
}

pub fn get(transaction: &mut Transaction, id: TournamentId, number: u32) -> Result<SessionView> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    shown(transaction, &evening, evening.session(number)?)
}

impl Linked for SessionView {
    fn urls(&mut self) -> impl Iterator<Item = &mut String> {
        self.tables.iter_mut().filter_map(|table| table.join_url.as_mut())
    }
}

impl Repeatable for SessionView {
    type Receipt = (TournamentId, u32);

    fn receipt(&self) -> Self::Receipt {
        (self.tournament, self.number)
    }

    fn recall(transaction: &mut Transaction, (id, number): Self::Receipt) -> Result<Self> {
        get(transaction, id, number)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SessionChange {
    /// Its matches move along, but for those that have been played or put off.
    day: Option<Day>,
    /// Calls the room to it: it becomes the tournament's `current_session`.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    current: bool,
}

pub fn update(
    transaction: &mut Transaction,
    (id, number): (TournamentId, u32),
    SessionChange { day, current }: SessionChange,
) -> Result<SessionView> {
    let mut evening = organise(transaction, id)?;
    if let Some(day) = day {
        move_tables(transaction, &evening, &still_to_play(evening.session(number)?), day)?;
        sessions::set_day(transaction.connection, id, number, day)?;
        evening = Evening::read(transaction.connection, evening.row)?;
    }
    if current && evening.current().map(|session| session.number) != Some(number) {
        if !evening.can_call(evening.session(number)?) {
            return Err(Error::conflict("session_not_due", text!("session-not-due")).at("/current"));
        }
        sessions::call(transaction.connection, id, number)?;
    }
    get(transaction, id, number)
}

pub fn delete(transaction: &mut Transaction, id: TournamentId, number: u32) -> Result<()> {
    let last = take_last(&mut organise(transaction, id)?, number)?;
    clear_tables(transaction, last.tables, &[])?;
    sessions::delete(transaction.connection, id, number)?;
    Ok(())
}

/// Later draws rest on the earlier ones, so only the last can change.
fn take_last(evening: &mut Evening, number: u32) -> Result<Session> {
    evening.session(number)?;
    if evening.points_in(number).next().is_some() {
        return Err(Error::conflict("table_has_begun", text!("session-has-points")));
    }
    let text = text!("session-not-last", last = evening.drawn());
    let last = evening.sessions.pop_if(|last| last.number == number);
    last.ok_or_else(|| Error::conflict("session_not_last", text))
}

fn shown(
    transaction: &mut Transaction,
    evening: &Evening,
    session: &Session,
) -> Result<SessionView> {
    let mut view = evening.session_view(transaction.connection, session)?;
    let (_, role) = open_club(transaction, evening.row.club_id, ClubRight::Belong)?;
    if ClubRight::Keep.is_held_by(role) {
        view.can_be_called = evening.afterwards.held.is_none() && evening.can_call(session);
        for table in &mut view.tables {
            let valid =
                db::join_codes::valid_for(transaction.connection, table.r#match, transaction.now)?;
            (table.join_code, table.join_url) =
                valid.map(JoinCode::from).map(|it| (it.code, it.url)).unzip();
            table.takes_sheet = if !table.absent.is_empty() {
                Some(false)
            } else if table.begun {
                let loaded = transaction.load_match(table.r#match)?;
                loaded.map(|one| !one.state.has_unstruck_rounds())
            } else {
                Some(true)
            };
        }
    }
    Ok(view)
}
