rule-both = { $first } { $second }

## The deal

rule-deal = Het spel heeft { $cards } kaarten, elk één keer, en iedereen begint met { $hand } in de hand. Je mag alleen een kaart spelen die je in de hand hebt.
rule-talon = Na elke slag pakt eerst de winnaar een kaart van de stok, dan de ander. Zolang er een stok is, mag elke kaart worden gespeeld; de verplichtingen gelden voor de laatste { $hand } slagen.
rule-bidding-upcard = Vanaf de plaats na de deler mag ieder op de kleur van de open kaart spelen of passen. Past iedereen, dan mag ieder een andere kleur kiezen. Past weer iedereen, dan levert de ronde geen punten op.
rule-bidding-schmeiss = In plaats daarvan mag je ‘schmeiss’ zeggen. De volgende stemt in met opnieuw delen, of weigert, en dan moet jij spelen.
rule-bidding-once = Vanaf de plaats na de deler mag ieder troef kiezen of passen.
rule-bidding-redeal = Past iedereen aan het begin, dan levert de ronde geen punten op.
rule-bidding-forced = Past iedereen, dan moet de voorhand een kleur kiezen.
rule-bidding-tricks = Vanaf de plaats na de deler biedt ieder meer slagen of past, en mag later opnieuw bieden. Het bieden eindigt als er na een bod drie keer is gepast, of bij een bod van negen. De hoogste bieder kiest troef.
rule-bidding-shove = De plaats na de deler kiest het contract of schuift door naar de maat, die dan moet kiezen.
rule-odd-card =
    Wordt er op de open kaart gespeeld, dan pakt de deler die op en legt een kaart weg. { $odd_card ->
        [stays_out] Die blijft buiten het spel, net als de laatste kaart van de stok, dus er zijn 15 slagen.
       *[under_talon] Die gaat onder de stok, dus er zijn 16 slagen.
    } Kaarten die buiten het spel blijven, tellen voor { $goes_to ->
        [last_trick] de winnaar van de laatste slag.
        [dealer] de deler.
       *[nobody] niemand.
    }
rule-leading-seat = De plaats na de deler komt als eerste uit.
rule-leading-card = Wie { $card } heeft, komt daar als eerste mee uit.
rule-tricks = De hoogste troef wint de slag, en anders de hoogste kaart van de gevraagde kleur. De winnaar komt daarna uit.

## Duties

rule-follow = Wie kleur kan bekennen, moet dat doen.
rule-follow-or-trump = Wie kleur kan bekennen, moet bekennen of introeven.
rule-jack-may-stay = Wordt troef gevraagd, dan mag je de Under van troef vasthouden als het je enige troef is.
rule-trump-always = Wie niet kan bekennen, moet zo mogelijk introeven.
rule-trump-unless-partner = Wie niet kan bekennen, moet zo mogelijk introeven, tenzij de slag aan de maat ligt.
rule-trump-to-win = Ligt de slag aan een tegenstander, dan moet wie niet kan bekennen hem zo mogelijk met troef overnemen.
rule-overtrump-lead = Wordt troef gevraagd, dan moet je zo mogelijk over de hoogste troef in de slag heen.
rule-overtrump-void = Wie moet introeven, moet zo mogelijk over de hoogste troef in de slag heen.
rule-undertrump-last = Is er op een andere kleur ingetroefd, dan mag je alleen ondertroeven als je niets anders in de hand hebt.
rule-undertrump-only-trumps = Is er op een andere kleur ingetroefd, dan mag je alleen ondertroeven als je uitsluitend troeven in de hand hebt.

## Points

rule-card-points = Elke kant telt de kaarten in zijn slagen. Alle kaarten samen zijn { $total } waard, de hoogste troef { $jack }.
rule-total-varies = Sommige kaarten worden niet gedeeld, dus het totaal in het spel wisselt en elke kant moet tellen.
rule-last-trick = De laatste slag levert { $points } extra op.
rule-all-tricks-none = Alle slagen halen levert geen bonus op.
rule-all-tricks-either = Een kant die alle slagen haalt, krijgt { $points } extra. Een slag zonder punten is ook een slag.
rule-all-tricks-declarer = Haalt de spelende kant alle slagen, dan krijgt die { $points } extra. Een slag zonder punten is ook een slag.
rule-bela = { $bela }: heer en vrouw (Ober) van troef zijn { $points } waard als je ze tegelijk in de hand hebt en meldt.
rule-melds = Een combinatie zit in één hand. Reeksen zijn van één kleur, in de volgorde 6 7 8 9 10 J Q K A.
rule-melds-share = Een kaart mag zowel in een reeks als in vier gelijke zitten, maar niet in twee reeksen.
rule-melds-once = Een kaart telt maar in één combinatie.
rule-melds-all = Elke combinatie telt voor de eigen kant.
rule-melds-length = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, aantal kaarten, hoogste kaart (bij Undenufe de laagste), troef en ten slotte wie vanaf de uitkomer het eerst aan de beurt is.
rule-melds-top-card = Alleen de kant met de beste reeks scoort, met al zijn reeksen. Vergelijk punten, hoogste kaart en dan troef; is het nog gelijk, dan scoort niemand.
rule-melds-four-over-run = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, vier gelijke boven een reeks, hoogte en dan troef; is het nog gelijk, dan scoort niemand.
rule-trickless =
    { $what ->
        [lost] Een kant die geen slag haalt, verliest zijn combinaties.
        [change_sides] De combinaties van een kant zonder slag gaan naar de kant die alle slagen haalde.
       *[kept] Een kant die geen slag haalt, houdt zijn combinaties.
    }
rule-roem = Roem valt binnen één slag en gaat naar de winnaar ervan: een driekaart { $three }, een vierkaart { $run }, troefheer en troefvrouw (stuk) { $stuk } extra, vier gelijke { $four }, vier boeren { $jacks }.
rule-roem-high-fours = Vier zevens, achten of negens tellen niet.
rule-multiplier = De factor van het contract geldt voor alles in de ronde.
rule-counts = De tellingen zijn samen wat er in het spel was, kloppen met de slagen en stapels, en zijn met de kaarten van het spel te maken.
rule-score = Wat wordt opgeschreven, moet de score zijn die uit de regels volgt.

## The contract

rule-contract-none = Niemand gaat nat: elke kant schrijft wat hij heeft gehaald.
rule-contract-tricks = Haalt de spelende kant minder slagen dan geboden, dan houdt die zijn punten, maar verliest { $each } per slag te weinig en eenmalig { $flat }.
rule-contract-points =
    De speler moet meer halen dan elke tegenspeler. Daarbij { $counted ->
        [cards] tellen alleen de kaartpunten.
        [cards_and_last_trick] tellen de kaartpunten en de laatste slag.
       *[everything] telt alles.
    }
rule-failure-deal = Een speler die nat gaat, krijgt 0, en de andere kant alle { $points }.
rule-failure-melds = De andere kant krijgt ook wat beide hebben gemeld.
rule-failure-total = Een speler die nat gaat, krijgt 0, en de beste tegenspeler beide totalen. Tegenspelers die gelijk staan, delen ze.
rule-tie =
    { $tie ->
        [defender_scores] In een gelijke ronde krijgt de speler 0 en schrijven de anderen hun eigen punten.
        [carried] In een gelijke ronde schrijven de anderen hun eigen punten, en gaan die van de speler naar de winnaar van de volgende ronde.
       *[fails] In een gelijke ronde is de speler nat.
    }
rule-bela-safe = { $bela } blijft altijd bij wie de kaarten had.

## The match

rule-carried = Punten die uit een gelijke ronde zijn doorgeschoven, gaan naar de winnaar van de eerstvolgende ronde die er een heeft.
rule-forfeit = Eindigt een ronde door een overtreding, dan krijgt de kant van de overtreder 0 en elke andere kant { $points }. Combinaties tellen niet; een kant die niet in overtreding was, houdt heer en vrouw (Ober) van troef.
rule-finish-target = De partij eindigt bij { $target }. Halen meer kanten dat in dezelfde ronde, dan wint het hoogste totaal; bij een gelijk totaal wordt doorgespeeld.
rule-finish-rounds = De partij eindigt na { $rounds } rondes, gepaste en geschrapte niet meegeteld. Ze kan gelijk eindigen.
rule-going-out = De kant die het doel het eerst haalt, wint, ook midden in een ronde. Er wordt in deze volgorde geteld: { $first }, { $second }, { $third }. Wie zich te vroeg uit meldt, verliest de partij.
rule-penalty = Een arbiter mag met opgave van reden punten van het totaal van een kant aftrekken.
rule-record = Het bewijs in een geschil moet kloppen met wat voor de ronde is opgeschreven.
