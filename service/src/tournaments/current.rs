//! Which session the room is in.

use db::tournaments::sessions::Session;
use rules::ledger::Status;

use super::evening::{Evening, has_begun, status_of};

/// Whether anyone has played in it. A walkover may be given weeks ahead.
fn is_under_way(session: &Session) -> bool {
    session.tables.iter().any(|table| has_begun(table) && table.absent.is_empty())
}

/// Until then nobody is free, so a draw calls nobody to the next session.
pub(super) fn has_a_result(session: &Session) -> bool {
    session.tables.iter().any(|it| status_of(it) != Status::Playing && it.absent.is_empty())
}

impl Evening {
    /// The first session with tables to play, counting from the last that people were called to: by
    /// playing in it, by its draw, or by an organiser. A match that is put off holds nobody back,
    /// nor does one left over from a day that has passed. They come up again when nothing else is left.
    pub fn current(&self) -> Option<&Session> {
        self.current_with(|session| session.drawn_ahead)
    }

    /// Whether a call would move the room there. It leaves the later sessions drawn ahead.
    pub(super) fn can_call(&self, to: &Session) -> bool {
        let is_there = |current: Option<&Session>| current.is_some_and(|it| it.number == to.number);
        !is_there(self.current()) && is_there(self.current_with(|it| it.number > to.number))
    }

    fn current_with(&self, is_ahead: impl Fn(&Session) -> bool) -> Option<&Session> {
        let is_open = |session: &&Session| self.open_meetings(session).next().is_some();
        let Some(first_open) = self.sessions.iter().find(is_open) else {
            return self.sessions.last();
        };
        // A match that is played ahead of its day does not make its session the current one.
        let now = self.today.max(self.day_of(first_open));
        let was_called = |session: &Session| {
            self.day_of(session) <= now && (is_under_way(session) || !is_ahead(session))
        };
        let since_the_call =
            &self.sessions[self.sessions.iter().rposition(was_called).unwrap_or(0)..];
        let last_day = self.sessions.iter().map(|session| self.day_of(session)).max()?;
        let is_due = |session: &&Session| {
            let has_passed =
                is_under_way(session) && self.day_of(session) < self.today.min(last_day);
            !has_passed && self.open_meetings(session).any(|meeting| meeting.first().day.is_none())
        };
        since_the_call.iter().find(is_due).or(Some(first_open))
    }
}
