DROP TABLE match_departures;
DROP TABLE watch_links;
DROP TABLE join_codes;
