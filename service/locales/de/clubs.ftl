no-such-club = Diesen Verein gibt es nicht, oder du gehörst ihm nicht an.
club-role-lacking = Deine Rolle im Verein erlaubt das nicht.
no-such-time-zone = Eine Zeitzone dieses Namens gibt es nicht. Bitte eine wie Europe/Zurich angeben.

no-such-member = Dieses Konto gehört nicht zum Verein.
club-last-owner = Ein Verein braucht einen Inhaber. Bitte zuerst ein anderes Mitglied zum Inhaber machen.

no-such-invitation = Eine solche offene Einladung gibt es nicht.
invitation-code-wrong = Dieser Code ist falsch, verbraucht oder abgelaufen. Bitte beim Verein einen neuen verlangen.
invitation-days = Eine Einladung gilt 1 bis { $most } Tage.
invitations-too-many = Ein Verein kann { $most } offene Einladungen haben. Bitte zuerst eine widerrufen.

player-name-taken = { $name } trägt diesen Namen schon. Ist es dieselbe Person, bitte die beiden zusammenführen.
player-claimed = { $name } ist schon mit dem Konto eines anderen Mitglieds verknüpft. Der Schriftführer kann das rückgängig machen.
member-is-another-player = Dieses Konto spielt in diesem Verein schon als { $name }.
merge-with-itself = Bitte zum Zusammenführen einen anderen Spieler wählen.
merge-sat-together = { $one } und { $other } sassen am { $day } in derselben Partie, sind also zwei Personen.
merge-both-claimed = { $one } und { $other } sind mit den Konten zweier Mitglieder verknüpft. Bitte zuerst ein Konto trennen.

period-backwards = Der Zeitraum endet, bevor er beginnt.
season-or-days = Bitte entweder season oder from und to angeben.
no-such-season = Der Verein hat keine solche Saison.
season-name-taken = Eine Saison namens { $name } gibt es schon.
seasons-too-many = Ein Verein kann höchstens { $most } Saisons haben.
club-links-too-many = Es gibt schon { $most } Links. Bitte zuerst einen widerrufen.
player-has-played = { $name } hat gespielt oder ist zu einem Turnier angemeldet. Bitte archivieren oder mit jemandem zusammenführen.
club-other-name = Das ist nicht der Name des Vereins.
