no-such-club = Klubben finnes ikke, eller du er ikke medlem av den.
club-role-lacking = Rollen din i klubben tillater ikke dette.
no-such-time-zone = Det finnes ingen tidssone med dette navnet. Oppgi for eksempel Europe/Oslo.

no-such-member = Denne kontoen hører ikke til klubben.
club-last-owner = En klubb må ha en eier. Gjør et annet medlem til eier først.

no-such-invitation = Det finnes ingen slik åpen invitasjon.
invitation-code-wrong = Koden er feil, brukt eller utløpt. Be klubben om en ny.
invitation-days = En invitasjon gjelder i 1 til { $most } dager.
invitations-too-many = En klubb kan ha { $most } åpne invitasjoner. Trekk tilbake en først.

player-name-taken = { $name } bruker allerede dette navnet. Slå sammen de to hvis det er samme person.
player-claimed = Et annet medlem har koblet { $name } til kontoen sin. Klubbens sekretær kan gjøre om på det.
member-is-another-player = Denne kontoen spiller allerede som { $name } i denne klubben.
merge-with-itself = Velg en annen spiller å slå sammen med.
merge-sat-together = { $one } og { $other } spilte i samme kamp { $day }, så de er to personer.
merge-both-claimed = { $one } og { $other } er koblet til kontoene til to medlemmer. Koble fra den ene kontoen først.

period-backwards = Perioden slutter før den begynner.
season-or-days = Oppgi enten season, eller from og to.
no-such-season = Klubben har ingen slik sesong.
season-name-taken = Det finnes allerede en sesong som heter { $name }.
seasons-too-many = En klubb kan ha høyst { $most } sesonger.
club-links-too-many = Det finnes allerede { $most } lenker. Trekk tilbake én først.
player-has-played = { $name } har spilt eller er påmeldt en turnering. Arkiver spilleren, eller slå sammen med en annen.
club-other-name = Det er ikke navnet på klubben.
