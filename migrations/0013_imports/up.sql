-- An import is stored in portions, so that no table waits for it, and can be taken back whole.
CREATE TABLE club_imports (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    status TEXT NOT NULL,
    -- When its last portion was written. One that nobody works on any more is taken back.
    worked_at BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    evenings INTEGER NOT NULL,
    -- Matches taken back so far. Whoever keeps a club's results in memory reads them anew.
    removed INTEGER NOT NULL,
    -- JSON: the club's name, time zone and house rules before and after, where it set them.
    settings TEXT,
    PRIMARY KEY (club_id, number)
);
CREATE INDEX club_imports_by_status ON club_imports (status);

CREATE TABLE import_items (
    club_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    -- Of a match, as it was imported.
    version BIGINT NOT NULL,
    PRIMARY KEY (club_id, number, kind, id),
    FOREIGN KEY (club_id, number) REFERENCES club_imports (club_id, number) ON DELETE CASCADE
);

-- How a club's sheets are read, and whom their names stand for. Keys are hashes, so no name is here.
CREATE TABLE import_memory (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    memory_key TEXT NOT NULL,
    -- JSON: a reading, or players' ids.
    body TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, memory_key)
);

-- An entrant's points in a session of which no tables are known.
CREATE TABLE tournament_points (
    tournament_id TEXT NOT NULL,
    session INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, session, entrant),
    FOREIGN KEY (tournament_id, session) REFERENCES tournament_sessions (tournament_id, number) ON DELETE CASCADE
);

-- Earlier imports left no record, but their matches tell: made at one moment, by no request of
-- their own, and with more than an opening in their ledgers.
CREATE TABLE earlier_imports AS
SELECT m.club_id, m.id, m.created_at,
    DENSE_RANK() OVER (PARTITION BY m.club_id ORDER BY m.created_at) AS number,
    (SELECT COUNT(*) FROM events e WHERE e.match_id = m.id AND e.at <= m.created_at) AS version
FROM matches m
WHERE m.club_id IS NOT NULL AND m.request_hash = ''
    AND EXISTS (SELECT 1 FROM events e WHERE e.match_id = m.id AND e.seq = 2 AND e.at <= m.created_at)
    AND NOT EXISTS (SELECT 1 FROM tournament_tables t WHERE t.match_id = m.id);

INSERT INTO club_imports (club_id, number, created_at, status, worked_at, matches, evenings, removed)
SELECT club_id, number, created_at, 'stored', created_at, COUNT(*), 0, 0
FROM earlier_imports GROUP BY club_id, number, created_at;

INSERT INTO import_items (club_id, number, kind, id, version)
SELECT club_id, number, 'match', id, version FROM earlier_imports;

DROP TABLE earlier_imports;
