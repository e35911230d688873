DROP TABLE sign_up_entries;
DROP TABLE sign_ups;
