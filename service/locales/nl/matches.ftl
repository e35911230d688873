no-such-match = Deze partij bestaat niet, of je mag haar niet zien.
match-right-lacking = Je mag deze partij zien, maar je rol staat dit niet toe.
match-id-taken = Een andere partij heeft deze ID.
no-such-player = Die speler bestaat hier niet.
player-name-or-id = Geef voor een speler ofwel name ofwel id op.
player-seated-twice = { $name } kan geen twee plaatsen hebben.
player-seated-again = Deze speler heeft al een plaats.
