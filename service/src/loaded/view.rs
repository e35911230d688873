//! A match as the API shows it.

use db::grants::MatchRole;
use db::players::Player;
use db::{AccountId, ClubId, MatchId, PlayerId, Time};
use rules::Options;
use rules::ledger::{BoardRow, CurrentRound, Dispute, MatchRound, Penalty, Status};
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
    #[schema(example = "klaberjass")]
    game: String,
    /// Complete, and frozen when the match was created.
    options: Options,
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
    status: Status,
    /// By side.
    #[schema(example = json!([122, 60]))]
    totals: Vec<i32>,
    /// A side; `null` while the match goes on, and after a draw.
    winner: Option<u8>,
    /// By side, from 1: the winner first, and the others by their totals so far. Level sides share one.
    #[schema(value_type = Vec<u32>, example = json!([1, 2]))]
    places: Vec<u8>,
    /// Coiffeur: what each side has written in each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<BoardRow>>,
    /// By side, where the match keeps strokes.
    #[serde(skip_serializing_if = "Option::is_none")]
    strokes: Option<Vec<i32>>,
    first_dealer: u8,
    next_dealer: u8,
    next_round: u32,
    /// Whether a dispute waits for its ruling.
    disputed: bool,
    disputes: Vec<Dispute>,
    /// Points that rulings have charged to the totals.
    penalties: Vec<Penalty>,
    /// Points of a tied round that wait for the next round's winner.
    carried: i32,
    /// Only the final totals are known, and no rounds.
    totals_only: bool,
    /// A score or the end has been altered since it was written down. The ledger says how.
    changed: bool,
    /// The club counts this result only once a secretary, referee or owner has confirmed it.
    awaits_confirmation: bool,
    /// The round in progress.
    current: Option<CurrentRound>,
    /// Left out where the match comes beside one of its rounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<Vec<MatchRound>>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatedPlayer {
    id: PlayerId,
    name: String,
    seat: u8,
    side: u8,
}

impl SeatedPlayer {
    /// Side *k* holds seat *k*, and the sides alternate around the table.
    pub fn all(players: &[Player], sides: usize) -> Vec<Self> {
        let seated = (0..).zip(players).zip((0..).take(sides).cycle());
        seated
            .map(|((seat, player), side)| Self {
                id: player.id,
                name: player.name.clone(),
                seat,
                side,
            })
            .collect()
    }
}

impl MatchView {
    pub fn whole(loaded: &LoadedMatch, wording: Wording) -> Self {
        let rounds = loaded.worded(loaded.state.rounds().collect(), wording);
        Self { rounds: Some(rounds), ..Self::without_rounds(loaded, wording) }
    }

    pub fn without_rounds(loaded: &LoadedMatch, wording: Wording) -> Self {
        let LoadedMatch { row, players, grants, state, .. } = loaded;
        let owner = grants.iter().find(|grant| grant.role == MatchRole::Owner);
        Self {
            id: row.id,
            version: loaded.version(),
            version_base: loaded.version_base,
            game: row.game.clone(),
            options: state.setup().options.clone(),
            players: SeatedPlayer::all(players, state.totals().len()),
            club: row.club_id,
            owner: owner.map_or(row.created_by, |grant| grant.account_id),
            referee: loaded.referee(),
            follows: loaded.neighbours.follows,
            followed_by: loaded.neighbours.followed_by,
            played_at: row.played_at,
            created_at: row.created_at,
            status: state.status(),
            totals: state.totals().to_vec(),
            winner: state.winner(),
            places: state.places(),
            board: state.board(),
            strokes: state.strokes(),
            first_dealer: state.setup().first_dealer,
            next_dealer: state.next_dealer(),
            next_round: state.next_round(),
            disputed: state.disputed(),
            disputes: loaded.worded(state.disputes().cloned().collect(), wording),
            penalties: state.penalties(),
            carried: state.carried(),
            totals_only: state.totals_only(),
            changed: state.changed(),
            awaits_confirmation: state.awaits_confirmation(),
            current: loaded.worded(state.current(), wording),
            rounds: None,
        }
    }
}
