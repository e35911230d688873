storage-full = Dieses Konto hat seine { $megabytes } MB auf diesem Server aufgebraucht. Bitte etwas löschen oder beim Betreiber des Servers um mehr bitten.
storage-full-guest = Gäste können auf diesem Server { $megabytes } MB speichern, und die sind aufgebraucht. Bitte registrieren, um mehr zu erhalten, oder etwas löschen.
ledger-too-large = Der Verlauf dieser Partie ist zu umfangreich, um noch mehr aufzunehmen.
club-too-many-players = Ein Verein kann höchstens { $most } Spieler haben.
club-too-many-members = Ein Verein kann höchstens { $most } Mitglieder haben.
account-too-many-clubs = Ein Konto kann höchstens { $most } Vereinen angehören.
