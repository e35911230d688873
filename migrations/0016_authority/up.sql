-- An import or a tournament's table, which no member has opened for themselves.
ALTER TABLE matches ADD COLUMN club_owned BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE matches SET club_owned = TRUE WHERE club_id IS NOT NULL AND request_hash = '';

-- Came in once the table was at odds, and so has no say in who referees it.
ALTER TABLE match_grants ADD COLUMN latecomer BOOLEAN NOT NULL DEFAULT FALSE;

-- The first release stored no judge. Whoever ruled in a match of someone else's was its referee.
UPDATE events
SET body = substr(body, 1, length(body) - 1) || ',"judge":{"account":"' || author || '","office":"'
    || CASE WHEN author = (SELECT created_by FROM matches WHERE matches.id = events.match_id)
        THEN 'host' ELSE 'referee' END
    || '"}}'
WHERE kind = 'dispute_ruled' AND body NOT LIKE '%"judge":%'
    -- An import's events all bear the name of whoever brought the file.
    AND NOT EXISTS (
        SELECT 1 FROM matches
        WHERE matches.id = events.match_id AND matches.club_owned AND matches.created_by = events.author
    );
