internal-error = Something went wrong in the server. Its log has the cause, under the X-Request-Id of this reply.
unavailable = The server cannot do this just now. Send the same request again in a moment.
request-refused = The request cannot be read.
no-such-route = There is nothing at this address.
method-not-allowed = This address does not take that method.
no-such-game = There is no game of this name.
options-not-json = options must be a JSON object, such as {"{"}"target":1000{"}"}.

body-empty = The body is empty, but this request needs a JSON object.
body-broken = The body is not JSON: { $cause }.
body-not-an-object = The body must be a JSON object.
body-too-large = The body is larger than { $most } KiB.
body-cut = The body broke off before its end.

field-missing = { $field } is missing.
field-twice = { $field } is given twice.
field-unknown = { $field } is not a known field. Known here: { $known }.
field-invalid = { $field } is wrong: { $cause }.

name-empty = A name cannot be empty.
name-too-long = A name can have at most { $most } characters.
text-control-character = This text cannot hold line breaks or other control characters.

idempotency-key-form = An Idempotency-Key has 1 to { $most } ASCII characters.
idempotency-key-reused = This Idempotency-Key was used before with another body.
