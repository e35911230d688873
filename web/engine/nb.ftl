## Cards

card-french = { $suit } { $rank }
card-swiss = { $rank } i { $suit }
suit-french-C = kløver
suit-french-S = spar
suit-french-H = hjerter
suit-french-D = ruter
suit-swiss-C = eikenøtter
suit-swiss-S = skjold
suit-swiss-H = roser
suit-swiss-D = bjeller
rank-french-7 = sju
rank-french-8 = åtte
rank-french-9 = ni
rank-french-10 = ti
rank-french-J = knekt
rank-french-Q = dame
rank-french-K = konge
rank-french-A = ess
rank-swiss-6 = sekseren
rank-swiss-7 = sjueren
rank-swiss-8 = åtteren
rank-swiss-9 = nieren
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = kongen
rank-swiss-A = esset
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Uten trumf
contract-all_trumps = Alt trumf
contract-slalom = Slalåm
contract-slalom_obenabe = Slalåm ovenfra
contract-slalom_undenufe = Slalåm nedenfra
contract-guschti = Guschti
contract-guschti_obenabe = Guschti ovenfra
contract-guschti_undenufe = Guschti nedenfra
contract-guschti_4_obenabe = Guschti, fire ovenfra
contract-guschti_4_undenufe = Guschti, fire nedenfra
contract-misere = Misère
contract-joker = Joker
order-trump = Trumf
order-plain = Andre farger
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Uten trumf
order-all_trumps = Alt trumf

## Melds

meld-run = Sekvens på { $length }
meld-four-french =
    Fire { $rank ->
        [J] knekter
        [Q] damer
        [K] konger
        [A] ess
       *[other] { $rank }-ere
    }
meld-four-swiss =
    Fire { $rank ->
        [J] Under
        [Q] Ober
        [K] konger
        [A] ess
       *[other] { $rank }-ere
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
       *[other] Meldinger
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Alle stikk (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Alle stikk
    }
word-failed =
    { $game ->
        [klaverjas] Spilleførerne gikk bet (nat)
        [belote] Spilleførerne gikk bet
       *[other] Spilleføreren gikk bet
    }

## Calls

call-pass = Pass
call-take = Ta
call-name = Velg
call-tricks = By
call-shove = Skyv
call-schmeiss = Schmeiss
call-accept = Godta
call-refuse = Avslå
call-points = By poeng
call-double = Doble
call-redouble = Redoble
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
## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = To spillere trekker fra en talong. Spilleføreren må få flest kortpoeng, ellers går alle 162 tapt.
game-jass = Jass
game-jass-summary = To par byr på stikk, med sveitsiske kort og Weis.
game-klaberjass-classic = Klassisk Klaberjass
game-klaberjass-classic-summary = Også kalt Clobyosh eller Bela: to, tre eller fire spillere, med sekvenser og uten trekking.
game-schieber = Schieber
game-schieber-summary = Den sveitsiske klassikeren: Velg kontrakt, eller skyv valget til makker.
game-klaverjas = Klaverjas
game-klaverjas-summary = Det nederlandske spillet, i Rotterdam- eller Amsterdam-variant, med roem i stikkene.
game-belote = Belote
game-belote-summary = Det franske spillet for to par, med meldinger, litige og capot.
game-differenzler = Differenzler
game-differenzler-summary = Tre eller fire spår sine egne poeng, hver for seg. Den som kommer nærmest, vinner.
game-handjass = Handjass
game-handjass-summary = Fire spiller hver for seg og skriver sin del av de 157. Høyest sum vinner.
game-coiffeur = Coiffeur
game-coiffeur-summary = To par spiller hver rad på tavlen én gang, hver rad med sin faktor.
game-coinche = Coinche
game-coinche-summary = Også Contrée: Belote der parene byr poeng og kan doble.
game-bela = Bela
game-bela-summary = Det kroatiske spillet for to, tre eller fire, der hvert kort må stikkes om mulig.
game-sidi-barrani = Sidi Barrani
game-sidi-barrani-summary = Kontraktene fra Schieber, med en budrunde om poeng som motstanderne kan doble.
game-free = Fri tavle
game-free-summary = Valgfrie tall for to til fire lag: Molotow, Guggitaler eller familiens eget spill.
group-klaberjass = Klaberjass og Klaverjas
group-swiss = Sveitsisk Jass
group-belote = Belote og Bela
group-other = Alle andre spill

preset-klaberjass_500 = Til 500
preset-klaberjass_1000 = Til 1000
preset-jass_1000 = Til 1000
preset-jass_usual_values = Med vanlige sveitsiske verdier
preset-classic_500 = Til 500
preset-classic_schmeiss = Med schmeiss og overføring ved likt
preset-schieber_1000 = Schieber til 1000
preset-schieber_2500 = Schieber til 2500
preset-schieber_tournament = Schieber-turnering
preset-klaverjas_rotterdam = Klaverjas Rotterdam
preset-klaverjas_amsterdam = Klaverjas Amsterdam
preset-belote_1000 = Til 1000
preset-belote_without_melds = Uten meldinger
preset-schieber_2500_french = Schieber til 2500, franske farger
preset-klaverjas_unie = Klaverjas Unie
preset-differenzler_12 = 12 runder
preset-differenzler_4 = 4 runder
preset-differenzler_open = Åpne spådommer, med bonus
preset-handjass_12 = 12 runder
preset-handjass_cut = 4 runder, kortet som tas av er trumf
preset-coiffeur_8 = Åtte rader
preset-coiffeur_french = Åtte rader, franske farger
preset-coiffeur_10 = Ti rader, med slalåm og Guschti
preset-coinche_2000 = Contrée til 2000
preset-ffb_2016 = FFB 2016
preset-coinche = Coinchée, med meldinger
preset-bela_prolaz = Prolaz: hver runde spilles ferdig
preset-bela_dosta = Dosta: en motspiller kan gå ut
preset-sidi_2000 = Til 2000
preset-sidi_from_90 = Fra 90 i femmere, med redobling
preset-sidi_weis = Med Weis, og match på 157
preset-free_1000 = Til 1000
preset-free_lowest = 12 runder, lavest vinner

## The fields of a round

field-dealer = Giver
field-upcard = Åpent kort
field-bids = Bud
field-declarer = Spillefører
field-trump = Trumf
field-tricks_bid = Budte stikk
field-card_points = Kortpoeng
field-trick_points = Poeng med siste stikk
field-points = Poeng
field-piles = Bunker
field-tricks = Stikk
field-last_trick = Siste stikk
field-tricks_won = Vunne stikk
field-roem = Roem
field-set_aside = Kort lagt til side
field-set_aside_points = Poeng lagt til side
field-hands = Hender
field-talon = Talong
field-went_out = Gikk ut først
field-forfeit = Fradømming
field-points_bid = Poeng budt
field-doubled = Doblet
field-predictions = Spådommer
field-row = Rad
field-more_bela = Flere Belote
field-unshown_melds = Meldinger som ikke ble vist
field-berg = Meldte Berg først
field-kept_points = Poeng før regelbruddet

## House rules

option-target = Mål
help-target = Poengsummen som vinner kampen.
option-rounds = Runder
help-rounds = Spill så mange runder, uten mål. Passede og strøkne runder teller ikke.
option-winner = Vinneren har
help-winner = Når lavest vinner, slutter partiet så snart noen når målet.
choice-winner-highest = Høyest sum
choice-winner-lowest = Lavest sum
option-partners = Makkere
help-partners = Om fire spillere danner to lag, med makkerne overfor hverandre.
option-declarer_counts = For spilleføreren teller
help-declarer_counts = Det som sammenlignes for å avgjøre om spilleføreren klarte det.
choice-declarer_counts-cards = Kortpoeng
choice-declarer_counts-cards_and_last_trick = Kortpoeng og siste stikk
choice-declarer_counts-everything = Alt
option-odd_card = Kortet som legges til side
help-odd_card = Hva som skjer med kortet giveren legger til side i bytte mot det åpne kortet.
choice-odd_card-under_talon = Legges under talongen
choice-odd_card-stays_out = Holdes utenfor
option-set_aside_goes_to = Kort som holdes utenfor, teller for
help-set_aside_goes_to = Hvem som får poengene for de to kortene som ikke spilles.
choice-set_aside_goes_to-nobody = Ingen
choice-set_aside_goes_to-last_trick = Siste stikk
choice-set_aside_goes_to-dealer = Giveren
help-bela = Poeng for konge og dame (Ober) i trumf på én hånd; 0 for å spille uten.
option-all_tricks_bonus = Bonus for alle stikk
help-all_tricks_bonus = Ekstra poeng for å ta alle stikkene.
option-defenders_all_tricks = Motspillerne får også bonusen
help-defenders_all_tricks = Om siden som ikke fører spillet, får bonusen for alle stikk.
option-forfeit_bonus = Bonus ved fradømming
help-forfeit_bonus = Det den andre siden får i tillegg til alle poengene i runden når den ender med et regelbrudd.
option-trump_jack = Under i trumf
help-trump_jack = Poengene for høyeste trumf; andre steder er 20 vanlig.
help-melds = Hvem som får poeng for meldingene sine.
choice-melds-all = Alle
choice-melds-best_side = Bare siden med den beste
choice-melds-none = Ingen meldinger
option-four_jacks = Fire knekter (Under)
help-four_jacks = Poeng for alle fire.
option-four_of_a_rank = Fire like
help-four_of_a_rank = Roem for fire like som ikke er knekter.
option-low_fours = Fire like lave kort teller
help-low_fours = Om fire sjuere, åttere eller niere er roem.
option-melds_share_cards = Et kort kan brukes to ganger
help-melds_share_cards = Om et kort kan inngå både i en sekvens og i fire like.
option-trickless_melds = Meldinger uten stikk
help-trickless_melds = Hva som skjer med meldingene til en side som ikke tar noe stikk.
choice-trickless_melds-kept = Beholdes
choice-trickless_melds-lost = Går tapt
choice-trickless_melds-change_sides = Går til motparten
option-missed_bid_per_trick = Trekk for hvert manglende stikk
help-missed_bid_per_trick = Trekkes fra spilleførerne for hvert stikk de bød og ikke tok.
option-missed_bid_flat = Trekk for et bud som ikke holdes
help-missed_bid_flat = Trekkes én gang fra spilleførere som ikke klarer budet.
option-schmeiss = Schmeiss
help-schmeiss = En spiller kan tilby ny giv, og må føre spillet hvis tilbudet blir avslått.
option-tie = Lik runde
help-tie = Hva som skjer når spilleføreren har nøyaktig like mye som den beste motspilleren.
choice-tie-defender_scores = Bare motspillerne får poeng
choice-tie-carried = Spilleførerens poeng går til neste vinner
choice-tie-fails = Spilleføreren går bet
choice-tie-both_write = Hver side skriver sine egne
option-multipliers = Faktorer
help-multipliers = Etter kontrakt; de gjelder for alt i runden.
option-going_out = Å gå ut
help-going_out =
    { $game ->
        [bela] Om en motspiller kan kreve målet midt i en runde.
       *[other] Hva som teller først når begge sider kan nå målet i samme runde.
    }
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Stikk
choice-going_out-round_end = Først etter hele runden (prolaz)
choice-going_out-claim = En motspiller kan si fra (dosta)
option-style = Variant
help-style = Om en spiller som ikke kan følge farge, må trumfe makkers stikk og trumfe under.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Når alle passer
help-all_pass = Hva som skjer når ingen vil spille.
choice-all_pass-redeal = Neste spiller gir
choice-all_pass-first_seat_names = Forhånd må velge farge
choice-all_pass-dealer_names = Giveren må velge en farge
option-must_undertrump = Plikt til å trumfe under
help-must_undertrump = Om en spiller som ikke kan slå en motspillers trumf, likevel må spille trumf.
option-extra_contracts = Flere kontrakter
help-extra_contracts = Hva som kan spilles utenom de vanlige kontraktene.
option-guschti_split = Guschti snur etter
help-guschti_split = Hvor mange stikk som spilles den første veien.
choice-guschti_split-5 = Fem stikk
choice-guschti_split-4_or_5 = Fire eller fem, som spilleføreren sier
option-shoved_extra_leader = Utspill etter skyving
help-shoved_extra_leader = Hvem som spiller ut når makker velger slalåm eller Guschti.
choice-shoved_extra_leader-declarer = Spilleføreren
choice-shoved_extra_leader-first_seat = Forhånd
option-undenufe_eleven = De 11 i Undenufe
help-undenufe_eleven = Hvilket kort som er verdt 11 når det laveste vinner.
choice-undenufe_eleven-six = Sekseren
choice-undenufe_eleven-ace = Esset
option-small_weis = Liten Weis
help-small_weis = Ingen sekvens er verdt mer enn 100, og fire seksere, sjuere eller åttere teller ikke.
option-four_beats_run = Fire like slår sekvens
help-four_beats_run = Om fire like slår en lengre sekvens med samme verdi.
option-out_by_claim = Den som sier fra først, går ut
help-out_by_claim = Etter første stikk vinner siden som først sier fra, ikke den som først når målet.
option-offenders_keep_tricks = Tidligere stikk beholdes
help-offenders_keep_tricks = Etter et fargesvik får motstanderne bare det stikket og alle senere.
option-strokes = Streker
help-strokes = Før et ekstra regnskap: for seier, Berg, alle stikk og Schneider.
option-stroke_values = Streker for
help-stroke_values = Eldre regler gir 1 for Kontermatch og Schneider.
choice-stroke_values-win = Seier
choice-stroke_values-berg = Berg
choice-stroke_values-match = Alle stikk
choice-stroke_values-counter_match = Kontermatch
choice-stroke_values-schneider = Schneider
option-berg = Berg ved
help-berg = Summen som gir Berg. Står det tomt, halve målet.
option-berg_by = Berg går til
help-berg_by = Hvem som får den når begge sider når den i samme runde.
choice-berg_by-first = Den som når den først
choice-berg_by-round_total = Høyeste sum etter runden
option-schneider = Schneider under
help-schneider = Summen taperen må nå. Står det tomt, halve målet.
option-schmeiss_refused = En avslått schmeiss spilles av
help-schmeiss_refused = Hvem som blir spillefører når en schmeiss på det åpne kortet avslås.
choice-schmeiss_refused-caller = Den som tilbød den
choice-schmeiss_refused-refuser = Den som avslo den
option-failed_points = Poengene til en spillefører som går bet
help-failed_points = Med tre spillere: hvem som legger dem til sine egne.
choice-failed_points-best_opponent = Går til beste motspiller
choice-failed_points-each_opponent = Går til begge motspillerne
choice-failed_points-vanish = Faller bort
option-dealer_bids_first = Giveren byr først
help-dealer_bids_first = Forhånd spiller likevel ut.
option-roem_must_be_claimed = Roem må meldes
help-roem_must_be_claimed = Om roem som ingen melder, går tapt.
option-level_melds = Like meldinger
help-level_melds = Hva som avgjør mellom beste meldinger med samme verdi og høyde.
choice-level_melds-cancel = Opphever hverandre
choice-level_melds-earlier_seat = Går til den som melder først
choice-level_melds-trumps_first = Går til trumf, så til den første
option-unshown_melds_change_sides = Meldinger må vises
help-unshown_melds_change_sides = Om en melding som ikke kan vises, går til motstanderne.
option-winning_needs_a_trick = Seier krever et stikk
help-winning_needs_a_trick = En side uten stikk kan ikke gå ut på Belote alene.
option-rounding = Avrunding
help-rounding = Brukes på hver sides resultat etter at kontrakten er avgjort.
choice-rounding-none = Ingen
choice-rounding-tens = Til tiere; 5 rundes opp
option-predictions = Spådommer
help-predictions = Om spillerne kjenner hverandres spådommer under spillet.
choice-predictions-hidden = Skjult til tellingen
choice-predictions-open = Åpne, etter tur
option-exact_bonus = Bonus for fulltreffer
help-exact_bonus = Trekkes fra ved nøyaktig spådom; for 0 bare med et stikk.
option-undertrump = Undertrumfing
help-undertrump = Når en lavere trumf kan spilles i et stikk som allerede er trumfet.
choice-undertrump-when_void = Bare uten fargen som er spilt ut
choice-undertrump-always = Alltid
option-trump_by = Trumf
help-trump_by = Hvem eller hva som bestemmer kontrakten.
choice-trump_by-first_seat = Forhånd velger
choice-trump_by-cut = Kortet som tas av
option-level = Likt til slutt
help-level = Hva som skjer når de beste summene er like etter siste runde.
choice-level-draw = Uavgjort
choice-level-play_on = Spill videre
option-rows = Rader
help-rows = Kontrakt og faktor for hver rad. En joker tar hvilken som helst farge, Obenabe eller Undenufe.
option-tens = Skriv i tiere
help-tens = Poengene deles på 10 og rundes av før faktoren.
option-match_premium = Premie for alle stikk
help-match_premium = Legges til etter faktoren.
option-counter_match_penalty = Trekk for Kontermatch
help-counter_match_penalty = Trekkes fra spilleførere uten stikk, før faktoren.
option-defenders_write = Motspillerne skriver også
help-defenders_write = Poengene deres teller med samme faktor, og raden deres forblir åpen.
option-double_out_of_turn = Doble utenfor tur
help-double_out_of_turn = Om en spiller kan doble eller redoble uten å vente på tur.
option-redouble = Redobling
help-redouble =
    { $game ->
        [coinche] Faktoren for en redobling.
       *[other] Om spilleførerne kan redoble, for fire ganger budet.
    }
option-must_outscore = Mer enn motspillerne
help-must_outscore = Om spilleførerne trenger mer enn motspillerne i tillegg til budet.
option-scoring = Hva som skrives
help-scoring = Poengene som ble tatt, de som ble budt, eller begge.
choice-scoring-made_and_bid = Poeng tatt og budt
choice-scoring-made = Poeng tatt
choice-scoring-bid = Poeng budt
option-base = Grunnverdi
help-base = Det vinnerne av en tapt eller doblet kontrakt skriver for kortene.
option-doubles = Doblingen gjelder
help-doubles = Hva en dobling eller redobling ganger opp.
choice-doubles-bid = Budet
choice-doubles-base_and_bid = Grunnverdien og budet
option-capot_flat = Fast sum for budt capot
help-capot_flat = Skrives i stedet for grunnverdi og bud; 0 for å spille uten.
option-bela_is_safe = Belote er trygg
help-bela_is_safe = Om den blir hos dem som har den, når de taper kontrakten.
option-may_pass = Tre spillere kan passe
help-may_pass = Med tre spillere: om forhånd kan passe. Giveren må da velge en farge.
option-min_bid = Laveste bud
help-min_bid = Poengene budrunden starter på.
option-step = Steg mellom bud
help-step = Fra laveste bud opp til 150.
option-next_dealer = Neste giver
help-next_dealer = Hvem som gir etter en spilt runde.
choice-next_dealer-next_seat = Neste plass
choice-next_dealer-declarer = Spilleføreren
option-same_dealer_after_passes = Samme giver når alle passer
help-same_dealer_after_passes = Ellers gir nestemann, som etter hver runde.

## Refusals

unknown-game = Dette spillet finnes ikke. Spillene er { $known }.
wrong-seats =
    Dette spillet er for { $others ->
        [0] { $least }
       *[other] { $least } til { $most }
    } spillere, ikke { $seats }.
option-unknown = { $game } har ikke innstillingen «{ $name }». Innstillingene er { $known }.
option-not-number = Oppgi et heltall fra { $min } til { $max }.
option-not-switch = { $name } må være true eller false.
option-not-choice = { $name } må være en av disse verdiene: { $choices }.
option-not-order = { $name } må nevne hver av disse verdiene én gang: { $choices }.
option-not-several = { $name } må være en liste med verdier blant { $choices }.
option-not-numbers = Oppgi et heltall fra { $min } til { $max } for hvert av valgene.
option-not-rows = Oppgi 1 til { $most } rader, hver med en av spillets kontrakter og en faktor fra { $min } til { $max }.

field-piles_in_order = Bunker i stikkenes rekkefølge
field-mixed_within_tricks = Kortene i et stikk kan være byttet om
field-pile_ends_checked = Bunker med bekreftet rekkefølge
field-pile_sides_checked = Bunker med bekreftet side
field-told_by = Fortalt av
field-out_of_order = Ikke spilt slik det ligger i bunken
field-style = Variant
field-recalled = Minner
field-irregularities = Uregelmessigheter
field-dealer_unknown = Ukjent giver
option-stray_card = Kort utenfor tur eller vist
help-stray_card = Hva dommeren foreslår når et kort spilles utenfor tur eller blir vist.
choice-stray_card-take_back = Det tas tilbake
choice-stray_card-redeal = Det gis på nytt
choice-stray_card-forfeit = Runden er tapt
option-misconduct = Prat, eller titt på snudde stikk
help-misconduct = Hva dommeren foreslår når noen gir tegn eller ser på gamle stikk.
choice-misconduct-warning = En advarsel
choice-misconduct-redeal = Det gis på nytt
choice-misconduct-forfeit = Runden er tapt
## Rounds

ledger-round-conflict = Runde { $number } er allerede skrevet, med et annet innhold.
ledger-round-gap = Neste runde er { $next }, så runde { $number } kan ikke skrives ennå.
ledger-finished = Kampen er over. Rett eller stryk en runde for å åpne den igjen.
ledger-abandoned = Kampen ble avbrutt.
ledger-no-round = Kampen har ingen runde { $number }.
ledger-counts-from-one = Runder og trinn telles fra 1.
ledger-other-number = Dette er runde { $number }, ikke runde { $given }.
ledger-other-dealer = { $Dealer_name } ga, selv om { $due_name } hadde turen.
ledger-dealer-in-doubt = { $Dealer_name } står som giver, men etter en endring i en tidligere runde hadde { $due_name } turen. Rett runden og oppgi hvem som ga.
ledger-no-seat = Plass { $seat } finnes ikke: Plassene er 0 til { $last }.
ledger-no-side = Side { $side } finnes ikke: Sidene er 0 til { $last }.
ledger-line-carried = { $points } poeng overført fra en lik runde

## Going out

ledger-went-out-needed = Begge sider når målet i denne runden. Oppgi hvem som gikk ut først.
ledger-berg-needed = Begge sider når Berg i denne runden. Oppgi hvem som meldte den først.
ledger-row-clash = Denne runden teller ikke: side { $side_name } spilte rad { $row } allerede i runde { $number }. Rett eller stryk en av de to.
ledger-went-out = Side { $side_name } nådde målet først.
ledger-went-out-unknown = Begge sider når målet i denne runden, og protokollen sier ikke hvem som var først, så summene avgjør.
ledger-false-claim = Side { $side_name } hevdet å ha nådd målet uten å ha gjort det, og taper kampen.
ledger-went-out-undone = Etter en rettelse når side { $side_name } ikke lenger målet her. Runden beholder poengene sine, og kampen fortsetter.

## Final totals

ledger-totals-sides = Kampen har { $sides } sider og trenger derfor { $sides } summer, ikke { $given }.
ledger-totals-range = En sum ligger mellom -{ $limit } og { $limit }.
ledger-all-tricks-range = Oppgi hver sides runder med alle stikk: til sammen høyst { $most }.
ledger-has-rounds = Kampen har runder, og summene følger av dem. Rett eller stryk rundene.
ledger-totals-only = Kampen er bare ført med sluttsummer. Rett summene.

## Steps

ledger-step-conflict = Trinn { $step } er allerede skrevet, med et annet innhold.
ledger-step-gap = Neste trinn er { $next }, så trinn { $step } kan ikke skrives ennå.
ledger-step-too-late = Runde { $number } er allerede avsluttet, uten dette trinnet.
ledger-no-step = Runden som pågår, har ikke noe trinn { $step }.
ledger-contradicts-steps = Trinnene som alt er skrevet i denne runden, sier noe annet.
ledger-bid-too-late = Budrunden er over: Det er allerede spilt kort.
ledger-meld-not-now = Det kan ikke meldes noe nå.
ledger-bela-alone = Konge og dame i trumf er et eget steg, uten melding.
ledger-play-too-early = Kontrakten er ikke avgjort ennå. Fullfør budrunden, eller oppgi spillefører og trumf sammen med kortet.
ledger-play-too-late = Det er ingen kort igjen å spille i denne runden. Avslutt runden.
ledger-play-out-of-turn = { $Due_name } har turen, ikke { $seat_name }.
ledger-who-opens = Oppgi hvilken plass som spiller det første kortet.

## Disputes

ledger-no-dispute = Kampen har ingen tvist { $id }.
ledger-dispute-ruled = Tvist { $id } er avgjort. Opprett en ny.
ledger-round-locked = Det ville endre hva runde { $number } er verdt, og den er omstridt eller avgjort. Protester heller på denne runden.
ledger-round-struck = Runde { $number } er strøket, og med denne avgjørelsen ville den telle igjen. Oppretthold strykningen eller gi straffepoeng.
ledger-contradicts = Bevisene og protokollen sier ulike ting på dette punktet.
ledger-contradicts-because = Bevisene passer ikke med protokollen. { $cause }
ledger-dealer-needed = Oppgi hvem som ga: etter en endring i en tidligere runde er det usikkert.
ledger-ruling-needs =
    { $field ->
        [round] Oppgi runden slik den skal stå.
        [seat] Oppgi hvem som gjorde feilen.
       *[points] Oppgi hvor mange poeng straffen er på.
    }
ledger-ruling-takes-no = Denne avgjørelsen skal ikke ha { $field }.
ledger-penalty-range = En straff er på 1 til { $limit } poeng. En negativ straff gir tilbake det straffer har trukket fra denne siden i denne runden, altså { $taken }.
ledger-reason-empty = Oppgi en begrunnelse.
ledger-reason-long = En begrunnelse kan ha høyst { $limit } tegn.
ledger-reason-control = En begrunnelse kan ikke inneholde kontrolltegn.

## Limits

ledger-limit-rounds = En kamp kan ha høyst { $limit } runder.
ledger-limit-versions = En runde kan ha høyst { $limit } versjoner. Stryk den og legg den inn på nytt.
ledger-limit-steps = En runde kan ha høyst { $limit } trinn.
ledger-limit-disputes = En kamp kan ha høyst { $limit } tvister.
ledger-limit-evidence = Én person kan legge fram høyst { $limit } bevis i en tvist.
ledger-limit-events = Protokollen for en kamp kan ha høyst { $limit } hendelser.
ledger-other-score = Filen gir denne runden { $claimed }, men reglene gir { $scored }.
ledger-impossible-event = Dette kan ikke ha skjedd på dette punktet i kampen.
ledger-limit-accounts = Høyst { $limit } personer kan forklare seg i én tvist.
ledger-accounts-differ = Forklaringene spriker. Den som avgjør, må velge hvilken som skal legges til grunn.
ledger-not-ruled = Tvist { $id } har ennå ingen avgjørelse å overprøve.
ledger-ruled-since = Runden er avgjort på nytt i tvist { $id }. Overprøv den avgjørelsen.
ledger-no-result = Kampen har ikke noe resultat å bekrefte.
ledger-not-written = Runde { $number } er ikke skrevet ned ennå. Gi straffen etterpå.
ledger-sheet-ruling = Et papirark har ingen runder. Summene kan bli stående eller rettes.
seat-number = plass { $number }
seat-opening = Plass { $number }
side-names = «{ $names }»
rule-both = { $first } { $second }

## The deal

rule-deal = Kortstokken har { $cards } kort, ett av hvert, og spillet begynner med { $hand } på hver hånd. Man kan bare spille et kort man har på hånden.
rule-talon = Etter hvert stikk trekker vinneren fra talongen, deretter den andre. Så lenge talongen varer, kan alle kort spilles; pliktene gjelder for de siste { $hand } stikkene.
rule-discards = Spilleføreren tar de to kortene som er til overs, og legger bort to, som teller for spilleføreren.
rule-bidding-upcard = Fra plassen etter giveren kan hver spiller ta fargen til det åpne kortet eller passe. Passer alle, kan hver spiller velge en annen farge. Passer alle igjen, gir runden ingen poeng.
rule-bidding-schmeiss = En spiller kan i stedet si «schmeiss». Nestemann godtar ny giv, eller avslår og gjør den som sa det, til spillefører.
rule-bidding-once = Fra plassen etter giveren kan hver spiller velge trumf eller passe.
rule-bidding-redeal = Passer alle fra starten, gir runden ingen poeng.
rule-bidding-forced = Passer alle, må forhånd velge en farge.
rule-bidding-tricks = Fra plassen etter giveren byr hver spiller flere stikk eller passer, og kan by igjen senere. Budrunden er over etter tre pass på et bud, eller når noen byr ni. Den som bød høyest, velger trumf.
rule-bidding-shove = Plassen etter giveren velger kontrakt eller skyver til makker, som da må velge.
rule-bidding-shove-on = Fra plassen etter giveren velger hver spiller en åpen rad for sin side eller skyver til neste plass. Skyver alle, må den første velge. En side uten åpen rad hoppes over.
rule-bidding-silent = Det nederste kortet eller en trekning gir trumfen. Hver spiller spår sine egne poeng, skjult for de andre.
rule-bidding-predictions = Det nederste kortet eller en trekning gir trumfen. Fra plassen etter giveren spår hver spiller sine egne poeng høyt.
rule-bidding-upcard-forced = Fra plassen etter giveren kan hver spiller ta fargen til det åpne kortet eller passe. Passer alle, kan hver spiller velge en annen farge, og giveren må.
rule-bidding-schmeiss-refuser = En spiller kan i stedet si schmeiss, og den neste godtar ny giv eller avslår. På det åpne kortet blir den som avslår, spillefører; senere den som sa schmeiss.
rule-bidding-once-dealer = Fra giveren kan hver spiller velge trumf eller passe.
rule-bidding-dealer-must = Passer de andre, må giveren velge en farge.
rule-bidding-first = Forhånd må velge trumf.
rule-bidding-points = Fra plassen etter giveren byr hver spiller en kontrakt med flere poeng enn forrige, eller passer og kan by igjen senere. Tre pass på et bud avslutter budrunden.
rule-bidding-ladder = Budene er { $bids }; det siste gjelder alle stikkene.
rule-double-in-turn = En motstander kan doble når det er dennes tur, og etter det kan ingen by.
rule-double-out-of-turn = En motstander kan doble når som helst i budrunden, og etter det kan ingen by.
rule-double-late = En motstander kan doble når som helst til det andre kortet faller. En dobling eller det høyeste budet avslutter budrunden.
rule-redouble = Spilleførerne kan da redoble, for faktor { $times }.
rule-odd-card =
    Når det åpne kortet blir tatt, plukker giveren det opp og legger et kort til side. { $odd_card ->
        [stays_out] Det holdes utenfor, i likhet med det siste kortet i talongen, så det blir 15 stikk.
       *[under_talon] Det legges under talongen, så det blir 16 stikk.
    } Kort som holdes utenfor, teller { $goes_to ->
        [last_trick] for den som tar siste stikk.
        [dealer] for giveren.
       *[nobody] ikke for noen.
    }
rule-leading-seat = Plassen etter giveren spiller ut først.
rule-leading-card = Den som har { $card }, spiller ut dette kortet først.
rule-leading-declarer = Spilleføreren spiller ut først.
rule-leading-turning = Forhånd spiller ut først, men i slalåm og Guschti gjør spilleføreren det.
rule-tricks = Høyeste trumf tar stikket, ellers høyeste kort i fargen som ble spilt ut. Vinneren spiller ut til neste stikk.
rule-slalom = Slalåm veksler mellom Obenabe og Undenufe for hvert stikk.
rule-guschti = Guschti spiller fem stikk den ene veien og fire den andre.
rule-guschti-four = Spilleføreren kan også la den snu etter fire.
rule-first-trick-values = Retningen i første stikk bestemmer alle kortverdiene.

## Duties

rule-follow = Den som kan følge farge, må gjøre det.
rule-follow-or-trump = Den som kan følge farge, må følge eller trumfe.
rule-jack-may-stay = Når trumf spilles ut, kan Under i trumf holdes tilbake hvis det er eneste trumf på hånden.
rule-trump-always = Den som ikke kan følge farge, må trumfe om mulig.
rule-trump-unless-partner = Den som ikke kan følge farge, må trumfe om mulig, med mindre makker har stikket.
rule-trump-to-win = Så lenge en motspiller har stikket, må den som ikke kan følge farge, ta det med trumf om mulig.
rule-overtrump-lead = Når trumf spilles ut, må man om mulig slå den høyeste trumfen i stikket.
rule-overtrump-void = Den som må trumfe, må om mulig slå den høyeste trumfen i stikket.
rule-undertrump-last = Når et utspill i en sidefarge er trumfet, kan man bare spille en lavere trumf hvis man ikke har noe annet på hånden.
rule-undertrump-only-trumps = Når et utspill i en sidefarge er trumfet, kan man bare spille en lavere trumf hvis man har bare trumf på hånden.
rule-undertrump-void = Når en sidefarge er trumfet, kan bare den som mangler fargen, spille en lavere trumf.
rule-all-trumps = I alt trumf må det beste kortet i utspillfargen stikkes om mulig, og ingen annen farge kan ta stikket.
rule-beat = Den som følger en sidefarge, må stikke det beste kortet om mulig, også makkers, med mindre stikket er trumfet.

## Points

rule-card-points = Hver side teller kortene i stikkene sine. Hele kortstokken er verdt { $total }, og høyeste trumf { $jack }.
rule-total-varies = Noen kort deles ikke ut, så summen i spill varierer, og hver side må telle.
rule-last-trick = Siste stikk gir { $points } ekstra.
rule-all-tricks-none = Det gis ingen bonus for å ta alle stikkene.
rule-all-tricks-either = En side som tar alle stikkene, får { $points } ekstra. Et stikk uten poeng er også et stikk.
rule-all-tricks-declarer = Tar spilleførerens side alle stikkene, får den { $points } ekstra. Et stikk uten poeng er også et stikk.
rule-match-premium = Alle stikk gir en premie på { $points }, som ikke ganges opp.
rule-counter-match = Når motspillerne gjør Kontermatch, trekkes { $points } fra spilleførerne.
rule-bela = { $bela }: Konge og dame (Ober) i trumf er verdt { $points } når man har dem samtidig og melder dem.
rule-bela-each-suit = I alt trumf har hver farge én.
rule-bela-trick = Som meldinger krever de et stikk.
rule-melds = En melding ligger på én hånd. Sekvenser er i én farge, i rekkefølgen 6 7 8 9 10 J Q K A.
rule-melds-share = Et kort kan inngå både i en sekvens og i fire like, men ikke i to sekvenser.
rule-melds-once = Et kort kan bare inngå i én melding.
rule-melds-all = Hver melding gir poeng til siden som har den.
rule-melds-length = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, antall kort, høyeste kort (laveste i Undenufe), trumf og til slutt hvem som sitter først, regnet fra utspilleren.
rule-melds-top-card = Bare siden med den beste sekvensen får poeng, for alle sine. Sammenlign poeng, høyeste kort og så trumf; står det fortsatt likt, får ingen poeng.
rule-melds-four-over-run = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, fire like foran sekvens, høyde og så trumf; står det fortsatt likt, får ingen poeng.
rule-melds-trumps-then-seat = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, fire like foran sekvens, høyde, trumf og så tidligste plass fra utspilleren.
rule-melds-seat = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, fire like foran sekvens, høyde og så tidligste plass fra utspilleren.
rule-melds-four-first = Ved like poeng slår fire like enhver sekvens.
rule-melds-unshown = En melding som ikke kan vises, går til motstanderne.
rule-whole-suit = Alle åtte kort i en farge på én hånd (belot) vinner kampen straks.
rule-trickless =
    { $what ->
        [lost] En side som ikke tar noe stikk, mister meldingene sine.
        [change_sides] Meldingene til en side uten stikk går til siden som tok alle stikkene.
       *[kept] En side som ikke tar noe stikk, beholder meldingene sine.
    }
rule-roem = Roem ligger i ett stikk og går til den som tar det: sekvens på tre { $three }, på fire { $run }, konge og dame i trumf (stuk) { $stuk } ekstra, fire like { $four }, fire knekter { $jacks }.
rule-roem-high-fours = Fire sjuere, åttere eller niere teller ikke.
rule-roem-claimed = Roem teller bare hvis den meldes.
rule-multiplier = Kontraktens faktor gjelder for alt i runden.
rule-misere = Misère spilles Obenabe, og hver side godskrives det den andre tok.
rule-rounding = Når kontrakten er avgjort, rundes hvert resultat til tiere; 5 rundes opp.
rule-tens = Poengene deles på 10 og rundes av før faktoren; en halv rundes opp.
rule-counts = Poengene som telles, må til sammen bli det som var i spill, stemme med stikkene og bunkene og kunne settes sammen av kortene i kortstokken.
rule-score = Det som skrives, må være resultatet som reglene gir.
rule-points = Bordet regner ut hver runde selv. Hvert lag skriver et helt tall, også under null.

## The contract

rule-contract-none = Ingen spillefører går bet: Hver side skriver det den fikk.
rule-contract-tricks = Spilleførere med færre stikk enn de bød, beholder det de tok, men mister { $each } for hvert manglende stikk og { $flat } én gang.
rule-contract-points =
    Spilleføreren må få mer enn hver av motspillerne. Da teller { $counted ->
        [cards] bare kortpoeng.
        [cards_and_last_trick] kortpoeng og siste stikk.
       *[everything] alt.
    }
rule-contract-against-all = Spilleføreren trenger mer enn begge motspillerne til sammen, alt medregnet. Meldingene deres konkurrerer som én side, og hver skriver sine egne.
rule-contract-distance = Hver spiller skriver avstanden mellom poengene og spådommen sin.
rule-exact-bonus = En nøyaktig spådom trekker fra { $points }; en spådom på 0 bare med et stikk.
rule-contract-row = Hver side spiller hver av radene sine én gang. Spilleførerne skriver poengene sine ganger radens faktor.
rule-defenders-write = Motspillerne skriver sine med samme faktor, og raden deres forblir åpen.
rule-bid-everything = Budet er klart hvis poengene og alt som er meldt, når det, før eventuell avrunding.
rule-bid-count = Budet er klart hvis kortene og siste stikk når det.
rule-bid-outscore = Spilleførerne trenger dessuten mer enn motspillerne.
rule-bid-added = Begge sider skriver det de tok. Budet, eventuelt doblet, går til spilleførerne hvis det er klart, ellers til motstanderne.
rule-pot = Klart og udoblet skriver hver side sitt, og spilleførerne legger til budet. Ellers skriver vinnerne { $base }, bonusen hvis spilleførerne tok alle stikk, budet og alt som er meldt, og taperne 0.
rule-pot-made = Klart og udoblet skriver hver side sitt. Ellers skriver vinnerne { $base }, bonusen hvis spilleførerne tok alle stikk, og alt som er meldt, og taperne 0.
rule-pot-bid = Vinnerne skriver budet, og ingenting annet skrives.
rule-pot-doubles =
    Dobling ganger opp { $doubles ->
        [base_and_bid] grunnverdien og budet.
       *[bid] budet.
    }
rule-pot-flat = Et bud på alle stikk er verdt { $points } i stedet for grunnverdi og bud.
rule-failure-deal = En spillefører som går bet, får 0, og den andre siden får alle { $points }.
rule-failure-melds = Den andre siden får også det begge har meldt.
rule-failure-total = En spillefører som går bet, får 0, og den beste motspilleren får begge summene. Motspillere som står likt, deler dem.
rule-failure-each = En spillefører som går bet, får 0, og hver motspiller legger til spilleførerens sum.
rule-failure-vanish = En spillefører som går bet, får 0, og motspillerne skriver bare sine egne poeng.
rule-tie =
    { $tie ->
        [defender_scores] I en lik runde får spilleføreren 0, og de andre skriver sine egne poeng.
        [carried] I en lik runde skriver de andre sine egne poeng, og spilleførerens går til vinneren av neste runde.
        [both_write] I en lik runde skriver hver side sine egne poeng.
       *[fails] I en lik runde går spilleføreren bet.
    }
rule-bela-safe = { $bela } blir alltid hos den som hadde kortene.

## The match

rule-carried = Poeng som overføres fra en lik runde, går til vinneren av neste runde som har en vinner.
rule-forfeit = Når en runde ender med et regelbrudd, får siden som brøt reglene, 0 og hver av de andre { $points }. Ingen meldinger teller; en side som ikke brøt reglene, beholder konge og dame (Ober) i trumf.
rule-forfeit-lowest = Når en runde ender med et regelbrudd, skriver den som brøt reglene, { $points } og de andre 0.
rule-forfeit-bid = Den andre siden får også budet, eventuelt doblet.
rule-forfeit-row = Spilleførernes rad fylles uansett, og motspillerne får poengene bare der de skriver.
rule-forfeit-kept = Etter et fargesvik beholder siden stikkene den tok før det.
rule-finish-target = Kampen slutter ved { $target }. Når flere sider kommer dit i samme runde, vinner den høyeste summen, og ved lik sum fortsetter spillet.
rule-finish-limit = Partiet slutter når et lag når { $target }. Så lenge de beste summene er like, spilles det videre.
rule-finish-rounds = Kampen slutter etter { $rounds } runder, passede og strøkne ikke medregnet. Den kan ende uavgjort.
rule-finish-play-on = Kampen er over etter { $rounds } runder, strøkne ikke medregnet. Så lenge de beste summene er like, spilles det videre.
rule-finish-board = Kampen er over når begge sider har fylt alle radene sine. Høyeste sum vinner, og likt er uavgjort.
rule-finish-lowest = Laveste sum vinner.
rule-finish-trick = En side vinner bare med en runde der den tok et stikk.
rule-declarer-deals = Spilleføreren gir neste runde.
rule-same-dealer = Hvis alle passer, gir samme spiller på nytt.
rule-going-out = Siden som først når målet, vinner, også midt i en runde. Det telles i denne rekkefølgen: { $first }, { $second }, { $third }. Den som sier fra uten å ha nok, taper kampen.
rule-going-out-by-claim = Etter første stikk vinner siden som først sier fra.
rule-going-out-defender = En motspiller som nettopp har tatt et stikk, kan kreve målet og vinner straks. Den som sier fra uten å ha nok, taper kampen.
rule-strokes = Ved siden av poengene føres streker: { $win } for seier, { $all } for alle stikk og { $counter } hvis motspillerne tar alle.
rule-berg =
    Berg, verdt { $strokes }, går til første side på { $mark }{ $by ->
        [round_total] { " " }etter en runde, eller den høyeste av begge
       *[first] , i samme rekkefølge som for å gå ut
    }. Den som melder den for tidlig, gir den bort.
rule-schneider = En taper under { $mark }, Stöck medregnet, er Schneider: { $strokes } til for vinnerne.
rule-penalty = En dommer kan trekke poeng fra summen til en side, med begrunnelse.
rule-penalty-lowest = En dommer kan legge poeng til summen til en spiller, med begrunnelse.
rule-record = Bevisene i en tvist må stemme med det som ble skrevet for runden.
rule-irregularities = Feilgiving, et manglende kort eller et kort som vises under givingen, annullerer runden, men den som spiller videre med feil antall kort, taper den. Etter et kort utenfor tur eller et vist kort: { $remedy } Når stikket er snudd, gis det på nytt i stedet for å ta kortet tilbake.
rule-misconduct = Den som krever resten med urette, taper de gjenværende stikkene, eller runden hvis kortene er blandet. Etter prat eller en titt på snudde stikk: { $remedy }
## Score lines

line-card-points = Kortpoeng
line-trick-points = Kortpoeng og siste stikk
line-last-trick = Siste stikk
line-set-aside = Kort lagt til side
line-roem = Roem
line-meld-changes-sides = { $meld }, fra siden uten stikk
line-handed-over = { $line }, fra spilleføreren som gikk bet
line-missed-bid = Bød { $bid }, tok { $won }
line-multiplier = Tillegg for × { $multiplier }
line-forfeit = Fradømt { $seat_name }
line-forfeit-bonus = Bonus for fradømmingen
line-kept = Stikk før regelbruddet
line-bid =
    Bud { $points }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times }
    }
line-base =
    { $times ->
        [1] Hele given
       *[other] Hele given, { $points } × { $times }
    }
line-flat =
    { $all_tricks } budt{ $times ->
        [1] { "" }
       *[other] , { $points } × { $times }
    }
line-won-over = { $line }, fra siden som tapte
line-distance = Spådde { $predicted }, telte { $counted }
line-exact = Nøyaktig { $points }, som spådd
line-misere = { $line }, tatt av den andre siden i misère
line-counter-match = Kontermatch
line-match-premium = Premie for alle stikk
line-tens = { $points } i tiere er { $tens }
line-rounding = { $points } avrundet til { $rounded }
line-whole-suit = Belot: alle åtte kort i en farge
line-meld-unshown = { $meld }, som { $seat_name } ikke kunne vise

## Notes

note-would-fail =
    Spilleføreren ville gått bet ved et bord der dette teller: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-would-make =
    Spilleføreren ville klart det ved et bord der dette teller: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-tie-carried = Lik runde: Spilleførerens { $points } poeng går til vinneren av neste.
note-tie-lost = Lik runde: Spilleførerens { $points } poeng skrives ikke.
note-melds-beaten = Side { $side_name } har den beste meldingen, så bare den sidens meldinger teller.
note-melds-level = De beste meldingene er like gode, så ingen teller.
note-meld-lost = { $Seat_name } tok ingen stikk, så dette teller ikke: { $meld }.
note-melds-opponents = Motspillerne har den beste meldingen, så bare deres meldinger teller.
note-tie-both = Lik runde: hver side skriver sine egne poeng.
note-failed-vanish = Spilleføreren gikk bet, og ingen skriver de { $points } poengene.
note-whole-suit = Side { $side_name } har alle åtte kort i en farge og vinner kampen.

## Counts

count-sum = { $counts } er { $sum }, men kortene er verdt { $total }.
count-sum-with-last-trick = { $counts } er { $sum }, men kortene og siste stikk er verdt { $total }.
count-hint-last-trick-in = { $count } Hold siste stikk utenfor kortpoengene: Det legges til av seg selv.
count-hint-odd-card = { $count } Hvis to kort ble holdt utenfor, oppgi poengene som ble lagt til side. Se også husregelen «{ option-odd_card }».
count-range = En opptelling ligger mellom 0 og { $most }, så { $told } kan ikke stemme.
count-too-much = Opptellingene gir { $over } mer enn kortene er verdt.
count-below-last-trick = Side { $side_name } tok siste stikk og har derfor minst { $bonus }, ikke { $told }.
count-above-cards = Lag { $side_name } tok ikke siste stikk, og har derfor høyst { $most }, ikke { $told }.
count-differs = Side { $side_name } er oppført med { $told } poeng, men har { $known }.
count-tricks-differ = Side { $side_name } er oppført med { $told } stikk, men tok { $known }.
count-set-aside-differs = Kortene som er lagt til side, er oppført med { $told } poeng, men er verdt { $known }.
count-no-two-cards = To kort ble holdt utenfor, og det finnes ikke to kort som er verdt { $points }.
count-no-such-cards = Ingen kort er verdt { $points } til sammen, så her er det telt feil.
count-no-such-rest = { $told } er { $points } uten siste stikk. Ingen kort er verdt det til sammen, så her er det telt feil.
count-tricks = Sidene har { $sum } stikk til sammen, men runden har { $tricks }.
count-tricks-cannot-hold =
    { $tricks ->
        [0] En side uten stikk kan ikke ha { $points } kortpoeng.
        [1] Ett stikk kan ikke inneholde { $points } kortpoeng.
       *[other] { $tricks } stikk kan ikke inneholde { $points } kortpoeng.
    }
count-too-few-tricks = Side { $side_name } er oppført med { $told } stikk, men tok minst { $least }.
count-below-tricks = Side { $side_name } er oppført med { $told } kortpoeng, men de kjente stikkene dens inneholder { $known }.
count-no-such-deal = { $tricks } stikk kan ikke gi kortpoengene { $counts }.
count-not-all-tricks = Side { $side_name } kan ikke ha tatt alle stikkene: En annen side har poeng, et stikk eller siste stikk.
count-last-trick = Stikkene viser at side { $side_name } tok det siste.
count-pile-size = Bunken til side { $side_name } har { $cards } kort, men hvert stikk har { $seats }.
count-piles = Bunkene har { $cards } kort, men det ble spilt { $wanted }.
count-wrong-pile = Bunken til vinneren av stikk { $trick } mangler { $card }.
count-roem-differs = Side { $side_name } er oppført med { $told } i roem, men kortene viser { $known }.
count-roem-impossible = Stikkene til side { $side_name } kan ikke inneholde { $told } i roem.

## Rounds that are refused

round-no-such-field = Med disse innstillingene har ikke dette spillet { $field }.
round-by-side = { $field } trenger { $wanted } verdier, én for hver side, men har { $given }.
round-by-seat = { $field } trenger { $wanted } verdier, én for hver plass, men har { $given }.
round-set-aside-cards = Nøyaktig { $wanted } kort holdes utenfor, men { $field } har { $given }.
round-too-many = Denne listen har { $given } verdier og kan ha høyst { $most }.
round-not-in-deck = Kortet { $card } finnes ikke i dette spillet.
round-no-such-contract = { $contract } spilles ikke i dette spillet.
round-tricks-bid = Et bud er på 1 til { $most } stikk.
round-points-bid = Et bud er ett av { $bids }.
round-doubled =
    { $most ->
        [1] Et bud kan dobles én gang, men ikke redobles.
       *[other] Et bud kan dobles og redobles, ikke mer.
    }
round-prediction = En spådom ligger mellom 0 og { $most }.
round-no-such-row = Tavlen har rad 1 til { $most }.
round-row-differs = Rad { $row } kan ikke spilles med { $contract }.
round-row-filled = Side { $side_name } har allerede spilt rad { $row }. Velg en åpen rad.
round-more-bela = Bare alt trumf har mer enn én Belote, og den første må også oppgis.
round-declarer-claims = Bare en motspiller kan kreve målet midt i en runde.
round-kept-without-forfeit = Poeng før et regelbrudd hører til en fradømt runde.
round-call-needs = Budet { $call } trenger { $field }.
round-call-has-no = Budet { $call } skal ikke ha { $field }.
round-against-bids = Budene sier noe annet.
round-passed = Ingen ble spillefører, så ingenting ble spilt eller telt.
round-nothing-set-aside = Trumf ble valgt etter at det åpne kortet var avslått, så ingen kort ble lagt til side.
round-bela-without-trumps = En kontrakt uten trumf har ikke konge og dame (Ober) i trumf.
round-meld-differs = Kortene i denne meldingen stemmer ikke med beskrivelsen.
round-meld-undescribed = En melding trenger kortene sine, eller kind «run» med length, eller kind «four» med rank.

## What is still needed

needed-trump = Oppgi trumfen.
needed-declarer = Oppgi hvem som var spillefører.
needed-tricks_bid = Oppgi hvor mange stikk som ble budt.
needed-points_bid = Oppgi hvor mange poeng som ble budt.
needed-predictions = Oppgi spådommen til hver spiller.
needed-row = Oppgi hvilken åpen rad på tavlen som ble spilt.
needed-tricks_won = Oppgi hvor mange stikk en side tok: resultatet avhenger av det.
needed-last_trick = Oppgi hvem som tok siste stikk.
needed-card_points = Opptellingen mangler: Oppgi kortpoengene.
needed-trick_points = En opptelling mangler: Oppgi poengene med siste stikk. Bare ett lags poeng kan utelates.
needed-points = Oppgi poengene til hvert lag.
needed-set_aside_points = To kort ble holdt utenfor: Oppgi poengene til begge sider, eller poengene som ble lagt til side.
needed-piles = Oppgi bunken til hver side, eller alle stikkene.
needed-tricks = Oppgi alle stikkene.
needed-leader = Oppgi hvem som spilte ut i første stikk.
needed-all_tricks = Oppgi om en side tok alle stikkene, eller ingen: Det avgjør poengsummen.
needed-roem = Stikkene som mangler, kan inneholde roem. Oppgi roem for hver side.
needed-melds = Meldingene kan ikke sammenlignes ennå. Oppgi det høyeste kortet i hver, og fargen hvis de er like høye.
needed-hands = Hendene ved spillets start ville vist hvem som hadde de meldte kortene.
needed-talon = Hendene og talongen ville vist om konge og dame i trumf var på samme hånd samtidig.
needed-these-tricks =
    { $count ->
        [one] Alle kortene i stikk { $tricks } ville avklart spillet.
       *[other] Alle kortene i stikkene { $tricks } ville avklart spillet.
    }
needed-more-tricks = { $count } stikk mangler eller har hull. De ville vist mer.

sheet-too-few = { $totals } er { $sum }, men kortene i alle rundene gir { $cards }: { $difference } for lite.
sheet-too-many = { $totals } er { $sum }, men kortene i alle rundene gir { $cards }: { $difference } for mye.
sheet-odd = { $totals } er { $sum }, men kortene i alle rundene gir { $cards }, og alt annet kommer i trinn på { $step }: { $difference } for mye eller { $lacking } for lite.
sheet-out-of-range = { $total } er umulig: over disse rundene ligger en sum mellom { $least } og { $most }.
sheet-below-zero = Ingen sum går under null i dette spillet. Før straffepoeng utenom skjemaet.
sheet-winner = Høyeste sum vinner denne kampen, og side { $side_name } leder ikke.
sheet-winner-lowest = Laveste sum vinner denne kampen, og side { $side_name } leder ikke.
