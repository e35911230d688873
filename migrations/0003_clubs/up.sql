CREATE TABLE club_invitations (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    code_hash TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    created_by TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL,
    -- Who has spent a code that admits only one.
    used_by TEXT
);
CREATE INDEX club_invitations_by_club ON club_invitations (club_id);

-- Days are written 2026-03-14, in the club's time zone.
CREATE TABLE club_seasons (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL
);
CREATE INDEX club_seasons_by_club ON club_seasons (club_id);

-- A projection of each club match that has ever been finished. Standings and ratings follow from it.
CREATE TABLE club_results (
    match_id TEXT NOT NULL PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    -- New at every change of the row, so that a reader asks only for what it has not seen.
    revision BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- JSON: players, totals and winner. NULL once a correction has opened the match again.
    outcome TEXT,
    -- JSON, by seat: contracts and melds.
    feats TEXT NOT NULL
);
CREATE INDEX club_results_by_revision ON club_results (club_id, revision);
