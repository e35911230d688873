internal-error = Noe gikk galt på serveren. Årsaken står i loggen, under X-Request-Id for dette svaret.
unavailable = Serveren kan ikke gjøre dette akkurat nå. Send den samme forespørselen igjen om litt.
request-refused = Forespørselen kan ikke leses.
no-such-route = Det finnes ingenting på denne adressen.
method-not-allowed = Denne adressen godtar ikke den metoden.
no-such-game = Det finnes ikke noe spill med dette navnet.
options-not-json = options må være et JSON-objekt, for eksempel {"{"}"target":1000{"}"}.

body-empty = Innholdet er tomt, men denne forespørselen trenger et JSON-objekt.
body-broken = Innholdet i forespørselen er ikke JSON: feilen er på linje { $line }, kolonne { $column }.
body-not-an-object = Innholdet i forespørselen må være et JSON-objekt.
body-too-large = Innholdet i forespørselen er større enn { $most } KiB.
body-cut = Innholdet i forespørselen ble brutt før slutten.

field-missing = { $field } mangler.
field-twice = { $field } er oppgitt to ganger.
field-unknown = { $field } er ikke et kjent felt. Kjente felt her: { $known }.
field-invalid = { $field } kan ikke ha denne verdien.
field-must-be = { $field } må være { $expected }.
field-is-not = { $field } må være { $expected }, ikke { $found }.

expected-card = et kort (farge og valør, som HJ eller S10)
expected-suit = en farge (C, S, H eller D)
expected-rank = en valør (6, 7, 8, 9, 10, J, Q, K eller A)
expected-contract = en kontrakt (C, S, H, D, obenabe eller undenufe)
expected-small-number = et heltall fra 0 til 255
expected-whole-number = et heltall av vanlig størrelse
expected-count = et heltall av vanlig størrelse (0 eller mer)
expected-count-from-one = et heltall fra 1 og oppover
expected-boolean = true eller false
expected-text = en tekst i anførselstegn
expected-list = en liste
expected-object = et objekt
expected-one-of = en av disse verdiene ({ $known })
expected-id = en id (en UUID)
expected-date = en dato som 2026-03-14
expected-time = et tidspunkt med tidssone, som 2026-03-14T19:30:00+01:00
expected-year = en dato i årene 1900 til 2999
expected-cursor = en markør fra denne listen

name-empty = Et navn kan ikke være tomt.
name-too-long = Et navn kan ha høyst { $most } tegn.
text-control-character = Denne teksten kan ikke inneholde linjeskift eller andre kontrolltegn.

idempotency-key-form = En Idempotency-Key har 1 til { $most } ASCII-tegn.
idempotency-key-reused = Samme Idempotency-Key er brukt før, med et annet innhold.
