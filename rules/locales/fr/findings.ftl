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
