## The file

import-too-slow = Het versturen van het bestand duurde te lang.
import-too-many-matches = In één import passen { $matches } partijen en { $events } gebeurtenissen in de verslagen, zoals rondes. Importeer één periode tegelijk.
import-too-many-players = In één import passen { $most } spelers.

## Rows and cells

import-winner-behind = De winnaar heeft minder punten dan een andere kant. Aangenomen wordt dat de winnaar als eerste uit was.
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
