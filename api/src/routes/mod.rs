//! The one table of routes. It drives both the router and `openapi.yaml`.
//! Paths are tried in order, so the busiest come first.
//!
//! A handler only translates: it reads the request, calls `service`, and picks the status.

mod account;
mod amendments;
mod closing;
mod clubs;
mod corrections;
mod device_cookie;
mod disputes;
mod events;
mod files;
mod games;
mod health;
mod matches;
mod players;
mod publishing;
mod qr;
mod queue_body;
mod queue_item;
mod rankings;
mod rounds;
mod series;
mod sessions;
mod sharing;
mod sign_in;
mod sign_up;
mod standings;
mod steps;
mod sync;
mod tournaments;

use crate::http::{Route, routes};

pub fn table() -> Vec<Route> {
    routes! {
        public "Games" games: score_round, referee_round, list_games, get_game;
        signed_in "Matches" rounds: record_round;
        signed_in "Matches" matches: get_match, list_matches, create_match;
        signed_in "Matches" rounds: abandon_match, resume_match;
        signed_in "Matches" events: list_events;
        signed_in "Matches" matches: get_match_rights;
        signed_in "Steps" steps: record_play, record_bid, record_meld, undo_steps, get_turn;
        signed_in "Sync" sync: send_queue, list_changes, list_draws;
        signed_in "Sharing" events: get_feed_ticket;
        signed_in "Sharing" sharing: join_match, issue_join_code, revoke_join_code;
        signed_in "Sharing" sharing: get_match_access, remove_match_member, create_watch_link;
        signed_in "Sharing" sharing: revoke_watch_link, hand_over_match;
        public "Sharing" sharing: open_watch_link;
        public "Sharing" qr: draw_qr_code;
        signed_in "Corrections" corrections: correct_round, strike_round, enter_totals;
        signed_in "Corrections" amendments: update_match, delete_match;
        signed_in "Disputes" disputes: open_dispute, add_evidence, rule_on_dispute, get_dispute;
        signed_in "Disputes" disputes: list_disputes, list_open_disputes, appoint_referee;
        signed_in "Disputes" disputes: dismiss_referee, replace_evidence, withdraw_evidence;
        signed_in "Disputes" disputes: preview_evidence, review_ruling, withdraw_proposed_referee;
        signed_in "Corrections" closing: confirm_result, list_match_people, list_club_changes;
        signed_in "Standings" closing: close_season, reopen_season;
        signed_in "Tournaments" closing: close_tournament, reopen_tournament;
        signed_in "Clubs" clubs: join_club, create_club, list_clubs, get_club, update_club;
        signed_in "Clubs" clubs: list_members, set_member_role, remove_member, create_invitation;
        signed_in "Clubs" clubs: list_invitations, revoke_invitation, preview_invitation;
        signed_in "Clubs" clubs: set_house_rules;
        signed_in "Clubs" amendments: delete_club;
        signed_in "Players" amendments: delete_player;
        signed_in "Sharing" publishing: create_club_link, list_club_links, revoke_club_link;
        signed_in "Sharing" publishing: create_tournament_link, list_tournament_links;
        signed_in "Sharing" publishing: revoke_tournament_link;
        public "Sharing" publishing: open_live_link;
        signed_in "Players" players: list_players, add_player, update_player, claim_player;
        signed_in "Players" players: release_player, merge_player;
        signed_in "Standings" standings: get_standings, get_player_record, list_seasons;
        signed_in "Standings" standings: create_season, update_season, delete_season;
        signed_in "Files" files: export_club, import_into_club, list_imports, take_import_back;
        signed_in "Files" files: export_match, read_entrants;
        signed_in "Tournaments" rankings: get_tournament_board;
        signed_in "Tournaments" tournaments: create_tournament, list_tournaments, get_tournament;
        signed_in "Tournaments" tournaments: update_tournament, delete_tournament, add_entrants;
        signed_in "Tournaments" tournaments: update_entrant, remove_entrant, set_substitute;
        signed_in "Tournaments" sessions: draw_session, get_session, redraw_session;
        signed_in "Tournaments" sessions: delete_session, give_penalty, withdraw_penalty;
        signed_in "Tournaments" sessions: update_session, give_walkover, take_walkover_back;
        signed_in "Tournaments" rankings: get_ranking, export_ranking, get_season_table;
        signed_in "Tournaments" sessions: update_table, add_deciding_game;
        signed_in "Tournaments" rankings: get_stages, export_stages;
        signed_in "Tournaments" series: create_series, list_series, get_series, replace_series;
        signed_in "Tournaments" series: delete_series, get_series_table, close_series, reopen_series;
        signed_in "Files" series: export_series_table;
        signed_in "Files" rankings: export_standings, export_season_table;
        signed_in "Tournaments" sign_up: get_sign_up, offer_sign_up, end_sign_up, accept_sign_ups;
        signed_in "Tournaments" sign_up: update_sign_up_entry, remove_sign_up_entry;
        public "Tournaments" sign_up: sign_up, look_at_sign_up, withdraw_sign_up;
        public "Tournaments" tournaments: list_tournament_presets;
        public "Accounts" sign_in: sign_in_as_guest, register, log_in, refresh_tokens;
        public "Accounts" sign_in: recover_account;
        signed_in "Accounts" account: get_account, change_password, list_devices, sign_out_device;
        signed_in "Accounts" account: sign_out_other_devices, log_out, export_account;
        signed_in "Accounts" account: delete_account, issue_recovery_code, confirm_recovery_code;
        signed_in "Accounts" device_cookie: set_device_cookie;
        public "Accounts" device_cookie: sign_in_by_cookie, clear_device_cookie;
        public "Service" health: check_health, check_readiness;
    }
}
