no-such-tournament = Dieses Turnier gibt es nicht, oder du gehörst seinem Verein nicht an.
preset-or-game = Bitte entweder preset oder game angeben.
format-does-not-fit = Dieser Modus setzt { $seats } Spieler an einen Tisch, das Spiel ist aber nicht für { $seats } Spieler.
format-other-sides =
    { $sides ->
        [2] Dieses Spiel wird in Paaren gespielt, dieser Modus hat aber keine.
       *[other] Dieses Spiel kennt keine Partner: bitte Tische mit vier Einzelspielern wählen.
    }
sessions-range = Ein Turnier hat 1 bis { $most } Passen.
sessions-fewer-than-drawn = Passe { $drawn } ist schon ausgelost. Bitte zuerst die Auslosung zurücknehmen.
tie-break-twice = Dieses Kriterium bei Gleichstand ist zweimal genannt.

swiss-schieber = Schweizer Schieber
swiss-schieber-summary = 4 Passen zu 12 Runden mit neu zugelosten Partnern. Ohne Weis, Stöck und Bonus für alle Stiche, sodass jedes Blatt 1884 ergibt.
klaverjas-drive = Niederländisches Klaverjas-Turnier
klaverjas-drive-summary = 3 bis 6 Passen zu 16 Runden mit neu zugelosten Partnern und fester Punktzahl fürs Aussetzen.

no-such-entrant = Niemand hat die Startnummer { $number }.
entrant-size = { $needed ->
    [1] Zu diesem Turnier meldet man sich einzeln an.
   *[other] Zu diesem Turnier meldet man sich paarweise an.
}
entrant-named-twice = { $name } ist zweimal genannt. Sind es zwei Personen, brauchen sie verschiedene Namen.
entered-with-another = { $name } ist schon angemeldet, mit einem anderen Partner.
entrants-too-many = Ein Turnier kann höchstens { $most } Teilnehmende haben.
entrant-took-part = Wer in einer Passe eingeteilt ist oder eine Strafe hat, lässt sich nicht entfernen. Bitte stattdessen als abwesend markieren.
merge-entered-together = { $one } und { $other } sind beide für { $tournament } angemeldet. Ist es dieselbe Person, bitte zuerst eine Anmeldung entfernen.

no-such-session = Passe { $number } ist nicht ausgelost.
session-not-next = Als Nächstes wird Passe { $next } ausgelost.
session-not-last = Nur die letzte Passe, Nummer { $last }, lässt sich ändern.
session-not-due = Zu dieser Passe lässt sich nicht aufrufen: Sie hat heute keinen Tisch mehr zu spielen, oder eine spätere hat begonnen.
all-sessions-drawn = Passe { $planned } war die letzte. Zum Weiterspielen bitte mehr Passen planen.
entrants-too-few = Ein Tisch braucht { $needed } Teilnehmende, die Zahl der Anwesenden ist aber { $present }.
tables-still-playing = { $tables ->
    [one] Ein Tisch spielt
   *[other] { $tables } Tische spielen
} noch, deshalb steht die Rangliste nicht fest.
draw-fields = Wer von Hand setzt, gibt tables und sitting_out an; zu jeder anderen Auslosung gehört seed.
seed-range = Eine Loszahl liegt zwischen 0 und { $most }.
tables-none = Eine Passe braucht mindestens einen Tisch.
table-size = An einen Tisch gehören { $needed } Teilnehmende.
entrant-not-present = Niemand mit der Startnummer { $number } ist anwesend.
entrant-seated-twice = Startnummer { $number } ist zweimal eingeteilt.
table-has-begun = Tisch { $number } hat begonnen und muss deshalb bleiben, wie er ist.

no-such-penalty = Das Turnier hat keine solche Strafe.
tournament-penalty-range = Eine Strafe beträgt 1 bis { $most } Punkte.
tournament-penalties-too-many = Ein Turnier kann höchstens { $most } Strafen haben.
evenings-too-many = Eine Wertung umfasst höchstens { $most } Turniere. Bitte einen kürzeren Zeitraum wählen.

ranking-rank = Rang
ranking-number = Startnummer
ranking-player = Spieler
ranking-partner = Partner
ranking-points = Punkte
ranking-session = Passe { $number }
ranking-dropped = Streichresultat
ranking-penalties = Strafen
ranking-wins = Siege
ranking-draws = Unentschieden
ranking-difference = Differenz
ranking-best-session = Beste Passe

archived-entrant-twice = Die Startnummern müssen aufsteigen, und ein Spieler kann nur einmal angemeldet sein.
archived-table-differs = Die Datei hat unter dieser ID keine Partie dieses Spiels mit diesen Spielern, oder die Partie ist zweimal genannt.
archived-tournament-clashes = { $name } lässt sich nicht übernehmen: Der Verein hat zwei der Teilnehmenden zusammengeführt, oder eine der Partien gehört zu einem anderen Turnier.
ranking-played = Gespielt
ranking-average = Schnitt
ranking-season = Saison
league-of-two = Eine Liga wird von festen Paaren gespielt, oder von Einzelnen in einem Spiel zu zweit.
not-a-league = Dieses Turnier ist keine Liga und hat keinen Spielplan.
league-has-begun = Der Spielplan der Liga steht. Um die Teilnehmenden zu ändern, bitte die Passen zurücknehmen oder einen Ersatz benennen.
substitute-plays-already = { $name } spielt hier schon und kann nicht zwei Plätze einnehmen.
entrant-at-no-table = Diese Startnummer hat in dieser Passe keinen Tisch.
seats-part-entrants = An einem Turniertisch behalten alle Teilnehmenden einen Platz, und ein festes Paar bleibt zusammen.
no-such-table = Die Passe hat keinen Tisch { $number }.
walkover-who = Bitte angeben, wer von diesem Tisch nicht gekommen ist.
walkover-too-late = Dieser Tisch hat ein Resultat oder einen offenen Einspruch. Bitte zuerst annullieren oder entscheiden.
walkover-stands = Dieser Tisch wurde forfait gewertet. Die Turnierleitung kann das zurücknehmen.
