rule-both = { $first } { $second }

## The deal

rule-deal = Het spel heeft { $cards } kaarten, elk één keer, en iedereen begint met { $hand } in de hand. Je mag alleen een kaart spelen die je in de hand hebt.
rule-talon = Na elke slag pakt eerst de winnaar een kaart van de stok, dan de ander. Zolang er een stok is, mag elke kaart worden gespeeld; de verplichtingen gelden voor de laatste { $hand } slagen.
rule-discards = De speler pakt de twee overgebleven kaarten en legt er twee weg, die voor de speler tellen.
rule-bidding-upcard = Vanaf de plaats na de deler mag ieder op de kleur van de open kaart spelen of passen. Past iedereen, dan mag ieder een andere kleur kiezen. Past weer iedereen, dan levert de ronde geen punten op.
rule-bidding-schmeiss = In plaats daarvan mag je ‘schmeiss’ zeggen. De volgende stemt in met opnieuw delen, of weigert, en dan moet jij spelen.
rule-bidding-once = Vanaf de plaats na de deler mag ieder troef kiezen of passen.
rule-bidding-redeal = Past iedereen aan het begin, dan levert de ronde geen punten op.
rule-bidding-forced = Past iedereen, dan moet de voorhand een kleur kiezen.
rule-bidding-tricks = Vanaf de plaats na de deler biedt ieder meer slagen of past, en mag later opnieuw bieden. Het bieden eindigt als er na een bod drie keer is gepast, of bij een bod van negen. De hoogste bieder kiest troef.
rule-bidding-shove = De plaats na de deler kiest het contract of schuift door naar de maat, die dan moet kiezen.
rule-bidding-shove-on = Vanaf de plaats na de deler kiest ieder een open rij van de eigen kant of schuift door naar de volgende plaats. Schuift iedereen, dan moet de eerste kiezen. Een kant zonder open rij wordt overgeslagen.
rule-bidding-silent = De onderste kaart of een trekking bepaalt troef. Ieder voorspelt de eigen punten, zonder dat de anderen het zien.
rule-bidding-predictions = De onderste kaart of een trekking bepaalt troef. Vanaf de plaats na de deler voorspelt ieder hardop de eigen punten.
rule-bidding-upcard-forced = Vanaf de plaats na de deler mag ieder op de kleur van de open kaart spelen of passen. Past iedereen, dan mag ieder een andere kleur kiezen, en de deler moet.
rule-bidding-schmeiss-refuser = Een speler mag in plaats daarvan schmeiss zeggen; de volgende neemt opnieuw delen aan of weigert. Op de open kaart speelt wie weigert; daarna wie schmeiss zei.
rule-bidding-once-dealer = Vanaf de deler mag ieder troef kiezen of passen.
rule-bidding-dealer-must = Passen de anderen, dan moet de deler een kleur kiezen.
rule-bidding-first = De voorhand moet troef kiezen.
rule-bidding-points = Vanaf de plaats na de deler biedt ieder een contract met meer punten dan het vorige, of past en mag later opnieuw bieden. Drie keer passen na een bod beëindigt het bieden.
rule-bidding-ladder = De biedingen zijn { $bids }; de laatste is voor alle slagen.
rule-double-in-turn = Een tegenstander mag op de eigen beurt doubleren, en daarna mag niemand meer bieden.
rule-double-out-of-turn = Een tegenstander mag tijdens het bieden altijd doubleren, en daarna mag niemand meer bieden.
rule-double-late = Een tegenstander mag doubleren tot de tweede kaart valt. Een doublet of het hoogste bod beëindigt het bieden.
rule-redouble = De spelende kant mag dan redoubleren, voor factor { $times }.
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
rule-leading-declarer = De speler komt als eerste uit.
rule-leading-turning = De voorhand komt als eerste uit, maar bij slalom en Guschti de speler.
rule-tricks = De hoogste troef wint de slag, en anders de hoogste kaart van de gevraagde kleur. De winnaar komt daarna uit.
rule-slalom = Slalom wisselt elke slag tussen Obenabe en Undenufe.
rule-guschti = Guschti speelt vijf slagen in de ene richting en vier in de andere.
rule-guschti-four = De speler mag ook na vier laten keren.
rule-first-trick-values = De richting van de eerste slag bepaalt alle kaartwaarden.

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
rule-undertrump-void = Is een bijkleur ingetroefd, dan mag alleen ondertroeven wie de gevraagde kleur niet heeft.
rule-all-trumps = Bij alles troef moet de beste kaart van de gevraagde kleur zo mogelijk worden overtroffen, en geen andere kleur kan de slag nemen.
rule-beat = Wie een bijkleur bekent, moet zo mogelijk hoger dan de beste kaart, ook die van de maat, tenzij de slag is ingetroefd.

## Points

rule-card-points = Elke kant telt de kaarten in zijn slagen. Alle kaarten samen zijn { $total } waard, de hoogste troef { $jack }.
rule-total-varies = Sommige kaarten worden niet gedeeld, dus het totaal in het spel wisselt en elke kant moet tellen.
rule-last-trick = De laatste slag levert { $points } extra op.
rule-all-tricks-none = Alle slagen halen levert geen bonus op.
rule-all-tricks-either = Een kant die alle slagen haalt, krijgt { $points } extra. Een slag zonder punten is ook een slag.
rule-all-tricks-declarer = Haalt de spelende kant alle slagen, dan krijgt die { $points } extra. Een slag zonder punten is ook een slag.
rule-match-premium = Alle slagen leveren een premie van { $points } op, die niet wordt vermenigvuldigd.
rule-counter-match = Bij een Kontermatch gaan er { $points } af van de spelende kant.
rule-bela = { $bela }: heer en vrouw (Ober) van troef zijn { $points } waard als je ze tegelijk in de hand hebt en meldt.
rule-bela-each-suit = Bij alles troef heeft elke kleur er een.
rule-bela-trick = Net als combinaties vragen ze een slag.
rule-melds = Een combinatie zit in één hand. Reeksen zijn van één kleur, in de volgorde 6 7 8 9 10 J Q K A.
rule-melds-share = Een kaart mag zowel in een reeks als in vier gelijke zitten, maar niet in twee reeksen.
rule-melds-once = Een kaart telt maar in één combinatie.
rule-melds-all = Elke combinatie telt voor de eigen kant.
rule-melds-length = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, aantal kaarten, hoogste kaart (bij Undenufe de laagste), troef en ten slotte wie vanaf de uitkomer het eerst aan de beurt is.
rule-melds-top-card = Alleen de kant met de beste reeks scoort, met al zijn reeksen. Vergelijk punten, hoogste kaart en dan troef; is het nog gelijk, dan scoort niemand.
rule-melds-four-over-run = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, vier gelijke boven een reeks, hoogte en dan troef; is het nog gelijk, dan scoort niemand.
rule-melds-trumps-then-seat = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, vier gelijke boven een reeks, hoogte, troef en dan de eerdere plaats vanaf wie uitkomt.
rule-melds-seat = Alleen de kant met de beste combinatie scoort, met al zijn combinaties. Vergelijk punten, vier gelijke boven een reeks, hoogte en dan de eerdere plaats vanaf wie uitkomt.
rule-melds-four-first = Bij gelijke punten verslaan vier gelijke elke reeks.
rule-melds-unshown = Een combinatie die niet getoond kan worden, gaat naar de tegenpartij.
rule-whole-suit = Alle acht kaarten van een kleur in één hand (belot) winnen de partij meteen.
rule-trickless =
    { $what ->
        [lost] Een kant die geen slag haalt, verliest zijn combinaties.
        [change_sides] De combinaties van een kant zonder slag gaan naar de kant die alle slagen haalde.
       *[kept] Een kant die geen slag haalt, houdt zijn combinaties.
    }
rule-roem = Roem valt binnen één slag en gaat naar de winnaar ervan: een driekaart { $three }, een vierkaart { $run }, troefheer en troefvrouw (stuk) { $stuk } extra, vier gelijke { $four }, vier boeren { $jacks }.
rule-roem-high-fours = Vier zevens, achten of negens tellen niet.
rule-roem-claimed = Roem telt alleen als ze wordt gemeld.
rule-multiplier = De factor van het contract geldt voor alles in de ronde.
rule-misere = Misère wordt Obenabe gespeeld, en elke kant krijgt wat de andere haalde.
rule-rounding = Nadat het contract is beoordeeld, wordt elke score op tientallen afgerond; 5 gaat omhoog.
rule-tens = De punten worden vóór de factor door 10 gedeeld en afgerond; een half gaat omhoog.
rule-counts = De tellingen zijn samen wat er in het spel was, kloppen met de slagen en stapels, en zijn met de kaarten van het spel te maken.
rule-score = Wat wordt opgeschreven, moet de score zijn die uit de regels volgt.
rule-points = De tafel telt elke ronde zelf. Elke partij schrijft een geheel getal, ook onder nul.

## The contract

rule-contract-none = Niemand gaat nat: elke kant schrijft wat hij heeft gehaald.
rule-contract-tricks = Haalt de spelende kant minder slagen dan geboden, dan houdt die zijn punten, maar verliest { $each } per slag te weinig en eenmalig { $flat }.
rule-contract-points =
    De speler moet meer halen dan elke tegenspeler. Daarbij { $counted ->
        [cards] tellen alleen de kaartpunten.
        [cards_and_last_trick] tellen de kaartpunten en de laatste slag.
       *[everything] telt alles.
    }
rule-contract-against-all = De speler heeft meer nodig dan beide tegenspelers samen, alles meegeteld. Hun combinaties dingen mee als één kant, en ieder schrijft de eigen.
rule-contract-distance = Ieder schrijft het verschil tussen de eigen punten en de eigen voorspelling.
rule-exact-bonus = Een exacte voorspelling trekt { $points } af; een voorspelling van 0 alleen met een slag.
rule-contract-row = Elke kant speelt elk van zijn rijen één keer. De spelende kant schrijft de punten maal de factor van de rij.
rule-defenders-write = De tegenpartij schrijft de hare met dezelfde factor, en haar rij blijft open.
rule-bid-everything = Het bod is gehaald als de punten en al het gemelde het bereiken, vóór elke afronding.
rule-bid-count = Het bod is gehaald als de kaarten en de laatste slag het bereiken.
rule-bid-outscore = De spelende kant heeft bovendien meer nodig dan de tegenpartij.
rule-bid-added = Beide kanten schrijven wat ze haalden. Het bod, eventueel gedoubleerd, gaat naar de spelende kant als het is gehaald, en anders naar de tegenpartij.
rule-pot = Gehaald en niet gedoubleerd schrijft elke kant het eigen deel, en de spelende kant ook het bod. Anders schrijven de winnaars { $base }, de bonus als de spelende kant alle slagen had, het bod en al het gemelde, en de verliezers 0.
rule-pot-made = Gehaald en niet gedoubleerd schrijft elke kant het eigen deel. Anders schrijven de winnaars { $base }, de bonus als de spelende kant alle slagen had en al het gemelde, en de verliezers 0.
rule-pot-bid = De winnaars schrijven het bod, en verder wordt niets geschreven.
rule-pot-doubles =
    Doubleren vermenigvuldigt { $doubles ->
        [base_and_bid] de basis en het bod.
       *[bid] het bod.
    }
rule-pot-flat = Een bod op alle slagen is { $points } waard in plaats van basis en bod.
rule-failure-deal = Een speler die nat gaat, krijgt 0, en de andere kant alle { $points }.
rule-failure-melds = De andere kant krijgt ook wat beide hebben gemeld.
rule-failure-total = Een speler die nat gaat, krijgt 0, en de beste tegenspeler beide totalen. Tegenspelers die gelijk staan, delen ze.
rule-failure-each = Een speler die nat gaat, krijgt 0, en elke tegenspeler telt diens totaal erbij op.
rule-failure-vanish = Een speler die nat gaat, krijgt 0, en de tegenspelers schrijven alleen hun eigen punten.
rule-tie =
    { $tie ->
        [defender_scores] In een gelijke ronde krijgt de speler 0 en schrijven de anderen hun eigen punten.
        [carried] In een gelijke ronde schrijven de anderen hun eigen punten, en gaan die van de speler naar de winnaar van de volgende ronde.
        [both_write] In een gelijke ronde schrijft elke kant de eigen punten.
       *[fails] In een gelijke ronde is de speler nat.
    }
rule-bela-safe = { $bela } blijft altijd bij wie de kaarten had.

## The match

rule-carried = Punten die uit een gelijke ronde zijn doorgeschoven, gaan naar de winnaar van de eerstvolgende ronde die er een heeft.
rule-forfeit = Eindigt een ronde door een overtreding, dan krijgt de kant van de overtreder 0 en elke andere kant { $points }. Combinaties tellen niet; een kant die niet in overtreding was, houdt heer en vrouw (Ober) van troef.
rule-forfeit-lowest = Eindigt een ronde door een overtreding, dan schrijft de overtreder { $points } en de anderen 0.
rule-forfeit-bid = De andere kant krijgt ook het bod, eventueel gedoubleerd.
rule-forfeit-row = De rij van de spelende kant is hoe dan ook gevuld, en de tegenpartij krijgt de punten alleen waar ze schrijft.
rule-forfeit-kept = Na verzaken houden de overtreders de slagen die ze daarvoor haalden.
rule-finish-target = De partij eindigt bij { $target }. Halen meer kanten dat in dezelfde ronde, dan wint het hoogste totaal; bij een gelijk totaal wordt doorgespeeld.
rule-finish-limit = De partij eindigt zodra iemand { $target } bereikt. Zolang de beste totalen gelijk zijn, wordt doorgespeeld.
rule-finish-rounds = De partij eindigt na { $rounds } rondes, gepaste en geschrapte niet meegeteld. Ze kan gelijk eindigen.
rule-finish-play-on = De partij eindigt na { $rounds } rondes, geschrapte niet meegeteld. Zolang de beste totalen gelijk zijn, wordt doorgespeeld.
rule-finish-board = De partij eindigt als beide kanten al hun rijen hebben gevuld. Het hoogste totaal wint, en gelijk is gelijkspel.
rule-finish-lowest = Het laagste totaal wint.
rule-finish-trick = Een kant wint alleen met een ronde waarin hij een slag haalde.
rule-declarer-deals = De speler deelt de volgende ronde.
rule-same-dealer = Als iedereen past, geeft dezelfde speler opnieuw.
rule-going-out = De kant die het doel het eerst haalt, wint, ook midden in een ronde. Er wordt in deze volgorde geteld: { $first }, { $second }, { $third }. Wie zich te vroeg uit meldt, verliest de partij.
rule-going-out-by-claim = Na de eerste slag wint de kant die zich het eerst uit meldt.
rule-going-out-defender = Een tegenspeler die net een slag heeft gehaald, mag zich uit melden en wint meteen. Wie zich te vroeg uit meldt, verliest de partij.
rule-strokes = Naast de punten tellen strepen: { $win } voor de winst, { $all } voor alle slagen en { $counter } als de tegenpartij ze alle haalt.
rule-berg =
    De Berg, { $strokes } waard, gaat naar de eerste kant op { $mark }{ $by ->
        [round_total] { " " }na een ronde, of de hoogste van beide
       *[first] , in de volgorde van uitgaan
    }. Wie hem te vroeg meldt, geeft hem weg.
rule-schneider = Een verliezer onder { $mark }, Stöck meegeteld, is Schneider: { $strokes } extra voor de winnaars.
rule-penalty = Een arbiter mag met opgave van reden punten van het totaal van een kant aftrekken.
rule-penalty-lowest = Een arbiter mag met opgave van reden punten bij het totaal van een speler optellen.
rule-record = Het bewijs in een geschil moet kloppen met wat voor de ronde is opgeschreven.
rule-irregularities = Bij verkeerd delen, een ontbrekende kaart of een kaart die bij het delen te zien is, vervalt de ronde; wie met een verkeerd aantal kaarten doorspeelt, verliest haar. Na een kaart voor de beurt of een getoonde kaart: { $remedy } Is de slag al omgedraaid, dan wordt opnieuw gedeeld in plaats van teruggenomen.
rule-misconduct = Wie ten onrechte de rest opeist, verliest de overige slagen, of de ronde als de kaarten al door elkaar liggen. Na praten of kijken in omgedraaide slagen: { $remedy }
