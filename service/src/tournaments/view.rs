//! A tournament and its sessions as the API shows them.

use std::collections::HashMap;
use std::ops::Not;

use db::players::Player;
use db::tournaments::TournamentId;
use db::tournaments::entrants::{Entrant, Marks};
use db::tournaments::penalties::Penalty;
use db::tournaments::sessions::{self, DrawMethod, Session, Table};
use db::{ClubId, Connection, Day, MatchId, PlayerId, Time};
use rules::ledger::Status;
use rules::{Options, SheetSum};
use serde::Serialize;
use utoipa::ToSchema;

use super::evening::{Evening, TournamentStatus, has_begun, status_of};
use super::meetings::Meeting;
use super::qualifying::Wait;
use super::terms::Terms;
use crate::Result;
use crate::clubs::ClubRight;
use crate::clubs::players::PlayerName;
use crate::store::{Repeatable, Transaction};

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    pub(super) id: TournamentId,
    club: ClubId,
    name: String,
    day: Day,
    status: TournamentStatus,
    /// Since then, players can only dispute.
    closed_at: Option<Time>,
    /// It is closed, and no dispute in it is open.
    #[serde(rename = "final")]
    is_final: bool,
    #[serde(flatten)]
    terms: Terms,
    /// The earlier stage that has yet to say who enters this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    waits_for: Option<Wait>,
    /// What every table's sheet adds up to, where that is always the same.
    #[schema(example = 1884)]
    sheet_total: Option<i32>,
    /// By start number.
    entrants: Vec<EntrantView>,
    /// Those that have been drawn.
    sessions: Vec<SessionProgress>,
    penalties: Vec<Penalty>,
    /// The one that the room is in: the first with tables to play, counting from the last that people
    /// were called to. A match that is put off, or left over from an earlier day, does not hold it back.
    current_session: Option<u32>,
    /// In the reply to adding entrants: the start numbers of those who were there already.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    already_entered: Vec<u32>,
}

impl TournamentView {
    pub(super) fn telling(self, already_entered: Vec<u32>) -> Self {
        Self { already_entered, ..self }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentEntrant)]
pub struct EntrantView {
    /// The start number.
    number: u32,
    /// One, or a fixed pair.
    players: Vec<PlayerName>,
    /// Takes part in the next draw.
    present: bool,
    /// Plays only where a table would otherwise be short, and is not ranked.
    #[serde(skip_serializing_if = "Not::not")]
    filler: bool,
    /// Who plays for them: at a table, in that session; elsewhere, until further notice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    substitutes: Vec<Substitute>,
    #[serde(flatten)]
    marks: Marks,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentSubstitute)]
pub struct Substitute {
    player: PlayerName,
    in_place_of: PlayerId,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentSessionProgress)]
pub struct SessionProgress {
    number: u32,
    day: Day,
    tables: usize,
    tables_playing: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentSession)]
pub struct SessionView {
    #[serde(skip)]
    pub(super) tournament: TournamentId,
    /// From 1.
    pub(super) number: u32,
    day: Day,
    method: DrawMethod,
    /// With the same entrants and earlier sessions, it gives the same draw. `null` by hand.
    seed: Option<u32>,
    /// The tournament's, with this session's `rounds` or `target`.
    options: Options,
    /// What each of its sheets adds up to, where that is always the same.
    sheet_total: Option<i32>,
    /// One for each game.
    pub tables: Vec<TableView>,
    sitting_out: Vec<EntrantView>,
    /// For organisers: the room is in another session, and `current` would call it to this one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) can_be_called: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentTable)]
pub struct TableView {
    /// From 1.
    number: u32,
    /// From 1, in a meeting of several games, which share the table's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pool: Option<u32>,
    /// Where it is not the session's.
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
    /// At a meeting's last game: it needs a deciding one, or in a knock-out word of who goes `through`.
    #[serde(skip_serializing_if = "Not::not")]
    undecided: bool,
    /// In a knock-out: the start number of one who went through without winning.
    #[serde(skip_serializing_if = "Option::is_none")]
    through: Option<u32>,
    pub r#match: MatchId,
    /// The match's, for `If-Match`.
    version: i64,
    /// In playing order, so that the sides alternate.
    entrants: Vec<EntrantView>,
    status: Status,
    /// Something has been entered, so its players can no longer be moved.
    pub begun: bool,
    next_round: i32,
    /// By side.
    totals: Vec<i32>,
    winner: Option<i32>,
    /// By side, where the ranking counts deals with all tricks.
    #[serde(skip_serializing_if = "Option::is_none")]
    all_tricks: Option<Vec<u32>>,
    disputed: bool,
    /// A score or the end has been altered since it was written down.
    changed: bool,
    /// In a walkover: the start numbers of those who did not come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<u32>,
    /// For the club's owners and secretaries, while it is valid. Never on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
    /// With `join_code`: opens the built-in scorepad at this table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_url: Option<String>,
    /// For the same people: no round counts, so final totals can be entered or corrected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takes_sheet: Option<bool>,
}

impl Evening {
    fn seated<'a>(
        &self,
        entrant: &Entrant,
        at_table: impl IntoIterator<Item = &'a Player>,
    ) -> EntrantView {
        let &Entrant { number, ref players, present, filler, .. } = entrant;
        let substitutes = (players.iter().zip(at_table))
            .filter(|(own, seated)| own.id != seated.id)
            .map(|(own, seated)| Substitute { player: seated.into(), in_place_of: own.id })
            .collect();
        EntrantView {
            number,
            players: players.iter().map(Into::into).collect(),
            present,
            filler,
            substitutes,
            marks: Marks { pool: self.pools.get(&number).copied(), ..entrant.marks.clone() },
        }
    }

    pub(super) fn entrant_view(&self, entrant: &Entrant) -> EntrantView {
        self.seated(entrant, &entrant.at_table())
    }
}

fn sheet_total(terms: &Terms) -> Result<Option<i32>> {
    Ok(terms.game()?.sheet_sum().and_then(|SheetSum { cards, step }| (step == 0).then_some(cards)))
}

impl Repeatable for TournamentView {
    type Receipt = TournamentId;

    fn receipt(&self) -> TournamentId {
        self.id
    }

    fn recall(transaction: &mut Transaction, id: TournamentId) -> Result<Self> {
        Evening::open(transaction, id, ClubRight::Belong)?.view()
    }
}

impl Evening {
    pub fn view(&self) -> Result<TournamentView> {
        let Self { row, terms, .. } = self;
        let progress = |session: &Session| SessionProgress {
            number: session.number,
            day: self.day_of(session),
            tables: self.meetings(session).count(),
            tables_playing: self.open_meetings(session).count(),
        };
        Ok(TournamentView {
            id: row.id,
            club: row.club_id,
            name: row.name.clone(),
            day: row.day,
            status: self.status(),
            closed_at: self.afterwards.closed_at,
            is_final: self.is_final(),
            terms: terms.clone(),
            waits_for: self.wait.clone(),
            sheet_total: sheet_total(terms)?,
            entrants: self.entrants.iter().map(|entrant| self.entrant_view(entrant)).collect(),
            sessions: self.sessions.iter().map(progress).collect(),
            penalties: self.penalties.clone(),
            current_session: self.current().map(|session| session.number),
            already_entered: Vec::new(),
        })
    }

    /// Without what only organisers see.
    pub fn session_view(
        &self,
        connection: &mut Connection,
        session: &Session,
    ) -> Result<SessionView> {
        let seats = sessions::seats(connection, self.row.id, session.number)?;
        let seats: HashMap<_, _> =
            seats.chunk_by(|one, next| one.0 == next.0).map(|table| (table[0].0, table)).collect();
        let seated = |table: &Table| {
            let seats = seats.get(&table.match_id).copied().unwrap_or_default();
            let view = |(first, number): (usize, &u32)| {
                let own = seats.iter().skip(first).step_by(table.entrants.len());
                Some(self.seated(self.entrant(*number)?, own.map(|(_, player)| player)))
            };
            table.entrants.iter().enumerate().filter_map(view).collect()
        };
        let named = |numbers: &[u32]| {
            numbers
                .iter()
                .filter_map(|number| self.entrant(*number))
                .map(|one| self.entrant_view(one))
                .collect()
        };
        let table = |(meeting, table): (Meeting, &Table)| TableView {
            number: table.number,
            game: (meeting.games.len() > 1 || self.terms.meeting.is_some()).then_some(table.game),
            pool: table.entrants.first().and_then(|entrant| self.pools.get(entrant)).copied(),
            day: table.day,
            undecided: table.game as usize == meeting.games.len() && meeting.is_undecided(),
            through: table.through.filter(|through| Some(*through) != meeting.winner()),
            all_tricks: (table.result.all_tricks.clone().map(|counts| counts.0))
                .filter(|_| self.terms.ranking.counts_all_tricks()),
            r#match: table.match_id,
            version: table.version_base + table.result.version,
            entrants: seated(table),
            status: status_of(table),
            begun: has_begun(table),
            next_round: table.result.next_round,
            totals: table.result.totals.0.clone(),
            winner: table.result.winner,
            disputed: table.result.disputed,
            changed: self.is_changed(table),
            absent: table.absent.clone(),
            join_code: None,
            join_url: None,
            takes_sheet: None,
        };
        let games =
            self.meetings(session).flat_map(|one| one.games.iter().map(move |game| (one, game)));
        let terms = self.terms.at_length(session.length);
        Ok(SessionView {
            tournament: self.row.id,
            number: session.number,
            day: self.day_of(session),
            method: session.method,
            seed: session.seed,
            sheet_total: sheet_total(&terms)?,
            options: terms.options,
            tables: games.map(table).collect(),
            sitting_out: named(&session.sitting_out),
            can_be_called: false,
        })
    }
}
