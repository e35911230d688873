## Corrections and disputes

if-match-missing = Envoyez If-Match avec l’ETag de la partie, pour ne pas écraser une modification que vous n’avez pas vue.
if-match-stale = La partie a changé depuis votre lecture et en est à la version { $version }.
referee-named-once = Désignez l’arbitre par un seul des champs username, account et seat.
referee-unknown = Personne dans cette partie ni dans son club ne correspond. L’arbitre doit d’abord la rejoindre avec son code.
referee-is-party = Un arbitre a tranché dans cette partie : qui y joue ou en tient la marque ne peut pas lui succéder.
referee-is-owner = Le propriétaire de la partie peut déjà arbitrer.

## The referee on the command line. Verdicts fit 13 characters, the line's title 7, the score's 11.

referee-column-line = ligne
referee-column-verdict = verdict
referee-column-score = score
referee-column-findings = constats
referee-clean = sans faute
referee-fault = faute
referee-undecided = indécis
referee-broken = illisible
referee-summary = sans faute : { $clean }, avec faute : { $fault }, indécis : { $undecided }, illisible : { $broken }
referee-broken-line = ligne { $line } : { $cause }
referee-line-too-long = La ligne dépasse { $most } Kio. Mettez chaque requête sur sa propre ligne.
