internal-error = Noe gikk galt på serveren. Årsaken står i loggen, under X-Request-Id for dette svaret.
unavailable = Serveren kan ikke gjøre dette akkurat nå. Send den samme forespørselen igjen om litt.
request-refused = Forespørselen kan ikke leses.
no-such-route = Det finnes ingenting på denne adressen.
method-not-allowed = Denne adressen godtar ikke den metoden.
no-such-game = Det finnes ikke noe spill med dette navnet.
options-not-json = options må være et JSON-objekt, for eksempel {"{"}"target":1000{"}"}.

body-empty = Innholdet er tomt, men denne forespørselen trenger et JSON-objekt.
body-broken = Innholdet i forespørselen er ikke JSON: { $cause }.
body-not-an-object = Innholdet i forespørselen må være et JSON-objekt.
body-too-large = Innholdet i forespørselen er større enn { $most } KiB.
body-cut = Innholdet i forespørselen ble brutt før slutten.

field-missing = { $field } mangler.
field-twice = { $field } er oppgitt to ganger.
field-unknown = { $field } er ikke et kjent felt. Kjente felt her: { $known }.
field-invalid = { $field } er feil: { $cause }.

name-empty = Et navn kan ikke være tomt.
name-too-long = Et navn kan ha høyst { $most } tegn.
text-control-character = Denne teksten kan ikke inneholde linjeskift eller andre kontrolltegn.

idempotency-key-form = En Idempotency-Key har 1 til { $most } ASCII-tegn.
idempotency-key-reused = Samme Idempotency-Key er brukt før, med et annet innhold.
