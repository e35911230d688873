ALTER TABLE tournaments ADD COLUMN closed_at BIGINT;
ALTER TABLE club_seasons ADD COLUMN closed_at BIGINT;
ALTER TABLE clubs ADD COLUMN confirms_results BOOLEAN NOT NULL DEFAULT FALSE;

-- The events of a club's ledgers that its list of recent changes shows.
CREATE TABLE club_changes (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    at BIGINT NOT NULL,
    -- It alters a score or an end, which a ruling or a confirmation does not by itself.
    alters BOOLEAN NOT NULL,
    PRIMARY KEY (match_id, seq)
);
CREATE INDEX club_changes_in_order ON club_changes (club_id, at, match_id, seq);

INSERT INTO club_changes (match_id, seq, club_id, at, alters)
SELECT events.match_id, events.seq, matches.club_id, events.at, events.kind <> 'dispute_ruled'
FROM events JOIN matches ON matches.id = events.match_id
WHERE matches.club_id IS NOT NULL AND (
    events.kind IN ('round_corrected', 'round_struck', 'match_abandoned', 'dispute_ruled', 'penalty_given')
    OR (events.kind = 'totals_entered' AND events.body LIKE '%"previous"%')
);

-- Imported matches and tournament tables have no request. Only those who keep the club own them.
DELETE FROM match_grants WHERE role = 'owner' AND EXISTS (
    SELECT 1 FROM matches
    WHERE matches.id = match_grants.match_id AND matches.request_hash = '' AND NOT EXISTS (
        SELECT 1 FROM club_members
        WHERE club_members.club_id = matches.club_id
            AND club_members.account_id = match_grants.account_id
            AND club_members.role IN ('secretary', 'owner')
    )
);

-- A claim to a player gives no right over an imported match. A table that was drawn here has a
-- ledger that begins when the match was stored.
DELETE FROM match_grants WHERE role = 'player' AND EXISTS (
    SELECT 1 FROM matches
    JOIN match_seats ON match_seats.match_id = matches.id
    JOIN players ON players.id = match_seats.player_id
    WHERE matches.id = match_grants.match_id AND matches.request_hash = ''
        AND players.account_id = match_grants.account_id AND NOT EXISTS (
            SELECT 1 FROM tournament_tables JOIN events ON events.match_id = tournament_tables.match_id
            WHERE tournament_tables.match_id = matches.id AND events.seq = 1 AND events.at = matches.created_at
        )
);
