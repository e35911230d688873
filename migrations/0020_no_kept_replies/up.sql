-- The first release's whole replies under an Idempotency-Key. Receipts have taken their place.
DROP TABLE kept_replies;
