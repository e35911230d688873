## The reading

import-reading-broken = Die Lesart ist kein gültiges JSON.
import-no-such-locale = Möglich sind en, en-GB, en-US, de, de-CH, nl, fr und nb.

## Questions

import-ask-player = Ist «{ $name }» dieselbe Person wie { $player }?
import-totals-odd = Nach den Regeln des Spiels ist dieser Endstand nicht möglich; bitte Spiel und Spalten prüfen. { $cause }

## What the club has already

import-match-respelt = Der Verein hat diese Partie in anderer Schreibweise ({ $players }); sie wird übersprungen.
import-match-looks-alike = Der Verein hat an diesem Tag eine Partie mit diesem Endstand und nur einem anderen Namen ({ $players }). Diese Zeile kommt als weitere Partie hinzu.
import-match-other-game = Der Verein führt diese Partie als { $game }; sie wird übersprungen. Um das Spiel zu ändern, muss zuerst jener Import zurückgenommen werden.
import-evening-stays = Der Verein hat den Abend vom { $day } mit anderen Punkten oder Teilnehmenden. Er bleibt, wie er ist.
import-evening-other-game = Der Verein führt den Abend vom { $day } unter einem anderen Spiel; er wird übersprungen. Um das Spiel zu ändern, muss zuerst jener Import zurückgenommen werden.
import-club-renamed = Der Verein «{ $before }» übernimmt den Namen aus der Datei: «{ $name }».
import-club-zone = Der Verein übernimmt die Zeitzone aus der Datei: { $zone }.
import-club-rules = Der Verein übernimmt die Hausregeln aus der Datei.
import-score-kept = Diese Runde behält die Punkte aus der Datei, { $held }. Die heutigen Regeln ergäben { $today }.

## Taking back

import-busy = Ein anderer Import dieses Vereins wird gerade gespeichert oder zurückgenommen. Bitte gleich noch einmal versuchen.
import-no-such = Der Verein hat keinen solchen Import.
import-changed-since = Seither geänderte Partien dieses Imports: { $count }. Das Zurücknehmen löscht auch diese Änderungen.
session-has-points = Diese Passe enthält die Punkte einer importierten Liste. Stattdessen lässt sich der Import zurücknehmen.
