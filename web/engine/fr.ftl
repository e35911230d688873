## Cards

card-french =
    { $rank ->
        [as] l’as
        [dame] la dame
       *[other] le { $rank }
    } de { $suit }
card-swiss =
    { $rank ->
        [as] l’as
        [Under] l’Under
        [Ober] l’Ober
       *[other] le { $rank }
    } de { $suit }
suit-french-C = trèfle
suit-french-S = pique
suit-french-H = cœur
suit-french-D = carreau
suit-swiss-C = gland
suit-swiss-S = blason
suit-swiss-H = rose
suit-swiss-D = grelot
rank-french-7 = sept
rank-french-8 = huit
rank-french-9 = neuf
rank-french-10 = dix
rank-french-J = valet
rank-french-Q = dame
rank-french-K = roi
rank-french-A = as
rank-swiss-6 = six
rank-swiss-7 = sept
rank-swiss-8 = huit
rank-swiss-9 = neuf
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = roi
rank-swiss-A = as
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Sans atout
contract-all_trumps = Tout atout
contract-slalom = Slalom
contract-slalom_obenabe = Slalom par le haut
contract-slalom_undenufe = Slalom par le bas
contract-guschti = Guschti
contract-guschti_obenabe = Guschti par le haut
contract-guschti_undenufe = Guschti par le bas
contract-guschti_4_obenabe = Guschti, quatre par le haut
contract-guschti_4_undenufe = Guschti, quatre par le bas
contract-misere = Misère
contract-joker = Joker
order-trump = Atout
order-plain = Autres couleurs
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Sans atout
order-all_trumps = Tout atout

## Melds

meld-run =
    { $length ->
        [3] Tierce
       *[other] Suite de { $length } cartes
    }
meld-four-french =
    Carré { $rank ->
        [J] de valets
        [Q] de dames
        [K] de rois
        [A] d’as
       *[other] de { $rank }
    }
meld-four-swiss =
    Carré { $rank ->
        [J] d’Under
        [Q] d’Ober
        [K] de rois
        [A] d’as
       *[other] de { $rank }
    }

## Each table's own words

word-bela =
    { $game ->
        [jass] Stöck
        [schieber] Stöck
        [klaverjas] Stuk
        [belote] Belote
        [sidi-barrani] Stöck
        [coinche] Belote
       *[other] Bela
    }
word-melds =
    { $game ->
        [jass] Weis
        [schieber] Weis
        [sidi-barrani] Weis
       *[other] Annonces
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Tous les plis (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Tous les plis
    }
word-failed =
    { $game ->
        [klaverjas] Les preneurs ont chuté (nat)
        [belote] Les preneurs sont dedans
       *[other] Le preneur a chuté
    }

## Calls

call-pass = Passer
call-take = Prendre
call-name = Choisir
call-tricks = Enchérir
call-shove = Chibrer
call-schmeiss = Schmeiss
call-accept = Accepter
call-refuse = Refuser
call-points = Demander
call-double = Contrer
call-redouble = Surcontrer
## Bids

bid-too-late = { $Seat_name } a parlé après la fin des enchères.
bid-out-of-turn = { $Seat_name } a parlé, mais c’était le tour de { $due_name }.
bid-not-now = { $Seat_name } ne peut pas dire « { $call } » à ce moment.
bid-tricks = { $Seat_name } a demandé { $tricks }, mais l’enchère devait aller de { $least } à { $most } plis.
bid-contract = { $Seat_name } ne peut pas choisir { $contract } avec cette enchère.
bid-points = { $Seat_name } a annoncé { $points } points, ce qui n’est pas possible dans ce jeu.
bid-not-higher = { $Seat_name } a demandé { $points }, mais devait demander plus de { $highest }.
bid-no-row = { $Seat_name } a choisi { $contract }, mais n’a pas de ligne ouverte pour cela.

## Cards. A sentence begins with $who.

who-seat = { $Seat_name }
who-unknown = Un joueur
finding-must_follow_suit = { $who } a joué { $card } au pli { $trick }, mais devait fournir. { $proof }
finding-must_trump = { $who } a joué { $card } au pli { $trick }, mais devait couper. { $proof }
finding-must_overtrump = { $who } a joué { $card } au pli { $trick }, mais devait monter à l’atout. { $proof }
finding-must_not_undertrump = { $who } a sous-coupé avec { $card } au pli { $trick }, mais avait une autre carte à jouer. { $proof }
finding-must_beat = { $who } a joué { $card } au pli { $trick }, mais devait monter. { $proof }
proof-tricks = La même main a joué { $card } au pli { $trick }.
proof-hands = Cette main contenait { $card }.
proof-announced = Ce joueur avait annoncé { $card }.
proof-elimination = Cette main contenait { $card }, seule carte restante pour combler le trou du pli { $trick }.
proof-any-filling = Cela vaut quelles que soient les cartes inconnues.
finding-wrong-leader = { $Seat_name } a entamé le pli { $trick }, mais l’entame revenait à { $due_name }.
finding-wrong-opening = { $who } a entamé avec { $card }, mais la première carte doit être { $opening }.
finding-late-opening = Au pli { $trick }, { $opening } tombe après une autre carte, alors que ce doit être la toute première.
finding-duplicate = Le jeu contient une seule fois { $card }, mais cette carte figure deux fois dans les preuves.
finding-not-held = { $who } a joué { $card } au pli { $trick }, mais n’avait pas cette carte en main à ce moment.
finding-no-legal-play = Aucun déroulement conforme aux règles ne correspond à ces preuves, de quelque façon qu’on en comble les trous. Elles ne montrent pas qui est en faute.

## Melds and Bela

finding-no-meld = Les cartes annoncées par { $seat_name } ne forment ni une suite ni un carré.
finding-meld-not-in-game = { $claim } : telle que { $seat_name } l’a faite, cette annonce n’existe pas dans ce jeu.
finding-claim-lacks = { $claim } : { $seat_name } a fait cette annonce, mais n’avait pas { $card }.
finding-claim-not-held = { $claim } : { $seat_name } a fait cette annonce, mais ne peut pas en avoir eu les cartes.
finding-claims-of-one-hand = { $claim } : { $seat_name } ne peut pas avoir cette annonce en plus de ses autres annonces.
finding-claims-of-two-hands = { $claim } : { $seat_name } ne peut pas avoir cette annonce si les autres sont vraies. L’une des annonces est fausse.
finding-bela-apart = { $Seat_name } n’a pas eu le roi et la dame d’atout en même temps : une carte a été jouée avant que l’autre soit piochée.
finding-no-stuk = Le roi et la dame d’atout ne sont pas tombés dans un même pli du camp de { $seat_name }.

## The score

finding-wrong-score = On a marqué { $claimed }, mais le score est de { $score }.
slip-sides_swapped = { $finding } Les camps ont été inversés.
slip-failure_not_applied = { $finding } On a marqué comme si le preneur avait réussi.
slip-last_trick_forgotten = { $finding } Le dernier pli (dix de der) a été oublié.
slip-last_trick_misplaced = { $finding } Le dernier pli a été marqué pour le mauvais camp.
slip-bela_forgotten = { $finding } Les points de { $bela } ont été oubliés.
slip-melds_forgotten = { $finding } Les annonces ont été oubliées.
slip-all_tricks_forgotten = { $finding } La prime de capot a été oubliée.
slip-multiplier_forgotten = { $finding } Le multiplicateur a été oublié.

## What a search proves

who-side = Un joueur du camp { $side_name }
a-card = une carte
finding-renege = { $who } a joué { $card } contre les règles.
duty-must_follow_suit = Il fallait fournir.
duty-must_trump = Il fallait couper.
duty-must_overtrump = Il fallait monter à l’atout.
duty-must_not_undertrump = Il était interdit de sous-couper.
duty-must_beat = Il fallait monter.
proof-any-order = Cela vaut pour tout déroulement compatible avec les preuves.
finding-fits-no-deal = Ces preuves ne correspondent à aucune donne, régulière ou non : une partie en est fausse. Elles ne prouvent rien contre personne.
finding-piles-fit-no-deal = Aucun déroulement ne donne ces tas. L’un a-t-il été saisi par le mauvais bout, des cartes ont-elles bougé dans un pli, ou le mauvais camp a-t-il ramassé un pli ? Cela ne prouve rien contre personne.
needed-gave-up = Trop de choses sont inconnues et la recherche a été arrêtée. Cela ne pèse contre personne.
needed-piles-fit = Un déroulement régulier correspond à ces tas ; ils ne prouvent donc rien contre personne.
needed-pile-end = Vérifiez les tas avant d’accuser quelqu’un : saisis par l’autre bout, ils correspondent à une donne régulière.
needed-dealer = Indiquez qui a donné : la marque en dépend.

## Questions to the table

question-talon = A-t-on joué { $card } avant l’épuisement du talon ?
question-order = A-t-on joué { $other } avant ou après { $card } ?
question-dealer = Qui a donné ?
question-who = Qui a joué { $card } ?
answer-yes = Oui
answer-no = Non
answer-before = Avant
answer-after = Après
answer-seat = { $Seat_name }
question-played-so = A-t-on joué ainsi ?
play-lead = { $Seat_name } a entamé avec { $card }.
play-follow = { $Seat_name } a mis { $card }.
play-after-the-talon = Le talon était déjà épuisé.
play-later = Dans un pli suivant, { $seat_name } a joué { $card }.
play-still-held = { $Seat_name } avait encore { $card } en main.
play-trick-number = C’était le pli { $trick } sur { $last }.
play-as-piled = Chaque pli est tombé tel qu’il est dans les tas.
question-style = Quelle variante joue cette table ?
question-pile-end = Un tas commence par { $card }. Dans quel ordre est-il ?
question-pile-side = Un tas commence par { $card }. À qui est-il ?
answer-side = Le camp { $side_name }
answer-pile-end =
    { $turn ->
       *[0] Premier pli d’abord, chacun depuis l’entame
        [1] Dernier pli d’abord, chacun depuis l’entame
        [2] Premier pli d’abord, chacun depuis sa dernière carte
        [3] Dernier pli d’abord, chacun depuis sa dernière carte
    }

## Whose meld is higher

contest-best = { $meld } : { $seat_name } a la meilleure annonce.
contest-points = Elle vaut { $points }, et l’autre { $beaten }.
contest-four = À points égaux, le carré bat la suite.
contest-length = À points égaux, la plus longue l’emporte.
contest-higher = À points égaux, les cartes les plus hautes l’emportent.
contest-lower = À points égaux, les cartes les plus basses l’emportent dans ce contrat.
contest-trumps = De deux annonces égales, celle à l’atout l’emporte.
contest-seat = De deux annonces égales, celle de qui joue en premier l’emporte.
contest-all-count = À cette table, toutes les annonces comptent ; aucune n’a besoin d’être plus haute.

## Irregularities

finding-misdeal = { $who } n’a pas reçu { $hand } cartes.
finding-out_of_turn = { $who } a joué { $card } hors tour.
finding-exposed_card = { $who } a laissé voir { $card }.
finding-missing_card = Il manque { $card } dans le jeu.
remedy-take_back = La carte est reprise en main et le jeu continue.
remedy-redeal = La donne est annulée et le même donneur redonne.
remedy-forfeit = Le camp de ce joueur perd la donne.
finding-false_claim = { $who } a réclamé le reste des plis, mais ne les aurait pas tous faits.
finding-looked_at_tricks = { $who } a regardé des plis déjà retournés.
finding-table_talk = { $who } a renseigné par une parole ou un signe.
remedy-warning = Ce joueur reçoit un avertissement et le jeu continue.
remedy-lose_the_rest = Les plis restants vont à l’adversaire suivant, et la donne est comptée ainsi.

## Memories that say nothing, or contradict themselves

memory-trick-or-card = Un souvenir est soit un pli, soit une seule carte, et nomme au moins une carte.
memory-between = Indiquez le premier puis le dernier pli possible, de 1 à { $most }.
memory-no-such-item = Ce souvenir n’existe pas. On les compte à partir de 0.
memory-no-trick-left = Il ne reste aucun pli pour ce souvenir : ce qui est dit de l’avant et de l’après ne peut pas être entièrement vrai.
memory-bids-show-dealer = Les enchères montrent qui a donné. Indiquez le donneur ou omettez les enchères.
memory-without-discards = Retirez l’écart d’un tas donné dans l’ordre.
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
game-differenzler = Differenzler
game-differenzler-summary = À trois ou quatre, chacun prédit ses propres points. Le plus proche gagne.
game-handjass = Handjass
game-handjass-summary = À quatre, chacun pour soi marque sa part des 157. Le plus haut total gagne.
game-coiffeur = Coiffeur
game-coiffeur-summary = Deux équipes jouent une fois chaque ligne du tableau, chacune avec son coefficient.
game-coinche = Coinche
game-coinche-summary = Ou contrée : la belote où les équipes enchérissent en points et peuvent coincher.
game-bela = Bela
game-bela-summary = Le jeu croate à deux, trois ou quatre, où il faut toujours monter si on le peut.
game-sidi-barrani = Sidi Barrani
game-sidi-barrani-summary = Les contrats du chibre, avec des enchères en points que les adversaires peuvent doubler.
game-free = Ardoise libre
game-free-summary = Des nombres libres pour deux à quatre camps : Molotov, Guggitaler ou le jeu de votre famille.
group-klaberjass = Klaberjass et Klaverjas
group-swiss = Jass suisse
group-belote = Belote et Bela
group-other = Tout autre jeu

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
preset-schieber_2500_french = Chibre en 2500, cartes françaises
preset-klaverjas_unie = Klaverjas Unie
preset-differenzler_12 = 12 donnes
preset-differenzler_4 = 4 donnes
preset-differenzler_open = Prédictions ouvertes, avec bonus
preset-handjass_12 = 12 donnes
preset-handjass_cut = 4 donnes, la carte coupée est atout
preset-coiffeur_8 = Huit lignes
preset-coiffeur_french = Huit lignes, cartes françaises
preset-coiffeur_10 = Dix lignes, avec slalom et Guschti
preset-coinche_2000 = Contrée en 2000
preset-ffb_2016 = FFB 2016
preset-coinche = Coinchée, avec annonces
preset-bela_prolaz = Prolaz : chaque donne va à son terme
preset-bela_dosta = Dosta : un défenseur peut sortir
preset-sidi_2000 = En 2000
preset-sidi_from_90 = Dès 90, de cinq en cinq, avec surcontre
preset-sidi_weis = Avec annonces, et le match à 157
preset-free_1000 = En 1000
preset-free_lowest = 12 donnes, le plus bas gagne

## The fields of a round

field-dealer = Donneur
field-upcard = Retourne
field-bids = Enchères
field-declarer = Preneur
field-trump = Atout
field-tricks_bid = Plis demandés
field-card_points = Points de cartes
field-trick_points = Points avec le dernier pli
field-points = Points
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
field-points_bid = Points demandés
field-doubled = Contré
field-predictions = Prédictions
field-row = Ligne
field-more_bela = Autres belotes
field-unshown_melds = Annonces non montrées
field-berg = Premier à annoncer le Berg
field-kept_points = Points avant la faute

## House rules

option-target = Objectif
help-target = Le nombre de points qui fait gagner la partie.
option-rounds = Donnes
help-rounds = On joue ce nombre de donnes, sans objectif. Les donnes passées ou annulées ne comptent pas.
option-winner = Le gagnant a
help-winner = Si le plus bas gagne, la partie s’arrête dès que quelqu’un atteint l’objectif.
choice-winner-highest = Le total le plus haut
choice-winner-lowest = Le total le plus bas
option-partners = En équipes
help-partners = Si quatre joueurs forment deux équipes, assis face à face.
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
choice-tie-both_write = Chaque camp marque ses points
option-multipliers = Multiplicateurs
help-multipliers = Selon le contrat ; ils s’appliquent à tout dans la donne.
option-going_out = Sortie
help-going_out =
    { $game ->
        [bela] Si un défenseur peut se déclarer sorti en cours de donne.
       *[other] Ce qui compte d’abord quand les deux camps peuvent atteindre l’objectif dans la même donne.
    }
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Plis
choice-going_out-round_end = Seulement en fin de donne (prolaz)
choice-going_out-claim = Un défenseur peut se déclarer sorti (dosta)
option-style = Variante
help-style = Indique si un joueur qui ne peut pas fournir doit couper le pli de son partenaire, et sous-couper.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Quand tout le monde passe
help-all_pass = Ce qui se passe quand personne ne veut prendre.
choice-all_pass-redeal = Le joueur suivant donne
choice-all_pass-first_seat_names = Le premier joueur doit choisir une couleur
choice-all_pass-dealer_names = Le donneur doit choisir une couleur
option-must_undertrump = Sous-couper est obligatoire
help-must_undertrump = Indique si un joueur qui ne peut pas monter sur l’atout d’un adversaire doit quand même jouer atout.
option-extra_contracts = Contrats en plus
help-extra_contracts = Ce qui peut se jouer en plus des contrats habituels.
option-guschti_split = Le Guschti change après
help-guschti_split = Combien de plis se jouent dans le premier sens.
choice-guschti_split-5 = Cinq plis
choice-guschti_split-4_or_5 = Quatre ou cinq, au choix du preneur
option-shoved_extra_leader = Entame après avoir chibré
help-shoved_extra_leader = Qui entame quand le partenaire choisit slalom ou Guschti.
choice-shoved_extra_leader-declarer = Le preneur
choice-shoved_extra_leader-first_seat = Le premier joueur
option-undenufe_eleven = Les 11 à Undenufe
help-undenufe_eleven = La carte qui vaut 11 quand la plus basse l’emporte.
choice-undenufe_eleven-six = Le six
choice-undenufe_eleven-ace = L’as
option-small_weis = Petites annonces
help-small_weis = Aucune suite ne vaut plus de 100, et les carrés de six, de sept ou de huit ne comptent pas.
option-four_beats_run = Le carré bat la suite
help-four_beats_run = Si un carré bat une suite plus longue de même valeur.
option-out_by_claim = Le premier à le dire sort
help-out_by_claim = Après le premier pli, gagne le premier camp à se déclarer sorti, et non le premier à atteindre l’objectif.
option-offenders_keep_tricks = Les plis antérieurs restent acquis
help-offenders_keep_tricks = Après une renonce, les adversaires ne prennent que ce pli et tous les suivants.
option-strokes = Coches
help-strokes = Tenir un second compte : pour la victoire, le Berg, le match et le Schneider.
option-stroke_values = Coches pour
help-stroke_values = Les règles anciennes donnent 1 pour le contre-match et le Schneider.
choice-stroke_values-win = Victoire
choice-stroke_values-berg = Berg
choice-stroke_values-match = Match
choice-stroke_values-counter_match = Contre-match
choice-stroke_values-schneider = Schneider
option-berg = Berg à
help-berg = Le total qui donne le Berg. À défaut, la moitié de l’objectif.
option-berg_by = Le Berg va
help-berg_by = Qui l’obtient quand les deux camps l’atteignent dans la même donne.
choice-berg_by-first = Au premier qui l’atteint
choice-berg_by-round_total = Au meilleur total après la donne
option-schneider = Schneider sous
help-schneider = Le total que le perdant doit atteindre. À défaut, la moitié de l’objectif.
option-schmeiss_refused = Un schmeiss refusé est joué par
help-schmeiss_refused = Qui prend quand un schmeiss sur la retourne est refusé.
choice-schmeiss_refused-caller = Celui qui l’a proposé
choice-schmeiss_refused-refuser = Celui qui l’a refusé
option-failed_points = Les points du preneur qui chute
help-failed_points = À trois : qui les ajoute aux siens.
choice-failed_points-best_opponent = Vont au meilleur adversaire
choice-failed_points-each_opponent = Vont aux deux adversaires
choice-failed_points-vanish = Sont perdus
option-dealer_bids_first = Le donneur parle le premier
help-dealer_bids_first = La place qui suit le donneur entame quand même.
option-roem_must_be_claimed = Le roem doit être annoncé
help-roem_must_be_claimed = Si le roem que personne n’annonce est perdu.
option-level_melds = Annonces égales
help-level_melds = Ce qui départage les meilleures annonces de même valeur et de même hauteur.
choice-level_melds-cancel = S’annulent
choice-level_melds-earlier_seat = Vont au premier qui annonce
choice-level_melds-trumps_first = Vont à l’atout, puis au premier
option-unshown_melds_change_sides = Les annonces doivent être montrées
help-unshown_melds_change_sides = Si une annonce qu’on ne peut pas montrer va aux adversaires.
option-winning_needs_a_trick = Il faut un pli pour gagner
help-winning_needs_a_trick = Un camp sans pli ne peut pas sortir sur la seule belote.
option-rounding = Arrondi
help-rounding = S’applique à la marque de chaque camp une fois le contrat jugé.
choice-rounding-none = Aucun
choice-rounding-tens = À la dizaine ; 5 monte
option-predictions = Prédictions
help-predictions = Si les joueurs connaissent les prédictions des autres pendant le jeu.
choice-predictions-hidden = Cachées jusqu’au décompte
choice-predictions-open = Ouvertes, à tour de rôle
option-exact_bonus = Bonus pour une prédiction juste
help-exact_bonus = Déduit pour une prédiction exacte ; pour 0, seulement avec un pli.
option-undertrump = Sous-couper
help-undertrump = Quand on peut jouer un atout plus faible sur un pli déjà coupé.
choice-undertrump-when_void = Seulement sans la couleur demandée
choice-undertrump-always = Toujours
option-trump_by = Atout
help-trump_by = Qui ou quoi décide du contrat.
choice-trump_by-first_seat = Le premier joueur l’annonce
choice-trump_by-cut = La carte coupée
option-level = Égalité à la fin
help-level = Ce qui se passe quand les meilleurs totaux sont égaux après la dernière donne.
choice-level-draw = Partie nulle
choice-level-play_on = On continue
option-rows = Lignes
help-rows = Le contrat et le coefficient de chaque ligne. Un joker prend toute couleur, Obenabe ou Undenufe.
option-tens = Marquer en dizaines
help-tens = Les points sont divisés par 10 et arrondis avant le coefficient.
option-match_premium = Prime de match
help-match_premium = Ajoutée après le coefficient.
option-counter_match_penalty = Coût d’un contre-match
help-counter_match_penalty = Retiré aux preneurs qui ne font aucun pli, avant le coefficient.
option-defenders_write = Les défenseurs marquent aussi
help-defenders_write = Leurs points comptent avec le même coefficient, et leur ligne reste ouverte.
option-double_out_of_turn = Coincher à la volée
help-double_out_of_turn = Si un joueur peut coincher ou surcoincher sans attendre son tour.
option-redouble = Surcontre
help-redouble =
    { $game ->
        [coinche] Le coefficient d’une surcoinche.
       *[other] Si les preneurs peuvent surcontrer, pour quatre fois l’enchère.
    }
option-must_outscore = Plus que la défense
help-must_outscore = Si les preneurs doivent, en plus de leur contrat, faire plus que la défense.
option-scoring = Ce qui est marqué
help-scoring = Les points faits, les points demandés, ou les deux.
choice-scoring-made_and_bid = Points faits et demandés
choice-scoring-made = Points faits
choice-scoring-bid = Points demandés
option-base = Base
help-base = Ce que les gagnants d’un contrat chuté ou coinché marquent pour les cartes.
option-doubles = La coinche porte sur
help-doubles = Ce que la coinche ou la surcoinche multiplie.
choice-doubles-bid = L’enchère
choice-doubles-base_and_bid = La base et l’enchère
option-capot_flat = Forfait du capot demandé
help-capot_flat = Marqué à la place de la base et de l’enchère ; 0 pour jouer sans.
option-bela_is_safe = Belote imprenable
help-bela_is_safe = Si elle reste à ses détenteurs quand ils perdent le contrat.
option-may_pass = À trois, on peut passer
help-may_pass = À trois : si le premier joueur peut passer. Le donneur doit alors choisir une couleur.
option-min_bid = Enchère minimale
help-min_bid = Les points auxquels commencent les enchères.
option-step = Pas des enchères
help-step = De l’enchère minimale jusqu’à 150.
option-next_dealer = Le donneur suivant
help-next_dealer = Qui donne après une donne jouée.
choice-next_dealer-next_seat = La place suivante
choice-next_dealer-declarer = Le preneur
option-same_dealer_after_passes = Même donneur si tous passent
help-same_dealer_after_passes = Sinon la donne tourne, comme d’habitude.

## Refusals

unknown-game = Ce jeu n’existe pas. Les jeux sont { $known }.
wrong-seats =
    Ce jeu se joue { $others ->
        [0] à { $least }
       *[other] de { $least } à { $most }
    } joueurs, pas à { $seats }.
option-unknown = { $game } n’a pas d’option « { $name } ». Ses options sont { $known }.
option-not-number = Indiquez un nombre entier de { $min } à { $max }.
option-not-switch = { $name } doit valoir true ou false.
option-not-choice = { $name } doit être l’une de ces valeurs : { $choices }.
option-not-order = { $name } doit citer une fois chacune de ces valeurs : { $choices }.
option-not-several = { $name } doit être une liste de valeurs parmi { $choices }.
option-not-numbers = Indiquez pour chaque choix un nombre entier de { $min } à { $max }.
option-not-rows = Indiquez de 1 à { $most } lignes, chacune avec un contrat du jeu et un facteur de { $min } à { $max }.

field-piles_in_order = Tas dans l’ordre des plis
field-mixed_within_tricks = Les cartes d’un pli peuvent être dans le désordre
field-pile_ends_checked = Tas dont l’ordre est confirmé
field-pile_sides_checked = Tas dont le camp est confirmé
field-told_by = Rapporté par
field-out_of_order = Pas joué comme dans le tas
field-style = Variante
field-recalled = Souvenirs
field-irregularities = Irrégularités
field-dealer_unknown = Donneur inconnu
option-stray_card = Carte hors tour ou montrée
help-stray_card = Ce que propose l’arbitre quand une carte est jouée hors tour ou montrée.
choice-stray_card-take_back = Elle est reprise
choice-stray_card-redeal = On redonne
choice-stray_card-forfeit = La donne est perdue
option-misconduct = Parler, ou regarder des plis retournés
help-misconduct = Ce que propose l’arbitre quand un joueur fait des signes ou revoit des plis.
choice-misconduct-warning = Un avertissement
choice-misconduct-redeal = On redonne
choice-misconduct-forfeit = La donne est perdue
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
seat-number = la place { $number }
seat-opening = La place { $number }
side-names = « { $names } »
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
