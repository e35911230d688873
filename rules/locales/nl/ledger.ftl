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
