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

## What a search proves

who-side = En spiller på side { $side_name }
a-card = et kort
finding-renege = { $who } spilte { $card } i strid med reglene.
duty-must_follow_suit = Fargen måtte følges.
duty-must_trump = Det måtte trumfes.
duty-must_overtrump = En høyere trumf måtte spilles.
duty-must_not_undertrump = Det var ikke lov å trumfe under.
duty-must_beat = Et høyere kort måtte spilles.
proof-any-order = Dette gjelder for alle spilleforløp som passer med bevisene.
finding-fits-no-deal = Disse bevisene passer ikke med noe spill, lovlig eller ikke: noe av det må være feil. De viser ingenting mot noen spiller.
finding-piles-fit-no-deal = Ingen spillerekkefølge gir disse bunkene. Ble en lagt inn fra feil ende, er kort byttet om i et stikk, eller tok feil side et stikk? Dette viser ingenting mot noen spiller.
needed-gave-up = Så mye er ukjent at søket ble avbrutt. Det teller ikke mot noen.
needed-piles-fit = Et lovlig spill passer med disse bunkene, så de beviser ingenting mot noen.
needed-pile-end = Kontroller bunkene før noen får skylden: lagt inn fra den andre enden passer de med en lovlig giv.
needed-dealer = Oppgi hvem som ga: poengene avhenger av det.

## Questions to the table

question-talon = Ble { $card } spilt før talongen var tom?
question-order = Ble { $other } spilt før eller etter { $card }?
question-dealer = Hvem ga?
question-who = Hvem spilte { $card }?
answer-yes = Ja
answer-no = Nei
answer-before = Før
answer-after = Etter
answer-seat = { $Seat_name }
question-played-so = Ble det spilt slik?
play-lead = { $Seat_name } spilte ut { $card }.
play-follow = { $Seat_name } la på { $card }.
play-after-the-talon = Talongen var da tom.
play-later = I et senere stikk spilte { $seat_name } { $card }.
play-still-held = { $Seat_name } hadde fortsatt { $card } på hånden.
play-trick-number = Det var stikk { $trick } av { $last }.
play-as-piled = Hvert stikk falt slik det ligger i bunken.
question-style = Hvilken variant spiller dette bordet?
question-pile-end = En bunke begynner med { $card }. I hvilken rekkefølge ligger den?
question-pile-side = En bunke begynner med { $card }. Hvem tok den?
answer-side = Side { $side_name }
answer-pile-end =
    { $turn ->
       *[0] Første stikk først, hvert fra utspillet
        [1] Siste stikk først, hvert fra utspillet
        [2] Første stikk først, hvert fra siste kort
        [3] Siste stikk først, hvert fra siste kort
    }

## Whose meld is higher

contest-best = { $meld }: { $seat_name } har den beste meldingen.
contest-points = Den er verdt { $points }, den andre { $beaten }.
contest-four = Ved like poeng slår fire like en rekke.
contest-length = Ved like poeng vinner flest kort.
contest-higher = Ved like poeng vinner de høyeste kortene.
contest-lower = Ved like poeng vinner de laveste kortene i denne kontrakten.
contest-trumps = Av to like vinner den i trumf.
contest-seat = Av to like vinner den som spiller først.
contest-all-count = Ved dette bordet teller alle meldinger, så ingen trenger å være høyere.

## Irregularities

finding-misdeal = { $who } fikk ikke { $hand } kort.
finding-out_of_turn = { $who } spilte { $card } utenfor tur.
finding-exposed_card = { $who } lot { $card } bli sett.
finding-missing_card = Kortstokken mangler { $card }.
remedy-take_back = Kortet tas tilbake på hånden, og spillet fortsetter.
remedy-redeal = Runden annulleres, og samme giver gir på nytt.
remedy-forfeit = Siden til den spilleren taper runden.
finding-false_claim = { $who } krevde resten av stikkene, men ville ikke tatt alle.
finding-looked_at_tricks = { $who } så på stikk som var snudd.
finding-table_talk = { $who } røpet noe med ord eller tegn.
remedy-warning = Spilleren får en advarsel, og spillet fortsetter.
remedy-lose_the_rest = Resten av stikkene går til neste motspiller, og runden telles slik.

## Memories that say nothing, or contradict themselves

memory-trick-or-card = Et minne er enten et stikk eller ett kort, og nevner minst ett kort.
memory-between = Oppgi først det tidligste og så det seneste mulige stikket, fra 1 til { $most }.
memory-no-such-item = Det minnet finnes ikke. De telles fra 0.
memory-no-trick-left = Det er ikke noe stikk igjen til dette minnet: det som er sagt om før og etter, kan ikke alt stemme.
memory-bids-show-dealer = Budene viser hvem som ga. Oppgi giveren, eller utelat budene.
memory-without-discards = Hold de avlagte kortene utenfor en bunke som er i rekkefølge.
