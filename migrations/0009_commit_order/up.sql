-- Where several writers commit side by side, a match's revision is chosen before their order is
-- known. This one is taken at the commit. The match's place among the changes is the greater.
ALTER TABLE matches ADD COLUMN committed_revision BIGINT NOT NULL DEFAULT 0;
