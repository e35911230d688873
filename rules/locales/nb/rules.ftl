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
