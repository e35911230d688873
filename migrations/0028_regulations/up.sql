-- Its terms name tournaments that its entrants come from.
ALTER TABLE tournaments ADD COLUMN later_stage BOOLEAN NOT NULL DEFAULT FALSE;
-- JSON: pool, fixed table, notice of absence, disqualification and the like.
ALTER TABLE tournament_entrants ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';
-- Its rounds or its target, where that is not the tournament's.
ALTER TABLE tournament_sessions ADD COLUMN length INTEGER;
-- Neither its draw nor an organiser has called people to it. A league's draw never does.
ALTER TABLE tournament_sessions ADD COLUMN drawn_ahead BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE tournament_sessions SET drawn_ahead = TRUE
WHERE tournament_id IN (SELECT id FROM tournaments WHERE terms LIKE '%"league":true%');

-- A meeting of several games has a row for each.
ALTER TABLE tournament_tables ADD COLUMN game INTEGER NOT NULL DEFAULT 1;
-- Where it has been put off.
ALTER TABLE tournament_tables ADD COLUMN day TEXT;
-- In a knock-out, the start number of the one who went through.
ALTER TABLE tournament_tables ADD COLUMN through INTEGER;
DROP INDEX tournament_tables_in_order;
CREATE UNIQUE INDEX tournament_tables_in_order ON tournament_tables (tournament_id, session, number, game);

-- JSON: by side, the deals with all tricks. NULL where the match was last written before they were counted.
ALTER TABLE matches ADD COLUMN all_tricks TEXT;

CREATE TABLE club_series (
    id TEXT NOT NULL PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    -- JSON: its name, its parts and how they are added up.
    settings TEXT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX club_series_by_club ON club_series (club_id, id);
