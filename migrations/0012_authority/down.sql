DROP TABLE club_changes;
ALTER TABLE clubs DROP COLUMN confirms_results;
ALTER TABLE club_seasons DROP COLUMN closed_at;
ALTER TABLE tournaments DROP COLUMN closed_at;
