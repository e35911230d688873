//! A match as the API shows it.

use db::grants::MatchRole;
use db::players::Player;
use db::{AccountId, ClubId, MatchId, PlayerId, Time};
use rules::ledger::View;
use rules::sides::side_of;
use rules::text::Wording;
use serde::Serialize;
use utoipa::ToSchema;

use super::LoadedMatch;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    id: MatchId,
    /// The last event's `seq`; also the `ETag`, and the live feed's event id.
    version: i64,
    /// The `seq` before the first event. It is 0 until the server is restored from a backup, and
    /// rises with each restore: a copy with another one may hold rounds that the server has lost.
    version_base: i64,
    /// By seat.
    players: Vec<SeatedPlayer>,
    club: Option<ClubId>,
    /// The account that created the match, unless it has passed to another.
    owner: AccountId,
    /// The account that the owner has appointed to rule on disputes.
    referee: Option<AccountId>,
    /// The match before this one at the same table.
    #[serde(skip_serializing_if = "Option::is_none")]
    follows: Option<MatchId>,
    /// The match that the table went on to.
    #[serde(skip_serializing_if = "Option::is_none")]
    followed_by: Option<MatchId>,
    played_at: Time,
    created_at: Time,
    #[serde(flatten)]
    score: View,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatedPlayer {
    id: PlayerId,
    name: String,
    seat: u8,
    side: u8,
}

impl SeatedPlayer {
    pub fn all(players: &[Player], sides: usize) -> Vec<Self> {
        let seated = (0u8..).zip(players);
        seated
            .map(|(seat, player)| Self {
                id: player.id,
                name: player.name.clone(),
                seat,
                side: side_of(usize::from(seat), sides) as u8,
            })
            .collect()
    }
}

impl MatchView {
    pub fn whole(loaded: &LoadedMatch, wording: Wording) -> Self {
        Self::of(loaded, true, wording)
    }

    pub fn without_rounds(loaded: &LoadedMatch, wording: Wording) -> Self {
        Self::of(loaded, false, wording)
    }

    fn of(loaded: &LoadedMatch, with_rounds: bool, wording: Wording) -> Self {
        let LoadedMatch { row, players, grants, state, .. } = loaded;
        let owner = grants.iter().find(|grant| grant.role == MatchRole::Owner);
        Self {
            id: row.id,
            version: loaded.version(),
            version_base: loaded.version_base,
            players: SeatedPlayer::all(players, state.totals().len()),
            club: row.club_id,
            owner: owner.map_or(row.created_by, |grant| grant.account_id),
            referee: loaded.referee(),
            follows: loaded.neighbours.follows,
            followed_by: loaded.neighbours.followed_by,
            played_at: row.played_at,
            created_at: row.created_at,
            score: loaded.worded(state.view(with_rounds), wording),
        }
    }
}
