CREATE TABLE sign_ups (
    tournament_id TEXT NOT NULL PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    -- NULL once the link has been ended.
    token TEXT UNIQUE,
    -- For so many people.
    places INTEGER NOT NULL,
    closes_on TEXT
);

CREATE TABLE sign_up_entries (
    id TEXT NOT NULL PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES sign_ups (tournament_id) ON DELETE CASCADE,
    -- From 1, in the order of signing up.
    number INTEGER NOT NULL,
    key_hash TEXT NOT NULL,
    -- JSON. Empty once accepted: the names are then the entrant's players', who can be renamed and erased.
    names TEXT NOT NULL,
    entrant INTEGER,
    -- Of a single who has been given a partner: which of the entrant's two players.
    half INTEGER,
    paid BOOLEAN NOT NULL,
    withdrawn BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX sign_up_entries_in_order ON sign_up_entries (tournament_id, number);
