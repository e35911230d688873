//! A tournament and its sessions as the API shows them.

use db::tournaments::TournamentId;
use db::tournaments::entrants::Entrant;
use db::tournaments::penalties::Penalty;
use db::tournaments::sessions::{DrawMethod, Session, Table};
use db::{ClubId, Day, MatchId, Time};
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
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentSessionProgress)]
pub struct SessionProgress {
    number: u32,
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
    /// For the club's owners and secretaries, while it is valid. Never on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
    /// For the same people: no round counts, so final totals can be entered or corrected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takes_sheet: Option<bool>,
}

impl From<&Entrant> for EntrantView {
    fn from(entrant: &Entrant) -> Self {
        let players = entrant.players.iter().map(Into::into).collect();
        Self { number: entrant.number, players, present: entrant.present }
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
        })
    }

    /// Without what only organisers see.
    pub fn session_view(&self, session: &Session) -> SessionView {
        let named = |numbers: &[u32]| {
            numbers.iter().filter_map(|number| self.entrant(*number)).map(Into::into).collect()
        };
        let table = |(number, table): (u32, &Table)| TableView {
            number,
            r#match: table.match_id,
            version: table.version_base + table.result.version,
            entrants: named(&table.entrants),
            status: status_of(table),
            begun: has_begun(table),
            next_round: table.result.next_round,
            totals: table.result.totals.0.clone(),
            winner: table.result.winner,
            disputed: table.result.disputed,
            changed: self.afterwards.changed.contains(&table.match_id),
            join_code: None,
            takes_sheet: None,
        };
        SessionView {
            tournament: self.row.id,
            number: session.number,
            method: session.method,
            seed: session.seed,
            tables: (1..).zip(&session.tables).map(table).collect(),
            sitting_out: named(&session.sitting_out),
        }
    }
}
