-- Every migration is SQL that SQLite and PostgreSQL both read. Times are microseconds since 1970, UTC.

CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE last_revision (revision BIGINT NOT NULL PRIMARY KEY);
INSERT INTO last_revision VALUES (0);

-- A guest has no username and no password.
CREATE TABLE accounts (
    id TEXT NOT NULL PRIMARY KEY,
    username TEXT,
    username_key TEXT UNIQUE,
    password_hash TEXT,
    created_at BIGINT NOT NULL
);

-- One signed-in device, and so one family of refresh tokens.
CREATE TABLE sessions (
    id TEXT NOT NULL PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    device TEXT NOT NULL,
    generation BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    refreshed_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE refresh_tokens (
    hash TEXT NOT NULL PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    generation BIGINT NOT NULL
);
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id);

CREATE TABLE kept_replies (
    account_id TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    route TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    status INTEGER NOT NULL,
    version BIGINT,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, route, idempotency_key)
);
CREATE INDEX kept_replies_by_age ON kept_replies (created_at);
