## Cards

card-french = { $suit }{ $rank }
card-swiss = de { $rank } van { $suit }
suit-french-C = klaveren
suit-french-S = schoppen
suit-french-H = harten
suit-french-D = ruiten
suit-swiss-C = eikels
suit-swiss-S = schilden
suit-swiss-H = rozen
suit-swiss-D = bellen
rank-french-7 = zeven
rank-french-8 = acht
rank-french-9 = negen
rank-french-10 = tien
rank-french-J = boer
rank-french-Q = vrouw
rank-french-K = heer
rank-french-A = aas
rank-swiss-6 = zes
rank-swiss-7 = zeven
rank-swiss-8 = acht
rank-swiss-9 = negen
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = heer
rank-swiss-A = aas
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Zonder troef
contract-all_trumps = Alles troef
contract-slalom = Slalom
contract-slalom_obenabe = Slalom van boven
contract-slalom_undenufe = Slalom van onder
contract-guschti = Guschti
contract-guschti_obenabe = Guschti van boven
contract-guschti_undenufe = Guschti van onder
contract-guschti_4_obenabe = Guschti, vier van boven
contract-guschti_4_undenufe = Guschti, vier van onder
contract-misere = Misère
contract-joker = Joker
order-trump = Troef
order-plain = Andere kleuren
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Zonder troef
order-all_trumps = Alles troef

## Melds

meld-run = Reeks van { $length }
meld-four-french =
    Vier { $rank ->
        [J] boeren
        [Q] vrouwen
        [K] heren
        [A] azen
       *[other] keer de { $rank }
    }
meld-four-swiss =
    Vier { $rank ->
        [J] Unders
        [Q] Obers
        [K] heren
        [A] azen
       *[other] keer de { $rank }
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
       *[other] Combinaties
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Pit
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Alle slagen
    }
word-failed =
    { $game ->
        [klaverjas] De spelende kant is nat
        [belote] De spelende kant is nat
       *[other] De speler is nat
    }

## Calls

call-pass = Passen
call-take = Spelen
call-name = Kiezen
call-tricks = Bieden
call-shove = Schuiven
call-schmeiss = Schmeiss
call-accept = Aannemen
call-refuse = Weigeren
call-points = Punten bieden
call-double = Doubleren
call-redouble = Redoubleren
## Bids

bid-too-late = { $Seat_name } bood of paste toen het bieden al voorbij was.
bid-out-of-turn = { $Seat_name } bood of paste, maar { $due_name } was aan de beurt.
bid-not-now = { $Seat_name } kan op dit moment niet ‘{ $call }’ zeggen.
bid-tricks = { $Seat_name } bood { $tricks }, maar een bod moest { $least } tot en met { $most } slagen zijn.
bid-contract = { $Seat_name } kan met dit bod geen { $contract } kiezen.
bid-points = { $Seat_name } noemde { $points } punten, wat in dit spel niet kan.
bid-not-higher = { $Seat_name } bood { $points }, maar moest meer dan { $highest } bieden.
bid-no-row = { $Seat_name } koos { $contract }, maar heeft geen open rij daarvoor.

## Cards. A sentence begins with $who.

who-seat = { $Seat_name }
who-unknown = Iemand
finding-must_follow_suit = { $who } speelde { $card } in slag { $trick }, maar moest kleur bekennen. { $proof }
finding-must_trump = { $who } speelde { $card } in slag { $trick }, maar moest introeven. { $proof }
finding-must_overtrump = { $who } speelde { $card } in slag { $trick }, maar moest overtroeven. { $proof }
finding-must_not_undertrump = { $who } troefde in slag { $trick } onder met { $card }, maar kon een andere kaart spelen. { $proof }
finding-must_beat = { $who } speelde { $card } in slag { $trick }, maar moest een hogere kaart spelen. { $proof }
proof-tricks = Uit dezelfde hand kwam { $card } in slag { $trick }.
proof-hands = In die hand zat { $card }.
proof-announced = Dezelfde persoon had { $card } gemeld.
proof-elimination = In die hand zat { $card }, de enige kaart die overblijft voor het gat in slag { $trick }.
proof-any-filling = Dit geldt ongeacht wat de onbekende kaarten waren.
finding-wrong-leader = { $Seat_name } kwam uit in slag { $trick }, maar { $due_name } moest uitkomen.
finding-wrong-opening = { $who } kwam uit met { $card }, maar de eerste kaart moet { $opening } zijn.
finding-late-opening = In slag { $trick } viel { $opening } na een andere kaart, maar die moet de allereerste zijn.
finding-duplicate = In het spel zit { $card } één keer, maar in het bewijs twee keer.
finding-not-held = { $who } speelde { $card } in slag { $trick }, maar had die kaart toen niet in de hand.
finding-no-legal-play = Geen geldig spelverloop past bij dit bewijs, hoe de gaten ook worden ingevuld. Wie de fout maakte, blijkt er niet uit.

## Melds and Bela

finding-no-meld = De kaarten die { $seat_name } meldde, zijn geen reeks en ook geen vier gelijke.
finding-meld-not-in-game = { $claim }: zoals { $seat_name } het meldde, is dit in dit spel geen combinatie.
finding-claim-lacks = { $claim }: { $seat_name } meldde dit, maar had { $card } niet.
finding-claim-not-held = { $claim }: { $seat_name } meldde dit, maar kan het niet gehad hebben.
finding-claims-of-one-hand = { $claim }: { $seat_name } kan dit niet hebben naast de andere eigen meldingen.
finding-claims-of-two-hands = { $claim }: { $seat_name } kan dit niet hebben als de andere meldingen kloppen. Een van de meldingen is onjuist.
finding-bela-apart = { $Seat_name } had troefheer en troefvrouw niet tegelijk in de hand: de ene kaart was gespeeld voordat de andere werd gepakt.
finding-no-stuk = Troefheer en troefvrouw vielen niet samen in een slag van de kant van { $seat_name }.

## The score

finding-wrong-score = Er is { $claimed } opgeschreven, maar de score is { $score }.
slip-sides_swapped = { $finding } De kanten zijn verwisseld.
slip-failure_not_applied = { $finding } Het is opgeschreven alsof de speler het had gehaald.
slip-last_trick_forgotten = { $finding } De laatste slag is vergeten.
slip-last_trick_misplaced = { $finding } De laatste slag is bij de verkeerde kant geschreven.
slip-bela_forgotten = { $finding } { $bela } is vergeten.
slip-melds_forgotten = { $finding } De combinaties zijn vergeten.
slip-all_tricks_forgotten = { $finding } De bonus voor alle slagen is vergeten.
slip-multiplier_forgotten = { $finding } De factor is vergeten.

## What a search proves

who-side = Iemand van kant { $side_name }
a-card = een kaart
finding-renege = { $who } speelde { $card } tegen de regels in.
duty-must_follow_suit = Er moest kleur worden bekend.
duty-must_trump = Er moest worden ingetroefd.
duty-must_overtrump = Er moest worden overgetroefd.
duty-must_not_undertrump = Ondertroeven mocht niet.
duty-must_beat = Er moest een hogere kaart worden gespeeld.
proof-any-order = Dat geldt voor elk spelverloop dat bij het bewijs past.
finding-fits-no-deal = Dit bewijs past bij geen enkel spelverloop, geldig of niet: er klopt iets niet aan. Het bewijst tegen niemand iets.
finding-piles-fit-no-deal = Geen enkel spelverloop geeft deze stapels. Is er een vanaf de verkeerde kant ingevoerd, zijn kaarten binnen een slag verwisseld, of pakte de verkeerde kant een slag? Dit bewijst tegen niemand iets.
needed-gave-up = Er is zo veel onbekend dat het zoeken is gestaakt. Dat telt tegen niemand.
needed-piles-fit = Bij deze stapels past een geldig spelverloop. Ze bewijzen dus tegen niemand iets.
needed-pile-end = Controleer de stapels voordat iemand de schuld krijgt: vanaf de andere kant ingevoerd passen ze bij een geldig spel.
needed-dealer = Geef aan wie deelde: de score hangt ervan af.

## Questions to the table

question-talon = Viel { $card } voordat de stok op was?
question-order = Viel { $other } voor of na { $card }?
question-dealer = Wie deelde?
question-who = Wie speelde { $card }?
answer-yes = Ja
answer-no = Nee
answer-before = Ervoor
answer-after = Erna
answer-seat = { $Seat_name }
question-played-so = Is het zo gespeeld?
play-lead = { $Seat_name } kwam uit met { $card }.
play-follow = { $Seat_name } speelde { $card } bij.
play-after-the-talon = De stok was toen al op.
play-later = In een latere slag speelde { $seat_name } { $card }.
play-still-held = { $Seat_name } had { $card } nog in de hand.
play-trick-number = Het was slag { $trick } van { $last }.
play-as-piled = Elke slag viel zoals hij in de stapel ligt.
question-style = Welke variant speelt deze tafel?
question-pile-end = Een stapel begint met { $card }. In welke volgorde ligt hij?
question-pile-side = Een stapel begint met { $card }. Van wie is hij?
answer-side = Kant { $side_name }
answer-pile-end =
    { $turn ->
       *[0] Eerste slag eerst, elk vanaf de uitkomst
        [1] Laatste slag eerst, elk vanaf de uitkomst
        [2] Eerste slag eerst, elk vanaf zijn laatste kaart
        [3] Laatste slag eerst, elk vanaf zijn laatste kaart
    }

## Whose meld is higher

contest-best = { $meld }: { $seat_name } heeft de beste combinatie.
contest-points = Die is { $points } waard, de andere { $beaten }.
contest-four = Bij gelijke punten gaan vier gelijke boven een reeks.
contest-length = Bij gelijke punten winnen meer kaarten.
contest-higher = Bij gelijke punten winnen de hogere kaarten.
contest-lower = Bij gelijke punten winnen in dit spel de lagere kaarten.
contest-trumps = Van twee gelijke wint die in troef.
contest-seat = Van twee gelijke wint wie eerder aan de beurt is.
contest-all-count = Aan deze tafel telt elke combinatie, dus geen hoeft hoger te zijn.

## Irregularities

finding-misdeal = { $who } kreeg geen { $hand } kaarten.
finding-out_of_turn = { $who } speelde { $card } voor de beurt.
finding-exposed_card = { $who } liet { $card } zien.
finding-missing_card = In het spel ontbreekt { $card }.
remedy-take_back = De kaart gaat terug in de hand en het spel gaat door.
remedy-redeal = De ronde vervalt en dezelfde deler deelt opnieuw.
remedy-forfeit = De kant van die speler verliest de ronde.
finding-false_claim = { $who } eiste de rest van de slagen op, maar had ze niet allemaal gehaald.
finding-looked_at_tricks = { $who } keek in slagen die al omgedraaid waren.
finding-table_talk = { $who } verried iets met een woord of een teken.
remedy-warning = Die speler krijgt een waarschuwing en het spel gaat door.
remedy-lose_the_rest = De overige slagen gaan naar de volgende tegenspeler, en zo wordt er geteld.

## Memories that say nothing, or contradict themselves

memory-trick-or-card = Een herinnering is een slag of één kaart, en noemt minstens één kaart.
memory-between = Geef eerst de vroegste en dan de laatste mogelijke slag, van 1 tot { $most }.
memory-no-such-item = Die herinnering bestaat niet. Er wordt vanaf 0 geteld.
memory-no-trick-left = Voor deze herinnering blijft geen slag over: wat over eerder en later is gezegd, kan niet allemaal kloppen.
memory-bids-show-dealer = Uit het bieden blijkt wie deelde. Geef de deler op of laat het bieden weg.
memory-without-discards = Laat de weggelegde kaarten uit een stapel op volgorde.
## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = Met z’n tweeën, met een stok om van te pakken. Wie speelt, moet de meeste kaartpunten halen of verliest ze alle 162.
game-jass = Jass
game-jass-summary = Twee paren bieden op slagen, met Zwitserse kaarten en Weis.
game-klaberjass-classic = Klassiek Klaberjass
game-klaberjass-classic-summary = Ook Clobyosh of Bela: twee, drie of vier spelers, met reeksen en zonder bijpakken.
game-schieber = Schieber
game-schieber-summary = De Zwitserse klassieker: kies het contract of schuif door naar je maat.
game-klaverjas = Klaverjassen
game-klaverjas-summary = Het Nederlandse spel, Rotterdams of Amsterdams, met roem in de slagen.
game-belote = Belote
game-belote-summary = Het Franse spel voor twee paren, met combinaties, litige en capot.
game-differenzler = Differenzler
game-differenzler-summary = Drie of vier spelers voorspellen ieder hun eigen punten. Wie er het dichtst bij zit, wint.
game-handjass = Handjass
game-handjass-summary = Vier spelers schrijven ieder hun deel van de 157. Het hoogste totaal wint.
game-coiffeur = Coiffeur
game-coiffeur-summary = Twee paren spelen elke rij van het bord één keer, elke rij met haar factor.
game-coinche = Coinche
game-coinche-summary = Ook Contrée: Belote waarbij de paren punten bieden en mogen doubleren.
game-bela = Bela
game-bela-summary = Het Kroatische spel voor twee, drie of vier, waarin je altijd hoger moet als dat kan.
game-sidi-barrani = Sidi Barrani
game-sidi-barrani-summary = De contracten van Schieber, met een bieding om punten die de tegenpartij mag doubleren.
game-free = Vrij scoreblad
game-free-summary = Willekeurige getallen voor twee tot vier partijen: Molotow, Guggitaler of je eigen familiespel.
group-klaberjass = Klaberjass en Klaverjas
group-swiss = Zwitsers Jass
group-belote = Belote en Bela
group-other = Elk ander spel

preset-klaberjass_500 = Tot 500
preset-klaberjass_1000 = Tot 1000
preset-jass_1000 = Tot 1000
preset-jass_usual_values = Met de gebruikelijke Zwitserse waarden
preset-classic_500 = Tot 500
preset-classic_schmeiss = Met schmeiss en doorschuiven bij gelijkspel
preset-schieber_1000 = Schieber tot 1000
preset-schieber_2500 = Schieber tot 2500
preset-schieber_tournament = Schiebertoernooi
preset-klaverjas_rotterdam = Rotterdams klaverjassen
preset-klaverjas_amsterdam = Amsterdams klaverjassen
preset-belote_1000 = Tot 1000
preset-belote_without_melds = Zonder combinaties
preset-schieber_2500_french = Schieber tot 2500, Franse kleuren
preset-klaverjas_unie = Klaverjas Unie
preset-differenzler_12 = 12 rondes
preset-differenzler_4 = 4 rondes
preset-differenzler_open = Open voorspellingen, met bonus
preset-handjass_12 = 12 rondes
preset-handjass_cut = 4 rondes, de gecoupeerde kaart is troef
preset-coiffeur_8 = Acht rijen
preset-coiffeur_french = Acht rijen, Franse kleuren
preset-coiffeur_10 = Tien rijen, met slalom en Guschti
preset-coinche_2000 = Contrée tot 2000
preset-ffb_2016 = FFB 2016
preset-coinche = Coinchée, met combinaties
preset-bela_prolaz = Prolaz: elke ronde wordt uitgespeeld
preset-bela_dosta = Dosta: een tegenspeler mag uitgaan
preset-sidi_2000 = Tot 2000
preset-sidi_from_90 = Vanaf 90 per vijf, met redoublet
preset-sidi_weis = Met Weis, en een match van 157
preset-free_1000 = Tot 1000
preset-free_lowest = 12 rondes, de laagste wint

## The fields of a round

field-dealer = Deler
field-upcard = Open kaart
field-bids = Biedingen
field-declarer = Speler
field-trump = Troef
field-tricks_bid = Geboden slagen
field-card_points = Kaartpunten
field-trick_points = Punten met de laatste slag
field-points = Punten
field-piles = Stapels
field-tricks = Slagen
field-last_trick = Laatste slag
field-tricks_won = Gehaalde slagen
field-roem = Roem
field-set_aside = Weggelegde kaarten
field-set_aside_points = Weggelegde punten
field-hands = Handen
field-talon = Stok
field-went_out = Als eerste uit
field-forfeit = Verbeurd
field-points_bid = Geboden punten
field-doubled = Gedoubleerd
field-predictions = Voorspellingen
field-row = Rij
field-more_bela = Meer Belotes
field-unshown_melds = Niet getoonde combinaties
field-berg = Meldde de Berg het eerst
field-kept_points = Punten vóór de overtreding

## House rules

option-target = Doel
help-target = Het aantal punten waarmee je de partij wint.
option-rounds = Rondes
help-rounds = Speel zoveel rondes, zonder doel. Gepaste en geschrapte rondes tellen niet mee.
option-winner = De winnaar heeft
help-winner = Wint de laagste, dan eindigt de partij zodra iemand het doel bereikt.
choice-winner-highest = Het hoogste totaal
choice-winner-lowest = Het laagste totaal
option-partners = Met maten
help-partners = Of vier spelers twee partijen vormen, met de maten tegenover elkaar.
option-declarer_counts = Voor de speler telt
help-declarer_counts = Wat wordt vergeleken om te bepalen of de speler het heeft gehaald.
choice-declarer_counts-cards = Kaartpunten
choice-declarer_counts-cards_and_last_trick = Kaartpunten en laatste slag
choice-declarer_counts-everything = Alles
option-odd_card = De weggelegde kaart
help-odd_card = Wat er gebeurt met de kaart die de deler weglegt voor de open kaart.
choice-odd_card-under_talon = Gaat onder de stok
choice-odd_card-stays_out = Blijft buiten het spel
option-set_aside_goes_to = Kaarten buiten het spel tellen voor
help-set_aside_goes_to = Wie de punten krijgt van de twee kaarten die niet worden gespeeld.
choice-set_aside_goes_to-nobody = Niemand
choice-set_aside_goes_to-last_trick = De laatste slag
choice-set_aside_goes_to-dealer = De deler
help-bela = Punten voor heer en vrouw (Ober) van troef in één hand; 0 om zonder te spelen.
option-all_tricks_bonus = Bonus voor alle slagen
help-all_tricks_bonus = Extra punten voor het halen van alle slagen.
option-defenders_all_tricks = Ook de tegenspelers krijgen die bonus
help-defenders_all_tricks = Of ook de kant die niet speelt de bonus voor alle slagen krijgt.
option-forfeit_bonus = Bonus bij een verbeurde ronde
help-forfeit_bonus = Wat de andere kant boven op alle punten van de ronde krijgt als die eindigt door een overtreding.
option-trump_jack = Under van troef
help-trump_jack = De punten van de hoogste troef; elders is 20 gebruikelijk.
help-melds = Van wie de combinaties tellen.
choice-melds-all = Van iedereen
choice-melds-best_side = Alleen van de kant met de beste
choice-melds-none = Geen combinaties
option-four_jacks = Vier boeren (Unders)
help-four_jacks = Punten voor alle vier.
option-four_of_a_rank = Vier gelijke
help-four_of_a_rank = Roem voor vier gelijke kaarten, behalve boeren.
option-low_fours = Vier gelijke lage kaarten tellen
help-low_fours = Of vier zevens, achten of negens roem zijn.
option-melds_share_cards = Een kaart mag dubbel tellen
help-melds_share_cards = Of een kaart zowel in een reeks als in vier gelijke mag zitten.
option-trickless_melds = Combinaties zonder slag
help-trickless_melds = Wat er gebeurt met de combinaties van een kant die geen slag haalt.
choice-trickless_melds-kept = Blijven staan
choice-trickless_melds-lost = Vervallen
choice-trickless_melds-change_sides = Gaan naar de andere kant
option-missed_bid_per_trick = Aftrek per slag te weinig
help-missed_bid_per_trick = Gaat er bij de spelende kant af voor elke slag die wel geboden maar niet gehaald is.
option-missed_bid_flat = Aftrek voor een gemist bod
help-missed_bid_flat = Gaat er één keer af als de spelende kant het bod niet haalt.
option-schmeiss = Schmeiss
help-schmeiss = Je mag voorstellen opnieuw te delen, en moet spelen als dat wordt geweigerd.
option-tie = Gelijke ronde
help-tie = Wat er gebeurt als de speler precies evenveel heeft als de beste tegenspeler.
choice-tie-defender_scores = Alleen de tegenspelers scoren
choice-tie-carried = De punten van de speler gaan naar de volgende winnaar
choice-tie-fails = De speler is nat
choice-tie-both_write = Elke kant schrijft de eigen punten
option-multipliers = Factoren
help-multipliers = Per contract; ze gelden voor alles in de ronde.
option-going_out = Uitgaan
help-going_out =
    { $game ->
        [bela] Of een tegenspeler zich midden in een ronde uit mag melden.
       *[other] Wat het eerst telt als beide kanten in dezelfde ronde het doel kunnen halen.
    }
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Slagen
choice-going_out-round_end = Pas na de hele ronde (prolaz)
choice-going_out-claim = Een tegenspeler mag zich melden (dosta)
option-style = Variant
help-style = Of wie niet kan bekennen op de slag van zijn maat moet introeven, en moet ondertroeven.
choice-style-rotterdam = Rotterdams
choice-style-amsterdam = Amsterdams
option-all_pass = Als iedereen past
help-all_pass = Wat er gebeurt als niemand wil spelen.
choice-all_pass-redeal = De volgende deelt
choice-all_pass-first_seat_names = De voorhand moet een kleur kiezen
choice-all_pass-dealer_names = De deler moet een kleur kiezen
option-must_undertrump = Ondertroeven is verplicht
help-must_undertrump = Of wie niet over de troef van een tegenstander heen kan, toch troef moet spelen.
option-extra_contracts = Meer contracten
help-extra_contracts = Wat er naast de gewone contracten gespeeld mag worden.
option-guschti_split = Guschti keert na
help-guschti_split = Hoeveel slagen in de eerste richting worden gespeeld.
choice-guschti_split-5 = Vijf slagen
choice-guschti_split-4_or_5 = Vier of vijf, naar keuze van de speler
option-shoved_extra_leader = Uitkomst na doorschuiven
help-shoved_extra_leader = Wie uitkomt als de maat slalom of Guschti kiest.
choice-shoved_extra_leader-declarer = De speler
choice-shoved_extra_leader-first_seat = De voorhand
option-undenufe_eleven = De 11 in Undenufe
help-undenufe_eleven = Welke kaart 11 waard is als de laagste wint.
choice-undenufe_eleven-six = De zes
choice-undenufe_eleven-ace = De aas
option-small_weis = Kleine Weis
help-small_weis = Geen reeks is meer dan 100 waard, en vier zessen, zevens of achten tellen niet.
option-four_beats_run = Vier gelijke gaan voor een reeks
help-four_beats_run = Of vier gelijke een langere reeks van dezelfde waarde verslaan.
option-out_by_claim = Wie zich het eerst meldt, gaat uit
help-out_by_claim = Na de eerste slag wint de kant die zich het eerst uit meldt, niet die het doel het eerst haalt.
option-offenders_keep_tricks = Eerdere slagen blijven staan
help-offenders_keep_tricks = Na verzaken krijgt de tegenpartij alleen die slag en alle volgende.
option-strokes = Strepen
help-strokes = Houd een tweede telling bij: voor winst, Berg, alle slagen en Schneider.
option-stroke_values = Strepen voor
help-stroke_values = Oudere regels geven 1 voor Kontermatch en Schneider.
choice-stroke_values-win = Winst
choice-stroke_values-berg = Berg
choice-stroke_values-match = Alle slagen
choice-stroke_values-counter_match = Kontermatch
choice-stroke_values-schneider = Schneider
option-berg = Berg bij
help-berg = Het totaal dat de Berg oplevert. Leeg gelaten: de helft van het doel.
option-berg_by = De Berg gaat naar
help-berg_by = Wie hem krijgt als beide kanten hem in dezelfde ronde halen.
choice-berg_by-first = Wie hem het eerst haalt
choice-berg_by-round_total = Het hoogste totaal na de ronde
option-schneider = Schneider onder
help-schneider = Het totaal dat de verliezer moet halen. Leeg gelaten: de helft van het doel.
option-schmeiss_refused = Na een geweigerde schmeiss speelt
help-schmeiss_refused = Wie speelt als een schmeiss op de open kaart wordt geweigerd.
choice-schmeiss_refused-caller = Wie hem aanbood
choice-schmeiss_refused-refuser = Wie hem weigerde
option-failed_points = De punten van een natte speler
help-failed_points = Met drie spelers: wie ze bij de eigen punten optelt.
choice-failed_points-best_opponent = Gaan naar de beste tegenspeler
choice-failed_points-each_opponent = Gaan naar beide tegenspelers
choice-failed_points-vanish = Vervallen
option-dealer_bids_first = De deler biedt het eerst
help-dealer_bids_first = De voorhand komt toch uit.
option-roem_must_be_claimed = Roem moet worden gemeld
help-roem_must_be_claimed = Of roem die niemand meldt, vervalt.
option-level_melds = Gelijke combinaties
help-level_melds = Wat beslist tussen beste combinaties van dezelfde waarde en hoogte.
choice-level_melds-cancel = Heffen elkaar op
choice-level_melds-earlier_seat = Gaan naar wie het eerst meldt
choice-level_melds-trumps_first = Gaan naar troef, dan naar de eerste
option-unshown_melds_change_sides = Combinaties moeten worden getoond
help-unshown_melds_change_sides = Of een combinatie die niet getoond kan worden, naar de tegenpartij gaat.
option-winning_needs_a_trick = Winnen vraagt een slag
help-winning_needs_a_trick = Een kant zonder slag kan niet op Belote alleen uitgaan.
option-rounding = Afronding
help-rounding = Geldt voor de score van elke kant, nadat het contract is beoordeeld.
choice-rounding-none = Geen
choice-rounding-tens = Op tientallen; 5 gaat omhoog
option-predictions = Voorspellingen
help-predictions = Of de spelers elkaars voorspellingen tijdens het spel kennen.
choice-predictions-hidden = Verborgen tot het tellen
choice-predictions-open = Open, om de beurt
option-exact_bonus = Bonus voor een voltreffer
help-exact_bonus = Gaat eraf bij een exacte voorspelling; bij 0 alleen met een slag.
option-undertrump = Ondertroeven
help-undertrump = Wanneer een lagere troef mag worden gespeeld in een slag die al is ingetroefd.
choice-undertrump-when_void = Alleen zonder de gevraagde kleur
choice-undertrump-always = Altijd
option-trump_by = Troef
help-trump_by = Wie of wat het contract bepaalt.
choice-trump_by-first_seat = De voorhand kiest
choice-trump_by-cut = De gecoupeerde kaart
option-level = Gelijk aan het eind
help-level = Wat er gebeurt als de beste totalen na de laatste ronde gelijk zijn.
choice-level-draw = Gelijkspel
choice-level-play_on = Doorspelen
option-rows = Rijen
help-rows = Contract en factor van elke rij. Een joker neemt elke kleur, Obenabe of Undenufe.
option-tens = In tientallen schrijven
help-tens = De punten worden vóór de factor door 10 gedeeld en afgerond.
option-match_premium = Premie voor alle slagen
help-match_premium = Komt er na de factor bij.
option-counter_match_penalty = Aftrek voor een Kontermatch
help-counter_match_penalty = Gaat vóór de factor af van de spelende kant als die geen slag haalt.
option-defenders_write = De tegenpartij schrijft ook
help-defenders_write = Hun punten tellen met dezelfde factor, en hun rij blijft open.
option-double_out_of_turn = Doubleren voor de beurt
help-double_out_of_turn = Of een speler mag doubleren of redoubleren zonder aan de beurt te zijn.
option-redouble = Redoublet
help-redouble =
    { $game ->
        [coinche] De factor van een redoublet.
       *[other] Of de spelende kant mag redoubleren, voor vier keer het bod.
    }
option-must_outscore = Meer dan de tegenpartij
help-must_outscore = Of de spelende kant behalve het bod ook meer dan de tegenpartij nodig heeft.
option-scoring = Wat wordt geschreven
help-scoring = De gehaalde punten, de geboden punten of beide.
choice-scoring-made_and_bid = Gehaalde en geboden punten
choice-scoring-made = Gehaalde punten
choice-scoring-bid = Geboden punten
option-base = Basis
help-base = Wat de winnaars van een verloren of gedoubleerd contract voor de kaarten schrijven.
option-doubles = Het doublet geldt voor
help-doubles = Wat een doublet of redoublet vermenigvuldigt.
choice-doubles-bid = Het bod
choice-doubles-base_and_bid = De basis en het bod
option-capot_flat = Vaste score voor een geboden capot
help-capot_flat = Wordt geschreven in plaats van basis en bod; 0 om zonder te spelen.
option-bela_is_safe = Belote is veilig
help-bela_is_safe = Of ze bij de houders blijft als die het contract verliezen.
option-may_pass = Met drie mag worden gepast
help-may_pass = Met drie spelers: of de voorhand mag passen. De deler moet dan een kleur kiezen.
option-min_bid = Laagste bod
help-min_bid = De punten waarmee het bieden begint.
option-step = Stap tussen biedingen
help-step = Van het laagste bod tot 150.
option-next_dealer = De volgende deler
help-next_dealer = Wie deelt na een gespeelde ronde.
choice-next_dealer-next_seat = De volgende plaats
choice-next_dealer-declarer = De speler
option-same_dealer_after_passes = Dezelfde gever als iedereen past
help-same_dealer_after_passes = Anders geeft de volgende, zoals na elke ronde.

## Refusals

unknown-game = Dat spel bestaat niet. De spellen zijn { $known }.
wrong-seats =
    Dit spel is voor { $others ->
        [0] { $least }
       *[other] { $least } tot { $most }
    } spelers, niet voor { $seats }.
option-unknown = { $game } heeft geen optie ‘{ $name }’. De opties zijn { $known }.
option-not-number = Geef een geheel getal van { $min } tot { $max } op.
option-not-switch = { $name } moet true of false zijn.
option-not-choice = { $name } moet een van deze waarden zijn: { $choices }.
option-not-order = { $name } moet elk van deze waarden één keer noemen: { $choices }.
option-not-several = { $name } moet een lijst zijn met waarden uit { $choices }.
option-not-numbers = Geef bij elke keuze een geheel getal van { $min } tot { $max } op.
option-not-rows = Geef 1 tot { $most } rijen op, elk met een contract van het spel en een factor van { $min } tot { $max }.

field-piles_in_order = Stapels op volgorde van de slagen
field-mixed_within_tricks = Kaarten binnen een slag kunnen verwisseld zijn
field-pile_ends_checked = Stapels met bevestigde volgorde
field-pile_sides_checked = Stapels met bevestigde kant
field-told_by = Verteld door
field-out_of_order = Niet gespeeld zoals in de stapel
field-style = Variant
field-recalled = Herinneringen
field-irregularities = Onregelmatigheden
field-dealer_unknown = Deler onbekend
option-stray_card = Kaart voor de beurt of getoond
help-stray_card = Wat de scheidsrechter voorstelt als een kaart voor de beurt wordt gespeeld of getoond.
choice-stray_card-take_back = Hij wordt teruggenomen
choice-stray_card-redeal = Opnieuw delen
choice-stray_card-forfeit = De ronde is verloren
option-misconduct = Praten, of in omgedraaide slagen kijken
help-misconduct = Wat de scheidsrechter voorstelt als iemand seint of slagen terugkijkt.
choice-misconduct-warning = Een waarschuwing
choice-misconduct-redeal = Opnieuw delen
choice-misconduct-forfeit = De ronde is verloren
## Rounds

ledger-round-conflict = Ronde { $number } is al opgeschreven, met een andere inhoud.
ledger-round-gap = De volgende ronde is { $next }, dus ronde { $number } kan nog niet worden opgeschreven.
ledger-finished = De partij is afgelopen. Corrigeer of schrap een ronde om haar te heropenen.
ledger-abandoned = De partij is afgebroken.
ledger-no-round = De partij heeft geen ronde { $number }.
ledger-counts-from-one = Rondes en stappen tellen vanaf 1.
ledger-other-number = Dit is ronde { $number }, niet ronde { $given }.
ledger-other-dealer = { $Dealer_name } heeft gedeeld, hoewel { $due_name } aan de beurt was.
ledger-dealer-in-doubt = { $Dealer_name } staat genoteerd als deler, maar na een wijziging in een eerdere ronde was { $due_name } aan de beurt. Corrigeer de ronde en geef aan wie heeft gedeeld.
ledger-no-seat = Plaats { $seat } bestaat niet: de plaatsen zijn 0 tot en met { $last }.
ledger-no-side = Kant { $side } bestaat niet: de kanten zijn 0 tot en met { $last }.
ledger-line-carried = { $points } punten doorgeschoven uit een gelijke ronde

## Going out

ledger-went-out-needed = Beide kanten halen in deze ronde het doel. Geef aan wie als eerste uit was.
ledger-berg-needed = Beide kanten halen in deze ronde de Berg. Geef aan wie hem het eerst meldde.
ledger-row-clash = Deze ronde telt niet: kant { $side_name } speelde rij { $row } al in ronde { $number }. Verbeter of schrap een van de twee.
ledger-went-out = Kant { $side_name } haalde het doel als eerste.
ledger-went-out-unknown = Beide kanten halen in deze ronde het doel en er is niet vastgelegd wie de eerste was, dus de totalen beslissen.
ledger-false-claim = Kant { $side_name } meldde zich uit zonder het doel te hebben gehaald, en verliest de partij.
ledger-went-out-undone = Na een correctie haalt kant { $side_name } hier het doel niet meer. De ronde houdt haar punten en de partij gaat door.

## Final totals

ledger-totals-sides = De partij heeft { $sides } kanten, dus er zijn { $sides } totalen nodig, niet { $given }.
ledger-totals-range = Een totaal ligt tussen -{ $limit } en { $limit }.
ledger-all-tricks-range = Geef per partij de rondes met alle slagen: samen hoogstens { $most }.
ledger-has-rounds = De partij heeft rondes, en daaruit volgen de totalen. Corrigeer of schrap de rondes.
ledger-totals-only = Van deze partij is alleen de eindstand vastgelegd. Corrigeer de totalen.

## Steps

ledger-step-conflict = Stap { $step } is al opgeschreven, met een andere inhoud.
ledger-step-gap = De volgende stap is { $next }, dus stap { $step } kan nog niet worden opgeschreven.
ledger-step-too-late = Ronde { $number } is al afgesloten, zonder deze stap.
ledger-no-step = De lopende ronde heeft geen stap { $step }.
ledger-contradicts-steps = De al genoteerde stappen van deze ronde zeggen iets anders.
ledger-bid-too-late = Het bieden is voorbij: er zijn al kaarten gespeeld.
ledger-meld-not-now = Er kan nu geen combinatie worden gemeld.
ledger-bela-alone = Heer en vrouw van troef zijn een eigen stap, zonder roem.
ledger-play-too-early = Het contract staat nog niet vast. Maak het bieden af, of noem bij de kaart de speler en de troef.
ledger-play-too-late = In deze ronde is geen kaart meer te spelen. Sluit de ronde af.
ledger-play-out-of-turn = { $Due_name } is aan de beurt, niet { $seat_name }.
ledger-who-opens = Geef aan welke plaats de eerste kaart speelt.

## Disputes

ledger-no-dispute = De partij heeft geen geschil { $id }.
ledger-dispute-ruled = Geschil { $id } is al beslist. Open een nieuw geschil.
ledger-round-locked = Dat zou veranderen wat ronde { $number } waard is, en die is betwist of beslist. Betwist in plaats daarvan deze ronde.
ledger-round-struck = Ronde { $number } is geschrapt en zou met deze uitspraak weer meetellen. Handhaaf het schrappen of geef strafpunten.
ledger-contradicts = Het bewijs en het verslag verschillen op dit punt.
ledger-contradicts-because = Het bewijs past niet bij het verslag. { $cause }
ledger-dealer-needed = Geef aan wie heeft gedeeld: na een wijziging in een eerdere ronde is dat onzeker.
ledger-ruling-needs =
    { $field ->
        [round] Geef de ronde op zoals die moet gelden.
        [seat] Geef aan wie de fout maakte.
       *[points] Geef aan hoeveel punten de straf is.
    }
ledger-ruling-takes-no = Bij deze beslissing hoort geen { $field }.
ledger-penalty-range = Een straf is 1 tot en met { $limit } punten. Een negatieve straf geeft terug wat straffen deze kant in deze ronde hebben gekost, namelijk { $taken }.
ledger-reason-empty = Geef een reden.
ledger-reason-long = Een reden heeft hoogstens { $limit } tekens.
ledger-reason-control = Een reden mag geen stuurtekens bevatten.

## Limits

ledger-limit-rounds = Een partij heeft hoogstens { $limit } rondes.
ledger-limit-versions = Een ronde heeft hoogstens { $limit } versies. Schrap haar en voer haar opnieuw in.
ledger-limit-steps = Een ronde heeft hoogstens { $limit } stappen.
ledger-limit-disputes = Een partij heeft hoogstens { $limit } geschillen.
ledger-limit-evidence = Eén persoon kan in een geschil hoogstens { $limit } bewijsstukken inbrengen.
ledger-limit-events = Het verslag van een partij heeft hoogstens { $limit } gebeurtenissen.
ledger-other-score = Het bestand telt deze ronde als { $claimed }, maar de regels geven { $scored }.
ledger-impossible-event = Dit kan op dit punt van de partij niet gebeurd zijn.
ledger-limit-accounts = In één geschil kunnen hoogstens { $limit } mensen verklaren.
ledger-accounts-differ = De verklaringen verschillen. Wie uitspraak doet, moet kiezen welke te geloven.
ledger-not-ruled = Geschil { $id } heeft nog geen uitspraak om te herzien.
ledger-ruled-since = Over deze ronde is opnieuw beslist, in geschil { $id }. Herzie die uitspraak.
ledger-no-result = De partij heeft geen uitslag om te bevestigen.
ledger-not-written = Ronde { $number } is nog niet opgeschreven. Geef de straf daarna.
ledger-sheet-ruling = Een papieren blad heeft geen rondes. De eindstand kan blijven staan of verbeterd worden.
seat-number = plaats { $number }
seat-opening = Plaats { $number }
side-names = ‘{ $names }’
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
## Score lines

line-card-points = Kaartpunten
line-trick-points = Kaartpunten en laatste slag
line-last-trick = Laatste slag
line-set-aside = Weggelegde kaarten
line-roem = Roem
line-meld-changes-sides = { $meld }, van de kant zonder slag
line-handed-over = { $line }, van de speler die nat ging
line-missed-bid = { $bid } geboden, { $won } gehaald
line-multiplier = Extra voor × { $multiplier }
line-forfeit = Verbeurd door { $seat_name }
line-forfeit-bonus = Bonus voor de verbeurde ronde
line-kept = Slagen vóór de overtreding
line-bid =
    Bod { $points }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times }
    }
line-base =
    { $times ->
        [1] Het hele spel
       *[other] Het hele spel, { $points } × { $times }
    }
line-flat =
    { $all_tricks } geboden{ $times ->
        [1] { "" }
       *[other] , { $points } × { $times }
    }
line-won-over = { $line }, van de verliezende kant
line-distance = { $predicted } voorspeld, { $counted } geteld
line-exact = Precies { $points }, zoals voorspeld
line-misere = { $line }, in misère door de andere kant gehaald
line-counter-match = Kontermatch
line-match-premium = Premie voor alle slagen
line-tens = { $points } in tientallen is { $tens }
line-rounding = { $points } afgerond op { $rounded }
line-whole-suit = Belot: alle acht kaarten van een kleur
line-meld-unshown = { $meld }, door { $seat_name } niet getoond

## Notes

note-would-fail =
    De speler was nat gegaan aan een tafel waar dit telt: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-would-make =
    De speler had het gehaald aan een tafel waar dit telt: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-tie-carried = Een gelijke ronde: de { $points } punten van de speler gaan naar de winnaar van de volgende.
note-tie-lost = Een gelijke ronde: de { $points } punten van de speler worden niet opgeschreven.
note-melds-beaten = Kant { $side_name } heeft de beste combinatie, dus alleen de combinaties van die kant tellen.
note-melds-level = De beste combinaties zijn gelijk, dus er telt er geen.
note-meld-lost = { $Seat_name } haalde geen slag, dus dit telt niet: { $meld }.
note-melds-opponents = De tegenspelers hebben de beste combinatie, dus alleen hun combinaties tellen.
note-tie-both = Een gelijke ronde: elke kant schrijft de eigen punten.
note-failed-vanish = De speler is nat, en niemand schrijft die { $points }.
note-whole-suit = Kant { $side_name } heeft alle acht kaarten van een kleur en wint de partij.

## Counts

count-sum = { $counts } is { $sum }, maar de kaarten zijn { $total } waard.
count-sum-with-last-trick = { $counts } is { $sum }, maar de kaarten en de laatste slag zijn { $total } waard.
count-hint-last-trick-in = { $count } Laat de laatste slag buiten de kaartpunten: die wordt vanzelf bijgeteld.
count-hint-odd-card = { $count } Bleven twee kaarten buiten het spel, geef dan de weggelegde punten op. Zie ook de huisregel ‘{ option-odd_card }’.
count-range = Een telling ligt tussen 0 en { $most }, dus { $told } kan niet kloppen.
count-too-much = De tellingen komen op { $over } meer dan de kaarten waard zijn.
count-below-last-trick = Kant { $side_name } haalde de laatste slag en heeft dus minstens { $bonus }, niet { $told }.
count-above-cards = Partij { $side_name } haalde de laatste slag niet, en heeft dus hoogstens { $most }, niet { $told }.
count-differs = Voor kant { $side_name } zijn { $told } punten opgegeven, maar die heeft er { $known }.
count-tricks-differ = Voor kant { $side_name } is als aantal slagen { $told } opgegeven, maar die haalde er { $known }.
count-set-aside-differs = Voor de weggelegde kaarten zijn { $told } punten opgegeven, maar ze zijn { $known } waard.
count-no-two-cards = Twee kaarten bleven buiten het spel, en geen twee kaarten zijn samen { $points } waard.
count-no-such-cards = Er zijn geen kaarten die samen { $points } waard zijn, dus er is verkeerd geteld.
count-no-such-rest = { $told } is { $points } zonder de laatste slag. Er zijn geen kaarten die samen zoveel waard zijn, dus er is verkeerd geteld.
count-tricks = De slagen van de kanten zijn er samen { $sum }, maar de ronde heeft er { $tricks }.
count-tricks-cannot-hold =
    { $tricks ->
        [0] Een kant zonder slag kan geen { $points } kaartpunten hebben.
        [1] In één slag kunnen geen { $points } kaartpunten zitten.
       *[other] In { $tricks } slagen kunnen geen { $points } kaartpunten zitten.
    }
count-too-few-tricks = Voor kant { $side_name } is als aantal slagen { $told } opgegeven, maar die haalde er minstens { $least }.
count-below-tricks = Voor kant { $side_name } zijn { $told } kaartpunten opgegeven, maar in de bekende slagen van die kant zitten er { $known }.
count-no-such-deal = Met { $tricks } slagen zijn de kaartpunten { $counts } niet mogelijk.
count-not-all-tricks = Kant { $side_name } kan niet alle slagen hebben gehaald: een andere kant heeft punten, een slag of de laatste slag.
count-last-trick = Uit de slagen blijkt dat kant { $side_name } de laatste haalde.
count-pile-size = De stapel van kant { $side_name } heeft { $cards } kaarten, maar elke slag heeft er { $seats }.
count-piles = De stapels hebben { $cards } kaarten, maar er zijn er { $wanted } gespeeld.
count-wrong-pile = In de stapel van de winnaar van slag { $trick } ontbreekt { $card }.
count-roem-differs = Voor kant { $side_name } is { $told } roem opgegeven, maar uit de kaarten blijkt { $known }.
count-roem-impossible = In de slagen van kant { $side_name } kan geen { $told } roem zitten.

## Rounds that are refused

round-no-such-field = Dit spel heeft met deze opties geen { $field }.
round-by-side = { $field } moet { $wanted } waarden hebben, één per kant, maar heeft er { $given }.
round-by-seat = { $field } moet { $wanted } waarden hebben, één per plaats, maar heeft er { $given }.
round-set-aside-cards = Precies { $wanted } kaarten blijven buiten het spel, maar { $field } heeft er { $given }.
round-too-many = Deze lijst heeft { $given } waarden en mag er hoogstens { $most } hebben.
round-not-in-deck = De kaart { $card } zit niet in dit spel.
round-no-such-contract = { $contract } wordt in dit spel niet gespeeld.
round-tricks-bid = Een bod is 1 tot en met { $most } slagen.
round-points-bid = Een bod is een van { $bids }.
round-doubled =
    { $most ->
        [1] Een bod kan één keer worden gedoubleerd, zonder redoublet.
       *[other] Een bod kan worden gedoubleerd en geredoubleerd, meer niet.
    }
round-prediction = Een voorspelling ligt tussen 0 en { $most }.
round-no-such-row = Het bord heeft de rijen 1 tot en met { $most }.
round-row-differs = Rij { $row } kan niet met { $contract } worden gespeeld.
round-row-filled = Kant { $side_name } heeft rij { $row } al gespeeld. Kies een open rij.
round-more-bela = Alleen alles troef heeft meer dan één Belote, en ook de eerste moet worden opgegeven.
round-declarer-claims = Alleen een tegenspeler mag zich midden in een ronde uit melden.
round-kept-without-forfeit = Punten vóór een overtreding horen bij een verbeurde ronde.
round-call-needs = Voor het bod { $call } is { $field } nodig.
round-call-has-no = Bij het bod { $call } hoort geen { $field }.
round-against-bids = De biedingen zeggen iets anders.
round-passed = Iedereen heeft gepast, dus er is niets gespeeld of geteld.
round-nothing-set-aside = Troef is gekozen nadat op de open kaart was gepast, dus er is geen kaart weggelegd.
round-bela-without-trumps = Een contract zonder troef heeft geen heer en vrouw (Ober) van troef.
round-meld-differs = De kaarten van deze combinatie kloppen niet met de beschrijving.
round-meld-undescribed = Een combinatie heeft haar kaarten nodig, of kind ‘run’ met length, of kind ‘four’ met rank.

## What is still needed

needed-trump = Geef de troef op.
needed-declarer = Geef aan wie speelde.
needed-tricks_bid = Geef aan hoeveel slagen er zijn geboden.
needed-points_bid = Geef aan hoeveel punten zijn geboden.
needed-predictions = Geef de voorspelling van elke speler.
needed-row = Geef aan welke open rij van het bord is gespeeld.
needed-tricks_won = Geef aan hoeveel slagen een kant haalde: de score hangt ervan af.
needed-last_trick = Geef aan wie de laatste slag haalde.
needed-card_points = De telling ontbreekt: geef de kaartpunten op.
needed-trick_points = Er ontbreekt een telling: geef de punten met de laatste slag op. Alleen die van één partij mogen ontbreken.
needed-points = Geef de punten van elke partij.
needed-set_aside_points = Twee kaarten bleven buiten het spel: geef beide tellingen op, of de weggelegde punten.
needed-piles = Geef de stapel van elke kant op, of alle slagen.
needed-tricks = Geef alle slagen op.
needed-leader = Geef aan wie in de eerste slag uitkwam.
needed-all_tricks = Geef aan of een kant alle slagen haalde, of geen enkele: daarvan hangt de score af.
needed-roem = In de ontbrekende slagen kan roem zitten. Geef de roem van elke kant op.
needed-melds = Zo zijn de combinaties niet te vergelijken. Geef hun hoogste kaart op, en de kleur als die even hoog zijn.
needed-hands = Uit de handen aan het begin van het spel zou blijken wie de gemelde kaarten had.
needed-talon = Uit de handen en de stok zou blijken of troefheer en troefvrouw tegelijk in één hand zaten.
needed-these-tricks =
    { $count ->
        [one] Met alle kaarten van slag { $tricks } zou het spelverloop vaststaan.
       *[other] Met alle kaarten van de slagen { $tricks } zou het spelverloop vaststaan.
    }
needed-more-tricks = { $count } slagen ontbreken of hebben gaten. Met die slagen zou meer blijken.

sheet-too-few = { $totals } is { $sum }, maar de kaarten van alle rondes tellen { $cards }: { $difference } te weinig.
sheet-too-many = { $totals } is { $sum }, maar de kaarten van alle rondes tellen { $cards }: { $difference } te veel.
sheet-odd = { $totals } is { $sum }, maar de kaarten van alle rondes tellen { $cards }, en al het andere komt in stappen van { $step }: { $difference } te veel of { $lacking } te weinig.
sheet-out-of-range = { $total } kan niet: over deze rondes ligt een totaal tussen { $least } en { $most }.
sheet-below-zero = In dit spel komt geen totaal onder nul. Geef strafpunten los van het scoreblad.
sheet-winner = Het hoogste totaal wint deze partij, en kant { $side_name } staat niet voor.
sheet-winner-lowest = Het laagste totaal wint deze partij, en kant { $side_name } staat niet voor.
