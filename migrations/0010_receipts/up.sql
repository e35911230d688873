-- What lets a write under an Idempotency-Key be answered again. It takes the place of kept_replies,
-- whose rows the server turns into receipts when it starts.
CREATE TABLE receipts (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- A digest of the route and the key.
    request_key TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    -- JSON: ids and numbers, and nobody's name.
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, request_key)
);
CREATE INDEX receipts_by_age ON receipts (created_at);
