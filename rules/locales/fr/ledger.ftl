## Rounds

ledger-round-conflict = La donne { $number } est déjà notée, et autrement.
ledger-round-gap = La prochaine donne est la donne { $next } ; la donne { $number } ne peut donc pas encore être notée.
ledger-finished = La partie est terminée. Corrigez ou annulez une donne pour la rouvrir.
ledger-abandoned = La partie a été abandonnée.
ledger-no-round = La partie n’a pas de donne { $number }.
ledger-counts-from-one = Les donnes et les étapes se comptent à partir de 1.
ledger-other-number = Ceci est la donne { $number }, pas la donne { $given }.
ledger-other-dealer = { $Dealer_name } a donné, alors que c’était le tour de { $due_name }.
ledger-dealer-in-doubt = { $Dealer_name } est notée comme donneur, mais après la modification d’une donne antérieure, c’était le tour de { $due_name }. Corrigez la donne pour indiquer qui a donné.
ledger-no-seat = Il n’y a pas de place { $seat } : les places vont de 0 à { $last }.
ledger-no-side = Il n’y a pas de camp { $side } : les camps vont de 0 à { $last }.
ledger-line-carried = { $points } points reportés d’un litige

## Going out

ledger-went-out-needed = Les deux camps atteignent l’objectif dans cette donne. Indiquez qui est sorti le premier.
ledger-berg-needed = Les deux camps atteignent le Berg dans cette donne. Indiquez qui l’a annoncé en premier.
ledger-row-clash = Cette donne ne compte pas : le camp { $side_name } a déjà joué la ligne { $row } à la donne { $number }. Corrigez ou biffez l’une des deux.
ledger-went-out = Le camp { $side_name } a atteint l’objectif en premier.
ledger-went-out-unknown = Les deux camps atteignent l’objectif dans cette donne, et la feuille de marque ne dit pas qui fut le premier ; ce sont donc les totaux qui décident.
ledger-false-claim = Le camp { $side_name } a déclaré avoir atteint l’objectif à tort, et perd la partie.
ledger-went-out-undone = Après une correction, le camp { $side_name } n’atteint plus l’objectif ici. La donne garde ses points et la partie continue.

## Final totals

ledger-totals-sides = La partie a { $sides } camps ; il faut donc { $sides } totaux, pas { $given }.
ledger-totals-range = Un total est compris entre -{ $limit } et { $limit }.
ledger-all-tricks-range = Indiquez les capots de chaque camp : { $most } au plus en tout.
ledger-has-rounds = La partie a des donnes, dont découlent ses totaux. Corrigez ou annulez les donnes.
ledger-totals-only = Seuls les totaux finaux de cette partie sont notés. Corrigez les totaux.

## Steps

ledger-step-conflict = L’étape { $step } est déjà notée, et autrement.
ledger-step-gap = La prochaine étape est l’étape { $next } ; l’étape { $step } ne peut donc pas encore être notée.
ledger-step-too-late = La donne { $number } est déjà close, sans cette étape.
ledger-no-step = La donne en cours n’a pas d’étape { $step }.
ledger-contradicts-steps = Les étapes déjà notées de cette donne disent autre chose.
ledger-bid-too-late = Les enchères sont terminées : des cartes ont été jouées.
ledger-meld-not-now = Aucune annonce n’est possible maintenant.
ledger-bela-alone = Le roi et la dame d’atout sont une étape à part, sans annonce.
ledger-play-too-early = Le contrat n’est pas encore fixé. Terminez les enchères, ou indiquez le preneur et l’atout avec la carte.
ledger-play-too-late = Il ne reste aucune carte à jouer dans cette donne. Clôturez la donne.
ledger-play-out-of-turn = C’est le tour de { $due_name }, pas de { $seat_name }.
ledger-who-opens = Indiquez quelle place joue la première carte.

## Disputes

ledger-no-dispute = La partie n’a pas de litige { $id }.
ledger-dispute-ruled = Le litige { $id } a été tranché. Ouvrez-en un autre.
ledger-round-locked = Cela changerait ce que vaut la donne { $number }, qui est contestée ou arbitrée. Contestez plutôt cette donne.
ledger-round-struck = La donne { $number } est annulée, et cette décision la ferait compter de nouveau. Maintenez l’annulation ou donnez une pénalité.
ledger-contradicts = Les preuves et la feuille de marque diffèrent sur ce point.
ledger-contradicts-because = Les preuves ne concordent pas avec la feuille de marque. { $cause }
ledger-dealer-needed = Indiquez qui a donné : la modification d’une donne antérieure le rend incertain.
ledger-ruling-needs =
    { $field ->
        [round] Indiquez la donne telle qu’elle doit compter.
        [seat] Indiquez quel joueur est en faute.
       *[points] Indiquez de combien de points est la pénalité.
    }
ledger-ruling-takes-no = Cette décision n’admet pas le champ { $field }.
ledger-penalty-range = Une pénalité va de 1 à { $limit } points. Une pénalité négative rend ce que les pénalités ont retiré à ce camp dans cette donne, soit { $taken }.
ledger-reason-empty = Indiquez un motif.
ledger-reason-long = Un motif compte au plus { $limit } caractères.
ledger-reason-control = Un motif ne peut pas contenir de caractères de contrôle.

## Limits

ledger-limit-rounds = Une partie compte au plus { $limit } donnes.
ledger-limit-versions = Une donne compte au plus { $limit } versions. Annulez-la et saisissez-la de nouveau.
ledger-limit-steps = Une donne compte au plus { $limit } étapes.
ledger-limit-disputes = Une partie compte au plus { $limit } litiges.
ledger-limit-evidence = Une personne peut apporter au plus { $limit } preuves dans un litige.
ledger-limit-events = Le registre d’une partie compte au plus { $limit } événements.
ledger-other-score = Le fichier compte cette donne { $claimed }, mais les règles donnent { $scored }.
ledger-impossible-event = Cela n’a pas pu se produire à ce moment de la partie.
ledger-limit-accounts = Au plus { $limit } personnes peuvent témoigner dans un litige.
ledger-accounts-differ = Les témoignages divergent. Celui qui tranche doit décider lequel croire.
ledger-not-ruled = Le litige { $id } n’a pas encore de décision à réexaminer.
ledger-ruled-since = Cette donne a été tranchée de nouveau, dans le litige { $id }. Réexaminez cette décision-là.
ledger-no-result = La partie n’a pas de résultat à confirmer.
ledger-not-written = La donne { $number } n’est pas encore inscrite. Donnez la pénalité ensuite.
ledger-sheet-ruling = Une feuille papier n’a pas de donnes. Ses totaux peuvent être maintenus ou corrigés.
