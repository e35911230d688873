-- The matches of an evening form a chain, which never forks.
CREATE TABLE sequels (
    match_id TEXT NOT NULL PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    follows TEXT NOT NULL UNIQUE REFERENCES matches (id) ON DELETE CASCADE
);
