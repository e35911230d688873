//! What a club's officers do to its tables, for its list of changes.

use db::closed_tables::{Closing, ClosingId};
use db::club_acts::{self, Act, ActId};
use db::tournaments::Tournament;
use db::tournaments::penalties::Penalty;
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::players::PlayerName;
use crate::matches::people::{Person, person};
use crate::store::Transaction;
use crate::{Error, Result};

/// Of an act's tables, and of a table's moves.
pub(crate) const MOST_LISTED: usize = 20;

/// `correction`, `import`, `take_back` and `merge` have changed a closed table.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ClubActKind)]
pub enum ActKind {
    Closed,
    Reopened,
    Correction,
    Import,
    TakeBack,
    Merge,
    Penalty,
    PenaltyWithdrawn,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableKind {
    Tournament,
    Season,
    Series,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct NamedTable {
    kind: TableKind,
    id: ClosingId,
    /// As it was at the time.
    name: String,
}

impl From<&Closing> for NamedTable {
    fn from(closing: &Closing) -> Self {
        let kind = match closing {
            Closing { tournament_id: Some(_), .. } => TableKind::Tournament,
            Closing { season_id: Some(_), .. } => TableKind::Season,
            _ => TableKind::Series,
        };
        Self { kind, id: closing.id, name: closing.name.clone() }
    }
}

/// A row whose rank has changed. `None` is outside the table.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Move {
    pub players: Vec<PlayerId>,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

/// It is stored, so a later release must still read it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Deed {
    pub kind: ActKind,
    pub tables: Vec<(NamedTable, Vec<Move>)>,
    pub r#match: Option<MatchId>,
    pub players: Vec<PlayerId>,
    pub points: Option<i32>,
}

impl Deed {
    pub fn new(kind: ActKind) -> Self {
        Self { kind, tables: Vec::new(), r#match: None, players: Vec::new(), points: None }
    }

    pub fn on(kind: ActKind, table: &Closing) -> Self {
        Self { tables: vec![(table.into(), Vec::new())], ..Self::new(kind) }
    }

    pub fn of_penalty(
        connection: &mut Connection,
        kind: ActKind,
        penalty: &Penalty,
        tournament: &Tournament,
    ) -> Result<Self> {
        let players = club_acts::entered_as(connection, tournament.id, penalty.entrant)?;
        Ok(Self { players, points: Some(penalty.points), ..Self::on(kind, &tournament.into()) })
    }

    /// Lists it as the caller's.
    pub fn note(&self, transaction: &mut Transaction, club_id: ClubId) -> Result<()> {
        let (at, author) = (transaction.now, Some(transaction.account));
        let body = serde_json::to_string(self).map_err(Error::internal)?;
        let act = Act { id: ActId::generate(), club_id, at, author, body };
        Ok(club_acts::insert(transaction.connection, &act)?)
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClubAct {
    kind: ActKind,
    at: Time,
    /// `null` once the account is deleted, and in an import.
    by: Option<Person>,
    /// The first 20 that it concerns.
    tables: Vec<ChangedTable>,
    /// Of a correction.
    r#match: Option<MatchId>,
    /// Who got a penalty, or who is left after a merge.
    players: Vec<PlayerName>,
    /// Of a penalty.
    points: Option<i32>,
    /// Of a penalty that stands.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ChangedTable {
    #[serde(flatten)]
    table: NamedTable,
    /// The first 20 rows whose rank has changed. A season's are those of its standings by wins.
    moves: Vec<RankMove>,
}

#[derive(Serialize, ToSchema)]
pub struct RankMove {
    players: Vec<PlayerName>,
    /// `null` for a new row.
    from: Option<usize>,
    /// `null` for a row that is gone.
    to: Option<usize>,
}

/// Under the ids that were asked for, and without those who have been deleted.
pub(super) fn names(connection: &mut Connection, ids: &[PlayerId]) -> Result<Vec<PlayerName>> {
    let mut names = Vec::new();
    for &id in ids {
        names.extend(
            db::players::find(connection, id)?.map(|player| PlayerName { id, name: player.name }),
        );
    }
    Ok(names)
}

impl ClubAct {
    pub(super) fn of(connection: &mut Connection, act: Act) -> Result<Self> {
        let deed = serde_json::from_str(&act.body).map_err(Error::internal)?;
        let by =
            act.author.map(|author| person(connection, Some(act.club_id), author)).transpose()?;
        Self::new(connection, deed, act.at, by)
    }

    pub(super) fn of_penalty(
        connection: &mut Connection,
        penalty: Penalty,
        tournament: &Tournament,
    ) -> Result<Self> {
        let deed = Deed::of_penalty(connection, ActKind::Penalty, &penalty, tournament)?;
        let by =
            penalty.given_by.map(|author| person(connection, Some(tournament.club_id), author));
        let act = Self::new(connection, deed, penalty.given_at, by.transpose()?)?;
        Ok(Self { reason: Some(penalty.reason), ..act })
    }

    fn new(connection: &mut Connection, deed: Deed, at: Time, by: Option<Person>) -> Result<Self> {
        let Deed { kind, r#match, points, .. } = deed;
        let mut tables = Vec::new();
        for (table, stored) in deed.tables {
            let mut moves = Vec::new();
            for Move { players, from, to } in stored {
                let players = names(connection, &players)?;
                moves.extend((!players.is_empty()).then_some(RankMove { players, from, to }));
            }
            tables.push(ChangedTable { table, moves });
        }
        let players = names(connection, &deed.players)?;
        Ok(Self { kind, at, by, tables, r#match, players, points, reason: None })
    }
}
