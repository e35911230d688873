ALTER TABLE sessions DROP COLUMN cookie_generation;
DROP INDEX accounts_by_spent_code;
ALTER TABLE accounts DROP COLUMN spent_code;
ALTER TABLE match_departures DROP COLUMN had_played;
ALTER TABLE players ADD COLUMN former_account_id TEXT;
CREATE INDEX players_by_former_account ON players (former_account_id)
    WHERE former_account_id IS NOT NULL;
DROP INDEX players_by_confirmed_account;
ALTER TABLE players DROP COLUMN confirmed_account_id;
