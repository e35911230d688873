rule-both = { $first } { $second }

## The deal

rule-deal = Le jeu compte { $cards } cartes, toutes différentes, et chacun commence avec { $hand } en main. On ne peut jouer qu’une carte que l’on a en main.
rule-talon = Après chaque pli, le gagnant pioche au talon, puis l’autre joueur. Tant qu’il reste un talon, toute carte peut être jouée ; les obligations valent pour les { $hand } derniers plis.
rule-bidding-upcard = À partir de la place qui suit le donneur, chacun peut prendre à la couleur de la retourne ou passer. Si tous passent, chacun peut choisir une autre couleur. Si tous passent encore, la donne ne rapporte rien.
rule-bidding-schmeiss = Un joueur peut aussi dire « schmeiss ». Le suivant accepte de redonner, ou refuse et fait de lui le preneur.
rule-bidding-once = À partir de la place qui suit le donneur, chacun peut choisir l’atout ou passer.
rule-bidding-redeal = Si tous passent d’entrée, la donne ne rapporte rien.
rule-bidding-forced = Si tous passent, le premier doit choisir une couleur.
rule-bidding-tricks = À partir de la place qui suit le donneur, chacun demande plus de plis ou passe, et peut enchérir de nouveau plus tard. Les enchères s’arrêtent quand trois joueurs passent après une enchère, ou sur une enchère de neuf. Le plus offrant choisit l’atout.
rule-bidding-shove = La place qui suit le donneur choisit le contrat ou chibre, et son partenaire doit alors choisir.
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
rule-tricks = Le plus fort atout remporte le pli, ou à défaut la plus forte carte de la couleur demandée. Le gagnant entame le pli suivant.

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

## Points

rule-card-points = Chaque camp compte les cartes de ses plis. Le jeu entier vaut { $total }, et son plus fort atout { $jack }.
rule-total-varies = Certaines cartes ne sont pas distribuées ; le total en jeu varie donc, et chaque camp doit compter.
rule-last-trick = Le dernier pli vaut { $points } de plus.
rule-all-tricks-none = Remporter tous les plis ne donne aucune prime.
rule-all-tricks-either = Un camp qui remporte tous les plis reçoit { $points } de plus. Un pli sans points reste un pli.
rule-all-tricks-declarer = Si le camp du preneur remporte tous les plis, il reçoit { $points } de plus. Un pli sans points reste un pli.
rule-bela = { $bela } : le roi et la dame (Ober) d’atout, réunis en main et annoncés, valent { $points }.
rule-melds = Une annonce se trouve dans une seule main. Les suites sont d’une même couleur, dans l’ordre 6 7 8 9 10 J Q K A.
rule-melds-share = Une carte peut servir dans une suite et dans un carré, mais pas dans deux suites.
rule-melds-once = Une carte ne sert que dans une seule annonce.
rule-melds-all = Chaque annonce compte pour son camp.
rule-melds-length = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le nombre de cartes, la carte haute (la plus basse à Undenufe), l’atout, puis l’ordre des places à partir de celle qui entame.
rule-melds-top-card = Seul le camp qui a la meilleure suite marque, et il marque toutes les siennes. On compare les points, la carte haute, puis l’atout ; si l’égalité demeure, personne ne marque.
rule-melds-four-over-run = Seul le camp qui a la meilleure annonce marque, et il marque toutes les siennes. On compare les points, le carré l’emportant sur la suite, puis la hauteur et l’atout ; si l’égalité demeure, personne ne marque.
rule-trickless =
    { $what ->
        [lost] Un camp qui ne fait aucun pli perd ses annonces.
        [change_sides] Les annonces d’un camp sans pli vont au camp qui a fait tous les plis.
       *[kept] Un camp qui ne fait aucun pli garde ses annonces.
    }
rule-roem = Le roem se trouve dans un même pli et va à celui qui le remporte : une tierce { $three }, une suite de quatre { $run }, le roi et la dame d’atout (stuk) { $stuk } de plus, un carré { $four }, un carré de valets { $jacks }.
rule-roem-high-fours = Les carrés de sept, de huit et de neuf ne comptent pas.
rule-multiplier = Le multiplicateur du contrat s’applique à tout dans la donne.
rule-counts = Les décomptes totalisent ce qui était en jeu, concordent avec les plis et les tas, et peuvent être obtenus avec les cartes du jeu.
rule-score = Ce qui est marqué doit être le score que donnent les règles.

## The contract

rule-contract-none = Le preneur ne chute jamais : chaque camp marque ce qu’il a fait.
rule-contract-tricks = Les preneurs qui font moins de plis que demandé gardent ce qu’ils ont fait, mais perdent { $each } par pli manquant et { $flat } une fois.
rule-contract-points =
    Le preneur doit faire plus que chaque adversaire, en comptant { $counted ->
        [cards] les seuls points de cartes.
        [cards_and_last_trick] les points de cartes et le dernier pli.
       *[everything] tout.
    }
rule-failure-deal = Un preneur qui chute marque 0, et l’autre camp la totalité des { $points } points.
rule-failure-melds = L’autre camp reçoit aussi les annonces des deux camps.
rule-failure-total = Un preneur qui chute marque 0, et le meilleur adversaire les deux totaux. Des adversaires à égalité se les partagent.
rule-tie =
    { $tie ->
        [defender_scores] En cas d’égalité, le preneur marque 0 et les autres marquent leurs points.
        [carried] En cas d’égalité, il y a litige : les autres marquent leurs points, et ceux du preneur vont au gagnant de la donne suivante.
       *[fails] En cas d’égalité, le preneur chute.
    }
rule-bela-safe = Les points de { $bela } restent toujours à celui qui avait les cartes.

## The match

rule-carried = Les points reportés d’un litige vont au gagnant de la prochaine donne qui en a un.
rule-forfeit = Quand une donne se termine sur une faute, le camp fautif marque 0 et chaque autre camp { $points }. Aucune annonce ne compte ; un camp non fautif garde le roi et la dame (Ober) d’atout.
rule-finish-target = La partie se termine à { $target }. Si plusieurs camps y parviennent dans la même donne, le total le plus élevé l’emporte ; à égalité, on continue.
rule-finish-rounds = La partie se termine après { $rounds } donnes, sans compter celles qui sont passées ou annulées. Elle peut être nulle.
rule-going-out = Le premier camp à atteindre l’objectif gagne, même en cours de donne. On compte dans cet ordre : { $first }, { $second }, { $third }. Qui se déclare sorti à tort perd la partie.
rule-penalty = Un arbitre peut retirer des points au total d’un camp, en donnant le motif.
rule-record = Les preuves d’un litige doivent concorder avec ce qui a été noté pour la donne.
