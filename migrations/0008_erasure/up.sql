-- What someone wrote in their own words, for when they delete their account.
CREATE INDEX events_with_text_by_author ON events (author) WHERE free_text IS NOT NULL;
