DROP INDEX players_by_former_account;
ALTER TABLE players DROP COLUMN former_account_id;
ALTER TABLE accounts DROP COLUMN erased_names;
DROP TABLE recovery_codes;
