-- Codes and links are kept readable, because their owner shows them again and again.
CREATE TABLE join_codes (
    match_id TEXT NOT NULL PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE watch_links (
    id TEXT NOT NULL PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
);
CREATE INDEX watch_links_by_match ON watch_links (match_id);

-- A grant that was taken away, so that the account's phones learn of it when they sync.
CREATE TABLE match_departures (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (account_id, match_id)
);
