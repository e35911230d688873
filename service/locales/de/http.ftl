internal-error = Im Server ist etwas schiefgegangen. Die Ursache steht in seinem Log, unter der X-Request-Id dieser Antwort.
unavailable = Der Server kann das gerade nicht erledigen. Bitte dieselbe Anfrage gleich nochmals senden.
request-refused = Die Anfrage lässt sich nicht lesen.
no-such-route = Unter dieser Adresse gibt es nichts.
method-not-allowed = Diese Adresse nimmt diese Methode nicht an.
no-such-game = Ein Spiel dieses Namens gibt es nicht.
options-not-json = options muss ein JSON-Objekt sein, etwa {"{"}"target":1000{"}"}.

body-empty = Der Inhalt der Anfrage ist leer, sie braucht aber ein JSON-Objekt.
body-broken = Der Inhalt der Anfrage ist kein JSON: Der Fehler liegt in Zeile { $line }, Spalte { $column }.
body-not-an-object = Der Inhalt der Anfrage muss ein JSON-Objekt sein.
body-too-large = Der Inhalt der Anfrage ist grösser als { $most } KiB.
body-cut = Der Inhalt der Anfrage bricht vor seinem Ende ab.

field-missing = { $field } fehlt.
field-twice = { $field } ist zweimal angegeben.
field-unknown = { $field } ist kein bekanntes Feld. Hier bekannt: { $known }.
field-invalid = { $field } kann diesen Wert nicht haben.
field-must-be = { $field } muss { $expected } sein.
field-is-not = { $field } muss { $expected } sein, nicht { $found }.

expected-card = eine Karte (Farbe und Rang, etwa HJ oder S10)
expected-suit = eine Farbe (C, S, H oder D)
expected-rank = ein Rang (6, 7, 8, 9, 10, J, Q, K oder A)
expected-contract = eine Spielart (C, S, H, D, obenabe oder undenufe)
expected-small-number = eine ganze Zahl von 0 bis 255
expected-whole-number = eine ganze Zahl üblicher Größe
expected-count = eine ganze Zahl üblicher Größe (0 oder mehr)
expected-count-from-one = eine ganze Zahl ab 1
expected-boolean = true oder false
expected-text = ein Text in Anführungszeichen
expected-list = eine Liste
expected-object = ein Objekt
expected-one-of = einer dieser Werte ({ $known })
expected-id = eine Kennung (eine UUID)
expected-date = ein Datum wie 2026-03-14
expected-time = ein Zeitpunkt mit Zeitzone wie 2026-03-14T19:30:00+01:00
expected-year = ein Datum in den Jahren 1900 bis 2999
expected-cursor = ein Cursor aus dieser Liste

name-empty = Ein Name darf nicht leer sein.
name-too-long = Ein Name hat höchstens { $most } Zeichen.
text-control-character = Dieser Text darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.

idempotency-key-form = Ein Idempotency-Key hat 1 bis { $most } ASCII-Zeichen.
idempotency-key-reused = Dieser Idempotency-Key wurde schon mit einem anderen Inhalt verwendet.
