internal-error = Er is iets misgegaan op de server. De oorzaak staat in het logboek, onder de X-Request-Id van dit antwoord.
unavailable = De server kan dit nu even niet doen. Stuur hetzelfde verzoek zo meteen opnieuw.
request-refused = Het verzoek is niet te lezen.
no-such-route = Op dit adres staat niets.
method-not-allowed = Dit adres accepteert die methode niet.
no-such-game = Er is geen spel met deze naam.
options-not-json = options moet een JSON-object zijn, zoals {"{"}"target":1000{"}"}.

body-empty = De inhoud is leeg, maar dit verzoek heeft een JSON-object nodig.
body-broken = De inhoud van het verzoek is geen JSON: de fout zit in regel { $line }, kolom { $column }.
body-not-an-object = De inhoud van het verzoek moet een JSON-object zijn.
body-too-large = De inhoud van het verzoek is groter dan { $most } KiB.
body-cut = De inhoud van het verzoek is voor het einde afgebroken.

field-missing = { $field } ontbreekt.
field-twice = { $field } is twee keer opgegeven.
field-unknown = { $field } is geen bekend veld. Hier bekend: { $known }.
field-invalid = { $field } kan deze waarde niet hebben.
field-must-be = { $field } moet { $expected } zijn.
field-is-not = { $field } moet { $expected } zijn, niet { $found }.

expected-card = een kaart (kleur en rang, zoals HJ of S10)
expected-suit = een kleur (C, S, H of D)
expected-rank = een rang (6, 7, 8, 9, 10, J, Q, K of A)
expected-contract = een contract (C, S, H, D, obenabe of undenufe)
expected-small-number = een geheel getal van 0 tot en met 255
expected-whole-number = een geheel getal van gewone grootte
expected-count = een geheel getal van gewone grootte (0 of meer)
expected-count-from-one = een geheel getal vanaf 1
expected-boolean = true of false
expected-text = een tekst tussen aanhalingstekens
expected-list = een lijst
expected-object = een object
expected-one-of = een van deze waarden ({ $known })
expected-id = een id (een UUID)
expected-date = een datum zoals 2026-03-14
expected-time = een tijdstip met tijdzone zoals 2026-03-14T19:30:00+01:00
expected-year = een datum in de jaren 1900 tot en met 2999
expected-cursor = een cursor uit deze lijst

name-empty = Een naam mag niet leeg zijn.
name-too-long = Een naam heeft hoogstens { $most } tekens.
text-control-character = Deze tekst mag geen regeleinden of andere stuurtekens bevatten.

idempotency-key-form = Een Idempotency-Key heeft 1 tot en met { $most } ASCII-tekens.
idempotency-key-reused = Deze Idempotency-Key is eerder met een andere inhoud gebruikt.
