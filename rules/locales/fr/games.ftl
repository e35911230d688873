## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = Deux joueurs piochent dans un talon. Le preneur doit faire plus de points de cartes, sinon il perd les 162.
game-jass = Jass
game-jass-summary = Deux équipes enchérissent sur les plis, avec des cartes suisses et des Weis.
game-klaberjass-classic = Klaberjass classique
game-klaberjass-classic-summary = Aussi appelé Clobyosh ou Bela : deux, trois ou quatre joueurs, avec des suites et sans pioche.
game-schieber = Chibre (Schieber)
game-schieber-summary = Le classique suisse : choisir le contrat ou chibrer pour laisser le choix à son partenaire.
game-klaverjas = Klaverjas
game-klaverjas-summary = Le jeu néerlandais, façon Rotterdam ou Amsterdam, avec le roem dans les plis.
game-belote = Belote
game-belote-summary = Le jeu français à deux équipes, avec annonces, litige et capot.

preset-klaberjass_500 = En 500 points
preset-klaberjass_1000 = En 1000 points
preset-jass_1000 = En 1000 points
preset-jass_usual_values = Avec les valeurs suisses habituelles
preset-classic_500 = En 500 points
preset-classic_schmeiss = Avec schmeiss et report des litiges
preset-schieber_1000 = Chibre en 1000 points
preset-schieber_2500 = Chibre en 2500 points
preset-schieber_tournament = Tournoi de chibre
preset-klaverjas_rotterdam = Klaverjas Rotterdam
preset-klaverjas_amsterdam = Klaverjas Amsterdam
preset-belote_1000 = En 1000 points
preset-belote_without_melds = Sans annonces

## The fields of a round

field-dealer = Donneur
field-upcard = Retourne
field-bids = Enchères
field-declarer = Preneur
field-trump = Atout
field-tricks_bid = Plis demandés
field-card_points = Points de cartes
field-trick_points = Points avec le dernier pli
field-piles = Tas
field-tricks = Plis
field-last_trick = Dernier pli
field-tricks_won = Plis remportés
field-roem = Roem
field-set_aside = Cartes écartées
field-set_aside_points = Points écartés
field-hands = Mains
field-talon = Talon
field-went_out = Premier sorti
field-forfeit = Forfait

## House rules

option-target = Objectif
help-target = Le nombre de points qui fait gagner la partie.
option-rounds = Donnes
help-rounds = On joue ce nombre de donnes, sans objectif. Les donnes passées ou annulées ne comptent pas.
option-declarer_counts = Ce qui compte pour le preneur
help-declarer_counts = Ce que l’on compare pour savoir si le preneur a réussi.
choice-declarer_counts-cards = Les points de cartes
choice-declarer_counts-cards_and_last_trick = Les points de cartes et le dernier pli
choice-declarer_counts-everything = Tout
option-odd_card = La carte écartée
help-odd_card = Ce que devient la carte que le donneur écarte en échange de la retourne.
choice-odd_card-under_talon = Va sous le talon
choice-odd_card-stays_out = Reste hors jeu
option-set_aside_goes_to = Les cartes hors jeu comptent pour
help-set_aside_goes_to = Qui reçoit les points des deux cartes qui ne sont pas jouées.
choice-set_aside_goes_to-nobody = Personne
choice-set_aside_goes_to-last_trick = Le dernier pli
choice-set_aside_goes_to-dealer = Le donneur
help-bela = Points pour le roi et la dame (Ober) d’atout dans une même main ; 0 pour jouer sans.
option-all_tricks_bonus = Prime de capot
help-all_tricks_bonus = Points supplémentaires pour qui remporte tous les plis.
option-defenders_all_tricks = La défense a aussi droit à cette prime
help-defenders_all_tricks = Indique si le camp qui n’a pas pris reçoit la prime de capot.
option-forfeit_bonus = Prime de forfait
help-forfeit_bonus = Ce que l’autre camp reçoit en plus de tous les points de la donne quand elle se termine sur une faute.
option-trump_jack = Under d’atout
help-trump_jack = Les points du plus fort atout ; ailleurs, il vaut d’ordinaire 20.
help-melds = Indique de qui les annonces comptent.
choice-melds-all = De tout le monde
choice-melds-best_side = Du seul camp qui a la meilleure
choice-melds-none = Pas d’annonces
option-four_jacks = Carré de valets (Under)
help-four_jacks = Points pour les quatre réunis.
option-four_of_a_rank = Carré
help-four_of_a_rank = Roem pour un carré autre que celui de valets.
option-low_fours = Les petits carrés comptent
help-low_fours = Indique si quatre sept, huit ou neuf font du roem.
option-melds_share_cards = Une carte peut servir deux fois
help-melds_share_cards = Indique si une carte peut faire partie à la fois d’une suite et d’un carré.
option-trickless_melds = Annonces sans pli
help-trickless_melds = Ce que deviennent les annonces d’un camp qui ne fait aucun pli.
choice-trickless_melds-kept = Sont conservées
choice-trickless_melds-lost = Sont perdues
choice-trickless_melds-change_sides = Changent de camp
option-missed_bid_per_trick = Coût de chaque pli manquant
help-missed_bid_per_trick = Retiré aux preneurs pour chaque pli demandé et non remporté.
option-missed_bid_flat = Coût d’un contrat chuté
help-missed_bid_flat = Retiré une fois aux preneurs qui chutent.
option-schmeiss = Schmeiss
help-schmeiss = Un joueur peut proposer de redonner, et doit prendre en cas de refus.
option-tie = Égalité (litige)
help-tie = Ce qui se passe quand le preneur a exactement autant que le meilleur adversaire.
choice-tie-defender_scores = Seule la défense marque
choice-tie-carried = Les points du preneur vont au prochain gagnant
choice-tie-fails = Le preneur chute
option-multipliers = Multiplicateurs
help-multipliers = Selon le contrat ; ils s’appliquent à tout dans la donne.
option-going_out = Ordre de sortie
help-going_out = Ce qui compte d’abord quand les deux camps peuvent atteindre l’objectif dans la même donne.
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Plis
option-style = Variante
help-style = Indique si un joueur qui ne peut pas fournir doit couper le pli de son partenaire, et sous-couper.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Quand tout le monde passe
help-all_pass = Ce qui se passe quand les quatre joueurs ont passé.
choice-all_pass-redeal = Le joueur suivant donne
choice-all_pass-first_seat_names = Le premier joueur doit choisir une couleur
option-must_undertrump = Sous-couper est obligatoire
help-must_undertrump = Indique si un joueur qui ne peut pas monter sur l’atout d’un adversaire doit quand même jouer atout.

## Refusals

unknown-game = Ce jeu n’existe pas. Les jeux sont { $known }.
wrong-seats =
    Ce jeu se joue { $others ->
        [0] à { $least }
       *[other] de { $least } à { $most }
    } joueurs, pas à { $seats }.
option-unknown = { $game } n’a pas d’option « { $name } ». Ses options sont { $known }.
option-not-number = { $name } doit être un nombre entier de { $min } à { $max }.
option-not-switch = { $name } doit valoir true ou false.
option-not-choice = { $name } doit être l’une de ces valeurs : { $choices }.
option-not-order = { $name } doit citer une fois chacune de ces valeurs : { $choices }.
option-not-multipliers = { $name } doit attribuer à C, S, H, D, obenabe ou undenufe un nombre entier de { $min } à { $max }.
