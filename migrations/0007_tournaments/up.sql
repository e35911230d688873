CREATE TABLE tournaments (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    day TEXT NOT NULL,
    -- JSON: game, complete options, format, number of sessions and ranking rules.
    terms TEXT NOT NULL
);
CREATE INDEX tournaments_by_club ON tournaments (club_id, day, id);

CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- A fixed pair has two rows, 0 and 1.
    place INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    present BOOLEAN NOT NULL,
    PRIMARY KEY (tournament_id, number, place)
);
CREATE UNIQUE INDEX tournament_entrants_by_player ON tournament_entrants (player_id, tournament_id);

CREATE TABLE tournament_sessions (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    method TEXT NOT NULL,
    seed BIGINT,
    -- JSON: start numbers.
    sitting_out TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);

-- A table's result is its match's, so no ranking is ever stored.
CREATE TABLE tournament_tables (
    match_id TEXT NOT NULL PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    -- JSON: start numbers, in playing order.
    entrants TEXT NOT NULL
);
CREATE UNIQUE INDEX tournament_tables_in_order ON tournament_tables (tournament_id, session, number);

CREATE TABLE tournament_penalties (
    id TEXT NOT NULL PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    given_by TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    given_at BIGINT NOT NULL
);
CREATE INDEX tournament_penalties_by_tournament ON tournament_penalties (tournament_id);
CREATE INDEX tournament_penalties_by_author ON tournament_penalties (given_by);
