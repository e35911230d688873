join-code-life = En kode for å bli med gjelder i 1 til { $most } sekunder.
join-code-unknown = Denne koden åpner ingen kamp. Den kan være feilskrevet, utløpt eller trukket tilbake; be bordet om en ny.
match-full = En kamp har plass til { $most } kontoer.
match-owner-stays = Eieren kan ikke forlate kampen eller fjernes fra den.
watch-links-too-many = En kamp kan ha { $most } tilskuerlenker. Trekk tilbake en først.
watch-link-unknown = Denne lenken åpner ingen kamp. Den kan være ufullstendig eller trukket tilbake.
qr-text-length = En QR-kode rommer 1 til { $most } byte.

ticket-invalid = Denne billetten gjelder ikke for denne kampen.
ticket-expired = Billetten har utløpt. Be om en ny.

queue-too-long = En kø kan ha høyst { $items } elementer, for høyst { $matches } kamper. Send resten i en ny forespørsel.
queue-field-unused = { $field } hører ikke til denne handlingen.
queue-other-match = Feltet id i body stemmer ikke med elementets match.
queue-held-back = Ikke forsøkt, fordi element { $index } i denne køen mislyktes for samme kamp.
