//! The one table of routes. It drives both the router and `openapi.yaml`.
//! Paths are tried in order, so the busiest come first.

use crate::http::{Route, routes};
use crate::{account, auth, clubs, disputes, files, games, health, matches};
use crate::{live, sharing, sync, tournaments};

pub fn table() -> Vec<Route> {
    routes! {
        public "Games" games: score_round, referee_round, list_games, get_game;
        signed_in "Matches" matches::rounds: record_round;
        signed_in "Matches" matches::read: get_match, list_matches;
        signed_in "Matches" matches::create: create_match;
        signed_in "Matches" matches::rounds: abandon_match;
        signed_in "Matches" matches::events: list_events;
        signed_in "Matches" matches::rights: get_match_rights;
        signed_in "Steps" matches::steps: record_play, record_bid, record_meld, undo_steps, get_turn;
        signed_in "Sync" sync::queue: send_queue;
        signed_in "Sync" sync::changes: list_changes;
        signed_in "Sharing" live::tickets: get_feed_ticket;
        signed_in "Sharing" sharing::join: join_match, issue_join_code, revoke_join_code;
        signed_in "Sharing" sharing::members: get_match_access, remove_match_member;
        signed_in "Sharing" sharing::watch: create_watch_link, revoke_watch_link;
        public "Sharing" sharing::watch: open_watch_link;
        public "Sharing" sharing::qr: draw_qr_code;
        signed_in "Corrections" matches::corrections: correct_round, strike_round, enter_totals;
        signed_in "Disputes" disputes::cases: open_dispute, add_evidence, rule_on_dispute;
        signed_in "Disputes" disputes::cases: get_dispute, list_disputes;
        signed_in "Disputes" disputes::docket: list_open_disputes;
        signed_in "Disputes" disputes::referee: appoint_referee, dismiss_referee;
        signed_in "Clubs" clubs::invitations: join_club;
        signed_in "Clubs" clubs::settings: create_club, list_clubs, get_club, update_club;
        signed_in "Clubs" clubs::members: list_members, set_member_role, remove_member;
        signed_in "Clubs" clubs::invitations: create_invitation, list_invitations, revoke_invitation;
        signed_in "Players" clubs::players: list_players, add_player, update_player;
        signed_in "Players" clubs::identity: claim_player, release_player, merge_player;
        signed_in "Standings" clubs::standings: get_standings;
        signed_in "Standings" clubs::record: get_player_record;
        signed_in "Standings" clubs::seasons: list_seasons, create_season, update_season, delete_season;
        signed_in "Files" files::export: export_club;
        signed_in "Files" files::import: import_into_club;
        signed_in "Tournaments" tournaments::room: get_tournament_board;
        signed_in "Tournaments" tournaments::settings: create_tournament, list_tournaments;
        signed_in "Tournaments" tournaments::settings: get_tournament, update_tournament, delete_tournament;
        signed_in "Tournaments" tournaments::entrants: add_entrants, update_entrant, remove_entrant;
        signed_in "Tournaments" tournaments::sessions: draw_session, get_session, redraw_session, delete_session;
        signed_in "Tournaments" tournaments::penalties: give_penalty, withdraw_penalty;
        signed_in "Tournaments" tournaments::ranking: get_ranking;
        signed_in "Tournaments" tournaments::room: export_ranking;
        signed_in "Tournaments" tournaments::season: get_season_table;
        public "Tournaments" tournaments::presets: list_tournament_presets;
        public "Accounts" auth::sign_in: sign_in_as_guest, register, log_in, refresh_tokens;
        signed_in "Accounts" account::profile: get_account;
        signed_in "Accounts" account::password: change_password;
        signed_in "Accounts" account::devices: list_devices, sign_out_device, sign_out_other_devices, log_out;
        signed_in "Accounts" account::export: export_account;
        signed_in "Accounts" account::deletion: delete_account;
        public "Service" health: check_health, check_readiness;
    }
}
