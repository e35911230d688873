-- Links with which anyone may follow a club's standings or, with a tournament, its board.
CREATE TABLE club_links (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    tournament_id TEXT REFERENCES tournaments (id) ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
);
CREATE INDEX club_links_by_club ON club_links (club_id);
CREATE INDEX club_links_by_tournament ON club_links (tournament_id);

-- Plays where a table would otherwise be short, and is not ranked.
ALTER TABLE tournament_entrants ADD COLUMN filler BOOLEAN NOT NULL DEFAULT FALSE;
-- The player who takes this one's seat.
ALTER TABLE tournament_entrants ADD COLUMN substitute_id TEXT;
-- Where it is not the tournament's.
ALTER TABLE tournament_sessions ADD COLUMN day TEXT;
-- JSON: in a walkover, the start numbers of those who did not come.
ALTER TABLE tournament_tables ADD COLUMN absent TEXT NOT NULL DEFAULT '[]';
