//! Corrections of when a match was played, and by whom. The rules know neither, and only keep the
//! record: the rounds belong to the seats, whoever sat there.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Decision, Event, Match, Rejection, limits};
use crate::text;

/// Longer than any time or id.
const LONGEST_VALUE: usize = 64;

/// What was put right. Names are not in it, so that they can be erased.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MatchAmendment)]
pub struct Amendment {
    /// Times in RFC 3339.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<Replaced>,
    /// Players' ids, for each seat that has another player now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reseated: Vec<Replaced>,
    /// The match was moved into its club, whose players have taken the seats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub into_club: bool,
    /// The seats whose player's name was corrected.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub renamed: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// A value before and after.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Replaced {
    /// Of a player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    pub from: String,
    pub to: String,
}

impl Match {
    /// Notes an amendment. One that changes nothing is a repeat.
    pub fn amend(&self, amendment: Amendment) -> Result<Decision, Rejection> {
        let reason = limits::optional_reason(amendment.reason.as_deref())?;
        let Amendment { played_at, reseated, renamed, .. } = &amendment;
        let values = || played_at.iter().chain(reseated);
        if values().next().is_none() && renamed.is_empty() && !amendment.into_club {
            return Ok(Decision::on_match(Vec::new()));
        }
        let seats = values().filter_map(|value| value.seat).chain(renamed.iter().copied());
        seats.into_iter().try_for_each(|seat| self.check_seat(seat))?;
        if reseated.len().max(renamed.len()) > usize::from(self.game.seats())
            || values().any(|value| value.from.len().max(value.to.len()) > LONGEST_VALUE)
        {
            return Err(Rejection::invalid("", text!("ledger-impossible-event")));
        }
        self.room_for_an_event()?;
        Ok(Decision::on_match(vec![Event::MatchAmended(Amendment { reason, ..amendment })]))
    }
}
