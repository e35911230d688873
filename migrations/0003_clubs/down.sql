DROP TABLE club_results;
DROP TABLE club_seasons;
DROP TABLE club_invitations;
