## The reading

import-reading-broken = De leeswijze is geen geldige JSON.
import-no-such-sheet = Het bestand heeft geen gevuld werkblad met deze naam.
import-no-such-column = ‘{ $value }’ is geen kolomletter, of de leeswijze heeft te veel kolommen.
import-no-such-locale = Kies uit en, en-GB, en-US, de, de-CH, nl, fr en nb.
import-as-last-time = Het blad wordt gelezen zoals het vorige van deze soort in de club.
import-many-columns = Alleen de eerste { $most } gevulde kolommen worden bekeken.
import-winners-only = Het blad heeft winnaars maar geen punten. Een partij wordt met haar eindstand bewaard, dus de punten van beide kanten zijn nodig.
import-numbers-left-out = Deze kolom lijkt punten te bevatten en wordt weggelaten. Telt ze mee, geef dan aan wat erin staat.
import-no-names-column = Geen kolom bevat de namen. Geef er een de kop ‘Naam’.

## Questions

import-ask-columns = De koppen zeggen niet van elke kolom wat erin staat, dus dat is uit de cellen geraden. Bevestig de leeswijze of pas haar aan.
import-ask-deals = Is elke rij een hele partij, of één ronde van een partij? Bevestig de leeswijze of pas haar aan.
import-ask-opponents = Zijn dit de punten van losse partijen, of van hele avonden zonder tegenstanders? Bevestig de leeswijze of pas haar aan.
import-ask-extra = Komt deze kolom bij de punten, of zit ze er al in? Bevestig de leeswijze of pas haar aan.
import-ask-total = Wat is de uitslag van een kant: deze kolom of de punten? Bevestig de leeswijze of pas haar aan.
import-ask-day = Op welke dag is deze avond gespeeld?
import-ask-team = Wie spelen er in het team ‘{ $team }’?
import-ask-player = Is ‘{ $name }’ de speler { $player }?
import-totals-odd = Volgens de regels van het spel kan deze eindstand niet; controleer het spel en de kolommen. { $cause }
import-total-differs = Het totaal is { $total }, maar de delen geven { $sum }. Het totaal telt.
import-sum-differs = De som op het blad is { $written }, maar de punten geven { $sum }. De punten tellen.
import-deal-unnumbered = Deze rij heeft geen nummer en telt als ronde.

## Rows

import-cell-error = Het rekenblad toont hier de fout { $value }. Herstel die en sla het bestand opnieuw op.
import-uncalculated = Dit is een formule waarvan de waarde nooit is opgeslagen. Open het bestand in een rekenblad, laat het rekenen en sla het opnieuw op.
import-row-unplayed = Deze rij heeft geen punten; ze geldt als nog niet gespeeld en wordt weggelaten.
import-row-zero = Deze rij staat op 0:0; ze geldt als nog niet gespeeld en wordt weggelaten.
import-row-dates = ‘{ $value }’ geeft de datum van de rijen eronder die er geen hebben.
import-row-repeats = Deze rij herhaalt een partij van een eerder werkblad en wordt weggelaten.
import-row-no-entrant = De rij die met ‘{ $value }’ begint, noemt geen deelnemer en wordt weggelaten.
import-rows-disagree = Rij { $row } geeft voor deze partij andere punten.
import-nobody = “{ $value }” is geen naam. Vul de naam in, of verwijder de rij als de partij niet is gespeeld.
import-other-headings = Deze koppen wijken af van de eerste. Zet de rijen vanaf hier in een eigen werkblad of bestand.
import-opponents-unscored = Geen rij bevat de punten van de tegenstanders uit deze rij.
import-entered-twice = { $name } staat twee keer in de lijst van { $day }, of met twee maten.

## What the club has already

import-match-respelt = De club heeft deze partij in een andere spelling ({ $players }), dus ze wordt overgeslagen.
import-match-looks-alike = De club heeft op deze dag een partij met deze eindstand en maar één andere naam ({ $players }). Deze rij komt erbij als extra partij.
import-match-other-game = De club heeft deze partij als { $game }, dus ze wordt overgeslagen. Draai eerst die import terug om het spel te wijzigen.
import-evening-stays = De club heeft de avond van { $day } met andere punten of deelnemers. Die blijft zoals hij is.
import-evening-other-game = De club heeft de avond van { $day } met een ander spel, dus die wordt overgeslagen. Draai eerst die import terug om het spel te wijzigen.
import-evening-repeats = Een eerder werkblad heeft de avond van { $day } ook, dus hier wordt hij weggelaten.
import-club-renamed = De club ‘{ $before }’ krijgt de naam uit het bestand: ‘{ $name }’.
import-club-zone = De club krijgt de tijdzone uit het bestand: { $zone }.
import-club-rules = De club krijgt de huisregels uit het bestand.
import-score-kept = Deze ronde houdt de score uit het bestand, { $held }. De regels van nu zouden { $today } geven.

## Taking back

import-busy = Een andere import van deze club wordt nu opgeslagen of teruggedraaid. Probeer het zo opnieuw.
import-no-such = De club heeft geen import met dit nummer.
import-changed-since = Partijen van deze import die sindsdien zijn gewijzigd: { $count }. Terugdraaien wist ook die wijzigingen.
session-has-points = Deze ronde bevat de punten van een geïmporteerde lijst. Draai liever de import terug.
