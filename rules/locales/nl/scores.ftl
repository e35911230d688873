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
