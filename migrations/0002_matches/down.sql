DROP TABLE events;
DROP TABLE match_grants;
DROP TABLE match_seats;
DROP TABLE matches;
DROP TABLE players;
DROP TABLE club_members;
DROP TABLE clubs;
