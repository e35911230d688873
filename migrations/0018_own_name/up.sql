-- Whose name this is, as a secretary has confirmed. It outlasts the membership.
ALTER TABLE players ADD COLUMN confirmed_account_id TEXT;
CREATE INDEX players_by_confirmed_account ON players (confirmed_account_id)
    WHERE confirmed_account_id IS NOT NULL;

-- Nobody knows who made an earlier claim, so only those who could confirm it themselves keep it so.
UPDATE players SET confirmed_account_id = account_id WHERE EXISTS (
    SELECT 1 FROM club_members
    WHERE club_members.club_id = players.club_id AND club_members.account_id = players.account_id
        AND club_members.role IN ('secretary', 'owner')
);
DROP INDEX players_by_former_account;
ALTER TABLE players DROP COLUMN former_account_id;

-- The account was one of the table, and was not put out.
ALTER TABLE match_departures ADD COLUMN had_played BOOLEAN NOT NULL DEFAULT FALSE;

-- The hash of the recovery code that set the password. It opens the account only with that password.
ALTER TABLE accounts ADD COLUMN spent_code TEXT;
CREATE INDEX accounts_by_spent_code ON accounts (spent_code) WHERE spent_code IS NOT NULL;

-- A device's cookie is signed with this number, so raising it ends the cookie.
ALTER TABLE sessions ADD COLUMN cookie_generation BIGINT NOT NULL DEFAULT 0;
