no-such-club = Deze club bestaat niet, of je bent er geen lid van.
club-role-lacking = Je rol in de club staat dit niet toe.
no-such-time-zone = Er is geen tijdzone met deze naam. Geef er een op zoals Europe/Amsterdam.

no-such-member = Dit account hoort niet bij de club.
club-last-owner = Een club heeft een eigenaar nodig. Maak eerst een ander lid eigenaar.

no-such-invitation = Deze uitnodiging bestaat niet of staat niet meer open.
invitation-code-wrong = Deze code is onjuist, gebruikt of verlopen. Vraag de club om een nieuwe.
invitation-days = Een uitnodiging is 1 tot en met { $most } dagen geldig.
invitations-too-many = Een club kan { $most } open uitnodigingen hebben. Trek er eerst een in.

player-name-taken = { $name } gebruikt deze naam al. Voeg de twee samen als het dezelfde persoon is.
player-claimed = { $name } is al aan het account van een ander lid gekoppeld. De secretaris van de club kan dat ongedaan maken.
member-is-another-player = Dit account speelt in deze club al als { $name }.
merge-with-itself = Kies een andere speler om mee samen te voegen.
merge-sat-together = { $one } en { $other } speelden op { $day } in dezelfde partij, dus het zijn twee personen.
merge-both-claimed = { $one } en { $other } zijn aan de accounts van twee leden gekoppeld. Ontkoppel eerst één account.

period-backwards = De periode eindigt voordat ze begint.
season-or-days = Geef ofwel season op, ofwel from en to.
no-such-season = De club heeft dat seizoen niet.
season-name-taken = Er is al een seizoen met de naam { $name }.
seasons-too-many = Een club kan hoogstens { $most } seizoenen hebben.
club-links-too-many = Er zijn al { $most } links. Trek er eerst een in.
player-has-played = { $name } heeft gespeeld of is ingeschreven voor een toernooi. Archiveer de speler of voeg hem samen met een andere.
club-other-name = Dat is niet de naam van de club.
