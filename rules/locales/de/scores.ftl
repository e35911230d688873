## Score lines

line-card-points = Kartenpunkte
line-trick-points = Kartenpunkte und letzter Stich
line-last-trick = Letzter Stich
line-set-aside = Weggelegte Karten
line-roem = Roem
line-meld-changes-sides = { $meld }, von der Partei ohne Stich
line-handed-over = { $line }, vom Ansager, der verloren hat
line-missed-bid = { $bid } geboten, { $won } gemacht
line-multiplier = Zuschlag für × { $multiplier }
line-forfeit = Aberkannt wegen Verstoss von { $seat_name }
line-forfeit-bonus = Prämie für die Aberkennung
line-kept = Stiche vor dem Verstoss
line-bid =
    Gebot { $points }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times }
    }
line-base =
    { $times ->
        [1] Alle Karten
       *[other] Alle Karten, { $points } × { $times }
    }
line-flat =
    { $all_tricks } geboten{ $times ->
        [1] { "" }
       *[other] , { $points } × { $times }
    }
line-won-over = { $line }, von der unterlegenen Partei
line-distance = { $predicted } angesagt, { $counted } gezählt
line-exact = Genau { $points }, wie angesagt
line-misere = { $line }, im Misère von der anderen Partei gemacht
line-counter-match = Kontermatch
line-match-premium = Matchprämie
line-tens = { $points } in Zehnern ist { $tens }
line-rounding = { $points } gerundet auf { $rounded }
line-whole-suit = Belot: alle acht Karten einer Farbe
line-meld-unshown = { $meld }, von { $seat_name } nicht gezeigt

## Notes

note-would-fail =
    Der Ansager hätte an einem Tisch verloren, an dem zählt: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-would-make =
    Der Ansager hätte an einem Tisch erfüllt, an dem zählt: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-tie-carried = Gleichstand: Die { $points } Punkte des Ansagers gehen an den Gewinner der nächsten Runde.
note-tie-lost = Gleichstand: Die { $points } Punkte des Ansagers werden nicht geschrieben.
note-melds-beaten = Partei { $side_name } hat die beste Meldung, also zählen nur ihre Meldungen.
note-melds-level = Die besten Meldungen sind gleich hoch, also zählt keine.
note-meld-lost = { $seat_name } hat keinen Stich gemacht, deshalb zählt dies nicht: { $meld }.
note-melds-opponents = Die Gegner des Ansagers haben die beste Meldung, also zählen nur ihre Meldungen.
note-tie-both = Gleichstand: jede Partei schreibt ihre eigenen Punkte.
note-failed-vanish = Der Ansager hat verloren, und niemand schreibt seine { $points }.
note-whole-suit = Partei { $side_name } hat alle acht Karten einer Farbe und gewinnt die Partie.

## Counts

count-sum = { $counts } ergibt { $sum }, aber die Karten zählen { $total }.
count-sum-with-last-trick = { $counts } ergibt { $sum }, aber die Karten und der letzte Stich zählen { $total }.
count-hint-last-trick-in = { $count } Der letzte Stich gehört nicht zu den Kartenpunkten: Er wird dazugezählt.
count-hint-odd-card = { $count } Blieben zwei Karten draussen, bitte die weggelegten Punkte angeben. Siehe auch die Hausregel «{ option-odd_card }».
count-range = Die gezählten Punkte liegen zwischen 0 und { $most }, also kann { $told } nicht stimmen.
count-too-much = Die gezählten Punkte ergeben { $over } mehr, als die Karten zählen.
count-below-last-trick = Partei { $side_name } hat den letzten Stich gemacht und hat also mindestens { $bonus }, nicht { $told }.
count-above-cards = Partei { $side_name } hat den letzten Stich nicht gemacht, hat also höchstens { $most } und nicht { $told }.
count-differs = Für Partei { $side_name } sind { $told } Punkte angegeben, sie hat aber { $known }.
count-tricks-differ = Für Partei { $side_name } ist als Zahl der Stiche { $told } angegeben, sie hat aber { $known } gemacht.
count-set-aside-differs = Für die weggelegten Karten sind { $told } Punkte angegeben, sie zählen aber { $known }.
count-no-two-cards = Zwei Karten blieben draussen, und keine zwei Karten zählen { $points }.
count-no-such-cards = Keine Karten zählen zusammen { $points }, da hat sich also jemand verzählt.
count-no-such-rest = { $told } sind { $points } ohne den letzten Stich. Keine Karten zählen zusammen so viel, da hat sich also jemand verzählt.
count-tricks = Die Stiche der Parteien ergeben zusammen { $sum }, aber die Runde hat { $tricks }.
count-tricks-cannot-hold =
    { $tricks ->
        [0] Eine Partei ohne Stich kann nicht { $points } Kartenpunkte haben.
        [1] Kein Stich enthält { $points } Kartenpunkte.
       *[other] Keine { $tricks } Stiche enthalten { $points } Kartenpunkte.
    }
count-too-few-tricks = Für Partei { $side_name } ist als Zahl der Stiche { $told } angegeben, sie hat aber mindestens { $least } gemacht.
count-below-tricks = Für Partei { $side_name } sind { $told } Kartenpunkte angegeben, aber ihre bekannten Stiche enthalten { $known }.
count-no-such-deal = Keine { $tricks } Stiche ergeben die Kartenpunkte { $counts }.
count-not-all-tricks = Partei { $side_name } kann nicht alle Stiche gemacht haben: Eine andere Partei hat Punkte, einen Stich oder den letzten Stich.
count-last-trick = Die Stiche zeigen, dass Partei { $side_name } den letzten gemacht hat.
count-pile-size = Der Stapel von Partei { $side_name } hat { $cards } Karten, aber jeder Stich hat { $seats }.
count-piles = Die Stapel haben { $cards } Karten, gespielt wurden aber { $wanted }.
count-wrong-pile = { $card } liegt nicht im Stapel des Gewinners von Stich { $trick }.
count-roem-differs = Für Partei { $side_name } sind { $told } Roem angegeben, aber die Karten zeigen { $known }.
count-roem-impossible = Die Stiche von Partei { $side_name } können nicht { $told } Roem enthalten.

## Rounds that are refused

round-no-such-field = In diesem Spiel gibt es { $field } mit diesen Optionen nicht.
round-by-side = { $field } braucht { $wanted } Einträge, einen je Partei, hat aber { $given }.
round-by-seat = { $field } braucht { $wanted } Einträge, einen je Platz, hat aber { $given }.
round-set-aside-cards = Genau { $wanted } Karten bleiben draussen, aber { $field } hat { $given }.
round-too-many = Diese Liste hat { $given } Einträge, erlaubt sind höchstens { $most }.
round-not-in-deck = Die Karte { $card } gibt es in diesem Spiel nicht.
round-no-such-contract = { $contract } wird in diesem Spiel nicht gespielt.
round-tricks-bid = Geboten werden 1 bis { $most } Stiche.
round-points-bid = Geboten werden kann { $bids }.
round-doubled =
    { $most ->
        [1] Ein Gebot kann einmal gedoppelt werden, ohne Re.
       *[other] Auf ein Gebot gibt es Kontra und Re, mehr nicht.
    }
round-prediction = Eine Ansage liegt zwischen 0 und { $most }.
round-no-such-row = Die Tafel hat die Zeilen 1 bis { $most }.
round-row-differs = Zeile { $row } kann nicht mit { $contract } gespielt werden.
round-row-filled = Partei { $side_name } hat Zeile { $row } schon gespielt. Bitte eine offene Zeile wählen.
round-more-bela = Nur bei Alles Trumpf gibt es mehr als eine Belote, und auch die erste muss angegeben werden.
round-declarer-claims = Nur ein Gegner des Ansagers darf sich mitten in der Runde bedanken.
round-kept-without-forfeit = Punkte vor einem Verstoss gibt es nur in einer aberkannten Runde.
round-call-needs = Das Gebot { $call } braucht { $field }.
round-call-has-no = Beim Gebot { $call } ist { $field } nicht vorgesehen.
round-against-bids = Die Gebote sagen etwas anderes.
round-passed = Niemand hat angesagt, also wurde weder gespielt noch gezählt.
round-nothing-set-aside = Trumpf wurde angesagt, nachdem die offene Karte abgelehnt war, also wurde keine Karte weggelegt.
round-bela-without-trumps = In einer Spielart ohne Trumpf gibt es König und Dame (Ober) der Trumpffarbe nicht.
round-meld-differs = Die Karten dieser Meldung passen nicht zu ihrer Beschreibung.
round-meld-undescribed = Eine Meldung braucht ihre Karten, oder kind «run» mit length, oder kind «four» mit rank.

## What is still needed

needed-trump = Bitte den Trumpf angeben.
needed-declarer = Bitte den Ansager angeben.
needed-tricks_bid = Bitte angeben, wie viele Stiche geboten wurden.
needed-points_bid = Bitte angeben, wie viele Punkte geboten wurden.
needed-predictions = Bitte die Ansage jedes Spielers angeben.
needed-row = Bitte angeben, welche offene Zeile der Tafel gespielt wurde.
needed-tricks_won = Bitte angeben, wie viele Stiche eine Partei gemacht hat: das Ergebnis hängt davon ab.
needed-last_trick = Bitte angeben, wer den letzten Stich gemacht hat.
needed-card_points = Die Punkte fehlen: Bitte die Kartenpunkte angeben.
needed-trick_points = Es fehlen Punkte: Bitte die Punkte mit dem letzten Stich angeben. Nur die einer Partei dürfen fehlen.
needed-points = Bitte die Punkte jeder Partei angeben.
needed-set_aside_points = Zwei Karten blieben draussen: Bitte die Punkte beider Parteien oder die weggelegten Punkte angeben.
needed-piles = Bitte den Stapel jeder Partei oder alle Stiche angeben.
needed-tricks = Bitte alle Stiche angeben.
needed-leader = Bitte angeben, wer zum ersten Stich ausgespielt hat.
needed-all_tricks = Bitte angeben, ob eine Partei alle Stiche gemacht hat oder keinen: Davon hängt das Ergebnis ab.
needed-roem = In den fehlenden Stichen kann Roem liegen. Bitte den Roem jeder Partei angeben.
needed-melds = So lassen sich die Meldungen nicht vergleichen. Bitte ihre höchsten Karten angeben und, wenn die gleich sind, die Farben.
needed-hands = Die Handkarten zu Spielbeginn würden zeigen, wer die gemeldeten Karten hatte.
needed-talon = Die Handkarten und der Talon würden zeigen, ob Trumpf-König und Trumpf-Dame zugleich auf einer Hand waren.
needed-these-tricks =
    { $count ->
        [one] Mit allen Karten von Stich { $tricks } wäre der Spielverlauf geklärt.
       *[other] Mit allen Karten der Stiche { $tricks } wäre der Spielverlauf geklärt.
    }
needed-more-tricks = { $count } Stiche fehlen oder haben Lücken. Sie würden mehr zeigen.

sheet-too-few = { $totals } ergibt { $sum }, aber die Karten aller Runden zählen { $cards }: { $difference } zu wenig.
sheet-too-many = { $totals } ergibt { $sum }, aber die Karten aller Runden zählen { $cards }: { $difference } zu viel.
sheet-odd = { $totals } ergibt { $sum }, aber die Karten aller Runden zählen { $cards }, und alles Weitere kommt in Schritten von { $step }: { $difference } zu viel oder { $lacking } zu wenig.
sheet-out-of-range = { $total } kann nicht sein: Über diese Runden liegt eine Summe zwischen { $least } und { $most }.
sheet-below-zero = In diesem Spiel fällt keine Summe unter null. Strafpunkte bitte getrennt vom Blatt eintragen.
sheet-winner = Diese Partie gewinnt die höchste Summe, und Partei { $side_name } liegt nicht vorn.
sheet-winner-lowest = Diese Partie gewinnt die tiefste Summe, und Partei { $side_name } liegt nicht vorn.
