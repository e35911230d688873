//! Points that the organiser takes off an entrant. A referee's penalty in a match counts too,
//! through that table's totals.

use db::tournaments::TournamentId;
use db::tournaments::penalties::{self, Penalty, PenaltyId};
use rules::ledger::limits::{self, PENALTY_POINTS};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::entrants::organise_entrants;
use super::evening::{Evening, organise};
use crate::clubs::ClubRight;
use crate::clubs::acts::{ActKind, Deed};
use crate::store::{Repeatable, Transaction};
use crate::{Error, Result};

pub(super) const MOST: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewTournamentPenalty, examples(json!({"entrant": 1, "points": 50, "reason": "Talked across the table"})))]
pub struct NewPenalty {
    /// A start number.
    entrant: u32,
    #[schema(minimum = 1, maximum = 10_000)]
    points: i32,
    reason: String,
}

pub fn give(transaction: &mut Transaction, id: TournamentId, new: NewPenalty) -> Result<Penalty> {
    let evening = organise_entrants(transaction, id)?;
    check(new.entrant, evening.entrant(new.entrant).is_some(), new.points)?;
    if evening.penalties.len() >= MOST {
        return Err(Error::conflict("too_many_penalties", too_many()));
    }
    let penalty = Penalty {
        id: PenaltyId::generate(),
        tournament_id: id,
        entrant: new.entrant.cast_signed(),
        points: new.points,
        reason: limits::reason(&new.reason)?,
        given_by: Some(transaction.account),
        given_at: transaction.now,
    };
    penalties::insert(transaction.connection, &penalty)?;
    Ok(penalty)
}

impl Repeatable for Penalty {
    type Receipt = (TournamentId, PenaltyId);

    fn receipt(&self) -> Self::Receipt {
        (self.tournament_id, self.id)
    }

    fn recall(transaction: &mut Transaction, (tournament, id): Self::Receipt) -> Result<Self> {
        find(Evening::open(transaction, tournament, ClubRight::Belong)?, id)
    }
}

fn find(evening: Evening, id: PenaltyId) -> Result<Penalty> {
    let found = evening.penalties.into_iter().find(|penalty| penalty.id == id);
    found.ok_or_else(|| Error::not_found(text!("no-such-penalty")))
}

pub(super) fn check(entrant: u32, has_entered: bool, points: i32) -> Result<()> {
    if !has_entered {
        return Err(Error::invalid("/entrant", text!("no-such-entrant", number = entrant)));
    }
    if !(1..=PENALTY_POINTS).contains(&points) {
        let text = text!("tournament-penalty-range", most = PENALTY_POINTS);
        return Err(Error::invalid("/points", text));
    }
    Ok(())
}

pub(super) fn too_many() -> text::Text {
    text!("tournament-penalties-too-many", most = MOST)
}

pub fn withdraw(
    transaction: &mut Transaction,
    tournament: TournamentId,
    id: PenaltyId,
) -> Result<()> {
    let evening = organise(transaction, tournament)?;
    let row = evening.row.clone();
    let deed = Deed::of_penalty(
        transaction.connection,
        ActKind::PenaltyWithdrawn,
        &find(evening, id)?,
        &row,
    )?;
    deed.note(transaction, row.club_id)?;
    penalties::delete(transaction.connection, id)?;
    Ok(())
}
