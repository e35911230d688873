## Rounds

ledger-round-conflict = Runde { $number } ist schon geschrieben, und zwar anders.
ledger-round-gap = Als Nächstes kommt Runde { $next }, deshalb kann Runde { $number } noch nicht geschrieben werden.
ledger-finished = Die Partie ist zu Ende. Wird eine Runde korrigiert oder gestrichen, kann sie weitergehen.
ledger-abandoned = Die Partie wurde abgebrochen.
ledger-no-round = Die Partie hat keine Runde { $number }.
ledger-counts-from-one = Runden und Schritte werden ab 1 gezählt.
ledger-other-number = Dies ist Runde { $number }, nicht Runde { $given }.
ledger-other-dealer = { $dealer_name } hat gegeben, obwohl { $due_name } an der Reihe war.
ledger-dealer-in-doubt = Als Geber steht { $dealer_name } da, aber nach der Änderung einer früheren Runde war { $due_name } an der Reihe. Bitte die Runde korrigieren und angeben, wer gegeben hat.
ledger-no-seat = Platz { $seat } gibt es nicht: Die Plätze gehen von 0 bis { $last }.
ledger-no-side = Partei { $side } gibt es nicht: Die Parteien gehen von 0 bis { $last }.
ledger-line-carried = { $points } Punkte Übertrag aus einem Gleichstand

## Going out

ledger-went-out-needed = Beide Parteien erreichen in dieser Runde das Ziel. Bitte angeben, wer sich zuerst bedankt hat.
ledger-berg-needed = Beide Parteien erreichen in dieser Runde den Berg. Bitte angeben, wer ihn zuerst gemeldet hat.
ledger-row-clash = Diese Runde zählt nicht: Partei { $side_name } hat Zeile { $row } schon in Runde { $number } gespielt. Bitte eine der beiden korrigieren oder streichen.
ledger-went-out = Partei { $side_name } hat das Ziel zuerst erreicht.
ledger-went-out-unknown = Beide Parteien erreichen in dieser Runde das Ziel. Wer zuerst dort war, ist nicht festgehalten, also entscheiden die Summen.
ledger-false-claim = Partei { $side_name } hat sich bedankt, ohne das Ziel erreicht zu haben, und verliert die Partie.
ledger-went-out-undone = Nach einer Korrektur erreicht Partei { $side_name } hier das Ziel nicht mehr. Die Runde behält ihre Punkte, und die Partie geht weiter.

## Final totals

ledger-totals-sides = Die Partie hat { $sides } Parteien und braucht deshalb { $sides } Summen, nicht { $given }.
ledger-totals-range = Eine Summe liegt zwischen -{ $limit } und { $limit }.
ledger-all-tricks-range = Gib für jede Partei die Runden mit allen Stichen an: zusammen höchstens { $most }.
ledger-has-rounds = Die Partie hat Runden, aus denen sich die Summen ergeben. Bitte die Runden korrigieren oder streichen.
ledger-totals-only = Von dieser Partie ist nur der Endstand festgehalten. Bitte die Summen korrigieren.

## Steps

ledger-step-conflict = Schritt { $step } ist schon geschrieben, und zwar anders.
ledger-step-gap = Als Nächstes kommt Schritt { $next }, deshalb kann Schritt { $step } noch nicht geschrieben werden.
ledger-step-too-late = Runde { $number } ist schon ohne diesen Schritt abgeschlossen.
ledger-no-step = Die laufende Runde hat keinen Schritt { $step }.
ledger-contradicts-steps = Die schon geschriebenen Schritte dieser Runde sagen etwas anderes.
ledger-bid-too-late = Das Bieten ist vorbei: Es wurden schon Karten gespielt.
ledger-meld-not-now = Jetzt kann nichts gemeldet werden.
ledger-bela-alone = König und Dame im Trumpf sind ein eigener Schritt, ohne Weis.
ledger-play-too-early = Die Spielart steht noch nicht fest. Bitte zu Ende bieten oder mit der Karte Ansager und Trumpf nennen.
ledger-play-too-late = In dieser Runde ist keine Karte mehr zu spielen. Bitte die Runde abschliessen.
ledger-play-out-of-turn = { $due_name } ist an der Reihe, nicht { $seat_name }.
ledger-who-opens = Bitte angeben, welcher Platz die erste Karte spielt.

## Disputes

ledger-no-dispute = Die Partie hat keinen Streitfall { $id }.
ledger-dispute-ruled = Streitfall { $id } ist entschieden. Bitte einen neuen eröffnen.
ledger-round-locked = Das würde ändern, was Runde { $number } zählt, und die ist angefochten oder entschieden. Ein Einspruch gegen diese Runde ist möglich.
ledger-round-struck = Runde { $number } ist gestrichen und würde mit diesem Entscheid wieder zählen. Bitte die Streichung bestätigen oder Strafpunkte geben.
ledger-contradicts = Die Belege und das Protokoll weichen in diesem Punkt voneinander ab.
ledger-contradicts-because = Die Belege passen nicht zum Protokoll. { $cause }
ledger-dealer-needed = Bitte angeben, wer gegeben hat: Nach der Änderung einer früheren Runde ist das unsicher.
ledger-ruling-needs =
    { $field ->
        [round] Bitte die Runde so angeben, wie sie gelten soll.
        [seat] Bitte angeben, wer den Fehler gemacht hat.
       *[points] Bitte angeben, wie viele Punkte die Strafe kostet.
    }
ledger-ruling-takes-no = Bei dieser Entscheidung ist { $field } nicht vorgesehen.
ledger-penalty-range = Eine Strafe beträgt 1 bis { $limit } Punkte. Eine negative gibt zurück, was Strafen dieser Partei in dieser Runde abgezogen haben, nämlich { $taken }.
ledger-reason-empty = Bitte eine Begründung angeben.
ledger-reason-long = Eine Begründung hat höchstens { $limit } Zeichen.
ledger-reason-control = Eine Begründung darf keine Steuerzeichen enthalten.

## Limits

ledger-limit-rounds = Eine Partie hat höchstens { $limit } Runden.
ledger-limit-versions = Eine Runde hat höchstens { $limit } Fassungen. Bitte die Runde streichen und neu eintragen.
ledger-limit-steps = Eine Runde hat höchstens { $limit } Schritte.
ledger-limit-disputes = Eine Partie hat höchstens { $limit } Streitfälle.
ledger-limit-evidence = Eine Person kann in einem Streitfall höchstens { $limit } Belege vorlegen.
ledger-limit-events = Das Protokoll einer Partie hat höchstens { $limit } Einträge.
ledger-other-score = Die Datei wertet diese Runde mit { $claimed }, die Regeln aber mit { $scored }.
ledger-impossible-event = Das kann an dieser Stelle der Partie nicht geschehen sein.
ledger-limit-accounts = In einem Streitfall können höchstens { $limit } Personen aussagen.
ledger-accounts-differ = Die Aussagen widersprechen sich. Wer entscheidet, muss wählen, welcher zu glauben ist.
ledger-not-ruled = Zu Streitfall { $id } gibt es noch keine Entscheidung, die sich überprüfen ließe.
ledger-ruled-since = Über diese Runde wurde in Streitfall { $id } erneut entschieden. Bitte jene Entscheidung überprüfen.
ledger-no-result = Die Partie hat kein Ergebnis, das sich bestätigen ließe.
ledger-not-written = Runde { $number } ist noch nicht aufgeschrieben. Die Strafe bitte danach geben.
ledger-sheet-ruling = Ein Papierblatt hat keine Runden. Sein Endstand kann stehen bleiben oder berichtigt werden.
