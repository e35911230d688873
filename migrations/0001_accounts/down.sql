DROP TABLE kept_replies;
DROP TABLE refresh_tokens;
DROP TABLE sessions;
DROP TABLE accounts;
DROP TABLE last_revision;
DROP TABLE settings;
