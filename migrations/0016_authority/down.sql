DELETE FROM match_grants WHERE role = 'onlooker';
ALTER TABLE match_grants DROP COLUMN latecomer;
ALTER TABLE matches DROP COLUMN club_owned;
