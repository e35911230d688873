## Bids

bid-too-late = { $seat_name } hat geboten oder gepasst, als das Bieten schon vorbei war.
bid-out-of-turn = { $seat_name } hat geboten oder gepasst, aber { $due_name } war an der Reihe.
bid-not-now = { $seat_name } kann an dieser Stelle nicht «{ $call }» sagen.
bid-tricks = { $seat_name } hat { $tricks } geboten, aber möglich waren nur { $least } bis { $most } Stiche.
bid-contract = { $seat_name } kann mit diesem Gebot nicht { $contract } wählen.
bid-points = { $seat_name } hat { $points } Punkte angesagt, was in diesem Spiel nicht möglich ist.
bid-not-higher = { $seat_name } hat { $points } geboten, hätte aber mehr als { $highest } bieten müssen.
bid-no-row = { $seat_name } hat { $contract } gewählt, hat aber keine solche offene Zeile.

## Cards. A sentence begins with $who.

who-seat = { $seat_name }
who-unknown = Ein Spieler
finding-must_follow_suit = { $who } hat in Stich { $trick } { $card } gespielt, hätte aber Farbe bedienen müssen. { $proof }
finding-must_trump = { $who } hat in Stich { $trick } { $card } gespielt, hätte aber trumpfen müssen. { $proof }
finding-must_overtrump = { $who } hat in Stich { $trick } { $card } gespielt, hätte aber übertrumpfen müssen. { $proof }
finding-must_not_undertrump = { $who } hat in Stich { $trick } mit { $card } untertrumpft, hätte aber eine andere Karte spielen können. { $proof }
finding-must_beat = { $who } hat in Stich { $trick } { $card } gespielt, hätte aber eine höhere Karte spielen müssen. { $proof }
proof-tricks = Aus derselben Hand kam in Stich { $trick } { $card }.
proof-hands = In dieser Hand war { $card }.
proof-announced = Dieser Spieler hatte { $card } gemeldet.
proof-elimination = In dieser Hand war { $card }, die einzige Karte, die für die Lücke in Stich { $trick } übrig bleibt.
proof-any-filling = Das gilt unabhängig davon, welches die unbekannten Karten waren.
finding-wrong-leader = { $seat_name } hat zu Stich { $trick } ausgespielt, aber { $due_name } war an der Reihe.
finding-wrong-opening = { $who } hat { $card } ausgespielt, aber die erste Karte muss { $opening } sein.
finding-late-opening = In Stich { $trick } fiel { $opening } nach einer anderen Karte, muss aber die allererste sein.
finding-duplicate = { $card } gibt es im Spiel nur einmal, in den Belegen aber zweimal.
finding-not-held = { $who } hat in Stich { $trick } { $card } gespielt, hatte die Karte da aber nicht auf der Hand.
finding-no-legal-play = Kein regelgerechter Spielverlauf passt zu diesen Belegen, wie man die Lücken auch füllt. Wer den Fehler gemacht hat, zeigen sie nicht.

## Melds and Bela

finding-no-meld = Die Karten, die { $seat_name } gemeldet hat, sind weder eine Folge noch vier Gleiche.
finding-meld-not-in-game = { $claim }: So, wie { $seat_name } es gemeldet hat, ist das in diesem Spiel keine Meldung.
finding-claim-lacks = { $claim }: { $seat_name } hat das gemeldet, hatte aber { $card } nicht auf der Hand.
finding-claim-not-held = { $claim }: { $seat_name } hat das gemeldet, kann es aber nicht gehabt haben.
finding-claims-of-one-hand = { $claim }: { $seat_name } kann das nicht zusammen mit den übrigen eigenen Meldungen haben.
finding-claims-of-two-hands = { $claim }: { $seat_name } kann das nicht haben, wenn die anderen Meldungen stimmen. Eine der Meldungen ist falsch.
finding-bela-apart = { $seat_name } hatte Trumpf-König und Trumpf-Dame nicht zugleich auf der Hand: Die eine Karte war gespielt, bevor die andere gezogen wurde.
finding-no-stuk = Trumpf-König und Trumpf-Dame fielen nicht zusammen in einen Stich der Partei von { $seat_name }.

## The score

finding-wrong-score = Geschrieben wurde { $claimed }, richtig ist aber { $score }.
slip-sides_swapped = { $finding } Die Parteien wurden vertauscht.
slip-failure_not_applied = { $finding } Es wurde geschrieben, als hätte der Ansager erfüllt.
slip-last_trick_forgotten = { $finding } Der letzte Stich wurde vergessen.
slip-last_trick_misplaced = { $finding } Der letzte Stich wurde der falschen Partei geschrieben.
slip-bela_forgotten = { $finding } Die Punkte für { $bela } wurden vergessen.
slip-melds_forgotten = { $finding } Die Meldungen wurden vergessen.
slip-all_tricks_forgotten = { $finding } Die Prämie für alle Stiche wurde vergessen.
slip-multiplier_forgotten = { $finding } Der Faktor wurde vergessen.

## What a search proves

who-side = Ein Spieler der Partei { $side_name }
a-card = eine Karte
finding-renege = { $who } hat { $card } regelwidrig gespielt.
duty-must_follow_suit = Es musste Farbe bedient werden.
duty-must_trump = Es musste getrumpft werden.
duty-must_overtrump = Es musste übertrumpft werden.
duty-must_not_undertrump = Untertrumpfen war nicht erlaubt.
duty-must_beat = Es musste eine höhere Karte gespielt werden.
proof-any-order = Das gilt für jeden Spielverlauf, der zu den Belegen passt.
finding-fits-no-deal = Diese Belege passen zu keinem Spielverlauf, ob regelgerecht oder nicht: Etwas daran stimmt nicht. Gegen keinen Spieler beweisen sie etwas.
finding-piles-fit-no-deal = Kein Spielverlauf ergibt diese Stapel. Wurde einer vom falschen Ende her eingegeben, sind Karten in einem Stich vertauscht, oder hat die falsche Partei einen Stich genommen? Gegen keinen Spieler beweist das etwas.
needed-gave-up = Es ist so viel unbekannt, dass die Suche abgebrochen wurde. Das spricht gegen niemanden.
needed-piles-fit = Zu diesen Stapeln passt ein regelgerechter Spielverlauf. Sie beweisen also gegen niemanden etwas.
needed-pile-end = Bitte die Stapel prüfen, bevor jemand beschuldigt wird: Vom anderen Ende her eingegeben, passen sie zu einem regelgerechten Spiel.
needed-dealer = Bitte angeben, wer gegeben hat: Das Ergebnis hängt davon ab.

## Questions to the table

question-talon = Fiel { $card }, bevor der Talon aufgebraucht war?
question-order = Fiel { $other } früher oder später als { $card }?
question-dealer = Wer hat gegeben?
question-who = Wer hat { $card } gespielt?
answer-yes = Ja
answer-no = Nein
answer-before = Früher
answer-after = Später
answer-seat = { $Seat_name }
question-played-so = Wurde so gespielt?
play-lead = { $Seat_name } hat { $card } ausgespielt.
play-follow = { $Seat_name } hat { $card } dazugegeben.
play-after-the-talon = Der Talon war da schon aufgebraucht.
play-later = In einem späteren Stich hat { $seat_name } { $card } gespielt.
play-still-held = { $Seat_name } hatte noch { $card } auf der Hand.
play-trick-number = Es war Stich { $trick } von { $last }.
play-as-piled = Jeder Stich fiel so, wie er im Stapel liegt.
question-style = Welche Variante spielt dieser Tisch?
question-pile-end = Als Erstes eines Stapels liegt { $card }. In welcher Reihenfolge läuft er?
question-pile-side = Als Erstes eines Stapels liegt { $card }. Wem gehört er?
answer-side = Partei { $side_name }
answer-pile-end =
    { $turn ->
       *[0] Erster Stich zuerst, jeder ab dem Ausspiel
        [1] Letzter Stich zuerst, jeder ab dem Ausspiel
        [2] Erster Stich zuerst, jeder ab seiner letzten Karte
        [3] Letzter Stich zuerst, jeder ab seiner letzten Karte
    }

## Whose meld is higher

contest-best = { $meld }: { $seat_name } hat die beste Meldung.
contest-points = Sie zählt { $points }, die andere { $beaten }.
contest-four = Bei gleichen Punkten schlagen vier Gleiche eine Folge.
contest-length = Bei gleichen Punkten gewinnen mehr Karten.
contest-higher = Bei gleichen Punkten gewinnen die höheren Karten.
contest-lower = Bei gleichen Punkten gewinnen in dieser Spielart die tieferen Karten.
contest-trumps = Von zwei gleichen gewinnt die in Trumpf.
contest-seat = Von zwei gleichen gewinnt, wer früher an der Reihe ist.
contest-all-count = An diesem Tisch zählt jede Meldung, keine muss höher sein.

## Irregularities

finding-misdeal = { $who } hat nicht { $hand } Karten bekommen.
finding-out_of_turn = { $who } hat { $card } gespielt, ohne an der Reihe zu sein.
finding-exposed_card = { $who } hat { $card } sehen lassen.
finding-missing_card = Im Spiel fehlt { $card }.
remedy-take_back = Die Karte geht zurück auf die Hand, und es wird weitergespielt.
remedy-redeal = Die Runde gilt nicht, und derselbe Geber gibt neu.
remedy-forfeit = Die Partei dieses Spielers verliert die Runde.
finding-false_claim = { $who } hat den Rest der Stiche beansprucht, hätte aber nicht alle gemacht.
finding-looked_at_tricks = { $who } hat gedrehte Stiche angeschaut.
finding-table_talk = { $who } hat mit Worten oder Zeichen etwas verraten.
remedy-warning = Es gibt eine Verwarnung, und es wird weitergespielt.
remedy-lose_the_rest = Die restlichen Stiche gehen an den nächsten Gegner, und so wird gezählt.

## Memories that say nothing, or contradict themselves

memory-trick-or-card = Eine Erinnerung ist entweder ein Stich oder eine einzelne Karte und nennt mindestens eine Karte.
memory-between = Zuerst den frühesten, dann den spätesten möglichen Stich angeben, von 1 bis { $most }.
memory-no-such-item = Diese Erinnerung gibt es nicht. Gezählt wird ab 0.
memory-no-trick-left = Für diese Erinnerung bleibt kein Stich übrig: Die Angaben zu früher und später können nicht alle stimmen.
memory-bids-show-dealer = Die Ansagen zeigen, wer gegeben hat. Bitte den Geber angeben oder die Ansagen weglassen.
memory-without-discards = Die abgelegten Karten gehören nicht in einen geordneten Stapel.
