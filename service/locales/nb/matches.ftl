no-such-match = Kampen finnes ikke, eller du har ikke tilgang til den.
match-right-lacking = Du kan se denne kampen, men rollen din tillater ikke dette.
match-id-taken = En annen kamp har denne ID-en.
no-such-player = Det finnes ingen slik spiller her.
player-name-or-id = Oppgi enten name eller id for en spiller.
player-seated-twice = { $name } kan ikke ha to plasser.
player-seated-again = Denne spilleren har allerede en plass.
