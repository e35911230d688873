## The file

import-too-slow = Det tok for lang tid å overføre filen.
import-too-many-matches = Én import kan ta { $matches } kamper og { $events } hendelser i protokollene, for eksempel runder. Importer én periode om gangen.
import-too-many-players = Én import kan ta { $most } spillere.

## Rows and cells

import-winner-behind = Vinneren har færre poeng enn en annen side, og antas å ha nådd målet først.
import-rounds-left-out = Rundene i denne kampen fører ikke til resultatet, for eksempel etter en straff eller en endring. Den importeres bare med summene.
import-match-stays = Klubben har denne kampen med andre summer. Den blir stående som den er.
import-match-resembles = Klubben har en kamp mellom disse spillerne denne dagen som endte { $totals }. Denne raden legges til som enda en kamp. Er den ment som en rettelse, retter du først den kampen i klubben.

## A whole club

import-json-broken = Filen er ikke gyldig JSON: { $cause }.
import-json-foreign = Denne JSON-filen er ikke en eksport av en klubb.
import-json-version = Filen har formatversjon { $version }, og denne serveren leser versjon { $known }. Oppdater serveren.
import-part-too-large = Denne delen av filen er større enn { $most } MiB.
import-listed-twice = Filen fører opp dette to ganger.
import-player-unlisted = En av disse er ikke blant spillerne i filen.
import-ledger-start = En protokoll begynner med match_created.
import-ledger-differs = Kampen og protokollen sier ulike ting om { $field }.
import-settings-stay = Klubben har allerede kamper, så den beholder navnet, tidssonen og husreglene sine.
