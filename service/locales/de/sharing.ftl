join-code-life = Ein Beitrittscode gilt 1 bis { $most } Sekunden.
join-code-unknown = Dieser Code öffnet keine Partie. Vielleicht ist er vertippt, abgelaufen oder widerrufen; bitte am Tisch einen neuen verlangen.
match-full = Eine Partie hat Platz für { $most } Konten.
match-owner-stays = Der Inhaber kann die Partie weder verlassen noch aus ihr entfernt werden.
watch-links-too-many = Eine Partie kann { $most } Links zum Zuschauen haben. Bitte zuerst einen widerrufen.
watch-link-unknown = Dieser Link öffnet keine Partie. Vielleicht ist er unvollständig oder widerrufen.
qr-text-length = Ein QR-Code fasst 1 bis { $most } Bytes.

ticket-invalid = Dieses Ticket gilt nicht für diese Partie.
ticket-expired = Das Ticket ist abgelaufen. Bitte ein neues anfordern.

queue-too-long = Eine Warteschlange hat höchstens { $items } Einträge für höchstens { $matches } Partien. Bitte den Rest in einer weiteren Anfrage senden.
queue-field-unused = { $field } gehört nicht zu dieser Aktion.
queue-other-match = Die id in body stimmt nicht mit match dieses Eintrags überein.
queue-held-back = Nicht versucht, weil Eintrag { $index } dieser Warteschlange für dieselbe Partie fehlgeschlagen ist.
