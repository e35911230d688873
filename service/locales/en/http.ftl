internal-error = Something went wrong in the server. Its log has the cause, under the X-Request-Id of this reply.
unavailable = The server cannot do this just now. Send the same request again in a moment.
request-refused = The request cannot be read.
no-such-route = There is nothing at this address.
method-not-allowed = This address does not take that method.
no-such-game = There is no game of this name.
options-not-json = options must be a JSON object, such as {"{"}"target":1000{"}"}.

body-empty = The body is empty, but this request needs a JSON object.
body-broken = The body is not JSON: it goes wrong in line { $line }, column { $column }.
body-not-an-object = The body must be a JSON object.
body-too-large = The body is larger than { $most } KiB.
body-cut = The body broke off before its end.

field-missing = { $field } is missing.
field-twice = { $field } is given twice.
field-unknown = { $field } is not a known field. Known here: { $known }.
field-invalid = { $field } cannot have this value.
field-must-be = { $field } must be { $expected }.
field-is-not = { $field } must be { $expected }, not { $found }.

expected-card = a card (suit and rank, such as HJ or S10)
expected-suit = a suit (C, S, H or D)
expected-rank = a rank (6, 7, 8, 9, 10, J, Q, K or A)
expected-contract = a contract (C, S, H, D, obenabe or undenufe)
expected-small-number = a whole number from 0 to 255
expected-whole-number = a whole number of ordinary size
expected-count = a whole number of ordinary size (0 or more)
expected-count-from-one = a whole number from 1 up
expected-boolean = true or false
expected-text = a text in quotes
expected-list = a list
expected-object = an object
expected-one-of = one of these values ({ $known })
expected-id = an id (a UUID)
expected-date = a date such as 2026-03-14
expected-time = a time with its zone, such as 2026-03-14T19:30:00+01:00
expected-year = a date in the years 1900 to 2999
expected-cursor = a cursor that this list gave out

name-empty = A name cannot be empty.
name-too-long = A name can have at most { $most } characters.
text-control-character = This text cannot hold line breaks or other control characters.

idempotency-key-form = An Idempotency-Key has 1 to { $most } ASCII characters.
idempotency-key-reused = This Idempotency-Key was used before with another body.
