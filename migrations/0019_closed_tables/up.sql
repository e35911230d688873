-- An evening, a season or a series that is closed, under its own id. The server adds those of
-- earlier releases when it starts.
CREATE TABLE closings (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    season_id TEXT REFERENCES club_seasons (id) ON DELETE CASCADE,
    tournament_id TEXT REFERENCES tournaments (id) ON DELETE CASCADE,
    -- JSON, of a season: each player's figures and ratings, by game.
    standings TEXT
);
CREATE INDEX closings_by_club ON closings (club_id);
CREATE INDEX closings_by_season ON closings (season_id);
CREATE INDEX closings_by_tournament ON closings (tournament_id);

-- The tournaments whose rankings a closing holds still.
CREATE TABLE closing_parts (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    closing_id TEXT NOT NULL REFERENCES closings (id) ON DELETE CASCADE,
    PRIMARY KEY (tournament_id, closing_id)
);
CREATE INDEX closing_parts_by_closing ON closing_parts (closing_id);

-- It is shown while a closing holds it.
CREATE TABLE stored_rankings (
    tournament_id TEXT NOT NULL PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    -- JSON: the rows, by start number.
    ranking TEXT NOT NULL
);

-- What a club's list of changes shows beside the ledgers' events and the penalties.
CREATE TABLE club_acts (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    at BIGINT NOT NULL,
    author TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    -- JSON: players are ids.
    body TEXT NOT NULL
);
CREATE INDEX club_acts_in_order ON club_acts (club_id, at, id);
CREATE INDEX club_acts_by_author ON club_acts (author);
