ledger-too-large = Der Verlauf dieser Partie ist zu umfangreich, um noch mehr aufzunehmen.
club-too-many-players = Ein Verein kann höchstens { $most } Spieler haben.
club-too-many-members = Ein Verein kann höchstens { $most } Mitglieder haben.
account-too-many-clubs = Ein Konto kann höchstens { $most } Vereinen angehören.
