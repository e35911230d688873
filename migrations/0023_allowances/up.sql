-- About what the account has stored since this was first counted.
ALTER TABLE accounts ADD COLUMN stored_bytes BIGINT NOT NULL DEFAULT 0;
-- Rises with every write to the club itself, so that what was decided before it is decided again.
ALTER TABLE clubs ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
