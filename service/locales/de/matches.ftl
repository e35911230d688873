no-such-match = Diese Partie gibt es nicht, oder du darfst sie nicht sehen.
match-right-lacking = Du darfst diese Partie sehen, aber deine Rolle erlaubt das nicht.
match-id-taken = Eine andere Partie hat diese ID.
no-such-player = Einen solchen Spieler gibt es hier nicht.
player-name-or-id = Bitte für einen Spieler entweder name oder id angeben.
player-seated-twice = { $name } kann nicht zwei Plätze haben.
player-seated-again = Diese Person hat schon einen Platz.
