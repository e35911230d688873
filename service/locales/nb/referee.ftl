## Corrections and disputes

if-match-missing = Send If-Match med kampens ETag, så du ikke overskriver en endring du ikke har sett.
if-match-stale = Kampen er endret siden du leste den, og er nå på versjon { $version }.
referee-named-once = Oppgi dommeren med nøyaktig ett av feltene username, account og seat.
referee-unknown = Ingen i denne kampen eller klubben passer til det. La dommeren bli med ved hjelp av kampens kode først.
referee-is-party = En dommer har avgjort noe i denne kampen, så ingen som spiller eller fører poeng, kan bli den neste.
referee-is-owner = Kampens eier kan allerede dømme.

## The referee on the command line. Verdicts fit 13 characters, the line's title 7, the score's 11.

referee-column-line = linje
referee-column-verdict = dom
referee-column-score = poeng
referee-column-findings = funn
referee-clean = feilfri
referee-fault = feil
referee-undecided = uavklart
referee-broken = uleselig
referee-summary = { $clean } uten feil, { $fault } med feil, { $undecided } uavklart, { $broken } kunne ikke leses
referee-broken-line = linje { $line }: { $cause }
referee-line-too-long = Linjen er lengre enn { $most } KiB. Sett hver forespørsel på en egen linje.
