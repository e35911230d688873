CREATE TABLE clubs (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    -- JSON: options by game.
    house_rules TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE club_members (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, account_id)
);
CREATE INDEX club_members_by_account ON club_members (account_id);

-- A person at a table. Names live only here, so that they can be changed and erased.
CREATE TABLE players (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT REFERENCES clubs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    archived BOOLEAN NOT NULL,
    created_by TEXT NOT NULL,
    -- After a merge the row stays, so that an old id or spelling still finds the person.
    merged_into TEXT
);
CREATE UNIQUE INDEX players_by_name ON players (club_id, name_key);
CREATE INDEX players_by_account ON players (account_id);
CREATE INDEX players_by_survivor ON players (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE matches (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT REFERENCES clubs (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    created_by TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    -- Rises across the whole database whenever anything that the match shows has changed.
    revision BIGINT NOT NULL,
    -- From here on: projections of the ledger.
    version BIGINT NOT NULL,
    status TEXT NOT NULL,
    totals TEXT NOT NULL,
    winner INTEGER,
    next_round INTEGER NOT NULL,
    disputed BOOLEAN NOT NULL
);
CREATE INDEX matches_in_dispute ON matches (played_at, id) WHERE disputed;
CREATE INDEX matches_by_club ON matches (club_id, played_at, id);

CREATE TABLE match_seats (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    -- The match's own, so that one index gives a player's matches in order.
    played_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX match_seats_by_player ON match_seats (player_id, played_at, match_id);

CREATE TABLE match_grants (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    -- A referee who came from outside the match, and leaves it when dismissed.
    referees_only BOOLEAN NOT NULL DEFAULT FALSE,
    -- The match's own, so that one index gives an account's matches in order.
    played_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, account_id)
);
CREATE INDEX match_grants_by_account ON match_grants (account_id, played_at, match_id);

-- The ledger. Rows are never changed, except that free text can be erased.
CREATE TABLE events (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    kind TEXT NOT NULL,
    at BIGINT NOT NULL,
    author TEXT NOT NULL,
    format INTEGER NOT NULL,
    body TEXT NOT NULL,
    free_text TEXT,
    PRIMARY KEY (match_id, seq)
);
