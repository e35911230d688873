-- Where an import came from, so that its user knows it again and its rows can be known again.
CREATE TABLE import_origins (
    club_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    file_name TEXT,
    -- JSON: the games' ids.
    games TEXT NOT NULL,
    author TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    -- The club's at that time, in which the file's days and times were read.
    time_zone TEXT NOT NULL,
    PRIMARY KEY (club_id, number),
    FOREIGN KEY (club_id, number) REFERENCES club_imports (club_id, number) ON DELETE CASCADE
);
CREATE INDEX import_origins_by_author ON import_origins (author);

-- Earlier imports' matches tell their author, and their game if they have only one.
INSERT INTO import_origins (club_id, number, games, author, time_zone)
SELECT i.club_id, i.number,
    CASE WHEN MIN(m.game) = MAX(m.game) THEN '["' || MIN(m.game) || '"]' ELSE '[]' END,
    MIN(a.id), c.time_zone
FROM club_imports i
JOIN clubs c ON c.id = i.club_id
LEFT JOIN import_items t ON t.club_id = i.club_id AND t.number = i.number AND t.kind = 'match'
LEFT JOIN matches m ON m.id = t.id
LEFT JOIN accounts a ON a.id = m.created_by
GROUP BY i.club_id, i.number, c.time_zone;
