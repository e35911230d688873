## Corrections and disputes

if-match-missing = Bitte If-Match mit dem ETag der Partie senden, damit keine Änderung ungesehen überschrieben wird.
if-match-stale = Die Partie hat sich seit dem letzten Lesen geändert und ist jetzt bei Version { $version }.
referee-named-once = Bitte den Schiedsrichter mit genau einem der Felder username, account und seat angeben.
referee-unknown = Dazu passt niemand in dieser Partie oder ihrem Verein. Der Schiedsrichter muss zuerst mit dem Code der Partie beitreten.
referee-is-party = In dieser Partie hat ein Schiedsrichter entschieden. Wer mitspielt oder mitschreibt, kann nicht der nächste sein.
referee-is-owner = Der Inhaber der Partie darf ohnehin entscheiden.

## The referee on the command line. Verdicts fit 13 characters, the line's title 7, the score's 11.

referee-column-line = Zeile
referee-column-verdict = Urteil
referee-column-score = Punkte
referee-column-findings = Befunde
referee-clean = fehlerfrei
referee-fault = Fehler
referee-undecided = offen
referee-broken = unlesbar
referee-summary = { $clean } fehlerfrei, { $fault } mit Fehler, { $undecided } offen, { $broken } unlesbar
referee-broken-line = Zeile { $line }: { $cause }
referee-line-too-long = Die Zeile ist länger als { $most } KiB. Bitte jede Anfrage auf eine eigene Zeile schreiben.
