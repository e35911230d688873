ledger-too-large = Historikken til dette partiet er blitt for stor til å ta imot mer.
club-too-many-players = En klubb kan ha høyst { $most } spillere.
club-too-many-members = En klubb kan ha høyst { $most } medlemmer.
account-too-many-clubs = En konto kan være med i høyst { $most } klubber.
