ALTER TABLE tournament_tables DROP COLUMN absent;
ALTER TABLE tournament_sessions DROP COLUMN day;
ALTER TABLE tournament_entrants DROP COLUMN substitute_id;
ALTER TABLE tournament_entrants DROP COLUMN filler;
DROP TABLE club_links;
