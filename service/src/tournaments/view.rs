//! A tournament and its sessions as the API shows them.

use std::collections::HashMap;
use std::ops::Not;

use db::players::Player;
use db::tournaments::TournamentId;
use db::tournaments::entrants::Entrant;
use db::tournaments::penalties::Penalty;
use db::tournaments::sessions::{self, DrawMethod, Session, Table};
use db::{ClubId, Connection, Day, MatchId, PlayerId, Time};
use rules::ledger::Status;
use rules::{Options, SheetSum};
use serde::Serialize;
use tournament::{Format, RankingRules};
use utoipa::ToSchema;

use super::evening::{Evening, TournamentStatus, has_begun, status_of, tables_playing};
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
    game: String,
    /// Of every table: complete, and frozen when the tournament was created.
    options: Options,
    format: Format,
    planned_sessions: u32,
    ranking: RankingRules,
    /// What every table's sheet adds up to, where that is always the same.
    #[schema(example = 1884)]
    sheet_total: Option<i32>,
    /// By start number.
    entrants: Vec<EntrantView>,
    /// Those that have been drawn.
    sessions: Vec<SessionProgress>,
    penalties: Vec<Penalty>,
    /// Everyone meets everyone, by a fixed schedule.
    league: bool,
    /// The last drawn, or in a league the first that has not finished.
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
    pub tables: Vec<TableView>,
    sitting_out: Vec<EntrantView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentTable)]
pub struct TableView {
    /// From 1.
    number: u32,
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
    disputed: bool,
    /// A score or the end has been altered since it was written down.
    changed: bool,
    /// In a walkover: the start numbers of those who did not come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<u32>,
    /// For the club's owners and secretaries, while it is valid. Never on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
    /// For the same people: no round counts, so final totals can be entered or corrected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takes_sheet: Option<bool>,
}

impl EntrantView {
    fn seated<'a>(entrant: &Entrant, at_table: impl IntoIterator<Item = &'a Player>) -> Self {
        let &Entrant { number, ref players, present, filler, .. } = entrant;
        let substitutes = (players.iter().zip(at_table))
            .filter(|(own, seated)| own.id != seated.id)
            .map(|(own, seated)| Substitute { player: seated.into(), in_place_of: own.id })
            .collect();
        Self {
            number,
            players: players.iter().map(Into::into).collect(),
            present,
            filler,
            substitutes,
        }
    }
}

impl From<&Entrant> for EntrantView {
    fn from(entrant: &Entrant) -> Self {
        Self::seated(entrant, &entrant.at_table())
    }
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
            tables: session.tables.len(),
            tables_playing: tables_playing(session),
        };
        let exact = |SheetSum { cards, step }| (step == 0).then_some(cards);
        Ok(TournamentView {
            id: row.id,
            club: row.club_id,
            name: row.name.clone(),
            day: row.day,
            status: self.status(),
            closed_at: self.afterwards.closed_at,
            is_final: self.is_final(),
            game: terms.game.clone(),
            options: terms.options.clone(),
            format: terms.format,
            planned_sessions: terms.planned_sessions,
            ranking: terms.ranking.clone(),
            sheet_total: terms.game()?.sheet_sum().and_then(exact),
            entrants: self.entrants.iter().map(Into::into).collect(),
            sessions: self.sessions.iter().map(progress).collect(),
            penalties: self.penalties.clone(),
            league: terms.league,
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
                Some(EntrantView::seated(self.entrant(*number)?, own.map(|(_, player)| player)))
            };
            table.entrants.iter().enumerate().filter_map(view).collect()
        };
        let named = |numbers: &[u32]| {
            numbers.iter().filter_map(|number| self.entrant(*number)).map(Into::into).collect()
        };
        let table = |(number, table): (u32, &Table)| TableView {
            number,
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
            takes_sheet: None,
        };
        Ok(SessionView {
            tournament: self.row.id,
            number: session.number,
            day: self.day_of(session),
            method: session.method,
            seed: session.seed,
            tables: (1..).zip(&session.tables).map(table).collect(),
            sitting_out: named(&session.sitting_out),
        })
    }
}
