## The reading

import-reading-broken = De leeswijze is geen geldige JSON.
import-no-such-locale = Kies uit en, en-GB, en-US, de, de-CH, nl, fr en nb.

## Questions

import-ask-player = Is ‘{ $name }’ de speler { $player }?
import-totals-odd = Volgens de regels van het spel kan deze eindstand niet; controleer het spel en de kolommen. { $cause }

## What the club has already

import-match-respelt = De club heeft deze partij in een andere spelling ({ $players }), dus ze wordt overgeslagen.
import-match-looks-alike = De club heeft op deze dag een partij met deze eindstand en maar één andere naam ({ $players }). Deze rij komt erbij als extra partij.
import-match-other-game = De club heeft deze partij als { $game }, dus ze wordt overgeslagen. Draai eerst die import terug om het spel te wijzigen.
import-evening-stays = De club heeft de avond van { $day } met andere punten of deelnemers. Die blijft zoals hij is.
import-evening-other-game = De club heeft de avond van { $day } met een ander spel, dus die wordt overgeslagen. Draai eerst die import terug om het spel te wijzigen.
import-club-renamed = De club ‘{ $before }’ krijgt de naam uit het bestand: ‘{ $name }’.
import-club-zone = De club krijgt de tijdzone uit het bestand: { $zone }.
import-club-rules = De club krijgt de huisregels uit het bestand.
import-score-kept = Deze ronde houdt de score uit het bestand, { $held }. De regels van nu zouden { $today } geven.

## Taking back

import-busy = Een andere import van deze club wordt nu opgeslagen of teruggedraaid. Probeer het zo opnieuw.
import-no-such = De club heeft geen import met dit nummer.
import-changed-since = Partijen van deze import die sindsdien zijn gewijzigd: { $count }. Terugdraaien wist ook die wijzigingen.
session-has-points = Deze ronde bevat de punten van een geïmporteerde lijst. Draai liever de import terug.
