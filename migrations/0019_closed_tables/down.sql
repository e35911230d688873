DROP TABLE club_acts;
DROP TABLE stored_rankings;
DROP TABLE closing_parts;
DROP TABLE closings;
