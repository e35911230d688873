-- Work that outlasts one turn of the writer. The row goes with the job's last portion.
CREATE TABLE jobs (
    -- JSON: what is to be done, and to what.
    job TEXT NOT NULL PRIMARY KEY,
    -- JSON: how far it has come.
    state TEXT NOT NULL,
    -- When its last portion was written. Where that stands still, nobody is at work on it.
    worked_at BIGINT NOT NULL
);

INSERT INTO jobs (job, state, worked_at)
SELECT '{"remove_import":{"club":"' || club_id || '","number":' || number || '}}',
    '{"has_begun":true}', worked_at
FROM club_imports WHERE status IN ('storing', 'taking_back', 'failing');

UPDATE club_imports SET status = 'storing' WHERE status = 'failing';
ALTER TABLE club_imports DROP COLUMN worked_at;
ALTER TABLE club_imports DROP COLUMN removed;
