join-code-life = Een code om mee te doen is 1 tot en met { $most } seconden geldig.
join-code-unknown = Deze code opent geen partij. Misschien is hij verkeerd getypt, verlopen of ingetrokken; vraag aan tafel om een nieuwe.
match-full = Een partij heeft plaats voor { $most } accounts.
match-owner-stays = De eigenaar kan de partij niet verlaten en er niet uit worden gezet.
watch-links-too-many = Een partij kan { $most } meekijklinks hebben. Trek er eerst een in.
watch-link-unknown = Deze link opent geen partij. Misschien is hij onvolledig of ingetrokken.
qr-text-length = Een QR-code bevat 1 tot en met { $most } bytes.

ticket-invalid = Dit ticket is niet geldig voor deze partij.
ticket-expired = Het ticket is verlopen. Vraag een nieuw aan.

queue-too-long = Een wachtrij heeft hoogstens { $items } items, voor hoogstens { $matches } partijen. Stuur de rest in een volgend verzoek.
queue-field-unused = { $field } hoort niet bij deze actie.
queue-other-match = De id in body komt niet overeen met match van dit item.
queue-held-back = Niet geprobeerd, omdat item { $index } van deze wachtrij voor dezelfde partij is mislukt.
