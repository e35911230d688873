## Where a problem stands

import-in-cell = Rij { $row }, kolom ‘{ $column }’: { $problem }
import-in-row = Rij { $row }: { $problem }
import-in-part = { $place }: { $problem }
import-more = Niet vermeld: nog { $count }.

## The file

import-empty = Het bestand is leeg.
import-other-format = Het bestand heeft de indeling { $format }. Sla het op als XLSX of CSV.
import-binary = Het bestand is geen tekst en geen werkmap. Sla het op als XLSX of CSV.
import-locked-workbook = De werkmap heeft een wachtwoord. Sla haar zonder op.
import-damaged-workbook = De werkmap is beschadigd of onvolledig.
import-broken-encoding = Regel { $line } heeft een andere codering dan de rest. Sla het bestand op als UTF-8.
import-open-quote = Een aanhalingsteken in rij { $row } wordt nergens gesloten.
import-not-unicode = Het bestand is geen Unicode en is gelezen als { $encoding }. Controleer de accenten in de namen.
import-too-slow = Het versturen van het bestand duurde te lang.
import-unpacked = Het bestand is uitgepakt groter dan { $most } MiB. Importeer het in delen.
import-cells = Het bestand heeft meer dan { $most } gevulde cellen. Importeer het in delen.
import-sheets = De werkmap heeft meer dan { $most } werkbladen. Importeer de werkmap in delen.
import-too-many-matches = In één import passen { $matches } partijen en { $events } gebeurtenissen in de verslagen, zoals rondes. Importeer één periode tegelijk.
import-too-many-players = In één import passen { $most } spelers.

## Sheets and headings

import-no-date-column = Geen enkele kolom bevat de datums. Geef er een de kop ‘Datum’.
import-no-player-columns = Er ontbreken kolommen met de spelers van beide kanten. Geef ze de koppen ‘Speler 1’ en ‘Speler 2’, of ‘Team 1’ en ‘Team 2’.
import-no-points-columns = Er ontbreken kolommen met de totalen. Geef ze de koppen ‘Punten 1’ en ‘Punten 2’.
import-column-twice = Een eerdere kolom heeft een kop die hetzelfde betekent. Hernoem of verwijder een van de twee.
import-column-left-out = Deze kop is onbekend, dus de kolom wordt overgeslagen.
import-sheet-left-out = Dit werkblad is verborgen of heeft geen datums, spelers en totalen, dus het wordt overgeslagen.
import-no-rows = Onder de koppen staan geen partijen.

## Rows and cells

import-row-left-out = De rij die met ‘{ $value }’ begint, is geen partij en wordt overgeslagen.
import-row-too-long = ‘{ $value }’ staat voorbij de laatste kop. Een naam of getal met een scheidingsteken erin moet tussen aanhalingstekens staan.
import-cell-empty = Deze cel mag niet leeg zijn.
import-not-a-date = ‘{ $value }’ is geen datum. Schrijf een datum als 25.12.2026 of 2026-12-25.
import-date-ahead = ‘{ $value }’ ligt in de toekomst. Controleer het jaartal.
import-not-a-time = ‘{ $value }’ is geen tijdstip. Schrijf een tijdstip als 19:30.
import-not-a-zone = ‘{ $value }’ is geen tijdverschil zoals UTC+01:00. Laat de cel leeg voor de tijdzone van de club.
import-ambiguous-date = ‘{ $value }’ is dubbelzinnig: de dag of de maand kan voorop staan. Geef locale op, bijvoorbeeld nl of en-US.
import-not-a-number = ‘{ $value }’ is geen getal.
import-not-whole = ‘{ $value }’ is geen geheel getal.
import-ambiguous-number = ‘{ $value }’ is dubbelzinnig: het teken kan duizendtallen of decimalen scheiden. Geef in locale de taal van het bestand op, of schrijf het getal zonder het teken.
import-one-total = ‘{ $value }’ geeft niet de totalen van twee kanten. Schrijf 512:430, of gebruik de kolommen ‘Punten 1’ en ‘Punten 2’.
import-not-a-status = ‘{ $value }’ is niet ‘afgelopen’, ‘bezig’ of ‘gestaakt’.
import-not-a-winner = ‘{ $value }’ is geen speler of kant van deze rij.
import-not-an-id = ‘{ $value }’ is niet de ID van een geëxporteerde partij.
import-not-ours = ‘{ $value }’ is niet wat een export hier schrijft. Herstel de cel of maak de cel leeg.
import-id-twice = Rij { $row } heeft deze ID ook, en dit is geen volgende ronde van die partij. Laat de ID leeg voor een nieuwe partij.
import-ambiguous-partners = Het is onduidelijk wie van de vier samen spelen. Geef partners=adjacent (1 met 2) of partners=opposite (1 met 3) op, of gebruik de koppen ‘Speler 1’, ‘Maat 1’, ‘Speler 2’ en ‘Maat 2’.
import-partners-differ = Vier spelers spelen als twee koppels, en maten moeten dezelfde punten hebben. Speelde ieder voor zich, kies dan dat spel.
import-sides-misfit = De spelers per kant ({ $players }) en het aantal totalen ({ $totals }) vormen geen partij. Twee of drie spelen ieder voor zich, of er spelen twee koppels, en elke kant heeft één totaal.
import-winner-unfinished = Een partij die niet is afgelopen, heeft geen winnaar.
import-winner-behind = De winnaar heeft minder punten dan een andere kant. Aangenomen wordt dat de winnaar als eerste uit was.
import-game-assumed = Partijen van { $seats } spelers waarbij geen spel staat, gelden als { $game }. Geef game op als het een ander spel was.
import-rounds-left-out = De rondes van deze partij leiden niet tot de uitslag, bijvoorbeeld na een straf of een wijziging. Alleen de totalen worden geïmporteerd.
import-match-stays = De club heeft deze partij met andere totalen. Die blijft zoals ze is.
import-match-resembles = De club heeft op deze dag een partij van deze spelers die eindigde in { $totals }. Deze rij komt erbij als nog een partij. Is ze als verbetering bedoeld, verbeter dan eerst die partij in de club.

## A whole club

import-json-broken = Het bestand is geen geldige JSON: { $cause }.
import-json-foreign = Deze JSON is niet de export van een club.
import-json-version = Het bestand heeft indelingsversie { $version }, en deze server leest versie { $known }. Werk de server bij.
import-part-too-large = Dit deel van het bestand is groter dan { $most } MiB.
import-listed-twice = Dit staat twee keer in het bestand.
import-player-unlisted = Een van hen staat niet bij de spelers in het bestand.
import-ledger-start = Een verslag begint met match_created.
import-ledger-differs = De partij en haar verslag verschillen in { $field }.
import-settings-stay = De club heeft al partijen en houdt dus haar eigen naam, tijdzone en huisregels.
