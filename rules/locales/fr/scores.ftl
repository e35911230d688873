## Score lines

line-card-points = Points de cartes
line-trick-points = Points de cartes et dernier pli
line-last-trick = Dernier pli
line-set-aside = Cartes écartées
line-roem = Roem
line-meld-changes-sides = { $meld }, du camp sans pli
line-handed-over = { $line }, du preneur qui a chuté
line-missed-bid = Plis demandés : { $bid }, remportés : { $won }
line-multiplier = Supplément pour × { $multiplier }
line-forfeit = Forfait de { $seat_name }
line-forfeit-bonus = Prime de forfait
line-kept = Plis d’avant la faute
line-bid =
    Enchère de { $points }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times }
    }
line-base =
    { $times ->
        [1] Toute la donne
       *[other] Toute la donne, { $points } × { $times }
    }
line-flat =
    { $all_tricks } demandé{ $times ->
        [1] { "" }
       *[other] , { $points } × { $times }
    }
line-won-over = { $line }, du camp perdant
line-distance = { $predicted } prédits, { $counted } comptés
line-exact = Exactement { $points }, comme prédit
line-misere = { $line }, de l’autre camp en misère
line-counter-match = Contre-match
line-match-premium = Prime de match
line-tens = { $points } en dizaines font { $tens }
line-rounding = { $points } arrondis à { $rounded }
line-whole-suit = Belot : les huit cartes d’une couleur
line-meld-unshown = { $meld }, que { $seat_name } n’a pas pu montrer

## Notes

note-would-fail =
    Le preneur aurait chuté à une table qui compte : { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-would-make =
    Le preneur aurait réussi à une table qui compte : { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-tie-carried = Litige : les { $points } points du preneur vont au gagnant de la donne suivante.
note-tie-lost = Égalité : les { $points } points du preneur ne sont pas marqués.
note-melds-beaten = Le camp { $side_name } a la meilleure annonce ; seules ses annonces comptent donc.
note-melds-level = Les meilleures annonces sont à égalité ; aucune ne compte donc.
note-meld-lost = { $Seat_name } n’a fait aucun pli ; ceci ne compte donc pas : { $meld }.
note-melds-opponents = Les adversaires du preneur ont la meilleure annonce ; seules leurs annonces comptent donc.
note-tie-both = Égalité : chaque camp marque ses points.
note-failed-vanish = Le preneur a chuté, et personne ne marque ses { $points }.
note-whole-suit = Le camp { $side_name } a les huit cartes d’une couleur et gagne la partie.

## Counts

count-sum = { $counts } font { $sum }, mais les cartes valent { $total }.
count-sum-with-last-trick = { $counts } font { $sum }, mais les cartes et le dernier pli valent { $total }.
count-hint-last-trick-in = { $count } Laissez le dernier pli hors des points de cartes : il est ajouté pour vous.
count-hint-odd-card = { $count } Si deux cartes sont restées hors jeu, indiquez les points écartés. Voir aussi la règle maison « { option-odd_card } ».
count-range = Un décompte est compris entre 0 et { $most } ; { $told } est donc impossible.
count-too-much = Les décomptes font { $over } de plus que ne valent les cartes.
count-below-last-trick = Le camp { $side_name } a fait le dernier pli ; il a donc au moins { $bonus }, et non { $told }.
count-above-cards = Le camp { $side_name } n’a pas fait le dernier pli ; il a donc au plus { $most }, et non { $told }.
count-differs = On attribue { $told } points au camp { $side_name }, mais il en a { $known }.
count-tricks-differ = Le nombre de plis indiqué pour le camp { $side_name } est { $told }, mais il en a fait { $known }.
count-set-aside-differs = On attribue { $told } points aux cartes écartées, mais elles en valent { $known }.
count-no-two-cards = Deux cartes sont restées hors jeu, et deux cartes ne peuvent pas valoir { $points }.
count-no-such-cards = Aucun ensemble de cartes ne vaut { $points } ; c’est donc une erreur de compte.
count-no-such-rest = { $told } fait { $points } sans le dernier pli. Aucun ensemble de cartes ne vaut cela ; c’est donc une erreur de compte.
count-tricks = Les plis des camps sont au nombre de { $sum }, mais la donne en compte { $tricks }.
count-tricks-cannot-hold =
    { $tricks ->
        [0] Un camp sans pli ne peut pas avoir { $points } points de cartes.
        [1] Aucun pli ne contient { $points } points de cartes.
       *[other] { $tricks } plis ne peuvent pas contenir { $points } points de cartes.
    }
count-too-few-tricks = Le nombre de plis indiqué pour le camp { $side_name } est { $told }, mais il en a fait au moins { $least }.
count-below-tricks = On attribue { $told } points de cartes au camp { $side_name }, mais ses plis connus en contiennent { $known }.
count-no-such-deal = { $tricks } plis ne peuvent pas donner { $counts } en points de cartes.
count-not-all-tricks = Le camp { $side_name } ne peut pas avoir fait tous les plis : un autre camp a des points, un pli ou le dernier pli.
count-last-trick = Les plis montrent que le camp { $side_name } a fait le dernier.
count-pile-size = Le tas du camp { $side_name } compte { $cards } cartes, mais chaque pli en compte { $seats }.
count-piles = Les tas comptent { $cards } cartes, mais { $wanted } ont été jouées.
count-wrong-pile = Le tas du gagnant du pli { $trick } ne contient pas { $card }.
count-roem-differs = On attribue { $told } de roem au camp { $side_name }, mais les cartes en montrent { $known }.
count-roem-impossible = Les plis du camp { $side_name } ne peuvent pas contenir { $told } de roem.

## Rounds that are refused

round-no-such-field = Avec ces options, ce jeu n’a pas de champ { $field }.
round-by-side = { $field } demande { $wanted } valeurs, une par camp, mais en a { $given }.
round-by-seat = { $field } demande { $wanted } valeurs, une par place, mais en a { $given }.
round-set-aside-cards = Exactement { $wanted } cartes restent hors jeu, mais { $field } en a { $given }.
round-too-many = Cette liste a { $given } valeurs, et ne peut en avoir plus de { $most }.
round-not-in-deck = La carte { $card } n’existe pas dans ce jeu.
round-no-such-contract = { $contract } ne se joue pas dans ce jeu.
round-tricks-bid = Une enchère va de 1 à { $most } plis.
round-points-bid = Une enchère vaut { $bids }.
round-doubled =
    { $most ->
        [1] Une enchère peut être contrée une fois, sans surcontre.
       *[other] Une enchère peut être contrée et surcontrée, pas plus.
    }
round-prediction = Une prédiction va de 0 à { $most }.
round-no-such-row = Le tableau a les lignes 1 à { $most }.
round-row-differs = La ligne { $row } ne peut pas se jouer à { $contract }.
round-row-filled = Le camp { $side_name } a déjà joué la ligne { $row }. Choisissez une ligne ouverte.
round-more-bela = Seul le tout atout a plus d’une belote, et la première doit aussi être indiquée.
round-declarer-claims = Seul un défenseur peut se déclarer sorti en cours de donne.
round-kept-without-forfeit = Les points d’avant la faute ne valent que pour une donne perdue sur faute.
round-call-needs = L’enchère { $call } demande le champ { $field }.
round-call-has-no = L’enchère { $call } n’admet pas le champ { $field }.
round-against-bids = Les enchères disent autre chose.
round-passed = Personne n’a pris ; rien n’a donc été joué ni compté.
round-nothing-set-aside = L’atout a été choisi après le refus de la retourne ; aucune carte n’a donc été écartée.
round-bela-without-trumps = Un contrat sans atout n’a pas de roi ni de dame (Ober) d’atout.
round-meld-differs = Les cartes de cette annonce ne correspondent pas à sa description.
round-meld-undescribed = Une annonce demande ses cartes, ou kind « run » avec length, ou kind « four » avec rank.

## What is still needed

needed-trump = Indiquez l’atout.
needed-declarer = Indiquez qui a pris.
needed-tricks_bid = Indiquez combien de plis ont été demandés.
needed-points_bid = Indiquez combien de points ont été demandés.
needed-predictions = Indiquez la prédiction de chaque joueur.
needed-row = Indiquez quelle ligne ouverte du tableau a été jouée.
needed-tricks_won = Indiquez combien de plis un camp a faits : la marque en dépend.
needed-last_trick = Indiquez qui a fait le dernier pli.
needed-card_points = Il manque le décompte : indiquez les points de cartes.
needed-trick_points = Il manque un décompte : indiquez les points avec le dernier pli. Seuls ceux d’un camp peuvent manquer.
needed-points = Indiquez les points de chaque camp.
needed-set_aside_points = Deux cartes sont restées hors jeu : indiquez les deux décomptes, ou les points écartés.
needed-piles = Indiquez le tas de chaque camp, ou tous les plis.
needed-tricks = Indiquez tous les plis.
needed-leader = Indiquez qui a entamé le premier pli.
needed-all_tricks = Indiquez si un camp a fait tous les plis, ou aucun : le score en dépend.
needed-roem = Les plis manquants peuvent contenir du roem. Indiquez le roem de chaque camp.
needed-melds = Les annonces ne peuvent pas encore être comparées. Indiquez leur plus haute carte et, à hauteur égale, leur couleur.
needed-hands = Les mains de départ montreraient qui avait les cartes annoncées.
needed-talon = Les mains et le talon montreraient si le roi et la dame d’atout ont été réunis dans une main.
needed-these-tricks =
    { $count ->
        [one] Toutes les cartes du pli { $tricks } permettraient d’établir le déroulement du jeu.
       *[other] Toutes les cartes des plis { $tricks } permettraient d’établir le déroulement du jeu.
    }
needed-more-tricks = { $count } plis manquent ou sont incomplets. Ils en diraient plus.

sheet-too-few = { $totals } font { $sum }, mais les cartes de toutes les donnes valent { $cards } : { $difference } de moins.
sheet-too-many = { $totals } font { $sum }, mais les cartes de toutes les donnes valent { $cards } : { $difference } de trop.
sheet-odd = { $totals } font { $sum }, mais les cartes de toutes les donnes valent { $cards }, et le reste va par tranches de { $step } : { $difference } de trop, ou { $lacking } de moins.
sheet-out-of-range = { $total } est impossible : sur ces donnes, un total se situe entre { $least } et { $most }.
sheet-below-zero = Aucun total ne descend sous zéro dans ce jeu. Saisissez les pénalités à part de la feuille.
sheet-winner = Le total le plus élevé gagne cette partie, et le camp { $side_name } n’est pas en tête.
sheet-winner-lowest = Le total le plus bas gagne cette partie, et le camp { $side_name } n’est pas en tête.
