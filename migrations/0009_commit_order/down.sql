ALTER TABLE matches DROP COLUMN committed_revision;
