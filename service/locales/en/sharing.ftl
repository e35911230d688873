join-code-life = A join code is valid for 1 to { $most } seconds.
join-code-unknown = This code opens no match. It may be mistyped, expired or revoked; ask the table for a new one.
match-full = A match has room for { $most } accounts.
match-owner-stays = The owner cannot leave the match or be put out of it.
watch-links-too-many = A match can have { $most } watch links. Revoke one first.
watch-link-unknown = This link opens no match. It may be incomplete or revoked.
qr-text-length = A QR code holds 1 to { $most } bytes.

ticket-invalid = This ticket is not valid for this match.
ticket-expired = The ticket has expired. Ask for a new one.

queue-too-long = A queue can have at most { $items } items, for at most { $matches } matches. Send the rest in another request.
queue-field-unused = { $field } does not belong to this action.
queue-other-match = The body's id is not the item's match.
queue-held-back = Not tried, because item { $index } of this queue failed for the same match.
