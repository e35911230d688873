DROP TABLE tournament_points;
DROP TABLE import_memory;
DROP TABLE import_items;
DROP TABLE club_imports;
