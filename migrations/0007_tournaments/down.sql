DROP TABLE tournament_penalties;
DROP TABLE tournament_tables;
DROP TABLE tournament_sessions;
DROP TABLE tournament_entrants;
DROP TABLE tournaments;
