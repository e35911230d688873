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
