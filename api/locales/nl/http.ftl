internal-error = Er is iets misgegaan op de server. De oorzaak staat in het logboek, onder de X-Request-Id van dit antwoord.
unavailable = De server kan dit nu even niet doen. Stuur hetzelfde verzoek zo meteen opnieuw.
request-refused = Het verzoek is niet te lezen.
no-such-route = Op dit adres staat niets.
method-not-allowed = Dit adres accepteert die methode niet.
no-such-game = Er is geen spel met deze naam.
options-not-json = options moet een JSON-object zijn, zoals {"{"}"target":1000{"}"}.

body-empty = De inhoud is leeg, maar dit verzoek heeft een JSON-object nodig.
body-broken = De inhoud van het verzoek is geen JSON: { $cause }.
body-not-an-object = De inhoud van het verzoek moet een JSON-object zijn.
body-too-large = De inhoud van het verzoek is groter dan { $most } KiB.
body-cut = De inhoud van het verzoek is voor het einde afgebroken.

field-missing = { $field } ontbreekt.
field-twice = { $field } is twee keer opgegeven.
field-unknown = { $field } is geen bekend veld. Hier bekend: { $known }.
field-invalid = { $field } is onjuist: { $cause }.

name-empty = Een naam mag niet leeg zijn.
name-too-long = Een naam heeft hoogstens { $most } tekens.
text-control-character = Deze tekst mag geen regeleinden of andere stuurtekens bevatten.

idempotency-key-form = Een Idempotency-Key heeft 1 tot en met { $most } ASCII-tekens.
idempotency-key-reused = Deze Idempotency-Key is eerder met een andere inhoud gebruikt.
