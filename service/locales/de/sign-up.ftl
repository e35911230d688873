sign-up-closed = Die Anmeldung ist geschlossen. Bitte bei der Turnierleitung nachfragen.
sign-up-full = Die Warteliste ist voll.
sign-up-name-taken = { $name } steht schon auf der Liste. Ist das jemand anderes, bitte Nachnamen oder Wohnort ergänzen.
sign-up-drawn = Die Tische sind ausgelost. Bitte bei der Turnierleitung abmelden.
sign-up-later-stage = Diese Stufe erhält ihre Teilnehmenden aus früheren.
sign-up-places = Möglich sind 1 bis { $most } Plätze.
sign-up-needs-partner = { $name } braucht einen Partner oder eine Partnerin.
no-such-sign-up-entry = Diese Anmeldung steht nicht mehr auf der Liste.
