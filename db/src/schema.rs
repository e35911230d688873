//! The tables, as `migrations/` leaves them.

diesel::table! {
    settings (name) {
        name -> Text,
        value -> Text,
    }
}

diesel::table! {
    last_revision (revision) {
        revision -> BigInt,
    }
}

diesel::table! {
    jobs (job) {
        job -> Text,
        state -> Text,
        worked_at -> BigInt,
    }
}

diesel::table! {
    accounts (id) {
        id -> Text,
        username -> Nullable<Text>,
        username_key -> Nullable<Text>,
        password_hash -> Nullable<Text>,
        created_at -> BigInt,
        erased_names -> Nullable<Text>,
        spent_code -> Nullable<Text>,
        stored_bytes -> BigInt,
    }
}

diesel::table! {
    recovery_codes (hash) {
        hash -> Text,
        account_id -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    sessions (id) {
        id -> Text,
        account_id -> Text,
        device -> Text,
        generation -> BigInt,
        created_at -> BigInt,
        refreshed_at -> BigInt,
        cookie_generation -> BigInt,
    }
}

diesel::table! {
    refresh_tokens (hash) {
        hash -> Text,
        session_id -> Text,
        generation -> BigInt,
    }
}

diesel::table! {
    receipts (account_id, request_key) {
        account_id -> Text,
        request_key -> Text,
        request_hash -> Text,
        body -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    clubs (id) {
        id -> Text,
        name -> Text,
        time_zone -> Text,
        house_rules -> Text,
        created_at -> BigInt,
        confirms_results -> Bool,
        revision -> BigInt,
    }
}

diesel::table! {
    club_changes (match_id, seq) {
        match_id -> Text,
        seq -> BigInt,
        club_id -> Text,
        at -> BigInt,
        alters -> Bool,
    }
}

diesel::table! {
    club_acts (id) {
        id -> Text,
        club_id -> Text,
        at -> BigInt,
        author -> Nullable<Text>,
        body -> Text,
    }
}

diesel::table! {
    closings (id) {
        id -> Text,
        club_id -> Text,
        name -> Text,
        season_id -> Nullable<Text>,
        tournament_id -> Nullable<Text>,
        standings -> Nullable<Text>,
    }
}

diesel::table! {
    closing_parts (tournament_id, closing_id) {
        tournament_id -> Text,
        closing_id -> Text,
    }
}

diesel::table! {
    stored_rankings (tournament_id) {
        tournament_id -> Text,
        ranking -> Text,
    }
}

diesel::table! {
    club_members (club_id, account_id) {
        club_id -> Text,
        account_id -> Text,
        role -> Text,
        joined_at -> BigInt,
    }
}

diesel::table! {
    club_invitations (id) {
        id -> Text,
        club_id -> Text,
        code_hash -> Text,
        role -> Text,
        created_by -> Text,
        expires_at -> BigInt,
        used_by -> Nullable<Text>,
    }
}

diesel::table! {
    club_seasons (id) {
        id -> Text,
        club_id -> Text,
        name -> Text,
        first_day -> Text,
        last_day -> Text,
        closed_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    club_results (match_id) {
        match_id -> Text,
        club_id -> Text,
        revision -> BigInt,
        played_at -> BigInt,
        game -> Text,
        outcome -> Nullable<Text>,
        feats -> Text,
    }
}

diesel::table! {
    players (id) {
        id -> Text,
        club_id -> Nullable<Text>,
        name -> Text,
        name_key -> Text,
        account_id -> Nullable<Text>,
        archived -> Bool,
        created_by -> Text,
        merged_into -> Nullable<Text>,
        confirmed_account_id -> Nullable<Text>,
    }
}

// One more column of `matches`, declared apart: diesel's support for more than 16 columns is slow
// to build.
diesel::table! {
    #[sql_name = "matches"]
    match_places (id) {
        id -> Text,
        committed_revision -> BigInt,
    }
}

diesel::table! {
    matches (id) {
        id -> Text,
        club_id -> Nullable<Text>,
        game -> Text,
        played_at -> BigInt,
        created_at -> BigInt,
        created_by -> Text,
        request_hash -> Text,
        revision -> BigInt,
        version -> BigInt,
        status -> Text,
        totals -> Text,
        winner -> Nullable<Integer>,
        next_round -> Integer,
        disputed -> Bool,
        all_tricks -> Nullable<Text>,
        club_owned -> Bool,
    }
}

diesel::table! {
    sequels (match_id) {
        match_id -> Text,
        follows -> Text,
    }
}

diesel::table! {
    match_seats (match_id, seat) {
        match_id -> Text,
        seat -> Integer,
        player_id -> Text,
        played_at -> BigInt,
    }
}

diesel::table! {
    match_grants (match_id, account_id) {
        match_id -> Text,
        account_id -> Text,
        role -> Text,
        referees_only -> Bool,
        played_at -> BigInt,
        latecomer -> Bool,
    }
}

diesel::table! {
    match_departures (account_id, match_id) {
        account_id -> Text,
        match_id -> Text,
        revision -> BigInt,
        had_played -> Bool,
    }
}

diesel::table! {
    join_codes (match_id) {
        match_id -> Text,
        code -> Text,
        expires_at -> BigInt,
    }
}

diesel::table! {
    watch_links (id) {
        id -> Text,
        match_id -> Text,
        token -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    events (match_id, seq) {
        match_id -> Text,
        seq -> BigInt,
        kind -> Text,
        at -> BigInt,
        author -> Text,
        format -> Integer,
        body -> Text,
        free_text -> Nullable<Text>,
    }
}

diesel::table! {
    tournaments (id) {
        id -> Text,
        club_id -> Text,
        name -> Text,
        day -> Text,
        terms -> Text,
        closed_at -> Nullable<BigInt>,
        later_stage -> Bool,
    }
}

diesel::table! {
    club_series (id) {
        id -> Text,
        club_id -> Text,
        settings -> Text,
        closed_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    tournament_entrants (tournament_id, number, place) {
        tournament_id -> Text,
        number -> Integer,
        place -> Integer,
        player_id -> Text,
        present -> Bool,
        filler -> Bool,
        substitute_id -> Nullable<Text>,
        marks -> Text,
    }
}

diesel::table! {
    tournament_sessions (tournament_id, number) {
        tournament_id -> Text,
        number -> Integer,
        method -> Text,
        seed -> Nullable<BigInt>,
        sitting_out -> Text,
        day -> Nullable<Text>,
        length -> Nullable<Integer>,
        drawn_ahead -> Bool,
    }
}

diesel::table! {
    tournament_tables (match_id) {
        match_id -> Text,
        tournament_id -> Text,
        session -> Integer,
        number -> Integer,
        entrants -> Text,
        absent -> Text,
        game -> Integer,
        day -> Nullable<Text>,
        through -> Nullable<Integer>,
    }
}

diesel::table! {
    tournament_penalties (id) {
        id -> Text,
        tournament_id -> Text,
        entrant -> Integer,
        points -> Integer,
        reason -> Text,
        given_by -> Nullable<Text>,
        given_at -> BigInt,
    }
}

diesel::table! {
    tournament_points (tournament_id, session, entrant) {
        tournament_id -> Text,
        session -> Integer,
        entrant -> Integer,
        points -> Integer,
    }
}

diesel::table! {
    club_imports (club_id, number) {
        club_id -> Text,
        number -> Integer,
        created_at -> BigInt,
        status -> Text,
        matches -> Integer,
        evenings -> Integer,
        settings -> Nullable<Text>,
    }
}

diesel::table! {
    import_items (club_id, number, kind, id) {
        club_id -> Text,
        number -> Integer,
        kind -> Text,
        id -> Text,
        version -> BigInt,
    }
}

diesel::table! {
    import_origins (club_id, number) {
        club_id -> Text,
        number -> Integer,
        file_name -> Nullable<Text>,
        games -> Text,
        author -> Nullable<Text>,
        time_zone -> Text,
    }
}

diesel::table! {
    import_memory (club_id, memory_key) {
        club_id -> Text,
        memory_key -> Text,
        body -> Text,
        saved_at -> BigInt,
    }
}

diesel::table! {
    sign_ups (tournament_id) {
        tournament_id -> Text,
        token -> Nullable<Text>,
        places -> Integer,
        closes_on -> Nullable<Text>,
    }
}

diesel::table! {
    sign_up_entries (id) {
        id -> Text,
        tournament_id -> Text,
        number -> Integer,
        key_hash -> Text,
        names -> Text,
        entrant -> Nullable<Integer>,
        half -> Nullable<Integer>,
        paid -> Bool,
        withdrawn -> Bool,
    }
}

diesel::table! {
    club_links (id) {
        id -> Text,
        club_id -> Text,
        tournament_id -> Nullable<Text>,
        token -> Text,
        created_at -> BigInt,
    }
}

diesel::joinable!(closing_parts -> closings (closing_id));
diesel::joinable!(club_members -> accounts (account_id));
diesel::joinable!(club_members -> clubs (club_id));
diesel::joinable!(events -> matches (match_id));
diesel::joinable!(match_grants -> matches (match_id));
diesel::joinable!(match_seats -> matches (match_id));
diesel::joinable!(match_seats -> players (player_id));
diesel::joinable!(refresh_tokens -> sessions (session_id));
diesel::joinable!(tournament_entrants -> players (player_id));
diesel::joinable!(tournament_tables -> matches (match_id));

diesel::allow_tables_to_appear_in_same_query!(
    accounts,
    closing_parts,
    closings,
    club_changes,
    club_members,
    club_results,
    club_seasons,
    clubs,
    events,
    join_codes,
    import_items,
    import_origins,
    match_departures,
    match_grants,
    match_seats,
    matches,
    players,
    recovery_codes,
    refresh_tokens,
    sessions,
    stored_rankings,
    tournament_entrants,
    tournament_penalties,
    tournament_tables,
    tournaments,
    watch_links,
);
