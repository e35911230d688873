ALTER TABLE clubs DROP COLUMN revision;
ALTER TABLE accounts DROP COLUMN stored_bytes;
