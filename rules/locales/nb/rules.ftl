rule-both = { $first } { $second }

## The deal

rule-deal = Kortstokken har { $cards } kort, ett av hvert, og spillet begynner med { $hand } på hver hånd. Man kan bare spille et kort man har på hånden.
rule-talon = Etter hvert stikk trekker vinneren fra talongen, deretter den andre. Så lenge talongen varer, kan alle kort spilles; pliktene gjelder for de siste { $hand } stikkene.
rule-bidding-upcard = Fra plassen etter giveren kan hver spiller ta fargen til det åpne kortet eller passe. Passer alle, kan hver spiller velge en annen farge. Passer alle igjen, gir runden ingen poeng.
rule-bidding-schmeiss = En spiller kan i stedet si «schmeiss». Nestemann godtar ny giv, eller avslår og gjør den som sa det, til spillefører.
rule-bidding-once = Fra plassen etter giveren kan hver spiller velge trumf eller passe.
rule-bidding-redeal = Passer alle fra starten, gir runden ingen poeng.
rule-bidding-forced = Passer alle, må forhånd velge en farge.
rule-bidding-tricks = Fra plassen etter giveren byr hver spiller flere stikk eller passer, og kan by igjen senere. Budrunden er over etter tre pass på et bud, eller når noen byr ni. Den som bød høyest, velger trumf.
rule-bidding-shove = Plassen etter giveren velger kontrakt eller skyver til makker, som da må velge.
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
rule-tricks = Høyeste trumf tar stikket, ellers høyeste kort i fargen som ble spilt ut. Vinneren spiller ut til neste stikk.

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

## Points

rule-card-points = Hver side teller kortene i stikkene sine. Hele kortstokken er verdt { $total }, og høyeste trumf { $jack }.
rule-total-varies = Noen kort deles ikke ut, så summen i spill varierer, og hver side må telle.
rule-last-trick = Siste stikk gir { $points } ekstra.
rule-all-tricks-none = Det gis ingen bonus for å ta alle stikkene.
rule-all-tricks-either = En side som tar alle stikkene, får { $points } ekstra. Et stikk uten poeng er også et stikk.
rule-all-tricks-declarer = Tar spilleførerens side alle stikkene, får den { $points } ekstra. Et stikk uten poeng er også et stikk.
rule-bela = { $bela }: Konge og dame (Ober) i trumf er verdt { $points } når man har dem samtidig og melder dem.
rule-melds = En melding ligger på én hånd. Sekvenser er i én farge, i rekkefølgen 6 7 8 9 10 J Q K A.
rule-melds-share = Et kort kan inngå både i en sekvens og i fire like, men ikke i to sekvenser.
rule-melds-once = Et kort kan bare inngå i én melding.
rule-melds-all = Hver melding gir poeng til siden som har den.
rule-melds-length = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, antall kort, høyeste kort (laveste i Undenufe), trumf og til slutt hvem som sitter først, regnet fra utspilleren.
rule-melds-top-card = Bare siden med den beste sekvensen får poeng, for alle sine. Sammenlign poeng, høyeste kort og så trumf; står det fortsatt likt, får ingen poeng.
rule-melds-four-over-run = Bare siden med den beste meldingen får poeng, for alle sine. Sammenlign poeng, fire like foran sekvens, høyde og så trumf; står det fortsatt likt, får ingen poeng.
rule-trickless =
    { $what ->
        [lost] En side som ikke tar noe stikk, mister meldingene sine.
        [change_sides] Meldingene til en side uten stikk går til siden som tok alle stikkene.
       *[kept] En side som ikke tar noe stikk, beholder meldingene sine.
    }
rule-roem = Roem ligger i ett stikk og går til den som tar det: sekvens på tre { $three }, på fire { $run }, konge og dame i trumf (stuk) { $stuk } ekstra, fire like { $four }, fire knekter { $jacks }.
rule-roem-high-fours = Fire sjuere, åttere eller niere teller ikke.
rule-multiplier = Kontraktens faktor gjelder for alt i runden.
rule-counts = Poengene som telles, må til sammen bli det som var i spill, stemme med stikkene og bunkene og kunne settes sammen av kortene i kortstokken.
rule-score = Det som skrives, må være resultatet som reglene gir.

## The contract

rule-contract-none = Ingen spillefører går bet: Hver side skriver det den fikk.
rule-contract-tricks = Spilleførere med færre stikk enn de bød, beholder det de tok, men mister { $each } for hvert manglende stikk og { $flat } én gang.
rule-contract-points =
    Spilleføreren må få mer enn hver av motspillerne. Da teller { $counted ->
        [cards] bare kortpoeng.
        [cards_and_last_trick] kortpoeng og siste stikk.
       *[everything] alt.
    }
rule-failure-deal = En spillefører som går bet, får 0, og den andre siden får alle { $points }.
rule-failure-melds = Den andre siden får også det begge har meldt.
rule-failure-total = En spillefører som går bet, får 0, og den beste motspilleren får begge summene. Motspillere som står likt, deler dem.
rule-tie =
    { $tie ->
        [defender_scores] I en lik runde får spilleføreren 0, og de andre skriver sine egne poeng.
        [carried] I en lik runde skriver de andre sine egne poeng, og spilleførerens går til vinneren av neste runde.
       *[fails] I en lik runde går spilleføreren bet.
    }
rule-bela-safe = { $bela } blir alltid hos den som hadde kortene.

## The match

rule-carried = Poeng som overføres fra en lik runde, går til vinneren av neste runde som har en vinner.
rule-forfeit = Når en runde ender med et regelbrudd, får siden som brøt reglene, 0 og hver av de andre { $points }. Ingen meldinger teller; en side som ikke brøt reglene, beholder konge og dame (Ober) i trumf.
rule-finish-target = Kampen slutter ved { $target }. Når flere sider kommer dit i samme runde, vinner den høyeste summen, og ved lik sum fortsetter spillet.
rule-finish-rounds = Kampen slutter etter { $rounds } runder, passede og strøkne ikke medregnet. Den kan ende uavgjort.
rule-going-out = Siden som først når målet, vinner, også midt i en runde. Det telles i denne rekkefølgen: { $first }, { $second }, { $third }. Den som sier fra uten å ha nok, taper kampen.
rule-penalty = En dommer kan trekke poeng fra summen til en side, med begrunnelse.
rule-record = Bevisene i en tvist må stemme med det som ble skrevet for runden.
