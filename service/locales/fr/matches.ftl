no-such-match = Cette partie n’existe pas, ou vous n’y avez pas accès.
match-right-lacking = Vous pouvez voir cette partie, mais votre rôle ne permet pas cette action.
match-id-taken = Une autre partie a cet ID.
no-such-player = Ce joueur n’existe pas ici.
player-name-or-id = Indiquez pour un joueur soit name, soit id.
player-seated-twice = { $name } ne peut pas occuper deux places.
player-seated-again = Cette personne a déjà une place.
