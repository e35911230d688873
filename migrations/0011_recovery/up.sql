CREATE TABLE recovery_codes (
    hash TEXT NOT NULL PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX recovery_codes_by_account ON recovery_codes (account_id);

-- JSON: the names that its owner asked to have erased, while a deleted account is being removed.
ALTER TABLE accounts ADD COLUMN erased_names TEXT;

-- Who had claimed the player on leaving the club, so that deleting that account erases the name.
ALTER TABLE players ADD COLUMN former_account_id TEXT;
CREATE INDEX players_by_former_account ON players (former_account_id)
    WHERE former_account_id IS NOT NULL;
