## Corrections and disputes

if-match-missing = Stuur If-Match mee met de ETag van de partij, zodat je geen wijziging overschrijft die je niet hebt gezien.
if-match-stale = De partij is gewijzigd sinds je haar las, en staat nu op versie { $version }.
referee-named-once = Wijs de arbiter aan met precies één van de velden username, account en seat.
referee-unknown = Daar hoort niemand in deze partij of haar club bij. Laat de arbiter eerst meedoen met de code van de partij.
referee-is-party = In deze partij heeft een arbiter uitspraak gedaan. Wie meespeelt of meeschrijft, kan niet de volgende zijn.
referee-is-owner = De eigenaar van de partij mag al uitspraak doen.

## The referee on the command line. Verdicts fit 13 characters, the line's title 7, the score's 11.

referee-column-line = regel
referee-column-verdict = oordeel
referee-column-score = score
referee-column-findings = bevindingen
referee-clean = foutloos
referee-fault = fout
referee-undecided = onbeslist
referee-broken = onleesbaar
referee-summary = { $clean } foutloos, { $fault } met een fout, { $undecided } onbeslist, { $broken } onleesbaar
referee-broken-line = regel { $line }: { $cause }
referee-line-too-long = De regel is langer dan { $most } KiB. Zet elk verzoek op een eigen regel.
