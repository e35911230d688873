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
