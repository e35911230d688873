internal-error = Im Server ist etwas schiefgegangen. Die Ursache steht in seinem Log, unter der X-Request-Id dieser Antwort.
unavailable = Der Server kann das gerade nicht erledigen. Bitte dieselbe Anfrage gleich nochmals senden.
request-refused = Die Anfrage lässt sich nicht lesen.
no-such-route = Unter dieser Adresse gibt es nichts.
method-not-allowed = Diese Adresse nimmt diese Methode nicht an.
no-such-game = Ein Spiel dieses Namens gibt es nicht.
options-not-json = options muss ein JSON-Objekt sein, etwa {"{"}"target":1000{"}"}.

body-empty = Der Inhalt der Anfrage ist leer, sie braucht aber ein JSON-Objekt.
body-broken = Der Inhalt der Anfrage ist kein JSON: { $cause }.
body-not-an-object = Der Inhalt der Anfrage muss ein JSON-Objekt sein.
body-too-large = Der Inhalt der Anfrage ist grösser als { $most } KiB.
body-cut = Der Inhalt der Anfrage bricht vor seinem Ende ab.

field-missing = { $field } fehlt.
field-twice = { $field } ist zweimal angegeben.
field-unknown = { $field } ist kein bekanntes Feld. Hier bekannt: { $known }.
field-invalid = { $field } ist falsch: { $cause }.

name-empty = Ein Name darf nicht leer sein.
name-too-long = Ein Name hat höchstens { $most } Zeichen.
text-control-character = Dieser Text darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.

idempotency-key-form = Ein Idempotency-Key hat 1 bis { $most } ASCII-Zeichen.
idempotency-key-reused = Dieser Idempotency-Key wurde schon mit einem anderen Inhalt verwendet.
