## The file

import-too-slow = Die Übertragung der Datei hat zu lange gedauert.
import-too-many-matches = Ein Import fasst { $matches } Partien und { $events } Protokolleinträge, etwa Runden. Bitte einen Zeitraum nach dem anderen importieren.
import-too-many-players = Ein Import fasst { $most } Spieler.

## Rows and cells

import-winner-behind = Der Sieger hat weniger Punkte als eine andere Partei. Es wird angenommen, dass er das Ziel zuerst erreicht hat.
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
