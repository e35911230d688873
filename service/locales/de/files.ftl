## Where a problem stands

import-in-cell = Zeile { $row }, Spalte «{ $column }»: { $problem }
import-in-row = Zeile { $row }: { $problem }
import-in-part = { $place }: { $problem }
import-more = Weitere, die nicht aufgeführt sind: { $count }.

## The file

import-empty = Die Datei ist leer.
import-other-format = Die Datei hat das Format { $format }. Bitte als XLSX oder CSV speichern.
import-binary = Die Datei ist weder Text noch eine Arbeitsmappe. Bitte als XLSX oder CSV speichern.
import-locked-workbook = Die Arbeitsmappe hat ein Passwort. Bitte ohne speichern.
import-damaged-workbook = Die Arbeitsmappe ist beschädigt oder unvollständig.
import-broken-encoding = Zeile { $line } ist anders codiert als der Rest. Bitte die Datei als UTF-8 speichern.
import-open-quote = Ein Anführungszeichen in Zeile { $row } wird nie geschlossen.
import-not-unicode = Die Datei ist nicht in Unicode und wurde als { $encoding } gelesen. Bitte Umlaute und Akzente in den Namen prüfen.
import-too-slow = Die Übertragung der Datei hat zu lange gedauert.
import-unpacked = Die Datei ist entpackt grösser als { $most } MiB. Bitte in Teilen importieren.
import-cells = Die Datei hat mehr als { $most } gefüllte Zellen. Bitte in Teilen importieren.
import-sheets = Die Arbeitsmappe hat mehr als { $most } Tabellenblätter. Bitte in Teilen importieren.
import-too-many-matches = Ein Import fasst { $matches } Partien und { $events } Protokolleinträge, etwa Runden. Bitte einen Zeitraum nach dem anderen importieren.
import-too-many-players = Ein Import fasst { $most } Spieler.

## Sheets and headings

import-no-date-column = Keine Spalte enthält das Datum. Bitte einer die Überschrift «Datum» geben.
import-no-player-columns = Es fehlen Spalten mit den Spielern beider Parteien. Bitte die Überschriften «Spieler 1» und «Spieler 2» oder «Team 1» und «Team 2» verwenden.
import-no-points-columns = Es fehlen Spalten mit den Summen. Bitte die Überschriften «Punkte 1» und «Punkte 2» verwenden.
import-column-twice = Die Überschrift einer früheren Spalte bedeutet dasselbe. Bitte eine der beiden umbenennen oder löschen.
import-column-left-out = Diese Überschrift ist unbekannt, deshalb wird die Spalte ausgelassen.
import-sheet-left-out = Dieses Tabellenblatt ist ausgeblendet, oder ihm fehlen Datum, Spieler und Summen, deshalb wird es ausgelassen.
import-no-rows = Unter den Überschriften stehen keine Partien.

## Rows and cells

import-row-left-out = Die Zeile, die mit «{ $value }» beginnt, ist keine Partie und wird ausgelassen.
import-row-too-long = «{ $value }» steht rechts von der letzten Überschrift. Ein Name oder eine Zahl mit einem Trennzeichen darin muss in Anführungszeichen stehen.
import-cell-empty = Diese Zelle darf nicht leer sein.
import-not-a-date = «{ $value }» ist kein Datum. Bitte in der Form 25.12.2026 oder 2026-12-25 schreiben.
import-date-ahead = «{ $value }» liegt in der Zukunft. Bitte das Jahr prüfen.
import-not-a-time = «{ $value }» ist keine Uhrzeit. Bitte in der Form 19:30 schreiben.
import-not-a-zone = «{ $value }» ist keine Zeitverschiebung wie UTC+01:00. Bleibt die Zelle leer, gilt die Zeitzone des Vereins.
import-ambiguous-date = «{ $value }» ist mehrdeutig: Der Tag oder der Monat kann vorne stehen. Bitte locale angeben, etwa de oder en-US.
import-not-a-number = «{ $value }» ist keine Zahl.
import-not-whole = «{ $value }» ist keine ganze Zahl.
import-ambiguous-number = «{ $value }» ist mehrdeutig: Das Zeichen kann Tausender oder Dezimalstellen abtrennen. Bitte mit locale die Sprache der Datei angeben oder die Zahl ohne das Zeichen schreiben.
import-one-total = «{ $value }» nennt nicht die Summen zweier Parteien. Bitte 512:430 schreiben oder die Spalten «Punkte 1» und «Punkte 2» verwenden.
import-not-a-status = «{ $value }» ist weder «beendet» noch «läuft» noch «abgebrochen».
import-not-a-winner = «{ $value }» ist kein Spieler und keine Partei dieser Zeile.
import-not-an-id = «{ $value }» ist nicht die ID einer exportierten Partie.
import-not-ours = «{ $value }» ist nicht das, was ein Export hier schreibt. Bitte die Zelle wiederherstellen oder leeren.
import-id-twice = Zeile { $row } hat dieselbe ID, und dies ist keine weitere Runde jener Partie. Für eine neue Partie bitte die ID leer lassen.
import-ambiguous-partners = Es ist unklar, wer von den vieren zusammenspielt. Bitte partners=adjacent (1 mit 2) oder partners=opposite (1 mit 3) angeben oder die Überschriften «Spieler 1», «Partner 1», «Spieler 2» und «Partner 2» verwenden.
import-partners-differ = Vier spielen als zwei Paare, und Partner müssen dieselben Punkte haben. Hat jeder für sich gespielt, bitte dieses Spiel wählen.
import-sides-misfit = Die Spieler je Partei ({ $players }) und die Zahl der Summen ({ $totals }) ergeben keine Partie. Es spielen zwei oder drei einzeln oder zwei Paare, und jede Partei hat eine Summe.
import-winner-unfinished = Eine Partie, die nicht beendet ist, hat keinen Sieger.
import-winner-behind = Der Sieger hat weniger Punkte als eine andere Partei. Es wird angenommen, dass er das Ziel zuerst erreicht hat.
import-game-assumed = Partien mit { $seats } Spielern, die kein Spiel nennen, gelten als { $game }. War es ein anderes, bitte game angeben.
import-rounds-left-out = Die Runden dieser Partie führen nicht zu ihrem Ergebnis, etwa nach einer Strafe oder einer Änderung. Sie wird nur mit ihren Summen importiert.
import-match-stays = Der Verein hat diese Partie mit anderen Summen. Sie bleibt, wie sie ist.
import-match-resembles = Der Verein hat an diesem Tag eine Partie dieser Spieler mit { $totals }. Diese Zeile kommt als weitere Partie hinzu. Ist sie als Korrektur gemeint, bitte zuerst jene Partie im Verein korrigieren.

## A whole club

import-json-broken = Die Datei ist kein gültiges JSON: { $cause }.
import-json-foreign = Dieses JSON ist nicht der Export eines Vereins.
import-json-version = Die Datei hat die Formatversion { $version }, dieser Server liest aber Version { $known }. Bitte den Server aktualisieren.
import-part-too-large = Dieser Teil der Datei ist grösser als { $most } MiB.
import-listed-twice = Die Datei führt dies zweimal auf.
import-player-unlisted = Jemand von diesen fehlt unter den Spielern der Datei.
import-ledger-start = Ein Protokoll beginnt mit match_created.
import-ledger-differs = Die Partie und ihr Protokoll weichen bei { $field } voneinander ab.
import-settings-stay = Der Verein hat schon Partien und behält deshalb seinen Namen, seine Zeitzone und seine Hausregeln.
