rule-both = { $first } { $second }

## The deal

rule-deal = Le jeu compte { $cards } cartes, toutes différentes, et chacun commence avec { $hand } en main. On ne peut jouer qu’une carte que l’on a en main.
rule-talon = Après chaque pli, le gagnant pioche au talon, puis l’autre joueur. Tant qu’il reste un talon, toute carte peut être jouée ; les obligations valent pour les { $hand } derniers plis.
rule-discards = Le preneur ramasse les deux cartes restantes et en écarte deux, qui comptent pour lui.
rule-bidding-upcard = À partir de la place qui suit le donneur, chacun peut prendre à la couleur de la retourne ou passer. Si tous passent, chacun peut choisir une autre couleur. Si tous passent encore, la donne ne rapporte rien.
rule-bidding-schmeiss = Un joueur peut aussi dire « schmeiss ». Le suivant accepte de redonner, ou refuse et fait de lui le preneur.
rule-bidding-once = À partir de la place qui suit le donneur, chacun peut choisir l’atout ou passer.
rule-bidding-redeal = Si tous passent d’entrée, la donne ne rapporte rien.
rule-bidding-forced = Si tous passent, le premier doit choisir une couleur.
rule-bidding-tricks = À partir de la place qui suit le donneur, chacun demande plus de plis ou passe, et peut enchérir de nouveau plus tard. Les enchères s’arrêtent quand trois joueurs passent après une enchère, ou sur une enchère de neuf. Le plus offrant choisit l’atout.
rule-bidding-shove = La place qui suit le donneur choisit le contrat ou chibre, et son partenaire doit alors choisir.
rule-bidding-shove-on = À partir de la place qui suit le donneur, chacun choisit une ligne ouverte de son camp ou chibre à la place suivante. Si tous chibrent, le premier doit choisir. Un camp sans ligne ouverte est sauté.
rule-bidding-silent = La carte du dessous ou un tirage donne l’atout. Chacun prédit ses propres points, à l’insu des autres.
rule-bidding-predictions = La carte du dessous ou un tirage donne l’atout. À partir de la place qui suit le donneur, chacun prédit ses propres points à voix haute.
rule-bidding-upcard-forced = À partir de la place qui suit le donneur, chacun peut prendre à la couleur de la retourne ou passer. Si tous passent, chacun peut choisir une autre couleur, et le donneur le doit.
rule-bidding-schmeiss-refuser = Un joueur peut aussi dire schmeiss ; le suivant accepte une nouvelle donne ou refuse. Sur la retourne, celui qui refuse prend ; ensuite, c’est celui qui l’a proposé.
rule-bidding-once-dealer = À partir du donneur, chacun peut choisir l’atout ou passer.
rule-bidding-dealer-must = Si les autres passent, le donneur doit choisir une couleur.
rule-bidding-first = La place qui suit le donneur doit choisir l’atout.
rule-bidding-points = À partir de la place qui suit le donneur, chacun demande un contrat plus élevé que le précédent, ou passe et peut reparler plus tard. Trois passes après une enchère closent les enchères.
rule-bidding-ladder = Les enchères sont { $bids } ; la dernière promet tous les plis.
rule-double-in-turn = Un adversaire peut coincher à son tour, et personne ne peut plus enchérir.
rule-double-out-of-turn = Un adversaire peut coincher à tout moment des enchères, et personne ne peut plus enchérir.
rule-double-late = Un adversaire peut contrer à tout moment, jusqu’à la deuxième carte. Un contre ou l’enchère la plus haute clôt les enchères.
rule-redouble = Les preneurs peuvent alors surcontrer, pour un coefficient de { $times }.
rule-odd-card =
    Quand on prend à la retourne, le donneur la ramasse et écarte une carte. { $odd_card ->
        [stays_out] Celle-ci reste hors jeu, comme la dernière carte du talon ; il y a donc 15 plis.
       *[under_talon] Celle-ci va sous le talon ; il y a donc 16 plis.
    } Les cartes hors jeu { $goes_to ->
        [last_trick] comptent pour le gagnant du dernier pli.
        [dealer] comptent pour le donneur.
       *[nobody] ne comptent pour personne.
    }
rule-leading-seat = La place qui suit le donneur entame.
rule-leading-card = Celui qui a { $card } entame avec cette carte.
rule-leading-declarer = Le preneur entame.
rule-leading-turning = La place qui suit le donneur entame, sauf au slalom et au Guschti, où c’est le preneur.
rule-tricks = Le plus fort atout remporte le pli, ou à défaut la plus forte carte de la couleur demandée. Le gagnant entame le pli suivant.
rule-slalom = Le slalom alterne Obenabe et Undenufe à chaque pli.
rule-guschti = Le Guschti joue cinq plis dans un sens et quatre dans l’autre.
rule-guschti-four = Le preneur peut aussi le faire changer après quatre.
rule-first-trick-values = Le sens du premier pli fixe la valeur de toutes les cartes.

## Duties

rule-follow = Qui peut fournir doit le faire.
rule-follow-or-trump = Qui peut fournir doit fournir ou couper.
rule-jack-may-stay = Quand l’atout est demandé, on peut garder l’Under d’atout s’il est sec.
rule-trump-always = Qui ne peut pas fournir doit couper s’il le peut.
rule-trump-unless-partner = Qui ne peut pas fournir doit couper s’il le peut, sauf si son partenaire est maître.
rule-trump-to-win = Tant qu’un adversaire est maître, qui ne peut pas fournir doit prendre le pli à l’atout s’il le peut.
rule-overtrump-lead = Quand l’atout est demandé, il faut si possible monter sur le plus fort atout du pli.
rule-overtrump-void = Qui doit couper doit si possible monter sur le plus fort atout du pli.
rule-undertrump-last = Quand la couleur demandée a été coupée, on ne peut sous-couper que si l’on n’a rien d’autre en main.
rule-undertrump-only-trumps = Quand la couleur demandée a été coupée, on ne peut sous-couper que si l’on n’a plus que des atouts.
rule-undertrump-void = Une fois le pli coupé, seul un joueur qui n’a pas la couleur demandée peut sous-couper.
rule-all-trumps = À tout atout, il faut monter dans la couleur demandée si on le peut, et aucune autre couleur ne remporte le pli.
rule-beat = Qui fournit dans une couleur doit monter s’il le peut, même sur son partenaire, sauf si le pli est coupé.

## Points

rule-card-points = Chaque camp compte les cartes de ses plis. Le jeu entier vaut { $total }, et son plus fort atout { $jack }.
rule-total-varies = Certaines cartes ne sont pas distribuées ; le total en jeu varie donc, et chaque camp doit compter.
rule-last-trick = Le dernier pli vaut { $points } de plus.
rule-all-tricks-none = Remporter tous les plis ne donne aucune prime.
rule-all-tricks-either = Un camp qui remporte tous les plis reçoit { $points } de plus. Un pli sans points reste un pli.
rule-all-tricks-declarer = Si le camp du preneur remporte tous les plis, il reçoit { $points } de plus. Un pli sans points reste un pli.
rule-match-premium = Tous les plis rapportent une prime de { $points }, qui n’est pas multipliée.
rule-counter-match = En cas de contre-match, { $points } sont retirés aux preneurs.
rule-bela = { $bela } : le roi et la dame (Ober) d’atout, réunis en main et annoncés, valent { $points }.
rule-bela-each-suit = À tout atout, chaque couleur en a une.
rule-bela-trick = Comme les annonces, ils demandent un pli.
rule-melds = Une annonce se trouve dans une seule main. Les suites sont d’une même couleur, dans l’ordre 6 7 8 9 10 J Q K A.
rule-melds-share = Une carte peut servir dans une suite et dans un carré, mais pas dans deux suites.
rule-melds-once = Une carte ne sert que dans une seule annonce.
rule-melds-all = Chaque annonce compte pour son camp.
rule-melds-length = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le nombre de cartes, la carte haute (la plus basse à Undenufe), l’atout, puis l’ordre des places à partir de celle qui entame.
rule-melds-top-card = Seul le camp qui a la meilleure suite marque, et il marque toutes les siennes. On compare les points, la carte haute, puis l’atout ; si l’égalité demeure, personne ne marque.
rule-melds-four-over-run = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le carré l’emportant sur la suite, puis la hauteur et l’atout ; si l’égalité demeure, personne ne marque.
rule-melds-trumps-then-seat = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le carré l’emportant sur la suite, la hauteur, l’atout, puis l’ordre de jeu.
rule-melds-seat = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le carré l’emportant sur la suite, la hauteur, puis l’ordre de jeu.
rule-melds-four-first = À points égaux, un carré bat toute suite.
rule-melds-unshown = Une annonce qu’on ne peut pas montrer va aux adversaires.
rule-whole-suit = Les huit cartes d’une couleur dans une main (belot) gagnent aussitôt la partie.
rule-trickless =
    { $what ->
        [lost] Un camp qui ne fait aucun pli perd ses annonces.
        [change_sides] Les annonces d’un camp sans pli vont au camp qui a fait tous les plis.
       *[kept] Un camp qui ne fait aucun pli garde ses annonces.
    }
rule-roem = Le roem se trouve dans un même pli et va à celui qui le remporte : une tierce { $three }, une suite de quatre { $run }, le roi et la dame d’atout (stuk) { $stuk } de plus, un carré { $four }, un carré de valets { $jacks }.
rule-roem-high-fours = Les carrés de sept, de huit et de neuf ne comptent pas.
rule-roem-claimed = Le roem ne compte que s’il est annoncé.
rule-multiplier = Le multiplicateur du contrat s’applique à tout dans la donne.
rule-misere = La misère se joue Obenabe, et chaque camp compte ce que l’autre a fait.
rule-rounding = Une fois le contrat jugé, chaque marque est arrondie à la dizaine ; 5 monte.
rule-tens = Les points sont divisés par 10 et arrondis avant le coefficient ; un demi monte.
rule-counts = Les décomptes totalisent ce qui était en jeu, concordent avec les plis et les tas, et peuvent être obtenus avec les cartes du jeu.
rule-score = Ce qui est marqué doit être le score que donnent les règles.
rule-points = La table compte elle-même chaque donne. Chaque camp marque un nombre entier, même négatif.

## The contract

rule-contract-none = Le preneur ne chute jamais : chaque camp marque ce qu’il a fait.
rule-contract-tricks = Les preneurs qui font moins de plis que demandé gardent ce qu’ils ont fait, mais perdent { $each } par pli manquant et { $flat } une fois.
rule-contract-points =
    Le preneur doit faire plus que chaque adversaire, en comptant { $counted ->
        [cards] les seuls points de cartes.
        [cards_and_last_trick] les points de cartes et le dernier pli.
       *[everything] tout.
    }
rule-contract-against-all = Le preneur doit faire plus que ses deux adversaires réunis, tout compris. Leurs annonces concourent comme un seul camp, et chacun marque les siennes.
rule-contract-distance = Chacun marque l’écart entre ses points et sa prédiction.
rule-exact-bonus = Une prédiction exacte retire { $points } ; une prédiction de 0, seulement avec un pli.
rule-contract-row = Chaque camp joue une fois chacune de ses lignes. Les preneurs marquent leurs points multipliés par le coefficient de la ligne.
rule-defenders-write = Les défenseurs marquent les leurs avec le même coefficient, et leur ligne reste ouverte.
rule-bid-everything = Le contrat est réussi si les points et tout ce qui a été annoncé l’atteignent, avant tout arrondi.
rule-bid-count = Le contrat est réussi si les cartes et le dernier pli l’atteignent.
rule-bid-outscore = Les preneurs doivent en outre faire plus que la défense.
rule-bid-added = Les deux camps marquent ce qu’ils ont fait. L’enchère, multipliée en cas de contre, va aux preneurs si elle est réussie, sinon aux adversaires.
rule-pot = Contrat réussi sans coinche : chaque camp marque ses points, et les preneurs ajoutent l’enchère. Sinon, les gagnants marquent { $base }, la prime si les preneurs ont fait tous les plis, l’enchère et tout ce qui a été annoncé, et les perdants 0.
rule-pot-made = Contrat réussi sans coinche : chaque camp marque ses points. Sinon, les gagnants marquent { $base }, la prime si les preneurs ont fait tous les plis et tout ce qui a été annoncé, et les perdants 0.
rule-pot-bid = Les gagnants marquent l’enchère, et rien d’autre n’est marqué.
rule-pot-doubles =
    La coinche multiplie { $doubles ->
        [base_and_bid] la base et l’enchère.
       *[bid] l’enchère.
    }
rule-pot-flat = Un capot demandé vaut { $points } à la place de la base et de l’enchère.
rule-failure-deal = Un preneur qui chute marque 0, et l’autre camp la totalité des { $points } points.
rule-failure-melds = L’autre camp reçoit aussi les annonces des deux camps.
rule-failure-total = Un preneur qui chute marque 0, et le meilleur adversaire les deux totaux. Des adversaires à égalité se les partagent.
rule-failure-each = Un preneur qui chute marque 0, et chaque adversaire ajoute son total.
rule-failure-vanish = Un preneur qui chute marque 0, et les adversaires ne marquent que leurs points.
rule-tie =
    { $tie ->
        [defender_scores] En cas d’égalité, le preneur marque 0 et les autres marquent leurs points.
        [carried] En cas d’égalité, il y a litige : les autres marquent leurs points, et ceux du preneur vont au gagnant de la donne suivante.
        [both_write] En cas d’égalité, chaque camp marque ses points.
       *[fails] En cas d’égalité, le preneur chute.
    }
rule-bela-safe = Les points de { $bela } restent toujours à celui qui avait les cartes.

## The match

rule-carried = Les points reportés d’un litige vont au gagnant de la prochaine donne qui en a un.
rule-forfeit = Quand une donne se termine sur une faute, le camp fautif marque 0 et chaque autre camp { $points }. Aucune annonce ne compte ; un camp non fautif garde le roi et la dame (Ober) d’atout.
rule-forfeit-lowest = Quand une donne se termine sur une faute, le fautif marque { $points } et les autres 0.
rule-forfeit-bid = L’autre camp reçoit aussi l’enchère, multipliée en cas de contre.
rule-forfeit-row = La ligne des preneurs est remplie dans tous les cas, et les défenseurs ne reçoivent les points que là où ils marquent.
rule-forfeit-kept = Après une renonce, les fautifs gardent les plis qu’ils ont faits avant.
rule-finish-target = La partie se termine à { $target }. Si plusieurs camps y parviennent dans la même donne, le total le plus élevé l’emporte ; à égalité, on continue.
rule-finish-limit = La partie s’arrête dès qu’un camp atteint { $target }. Tant que les meilleurs totaux sont égaux, on continue.
rule-finish-rounds = La partie se termine après { $rounds } donnes, sans compter celles qui sont passées ou annulées. Elle peut être nulle.
rule-finish-play-on = La partie s’arrête après { $rounds } donnes, sans compter les donnes biffées. Tant que les meilleurs totaux sont égaux, on continue.
rule-finish-board = La partie s’arrête quand les deux camps ont rempli toutes leurs lignes. Le total le plus élevé gagne ; à égalité, la partie est nulle.
rule-finish-lowest = Le total le plus bas gagne.
rule-finish-trick = Un camp ne gagne que sur une donne où il a fait un pli.
rule-declarer-deals = Le preneur distribue la donne suivante.
rule-same-dealer = Si tous passent, le même joueur redonne.
rule-going-out = Le premier camp à atteindre l’objectif gagne, même en cours de donne. On compte dans cet ordre : { $first }, { $second }, { $third }. Qui se déclare sorti à tort perd la partie.
rule-going-out-by-claim = Après le premier pli, c’est le premier camp à se déclarer sorti.
rule-going-out-defender = Un défenseur qui vient de faire un pli peut se déclarer sorti, et gagne aussitôt. Qui se déclare sorti à tort perd la partie.
rule-strokes = Des coches s’ajoutent aux points : { $win } pour la victoire, { $all } pour un match et { $counter } pour un contre-match.
rule-berg =
    Le Berg, qui vaut { $strokes }, va au premier camp à { $mark }{ $by ->
        [round_total] { " " }après une donne, ou au plus haut des deux
       *[first] , dans l’ordre de sortie
    }. L’annoncer à tort le donne à l’autre.
rule-schneider = Un perdant sous { $mark }, Stöck compris, est Schneider : { $strokes } de plus pour les gagnants.
rule-penalty = Un arbitre peut retirer des points au total d’un camp, en donnant le motif.
rule-penalty-lowest = Un arbitre peut ajouter des points au total d’un joueur, en donnant le motif.
rule-record = Les preuves d’un litige doivent concorder avec ce qui a été noté pour la donne.
rule-irregularities = Une maldonne, une carte manquante ou une carte montrée pendant la distribution annule la donne, mais qui joue avec un mauvais nombre de cartes la perd. Après une carte hors tour ou montrée : { $remedy } Une fois le pli retourné, on redonne au lieu de reprendre la carte.
rule-misconduct = Qui réclame le reste à tort perd les plis restants, ou la donne si les cartes sont déjà mêlées. Après une parole ou un regard sur des plis retournés : { $remedy }
