no-such-match = There is no such match, or it is not yours to see.
match-right-lacking = You may see this match, but your role does not allow this.
match-id-taken = Another match has this id.
no-such-player = There is no such player here.
player-name-or-id = Give a player either a name or an id.
player-seated-twice = { $name } cannot have two seats.
player-seated-again = This player has a seat already.
