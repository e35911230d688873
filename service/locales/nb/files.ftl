## Where a problem stands

import-in-cell = Rad { $row }, kolonne «{ $column }»: { $problem }
import-in-row = Rad { $row }: { $problem }
import-in-part = { $place }: { $problem }
import-more = Det er { $count } til, som ikke er listet opp.

## The file

import-empty = Filen er tom.
import-other-format = Filen har formatet { $format }. Lagre den som XLSX eller CSV.
import-binary = Filen er verken tekst eller en arbeidsbok. Lagre den som XLSX eller CSV.
import-locked-workbook = Arbeidsboken har passord. Lagre den uten.
import-damaged-workbook = Arbeidsboken er skadet eller ufullstendig.
import-broken-encoding = Linje { $line } har en annen tegnkoding enn resten. Lagre filen som UTF-8.
import-open-quote = Et anførselstegn i rad { $row } blir aldri lukket.
import-not-unicode = Filen er ikke i Unicode og ble lest som { $encoding }. Kontroller æ, ø, å og aksenter i navnene.
import-too-slow = Det tok for lang tid å overføre filen.
import-unpacked = Filen er større enn { $most } MiB når den er pakket ut. Importer den i deler.
import-cells = Filen har mer enn { $most } utfylte celler. Importer den i deler.
import-sheets = Arbeidsboken har mer enn { $most } regneark. Importer den i deler.
import-too-many-matches = Én import kan ta { $matches } kamper og { $events } hendelser i protokollene, for eksempel runder. Importer én periode om gangen.
import-too-many-players = Én import kan ta { $most } spillere.

## Sheets and headings

import-no-date-column = Ingen kolonne har datoene. Gi en av dem overskriften «Dato».
import-no-player-columns = Det mangler kolonner med spillerne på begge sider. Gi dem overskriftene «Spiller 1» og «Spiller 2», eller «Lag 1» og «Lag 2».
import-no-points-columns = Ingen kolonner har summene. Gi dem overskriftene «Poeng 1» og «Poeng 2».
import-column-twice = En tidligere kolonne har en overskrift som betyr det samme. Gi en av dem nytt navn, eller slett den.
import-column-left-out = Denne overskriften er ukjent, så kolonnen utelates.
import-sheet-left-out = Dette regnearket er skjult eller mangler datoer, spillere og summer, så det utelates.
import-no-rows = Det står ingen kamper under overskriftene.

## Rows and cells

import-row-left-out = Raden som begynner med «{ $value }», er ingen kamp, så den utelates.
import-row-too-long = «{ $value }» står til høyre for den siste overskriften. Et navn eller tall som inneholder et skilletegn, må stå i anførselstegn.
import-cell-empty = Denne cellen kan ikke være tom.
import-not-a-date = «{ $value }» er ikke en dato. Skriv den som 25.12.2026 eller 2026-12-25.
import-date-ahead = «{ $value }» ligger frem i tid. Kontroller årstallet.
import-not-a-time = «{ $value }» er ikke et klokkeslett. Skriv det som 19:30.
import-not-a-zone = «{ $value }» er ikke en tidsforskjell som UTC+01:00. La cellen stå tom for å bruke klubbens tidssone.
import-ambiguous-date = «{ $value }» er tvetydig: Både dagen og måneden kan stå først. Oppgi locale, for eksempel nb eller en-US.
import-not-a-number = «{ $value }» er ikke et tall.
import-not-whole = «{ $value }» er ikke et helt tall.
import-ambiguous-number = «{ $value }» er tvetydig: Tegnet kan være tusenskille eller desimaltegn. Oppgi filens språk i locale, eller skriv tallet uten tegnet.
import-one-total = «{ $value }» er ikke summene til to sider. Skriv 512:430, eller bruk kolonnene «Poeng 1» og «Poeng 2».
import-not-a-status = «{ $value }» er verken «ferdig», «pågår» eller «avbrutt».
import-not-a-winner = «{ $value }» er ingen spiller eller side i denne raden.
import-not-an-id = «{ $value }» er ikke ID-en til en eksportert kamp.
import-not-ours = «{ $value }» er ikke det en eksport skriver her. Gjenopprett cellen, eller tøm den.
import-id-twice = Rad { $row } har også denne ID-en, og dette er ikke en ny runde i den kampen. La ID-en stå tom for en ny kamp.
import-ambiguous-partners = Det er uklart hvem av de fire som spiller sammen. Oppgi partners=adjacent (1 med 2) eller partners=opposite (1 med 3), eller bruk overskriftene «Spiller 1», «Makker 1», «Spiller 2» og «Makker 2».
import-partners-differ = Fire spiller som to par, og makkere må ha like mange poeng. Spilte hver for seg, velg det spillet.
import-sides-misfit = Spillerne per side ({ $players }) og antall summer ({ $totals }) gir ingen kamp. To eller tre spiller hver for seg, eller to par spiller, og hver side har én sum.
import-winner-unfinished = En kamp som ikke er ferdig, har ingen vinner.
import-winner-behind = Vinneren har færre poeng enn en annen side, og antas å ha nådd målet først.
import-game-assumed = Kamper med { $seats } spillere der spillet ikke er oppgitt, regnes som { $game }. Oppgi game hvis det var et annet.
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
