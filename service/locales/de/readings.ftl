## The reading

import-reading-broken = Die Lesart ist kein gültiges JSON.
import-no-such-sheet = Die Datei hat kein gefülltes Blatt dieses Namens.
import-no-such-column = «{ $value }» ist kein Spaltenbuchstabe, oder die Lesart hat zu viele Spalten.
import-no-such-locale = Möglich sind en, en-GB, en-US, de, de-CH, nl, fr und nb.
import-as-last-time = Das Blatt wird gelesen wie das letzte dieser Art im Verein.
import-many-columns = Nur die ersten { $most } gefüllten Spalten werden beachtet.
import-winners-only = Das Blatt nennt Sieger, aber keine Punkte. Eine Partie wird mit ihrem Endstand geführt, darum braucht es die Punkte beider Parteien.
import-numbers-left-out = Diese Spalte sieht nach Punkten aus und wird weggelassen. Falls sie zählt, muss angegeben werden, was sie enthält.
import-no-names-column = Keine Spalte enthält die Namen. Eine braucht die Überschrift «Name».

## Questions

import-ask-columns = Die Überschriften sagen nicht bei jeder Spalte, was sie enthält; das wurde aus den Zellen erraten. Bitte die Lesart bestätigen oder ändern.
import-ask-deals = Ist jede Zeile eine ganze Partie oder eine Runde einer Partie? Bitte die Lesart bestätigen oder ändern.
import-ask-opponents = Sind das die Punkte einzelner Partien oder ganzer Abende ohne Gegner? Bitte die Lesart bestätigen oder ändern.
import-ask-extra = Kommt diese Spalte zu den Punkten hinzu, oder ist sie schon darin enthalten? Bitte die Lesart bestätigen oder ändern.
import-ask-total = Was ist das Ergebnis einer Partei: diese Spalte oder ihre Punkte? Bitte die Lesart bestätigen oder ändern.
import-ask-day = An welchem Tag wurde dieser Abend gespielt?
import-ask-team = Wer spielt im Team «{ $team }»?
import-ask-player = Ist «{ $name }» dieselbe Person wie { $player }?
import-totals-odd = Nach den Regeln des Spiels ist dieser Endstand nicht möglich; bitte Spiel und Spalten prüfen. { $cause }
import-total-differs = Das Total ist { $total }, seine Teile ergeben aber { $sum }. Es gilt das Total.
import-sum-differs = Die Summe im Blatt ist { $written }, die Punkte ergeben aber { $sum }. Es gelten die Punkte.
import-deal-unnumbered = Diese Zeile hat keine Nummer und wird als Runde gezählt.

## Rows

import-cell-error = Die Tabelle zeigt hier den Fehler { $value }. Bitte beheben und die Datei neu speichern.
import-uncalculated = Das ist eine Formel, deren Wert nie gespeichert wurde. Bitte die Datei in einer Tabellenkalkulation öffnen, berechnen lassen und neu speichern.
import-row-unplayed = Diese Zeile hat keine Punkte; sie gilt als noch nicht gespielt und wird weggelassen.
import-row-zero = Diese Zeile steht 0:0; sie gilt als noch nicht gespielt und wird weggelassen.
import-row-dates = «{ $value }» gibt das Datum der Zeilen darunter an, die keines haben.
import-row-repeats = Diese Zeile wiederholt eine Partie aus einem früheren Blatt und wird weggelassen.
import-row-no-entrant = Die Zeile, die mit «{ $value }» beginnt, nennt niemanden und wird weggelassen.
import-rows-disagree = Zeile { $row } nennt für diese Partie andere Punkte.
import-nobody = „{ $value }“ ist kein Name. Bitte den Namen eintragen oder die Zeile löschen, wenn nicht gespielt wurde.
import-other-headings = Diese Überschriften weichen von den ersten ab. Die Zeilen ab hier gehören in ein eigenes Tabellenblatt oder eine eigene Datei.
import-opponents-unscored = Keine Zeile enthält die Punkte der Gegner aus dieser Zeile.
import-entered-twice = { $name } steht in der Liste für { $day } zweimal oder mit zwei Partnern.

## What the club has already

import-match-respelt = Der Verein hat diese Partie in anderer Schreibweise ({ $players }); sie wird übersprungen.
import-match-looks-alike = Der Verein hat an diesem Tag eine Partie mit diesem Endstand und nur einem anderen Namen ({ $players }). Diese Zeile kommt als weitere Partie hinzu.
import-match-other-game = Der Verein führt diese Partie als { $game }; sie wird übersprungen. Um das Spiel zu ändern, muss zuerst jener Import zurückgenommen werden.
import-evening-stays = Der Verein hat den Abend vom { $day } mit anderen Punkten oder Teilnehmenden. Er bleibt, wie er ist.
import-evening-other-game = Der Verein führt den Abend vom { $day } unter einem anderen Spiel; er wird übersprungen. Um das Spiel zu ändern, muss zuerst jener Import zurückgenommen werden.
import-evening-repeats = Ein früheres Blatt enthält den Abend vom { $day } auch; hier wird er weggelassen.
import-club-renamed = Der Verein «{ $before }» übernimmt den Namen aus der Datei: «{ $name }».
import-club-zone = Der Verein übernimmt die Zeitzone aus der Datei: { $zone }.
import-club-rules = Der Verein übernimmt die Hausregeln aus der Datei.
import-score-kept = Diese Runde behält die Punkte aus der Datei, { $held }. Die heutigen Regeln ergäben { $today }.

## Taking back

import-busy = Ein anderer Import dieses Vereins wird gerade gespeichert oder zurückgenommen. Bitte gleich noch einmal versuchen.
import-no-such = Der Verein hat keinen solchen Import.
import-changed-since = Seither geänderte Partien dieses Imports: { $count }. Das Zurücknehmen löscht auch diese Änderungen.
session-has-points = Diese Passe enthält die Punkte einer importierten Liste. Stattdessen lässt sich der Import zurücknehmen.
