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
