//! Join codes, which seat another phone at a match.

use std::sync::Arc;

use chrono::TimeDelta;
use db::{MatchId, Time, join_codes};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Linked;
use crate::matches::access::{Right, open_match};
use crate::secrets::codes;
use crate::store::{Transaction, kept_whole};
use crate::{Error, Kind, LoadedMatch, Result};

/// 40 bits, far more than the limit on wrong guesses lets anyone try.
const GROUPS: usize = 2;
const USUAL_LIFE: TimeDelta = TimeDelta::hours(12);
const LONGEST_LIFE: TimeDelta = TimeDelta::days(7);

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct JoinCode {
    #[schema(example = "7K2M-9QXD")]
    pub code: String,
    /// Opens the built-in scorepad at this table.
    // A receipt from before there were URLs has none.
    #[serde(default)]
    #[schema(required, example = "https://jass.example/#/join/7K2M-9QXD")]
    pub(crate) url: String,
    pub expires_at: Time,
}

impl Linked for JoinCode {
    fn urls(&mut self) -> impl Iterator<Item = &mut String> {
        std::iter::once(&mut self.url)
    }
}

kept_whole!(JoinCode);

impl From<join_codes::JoinCode> for JoinCode {
    fn from(row: join_codes::JoinCode) -> Self {
        Self { url: format!("/#/join/{}", row.code), code: row.code, expires_at: row.expires_at }
    }
}

/// The match's code, good for at least `life`. It checks no right.
pub(crate) fn join_code(
    transaction: &mut Transaction,
    match_id: MatchId,
    life: TimeDelta,
) -> Result<JoinCode> {
    let expires_at = transaction.now + life;
    let row = match join_codes::valid_for(transaction.connection, match_id, transaction.now)? {
        Some(row) => join_codes::JoinCode { expires_at: expires_at.max(row.expires_at), ..row },
        None => join_codes::JoinCode { match_id, code: unused_join_code(transaction)?, expires_at },
    };
    join_codes::set(transaction.connection, &row)?;
    Ok(row.into())
}

/// Gives the match another code for the rest of this one's life.
pub(crate) fn change_code(transaction: &mut Transaction, old: join_codes::JoinCode) -> Result<()> {
    let new = join_codes::JoinCode { code: unused_join_code(transaction)?, ..old };
    Ok(join_codes::set(transaction.connection, &new)?)
}

fn unused_join_code(transaction: &mut Transaction) -> Result<String> {
    loop {
        let code = codes::generate(GROUPS);
        if join_codes::find(transaction.connection, &code)?.is_none() {
            return Ok(code);
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinCodeRequest {
    /// In seconds; 12 hours unless given.
    #[schema(minimum = 1, maximum = 604_800, example = 3600)]
    valid_for: Option<u32>,
}

pub fn issue_code(
    transaction: &mut Transaction,
    id: MatchId,
    asked: JoinCodeRequest,
) -> Result<JoinCode> {
    open_match(transaction, id, Right::Manage)?;
    let life = asked.valid_for.map_or(USUAL_LIFE, |life| TimeDelta::seconds(life.into()));
    if life.is_zero() || life > LONGEST_LIFE {
        let text = text!("join-code-life", most = LONGEST_LIFE.num_seconds());
        return Err(Error::invalid("/valid_for", text));
    }
    join_code(transaction, id, life)
}

pub fn revoke_code(transaction: &mut Transaction, id: MatchId) -> Result<()> {
    open_match(transaction, id, Right::Manage)?;
    join_codes::revoke(transaction.connection, id)?;
    Ok(())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    /// Letter case, spaces and dashes do not matter.
    #[schema(example = "7K2M-9QXD")]
    code: String,
}

impl JoinRequest {
    pub(crate) fn opens(&self, transaction: &mut Transaction) -> Result<Arc<LoadedMatch>> {
        let unknown =
            || Error::new(Kind::NotFound, "join_code_unknown", text!("join-code-unknown"));
        let valid = join_codes::find(transaction.connection, &codes::as_issued(&self.code))?
            .filter(|row| row.expires_at > transaction.now);
        transaction.load_match(valid.ok_or_else(unknown)?.match_id)?.ok_or_else(unknown)
    }
}
