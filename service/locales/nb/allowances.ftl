storage-full = Kontoen din har brukt opp sine { $megabytes } MB på denne serveren. Slett noe, eller be den som driver serveren om mer.
storage-full-guest = Som gjest kan du lagre { $megabytes } MB på denne serveren, og det er brukt opp. Registrer deg for å få mer, eller slett noe.
ledger-too-large = Historikken til dette partiet er blitt for stor til å ta imot mer.
club-too-many-players = En klubb kan ha høyst { $most } spillere.
club-too-many-members = En klubb kan ha høyst { $most } medlemmer.
account-too-many-clubs = En konto kan være med i høyst { $most } klubber.
