## Bids

bid-too-late = { $Seat_name } bød eller passet etter at budrunden var over.
bid-out-of-turn = { $Seat_name } bød eller passet, men { $due_name } hadde turen.
bid-not-now = { $Seat_name } kan ikke si «{ $call }» nå.
bid-tricks = { $Seat_name } bød { $tricks }, men budet måtte være fra { $least } til { $most } stikk.
bid-contract = { $Seat_name } kan ikke velge { $contract } med dette budet.
bid-points = { $Seat_name } meldte { $points } poeng, som ikke kan meldes i dette spillet.
bid-not-higher = { $Seat_name } bød { $points }, men måtte by mer enn { $highest }.
bid-no-row = { $Seat_name } valgte { $contract }, men har ingen slik åpen rad.

## Cards. A sentence begins with $who.

who-seat = { $Seat_name }
who-unknown = En spiller
finding-must_follow_suit = { $who } spilte { $card } i stikk { $trick }, men måtte følge farge. { $proof }
finding-must_trump = { $who } spilte { $card } i stikk { $trick }, men måtte trumfe. { $proof }
finding-must_overtrump = { $who } spilte { $card } i stikk { $trick }, men måtte spille en høyere trumf. { $proof }
finding-must_not_undertrump = { $who } trumfet under med { $card } i stikk { $trick }, men hadde et annet kort å spille. { $proof }
finding-must_beat = { $who } spilte { $card } i stikk { $trick }, men måtte spille et høyere kort. { $proof }
proof-tricks = Samme hånd spilte { $card } i stikk { $trick }.
proof-hands = Den hånden hadde { $card }.
proof-announced = Den spilleren hadde meldt { $card }.
proof-elimination = Den hånden hadde { $card }, det eneste kortet som er igjen til hullet i stikk { $trick }.
proof-any-filling = Dette gjelder uansett hva de ukjente kortene var.
finding-wrong-leader = { $Seat_name } spilte ut i stikk { $trick }, men { $due_name } hadde utspillet.
finding-wrong-opening = { $who } spilte ut { $card }, men det første kortet skal være { $opening }.
finding-late-opening = I stikk { $trick } falt { $opening } etter et annet kort, men det skal være det aller første.
finding-duplicate = Kortstokken har { $card } én gang, men bevisene har kortet to ganger.
finding-not-held = { $who } spilte { $card } i stikk { $trick }, men hadde ikke kortet på hånden da.
finding-no-legal-play = Ikke noe lovlig spill passer med disse bevisene, uansett hvordan hullene fylles. De viser ikke hvem som har gjort feil.

## Melds and Bela

finding-no-meld = Kortene som { $seat_name } meldte, er verken en sekvens eller fire like.
finding-meld-not-in-game = { $claim }: Slik { $seat_name } meldte det, er dette ingen melding i dette spillet.
finding-claim-lacks = { $claim }: { $Seat_name } meldte dette, men hadde ikke { $card }.
finding-claim-not-held = { $claim }: { $Seat_name } meldte dette, men kan ikke ha hatt det.
finding-claims-of-one-hand = { $claim }: { $Seat_name } kan ikke ha dette i tillegg til de andre meldingene sine.
finding-claims-of-two-hands = { $claim }: { $Seat_name } kan ikke ha dette hvis de andre meldingene stemmer. En av meldingene er feil.
finding-bela-apart = { $Seat_name } hadde ikke konge og dame i trumf samtidig: Det ene kortet ble spilt før det andre ble trukket.
finding-no-stuk = Konge og dame i trumf falt ikke i samme stikk for siden til { $seat_name }.

## The score

finding-wrong-score = Det ble skrevet { $claimed }, men riktig resultat er { $score }.
slip-sides_swapped = { $finding } Sidene ble byttet om.
slip-failure_not_applied = { $finding } Det ble skrevet som om spilleføreren hadde klart det.
slip-last_trick_forgotten = { $finding } Siste stikk ble glemt.
slip-last_trick_misplaced = { $finding } Siste stikk ble skrevet på feil side.
slip-bela_forgotten = { $finding } { $bela } ble glemt.
slip-melds_forgotten = { $finding } Meldingene ble glemt.
slip-all_tricks_forgotten = { $finding } Bonusen for alle stikk ble glemt.
slip-multiplier_forgotten = { $finding } Faktoren ble glemt.
