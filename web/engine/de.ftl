## Cards

card-french = { $suit }-{ $rank }
card-swiss = { $suit }-{ $rank }
suit-french-C = Kreuz
suit-french-S = Pik
suit-french-H = Herz
suit-french-D = Karo
suit-swiss-C = Eicheln
suit-swiss-S = Schilten
suit-swiss-H = Rosen
suit-swiss-D = Schellen
rank-french-7 = Sieben
rank-french-8 = Acht
rank-french-9 = Neun
rank-french-10 = Zehn
rank-french-J = Bube
rank-french-Q = Dame
rank-french-K = König
rank-french-A = Ass
rank-swiss-6 = Sechs
rank-swiss-7 = Sieben
rank-swiss-8 = Acht
rank-swiss-9 = Neun
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = König
rank-swiss-A = Ass
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Ohne Trumpf
contract-all_trumps = Alles Trumpf
contract-slalom = Slalom
contract-slalom_obenabe = Slalom von oben
contract-slalom_undenufe = Slalom von unten
contract-guschti = Guschti
contract-guschti_obenabe = Guschti von oben
contract-guschti_undenufe = Guschti von unten
contract-guschti_4_obenabe = Guschti, vier von oben
contract-guschti_4_undenufe = Guschti, vier von unten
contract-misere = Misère
contract-joker = Joker
order-trump = Trumpf
order-plain = Andere Farben
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Ohne Trumpf
order-all_trumps = Alles Trumpf

## Melds

meld-run = Folge von { $length } Karten
meld-four-french =
    Vier { $rank ->
        [J] Buben
        [Q] Damen
        [K] Könige
        [A] Asse
       *[other] { $rank }er
    }
meld-four-swiss =
    Vier { $rank ->
        [J] Under
        [Q] Ober
        [K] Könige
        [A] Asse
       *[other] { $rank }er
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
       *[other] Meldungen
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Alle Stiche (Pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Alle Stiche
    }
word-failed =
    { $game ->
        [klaverjas] Die Ansager sind nass
        [belote] Die Ansager haben verloren
       *[other] Der Ansager hat verloren
    }

## Calls

call-pass = Passen
call-take = Annehmen
call-name = Ansagen
call-tricks = Bieten
call-shove = Schieben
call-schmeiss = Schmeiss
call-accept = Zustimmen
call-refuse = Ablehnen
call-points = Punkte bieten
call-double = Doppeln
call-redouble = Re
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
## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = Zwei Spieler ziehen vom Talon. Der Ansager braucht mehr Kartenpunkte, sonst verliert er alle 162.
game-jass = Jass
game-jass-summary = Zwei Paare bieten um Stiche, mit Schweizer Karten und Weis.
game-klaberjass-classic = Klassischer Klaberjass
game-klaberjass-classic-summary = Auch Clobyosh oder Bela: zu zweit, zu dritt oder zu viert, mit Folgen und ohne Nachziehen.
game-schieber = Schieber
game-schieber-summary = Der Schweizer Klassiker: die Spielart ansagen oder zum Partner schieben.
game-klaverjas = Klaverjas
game-klaverjas-summary = Das niederländische Spiel nach Rotterdamer oder Amsterdamer Art, mit Roem in den Stichen.
game-belote = Belote
game-belote-summary = Das französische Spiel für zwei Paare, mit Meldungen, Litige und Capot.
game-differenzler = Differenzler
game-differenzler-summary = Drei oder vier sagen ihre eigenen Punkte an, jeder für sich. Wer am nächsten liegt, gewinnt.
game-handjass = Handjass
game-handjass-summary = Vier spielen jeder für sich und schreiben ihren Teil der 157. Die höchste Summe gewinnt.
game-coiffeur = Coiffeur
game-coiffeur-summary = Zwei Paare spielen jede Zeile der Tafel einmal, jede mit ihrem Faktor.
game-coinche = Coinche
game-coinche-summary = Auch Contrée: Belote, bei dem die Paare Punkte bieten und kontern dürfen.
game-bela = Bela
game-bela-summary = Das kroatische Spiel für zwei, drei oder vier, bei dem jede Karte überboten werden muss, wenn es geht.
game-sidi-barrani = Sidi Barrani
game-sidi-barrani-summary = Die Spielarten des Schiebers, mit einem Steigern um Punkte, das die Gegner doppeln dürfen.
game-free = Freie Tafel
game-free-summary = Beliebige Zahlen für zwei bis vier Parteien: Molotow, Guggitaler oder das eigene Familienspiel.
group-klaberjass = Klaberjass und Klaverjas
group-swiss = Schweizer Jass
group-belote = Belote und Bela
group-other = Jedes andere Spiel

preset-klaberjass_500 = Bis 500
preset-klaberjass_1000 = Bis 1000
preset-jass_1000 = Bis 1000
preset-jass_usual_values = Mit den üblichen Schweizer Werten
preset-classic_500 = Bis 500
preset-classic_schmeiss = Mit Schmeiss und Übertrag bei Gleichstand
preset-schieber_1000 = Schieber bis 1000
preset-schieber_2500 = Schieber bis 2500
preset-schieber_tournament = Schieber-Turnier
preset-klaverjas_rotterdam = Klaverjas Rotterdam
preset-klaverjas_amsterdam = Klaverjas Amsterdam
preset-belote_1000 = Bis 1000
preset-belote_without_melds = Ohne Meldungen
preset-schieber_2500_french = Schieber auf 2500, französische Karten
preset-klaverjas_unie = Klaverjas Unie
preset-differenzler_12 = 12 Runden
preset-differenzler_4 = 4 Runden
preset-differenzler_open = Offene Ansage, mit Bonus
preset-handjass_12 = 12 Runden
preset-handjass_cut = 4 Runden, die abgehobene Karte ist Trumpf
preset-coiffeur_8 = Acht Zeilen
preset-coiffeur_french = Acht Zeilen, französische Farben
preset-coiffeur_10 = Zehn Zeilen, mit Slalom und Guschti
preset-coinche_2000 = Contrée auf 2000
preset-ffb_2016 = FFB 2016
preset-coinche = Coinchée, mit Meldungen
preset-bela_prolaz = Prolaz: jede Runde wird ausgespielt
preset-bela_dosta = Dosta: ein Gegner darf ausmachen
preset-sidi_2000 = Auf 2000
preset-sidi_from_90 = Ab 90 in Fünferschritten, mit Re
preset-sidi_weis = Mit Weis, und der Match zählt 157
preset-free_1000 = Auf 1000
preset-free_lowest = 12 Runden, die tiefste Summe gewinnt

## The fields of a round

field-dealer = Geber
field-upcard = Offene Karte
field-bids = Gebote
field-declarer = Ansager
field-trump = Trumpf
field-tricks_bid = Gebotene Stiche
field-card_points = Kartenpunkte
field-trick_points = Punkte mit letztem Stich
field-points = Punkte
field-piles = Stapel
field-tricks = Stiche
field-last_trick = Letzter Stich
field-tricks_won = Gemachte Stiche
field-roem = Roem
field-set_aside = Weggelegte Karten
field-set_aside_points = Weggelegte Punkte
field-hands = Handkarten
field-talon = Talon
field-went_out = Zuerst im Ziel
field-forfeit = Aberkennung
field-points_bid = Gebotene Punkte
field-doubled = Gedoppelt
field-predictions = Ansagen
field-row = Zeile
field-more_bela = Weitere Belotes
field-unshown_melds = Nicht gezeigte Meldungen
field-berg = Berg zuerst gemeldet
field-kept_points = Punkte vor dem Verstoss

## House rules

option-target = Ziel
help-target = Die Punktzahl, mit der die Partie gewonnen ist.
option-rounds = Runden
help-rounds = So viele Runden werden gespielt, ohne Ziel. Gepasste und gestrichene Runden zählen nicht.
option-winner = Es gewinnt
help-winner = Gewinnt die tiefste Summe, endet die Partie, sobald jemand das Ziel erreicht.
choice-winner-highest = Die höchste Summe
choice-winner-lowest = Die tiefste Summe
option-partners = Mit Partner
help-partners = Ob vier Spieler übers Kreuz zwei Parteien bilden.
option-declarer_counts = Für den Ansager zählt
help-declarer_counts = Was verglichen wird, um zu entscheiden, ob der Ansager erfüllt hat.
choice-declarer_counts-cards = Kartenpunkte
choice-declarer_counts-cards_and_last_trick = Kartenpunkte und letzter Stich
choice-declarer_counts-everything = Alles
option-odd_card = Die weggelegte Karte
help-odd_card = Was mit der Karte geschieht, die der Geber für die offene Karte weglegt.
choice-odd_card-under_talon = Kommt unter den Talon
choice-odd_card-stays_out = Bleibt draussen
option-set_aside_goes_to = Karten, die draussen bleiben, zählen für
help-set_aside_goes_to = Wer die Punkte der beiden Karten erhält, die nicht gespielt werden.
choice-set_aside_goes_to-nobody = Niemanden
choice-set_aside_goes_to-last_trick = Den letzten Stich
choice-set_aside_goes_to-dealer = Den Geber
help-bela = Punkte für König und Dame (Ober) der Trumpffarbe in einer Hand; bei 0 wird ohne gespielt.
option-all_tricks_bonus = Prämie für alle Stiche
help-all_tricks_bonus = Zusätzliche Punkte für die Partei, die alle Stiche macht.
option-defenders_all_tricks = Prämie auch für die Gegner
help-defenders_all_tricks = Ob auch die Partei, die nicht angesagt hat, die Prämie für alle Stiche erhält.
option-forfeit_bonus = Prämie bei Aberkennung
help-forfeit_bonus = Was die Gegenpartei zu allen Punkten der Runde hinzu erhält, wenn diese mit einem Verstoss endet.
option-trump_jack = Trumpf-Under
help-trump_jack = Die Punkte des höchsten Trumpfs; anderswo sind 20 üblich.
help-melds = Wessen Meldungen zählen.
choice-melds-all = Die aller Spieler
choice-melds-best_side = Nur die der Partei mit der besten
choice-melds-none = Keine Meldungen
option-four_jacks = Vier Buben (Under)
help-four_jacks = Punkte für alle vier.
option-four_of_a_rank = Vier Gleiche
help-four_of_a_rank = Roem für vier Gleiche ausser Buben.
option-low_fours = Niedrige vier Gleiche zählen
help-low_fours = Ob vier Siebener, Achter oder Neuner Roem sind.
option-melds_share_cards = Eine Karte darf doppelt zählen
help-melds_share_cards = Ob eine Karte zugleich zu einer Folge und zu vier Gleichen gehören darf.
option-trickless_melds = Meldungen ohne Stich
help-trickless_melds = Was mit den Meldungen einer Partei geschieht, die keinen Stich macht.
choice-trickless_melds-kept = Bleiben
choice-trickless_melds-lost = Verfallen
choice-trickless_melds-change_sides = Gehen an die Gegner
option-missed_bid_per_trick = Abzug je fehlenden Stich
help-missed_bid_per_trick = Wird den Ansagern für jeden Stich abgezogen, den sie geboten und nicht gemacht haben.
option-missed_bid_flat = Abzug für ein verfehltes Gebot
help-missed_bid_flat = Wird Ansagern, die ihr Gebot verfehlen, einmal abgezogen.
option-schmeiss = Schmeiss
help-schmeiss = Ein Spieler darf anbieten, neu zu geben, und wird Ansager, wenn das abgelehnt wird.
option-tie = Gleichstand
help-tie = Was geschieht, wenn der Ansager genau so viel hat wie der beste Gegner.
choice-tie-defender_scores = Nur die Gegner schreiben
choice-tie-carried = Die Punkte des Ansagers gehen an den nächsten Gewinner
choice-tie-fails = Der Ansager verliert
choice-tie-both_write = Jede Partei schreibt ihre Punkte
option-multipliers = Faktoren
help-multipliers = Je nach Spielart; sie gelten für alles in der Runde.
option-going_out = Ausmachen
help-going_out =
    { $game ->
        [bela] Ob ein Gegner das Ziel mitten in der Runde beanspruchen darf.
       *[other] Was zuerst zählt, wenn beide Parteien das Ziel in derselben Runde erreichen können.
    }
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Stich
choice-going_out-round_end = Erst nach der ganzen Runde (prolaz)
choice-going_out-claim = Ein Gegner darf sich bedanken (dosta)
option-style = Variante
help-style = Ob ein Spieler, der nicht bedienen kann, den Stich des Partners trumpfen und ob er untertrumpfen muss.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Wenn alle passen
help-all_pass = Was geschieht, wenn niemand ansagen will.
choice-all_pass-redeal = Der Nächste gibt
choice-all_pass-first_seat_names = Vorhand muss eine Farbe ansagen
choice-all_pass-dealer_names = Der Geber muss eine Farbe ansagen
option-must_undertrump = Untertrumpfen ist Pflicht
help-must_undertrump = Ob ein Spieler, der den Trumpf eines Gegners nicht übertrumpfen kann, trotzdem Trumpf spielen muss.
option-extra_contracts = Weitere Spielarten
help-extra_contracts = Was neben den üblichen Spielarten gespielt werden darf.
option-guschti_split = Guschti wechselt nach
help-guschti_split = Wie viele Stiche in der ersten Richtung gespielt werden.
choice-guschti_split-5 = Fünf Stichen
choice-guschti_split-4_or_5 = Vier oder fünf, nach Wahl des Ansagers
option-shoved_extra_leader = Ausspiel nach dem Schieben
help-shoved_extra_leader = Wer ausspielt, wenn der Partner Slalom oder Guschti ansagt.
choice-shoved_extra_leader-declarer = Der Ansager
choice-shoved_extra_leader-first_seat = Vorhand
option-undenufe_eleven = Die 11 im Undenufe
help-undenufe_eleven = Welche Karte 11 zählt, wenn die tiefste sticht.
choice-undenufe_eleven-six = Die Sechs
choice-undenufe_eleven-ace = Das Ass
option-small_weis = Kleiner Weis
help-small_weis = Keine Folge zählt mehr als 100, und vier Sechser, Siebner oder Achter zählen nichts.
option-four_beats_run = Vier Gleiche vor der Folge
help-four_beats_run = Ob vier Gleiche eine längere Folge vom selben Wert schlagen.
option-out_by_claim = Wer sich zuerst bedankt, gewinnt
help-out_by_claim = Nach dem ersten Stich gewinnt, wer sich zuerst bedankt, nicht wer das Ziel zuerst erreicht.
option-offenders_keep_tricks = Frühere Stiche bleiben
help-offenders_keep_tricks = Nach einem Farbverstoss erhalten die Gegner nur diesen Stich und alle späteren.
option-strokes = Striche
help-strokes = Eine zweite Zählung führen: für Sieg, Berg, Match und Schneider.
option-stroke_values = Striche für
help-stroke_values = Ältere Regeln geben 1 für Kontermatch und Schneider.
choice-stroke_values-win = Sieg
choice-stroke_values-berg = Berg
choice-stroke_values-match = Match
choice-stroke_values-counter_match = Kontermatch
choice-stroke_values-schneider = Schneider
option-berg = Berg bei
help-berg = Die Summe, die den Berg bringt. Ohne Angabe das halbe Ziel.
option-berg_by = Den Berg erhält
help-berg_by = Wer ihn erhält, wenn beide Parteien ihn in derselben Runde erreichen.
choice-berg_by-first = Wer ihn zuerst erreicht
choice-berg_by-round_total = Die höhere Summe nach der Runde
option-schneider = Schneider unter
help-schneider = Die Summe, die der Verlierer erreichen muss. Ohne Angabe das halbe Ziel.
option-schmeiss_refused = Nach abgelehntem Schmeiss spielt
help-schmeiss_refused = Wer Ansager wird, wenn ein Schmeiss auf die offene Karte abgelehnt wird.
choice-schmeiss_refused-caller = Wer ihn angeboten hat
choice-schmeiss_refused-refuser = Wer ihn abgelehnt hat
option-failed_points = Punkte des Ansagers, der verliert
help-failed_points = Zu dritt: wer sie zu den eigenen zählt.
choice-failed_points-best_opponent = Gehen an den besten Gegner
choice-failed_points-each_opponent = Gehen an beide Gegner
choice-failed_points-vanish = Verfallen
option-dealer_bids_first = Der Geber bietet zuerst
help-dealer_bids_first = Vorhand spielt trotzdem aus.
option-roem_must_be_claimed = Roem muss gemeldet werden
help-roem_must_be_claimed = Ob Roem verfällt, den niemand meldet.
option-level_melds = Gleiche Meldungen
help-level_melds = Was zwischen besten Meldungen von gleichem Wert und gleicher Höhe entscheidet.
choice-level_melds-cancel = Heben sich auf
choice-level_melds-earlier_seat = Gehen an den, der zuerst meldet
choice-level_melds-trumps_first = Gehen an den Trumpf, dann an den Ersten
option-unshown_melds_change_sides = Meldungen müssen gezeigt werden
help-unshown_melds_change_sides = Ob eine Meldung, die nicht gezeigt werden kann, an die Gegner geht.
option-winning_needs_a_trick = Zum Sieg braucht es einen Stich
help-winning_needs_a_trick = Eine Partei ohne Stich kann nicht mit der Belote allein ausmachen.
option-rounding = Runden der Punkte
help-rounding = Gilt für das Ergebnis jeder Partei, nachdem das Spiel entschieden ist.
choice-rounding-none = Keines
choice-rounding-tens = Auf Zehner; 5 wird aufgerundet
option-predictions = Ansagen
help-predictions = Ob die Spieler die Ansagen der anderen während des Spiels kennen.
choice-predictions-hidden = Verdeckt bis zum Zählen
choice-predictions-open = Offen, der Reihe nach
option-exact_bonus = Bonus für einen Treffer
help-exact_bonus = Wird bei genauer Ansage abgezogen; bei 0 nur mit einem Stich.
option-undertrump = Untertrumpfen
help-undertrump = Wann in einen schon getrumpften Stich ein tieferer Trumpf gespielt werden darf.
choice-undertrump-when_void = Nur ohne die ausgespielte Farbe
choice-undertrump-always = Immer
option-trump_by = Trumpf
help-trump_by = Wer oder was die Spielart bestimmt.
choice-trump_by-first_seat = Vorhand sagt an
choice-trump_by-cut = Die abgehobene Karte
option-level = Gleichstand am Ende
help-level = Was geschieht, wenn die besten Summen nach der letzten Runde gleich sind.
choice-level-draw = Unentschieden
choice-level-play_on = Weiterspielen
option-rows = Zeilen
help-rows = Spielart und Faktor jeder Zeile. Ein Joker nimmt jede Farbe, Obenabe oder Undenufe.
option-tens = In Zehnern schreiben
help-tens = Die Punkte werden vor dem Faktor durch 10 geteilt und gerundet.
option-match_premium = Matchprämie
help-match_premium = Wird nach dem Faktor dazugezählt.
option-counter_match_penalty = Abzug für einen Kontermatch
help-counter_match_penalty = Wird Ansagern ohne Stich vor dem Faktor abgezogen.
option-defenders_write = Auch die Gegner schreiben
help-defenders_write = Ihre Punkte zählen mit demselben Faktor, und ihre Zeile bleibt offen.
option-double_out_of_turn = Kontra ausser der Reihe
help-double_out_of_turn = Ob ein Spieler Kontra oder Re sagen darf, ohne an der Reihe zu sein.
option-redouble = Re
help-redouble =
    { $game ->
        [coinche] Der Faktor eines Re.
       *[other] Ob die Ansager Re sagen dürfen, für das vierfache Gebot.
    }
option-must_outscore = Mehr als die Gegner
help-must_outscore = Ob die Ansager neben ihrem Gebot auch mehr als die Gegner brauchen.
option-scoring = Was geschrieben wird
help-scoring = Die gemachten Punkte, die gebotenen oder beide.
choice-scoring-made_and_bid = Gemachte und gebotene Punkte
choice-scoring-made = Gemachte Punkte
choice-scoring-bid = Gebotene Punkte
option-base = Grundwert
help-base = Was die Gewinner eines verlorenen oder gekonterten Spiels für die Karten schreiben.
option-doubles = Das Kontra gilt für
help-doubles = Was Kontra oder Re vervielfachen.
choice-doubles-bid = Das Gebot
choice-doubles-base_and_bid = Grundwert und Gebot
option-capot_flat = Pauschale für ein gebotenes Capot
help-capot_flat = Wird statt Grundwert und Gebot geschrieben; 0, um ohne zu spielen.
option-bela_is_safe = Die Belote ist sicher
help-bela_is_safe = Ob sie ihren Besitzern bleibt, wenn diese das Spiel verlieren.
option-may_pass = Zu dritt darf gepasst werden
help-may_pass = Zu dritt: ob Vorhand passen darf. Der Geber muss dann eine Farbe ansagen.
option-min_bid = Mindestgebot
help-min_bid = Die Punkte, bei denen das Steigern beginnt.
option-step = Schritt beim Steigern
help-step = Vom Mindestgebot bis 150.
option-next_dealer = Der nächste Geber
help-next_dealer = Wer nach einer gespielten Runde gibt.
choice-next_dealer-next_seat = Der nächste Platz
choice-next_dealer-declarer = Der Ansager
option-same_dealer_after_passes = Passen alle, gibt derselbe nochmals
help-same_dealer_after_passes = Sonst gibt der Nächste, wie nach jeder Runde.

## Refusals

unknown-game = Dieses Spiel gibt es nicht. Zur Wahl stehen { $known }.
wrong-seats =
    Dieses Spiel ist für { $others ->
        [0] { $least }
       *[other] { $least } bis { $most }
    } Spieler, nicht für { $seats }.
option-unknown = { $game } hat keine Option «{ $name }». Die Optionen sind { $known }.
option-not-number = Bitte eine ganze Zahl von { $min } bis { $max } angeben.
option-not-switch = { $name } muss true oder false sein.
option-not-choice = { $name } muss einer dieser Werte sein: { $choices }.
option-not-order = { $name } muss jeden dieser Werte einmal nennen: { $choices }.
option-not-several = { $name } muss eine Liste mit Werten aus { $choices } sein.
option-not-numbers = Bitte zu jeder Auswahl eine ganze Zahl von { $min } bis { $max } angeben.
option-not-rows = Bitte 1 bis { $most } Zeilen angeben, jede mit einer Spielart und einem Faktor von { $min } bis { $max }.

field-piles_in_order = Stapel in der Reihenfolge der Stiche
field-mixed_within_tricks = Karten in einem Stich können vertauscht sein
field-pile_ends_checked = Stapel mit bestätigter Reihenfolge
field-pile_sides_checked = Stapel mit bestätigter Partei
field-told_by = Berichtet von
field-out_of_order = Nicht so gespielt, wie es im Stapel liegt
field-style = Variante
field-recalled = Erinnerungen
field-irregularities = Unregelmässigkeiten
field-dealer_unknown = Geber unbekannt
option-stray_card = Karte ausser der Reihe oder gezeigt
help-stray_card = Was vorgeschlagen wird, wenn eine Karte ausser der Reihe gespielt oder gezeigt wird.
choice-stray_card-take_back = Sie wird zurückgenommen
choice-stray_card-redeal = Es wird neu gegeben
choice-stray_card-forfeit = Die Runde ist verloren
option-misconduct = Reden oder gedrehte Stiche anschauen
help-misconduct = Was vorgeschlagen wird, wenn jemand Zeichen gibt oder Stiche nachschaut.
choice-misconduct-warning = Eine Verwarnung
choice-misconduct-redeal = Es wird neu gegeben
choice-misconduct-forfeit = Die Runde ist verloren
## Rounds

ledger-round-conflict = Runde { $number } ist schon geschrieben, und zwar anders.
ledger-round-gap = Als Nächstes kommt Runde { $next }, deshalb kann Runde { $number } noch nicht geschrieben werden.
ledger-finished = Die Partie ist zu Ende. Wird eine Runde korrigiert oder gestrichen, kann sie weitergehen.
ledger-abandoned = Die Partie wurde abgebrochen.
ledger-no-round = Die Partie hat keine Runde { $number }.
ledger-counts-from-one = Runden und Schritte werden ab 1 gezählt.
ledger-other-number = Dies ist Runde { $number }, nicht Runde { $given }.
ledger-other-dealer = { $dealer_name } hat gegeben, obwohl { $due_name } an der Reihe war.
ledger-dealer-in-doubt = Als Geber steht { $dealer_name } da, aber nach der Änderung einer früheren Runde war { $due_name } an der Reihe. Bitte die Runde korrigieren und angeben, wer gegeben hat.
ledger-no-seat = Platz { $seat } gibt es nicht: Die Plätze gehen von 0 bis { $last }.
ledger-no-side = Partei { $side } gibt es nicht: Die Parteien gehen von 0 bis { $last }.
ledger-line-carried = { $points } Punkte Übertrag aus einem Gleichstand

## Going out

ledger-went-out-needed = Beide Parteien erreichen in dieser Runde das Ziel. Bitte angeben, wer sich zuerst bedankt hat.
ledger-berg-needed = Beide Parteien erreichen in dieser Runde den Berg. Bitte angeben, wer ihn zuerst gemeldet hat.
ledger-row-clash = Diese Runde zählt nicht: Partei { $side_name } hat Zeile { $row } schon in Runde { $number } gespielt. Bitte eine der beiden korrigieren oder streichen.
ledger-went-out = Partei { $side_name } hat das Ziel zuerst erreicht.
ledger-went-out-unknown = Beide Parteien erreichen in dieser Runde das Ziel. Wer zuerst dort war, ist nicht festgehalten, also entscheiden die Summen.
ledger-false-claim = Partei { $side_name } hat sich bedankt, ohne das Ziel erreicht zu haben, und verliert die Partie.
ledger-went-out-undone = Nach einer Korrektur erreicht Partei { $side_name } hier das Ziel nicht mehr. Die Runde behält ihre Punkte, und die Partie geht weiter.

## Final totals

ledger-totals-sides = Die Partie hat { $sides } Parteien und braucht deshalb { $sides } Summen, nicht { $given }.
ledger-totals-range = Eine Summe liegt zwischen -{ $limit } und { $limit }.
ledger-all-tricks-range = Gib für jede Partei die Runden mit allen Stichen an: zusammen höchstens { $most }.
ledger-has-rounds = Die Partie hat Runden, aus denen sich die Summen ergeben. Bitte die Runden korrigieren oder streichen.
ledger-totals-only = Von dieser Partie ist nur der Endstand festgehalten. Bitte die Summen korrigieren.

## Steps

ledger-step-conflict = Schritt { $step } ist schon geschrieben, und zwar anders.
ledger-step-gap = Als Nächstes kommt Schritt { $next }, deshalb kann Schritt { $step } noch nicht geschrieben werden.
ledger-step-too-late = Runde { $number } ist schon ohne diesen Schritt abgeschlossen.
ledger-no-step = Die laufende Runde hat keinen Schritt { $step }.
ledger-contradicts-steps = Die schon geschriebenen Schritte dieser Runde sagen etwas anderes.
ledger-bid-too-late = Das Bieten ist vorbei: Es wurden schon Karten gespielt.
ledger-meld-not-now = Jetzt kann nichts gemeldet werden.
ledger-bela-alone = König und Dame im Trumpf sind ein eigener Schritt, ohne Weis.
ledger-play-too-early = Die Spielart steht noch nicht fest. Bitte zu Ende bieten oder mit der Karte Ansager und Trumpf nennen.
ledger-play-too-late = In dieser Runde ist keine Karte mehr zu spielen. Bitte die Runde abschliessen.
ledger-play-out-of-turn = { $due_name } ist an der Reihe, nicht { $seat_name }.
ledger-who-opens = Bitte angeben, welcher Platz die erste Karte spielt.

## Disputes

ledger-no-dispute = Die Partie hat keinen Streitfall { $id }.
ledger-dispute-ruled = Streitfall { $id } ist entschieden. Bitte einen neuen eröffnen.
ledger-round-locked = Das würde ändern, was Runde { $number } zählt, und die ist angefochten oder entschieden. Ein Einspruch gegen diese Runde ist möglich.
ledger-round-struck = Runde { $number } ist gestrichen und würde mit diesem Entscheid wieder zählen. Bitte die Streichung bestätigen oder Strafpunkte geben.
ledger-contradicts = Die Belege und das Protokoll weichen in diesem Punkt voneinander ab.
ledger-contradicts-because = Die Belege passen nicht zum Protokoll. { $cause }
ledger-dealer-needed = Bitte angeben, wer gegeben hat: Nach der Änderung einer früheren Runde ist das unsicher.
ledger-ruling-needs =
    { $field ->
        [round] Bitte die Runde so angeben, wie sie gelten soll.
        [seat] Bitte angeben, wer den Fehler gemacht hat.
       *[points] Bitte angeben, wie viele Punkte die Strafe kostet.
    }
ledger-ruling-takes-no = Bei dieser Entscheidung ist { $field } nicht vorgesehen.
ledger-penalty-range = Eine Strafe beträgt 1 bis { $limit } Punkte. Eine negative gibt zurück, was Strafen dieser Partei in dieser Runde abgezogen haben, nämlich { $taken }.
ledger-reason-empty = Bitte eine Begründung angeben.
ledger-reason-long = Eine Begründung hat höchstens { $limit } Zeichen.
ledger-reason-control = Eine Begründung darf keine Steuerzeichen enthalten.

## Limits

ledger-limit-rounds = Eine Partie hat höchstens { $limit } Runden.
ledger-limit-versions = Eine Runde hat höchstens { $limit } Fassungen. Bitte die Runde streichen und neu eintragen.
ledger-limit-steps = Eine Runde hat höchstens { $limit } Schritte.
ledger-limit-disputes = Eine Partie hat höchstens { $limit } Streitfälle.
ledger-limit-evidence = Eine Person kann in einem Streitfall höchstens { $limit } Belege vorlegen.
ledger-limit-events = Das Protokoll einer Partie hat höchstens { $limit } Einträge.
ledger-other-score = Die Datei wertet diese Runde mit { $claimed }, die Regeln aber mit { $scored }.
ledger-impossible-event = Das kann an dieser Stelle der Partie nicht geschehen sein.
ledger-limit-accounts = In einem Streitfall können höchstens { $limit } Personen aussagen.
ledger-accounts-differ = Die Aussagen widersprechen sich. Wer entscheidet, muss wählen, welcher zu glauben ist.
ledger-not-ruled = Zu Streitfall { $id } gibt es noch keine Entscheidung, die sich überprüfen ließe.
ledger-ruled-since = Über diese Runde wurde in Streitfall { $id } erneut entschieden. Bitte jene Entscheidung überprüfen.
ledger-no-result = Die Partie hat kein Ergebnis, das sich bestätigen ließe.
ledger-not-written = Runde { $number } ist noch nicht aufgeschrieben. Die Strafe bitte danach geben.
ledger-sheet-ruling = Ein Papierblatt hat keine Runden. Sein Endstand kann stehen bleiben oder berichtigt werden.
seat-number = Platz { $number }
seat-opening = Platz { $number }
side-names = «{ $names }»
rule-both = { $first } { $second }

## The deal

rule-deal = Das Spiel hat { $cards } Karten, jede einmal, und zu Beginn hat jeder { $hand } auf der Hand. Spielen darf man nur eine Karte, die man auf der Hand hat.
rule-talon = Nach jedem Stich zieht zuerst der Gewinner vom Talon, dann der andere. Solange der Talon reicht, darf jede Karte gespielt werden; die Pflichten gelten für die letzten { $hand } Stiche.
rule-discards = Der Ansager nimmt die zwei übrigen Karten auf und legt zwei ab, die für ihn zählen.
rule-bidding-upcard = Beginnend nach dem Geber darf jeder die Farbe der offenen Karte annehmen oder passen. Passen alle, darf jeder eine andere Farbe ansagen. Passen wieder alle, wird die Runde nicht gewertet.
rule-bidding-schmeiss = Stattdessen darf ein Spieler «Schmeiss» sagen. Der Nächste stimmt zu, dass neu gegeben wird, oder lehnt ab und macht ihn damit zum Ansager.
rule-bidding-once = Beginnend nach dem Geber darf jeder den Trumpf wählen oder passen.
rule-bidding-redeal = Passen zu Beginn alle, wird die Runde nicht gewertet.
rule-bidding-forced = Passen alle, muss Vorhand eine Farbe ansagen.
rule-bidding-tricks = Beginnend nach dem Geber bietet jeder mehr Stiche oder passt, und darf später wieder bieten. Das Bieten endet, wenn nach einem Gebot drei passen oder jemand neun bietet. Wer am meisten geboten hat, sagt den Trumpf an.
rule-bidding-shove = Der Spieler nach dem Geber sagt die Spielart an oder schiebt zum Partner, der dann ansagen muss.
rule-bidding-shove-on = Beginnend nach dem Geber sagt jeder eine offene Zeile seiner Partei an oder schiebt zum nächsten Platz. Schieben alle, muss der Erste ansagen. Eine Partei ohne offene Zeile wird übersprungen.
rule-bidding-silent = Die unterste Karte oder das Los bestimmt den Trumpf. Jeder sagt verdeckt seine eigenen Punkte an.
rule-bidding-predictions = Die unterste Karte oder das Los bestimmt den Trumpf. Beginnend nach dem Geber sagt jeder offen seine eigenen Punkte an.
rule-bidding-upcard-forced = Beginnend nach dem Geber darf jeder die Farbe der offenen Karte annehmen oder passen. Passen alle, darf jeder eine andere Farbe ansagen, und der Geber muss.
rule-bidding-schmeiss-refuser = Ein Spieler darf stattdessen Schmeiss sagen; der nächste stimmt dem neuen Geben zu oder lehnt ab. Bei der offenen Karte wird Ansager, wer ablehnt; danach, wer Schmeiss gesagt hat.
rule-bidding-once-dealer = Beginnend beim Geber darf jeder den Trumpf wählen oder passen.
rule-bidding-dealer-must = Passen die anderen, muss der Geber eine Farbe ansagen.
rule-bidding-first = Vorhand muss den Trumpf ansagen.
rule-bidding-points = Beginnend nach dem Geber bietet jeder eine Spielart mit mehr Punkten als zuvor, oder passt und darf später wieder bieten. Passen nach einem Gebot drei, endet das Bieten.
rule-bidding-ladder = Geboten wird { $bids }; das letzte Gebot gilt allen Stichen.
rule-double-in-turn = Ein Gegner darf Kontra sagen, wenn er an der Reihe ist; danach wird nicht mehr geboten.
rule-double-out-of-turn = Ein Gegner darf während des Bietens jederzeit Kontra sagen; danach wird nicht mehr geboten.
rule-double-late = Ein Gegner darf jederzeit doppeln, bis die zweite Karte fällt. Das Doppeln oder das höchste Gebot beendet das Bieten.
rule-redouble = Die Ansager dürfen dann Re sagen, für den Faktor { $times }.
rule-odd-card =
    Wird die offene Karte angenommen, nimmt der Geber sie auf und legt eine Karte weg. { $odd_card ->
        [stays_out] Diese bleibt draussen, ebenso die letzte Karte des Talons, also gibt es 15 Stiche.
       *[under_talon] Diese kommt unter den Talon, also gibt es 16 Stiche.
    } Karten, die draussen bleiben, zählen für { $goes_to ->
        [last_trick] den Gewinner des letzten Stichs.
        [dealer] den Geber.
       *[nobody] niemanden.
    }
rule-leading-seat = Der Spieler nach dem Geber spielt zuerst aus.
rule-leading-card = Wer { $card } hat, spielt diese Karte als erste aus.
rule-leading-declarer = Der Ansager spielt zuerst aus.
rule-leading-turning = Vorhand spielt zuerst aus, bei Slalom und Guschti aber der Ansager.
rule-tricks = Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Der Gewinner spielt als Nächster aus.
rule-slalom = Slalom wechselt mit jedem Stich zwischen Obenabe und Undenufe.
rule-guschti = Guschti spielt fünf Stiche in die eine Richtung und vier in die andere.
rule-guschti-four = Der Ansager darf auch nach vier wechseln lassen.
rule-first-trick-values = Die Richtung des ersten Stichs bestimmt alle Kartenwerte.

## Duties

rule-follow = Wer Farbe bedienen kann, muss es tun.
rule-follow-or-trump = Wer Farbe bedienen kann, muss bedienen oder trumpfen.
rule-jack-may-stay = Wird Trumpf ausgespielt, darf der Trumpf-Under zurückbehalten werden, wenn er der einzige Trumpf auf der Hand ist.
rule-trump-always = Wer nicht bedienen kann, muss wenn möglich trumpfen.
rule-trump-unless-partner = Wer nicht bedienen kann, muss wenn möglich trumpfen, ausser der Stich gehört gerade dem Partner.
rule-trump-to-win = Gehört der Stich gerade einem Gegner, muss ihn wenn möglich mit einem Trumpf übernehmen, wer nicht bedienen kann.
rule-overtrump-lead = Wird Trumpf ausgespielt, muss man den höchsten Trumpf im Stich wenn möglich übertrumpfen.
rule-overtrump-void = Wer trumpfen muss, muss den höchsten Trumpf im Stich wenn möglich übertrumpfen.
rule-undertrump-last = Wurde eine ausgespielte Nebenfarbe getrumpft, darf nur untertrumpfen, wer nichts anderes auf der Hand hat.
rule-undertrump-only-trumps = Wurde eine ausgespielte Nebenfarbe getrumpft, darf nur untertrumpfen, wer bloss noch Trümpfe hat.
rule-undertrump-void = Ist eine Farbe getrumpft, darf nur untertrumpfen, wer die ausgespielte Farbe nicht hat.
rule-all-trumps = Bei Alles Trumpf muss die beste Karte der ausgespielten Farbe wenn möglich überboten werden, und keine andere Farbe sticht.
rule-beat = Wer eine Farbe bedient, muss die beste Karte wenn möglich überbieten, auch die des Partners, ausser der Stich ist getrumpft.

## Points

rule-card-points = Jede Partei zählt die Karten in ihren Stichen. Alle Karten zusammen zählen { $total }, der höchste Trumpf { $jack }.
rule-total-varies = Einige Karten werden nicht verteilt, deshalb schwankt die Summe im Spiel, und jede Partei muss zählen.
rule-last-trick = Der letzte Stich zählt { $points } dazu.
rule-all-tricks-none = Für alle Stiche gibt es keine Prämie.
rule-all-tricks-either = Eine Partei, die alle Stiche macht, erhält { $points } dazu. Auch ein Stich ohne Punkte ist ein Stich.
rule-all-tricks-declarer = Macht die ansagende Partei alle Stiche, erhält sie { $points } dazu. Auch ein Stich ohne Punkte ist ein Stich.
rule-match-premium = Alle Stiche bringen eine Prämie von { $points }, die nicht vervielfacht wird.
rule-counter-match = Bei einem Kontermatch werden den Ansagern { $points } abgezogen.
rule-bela = { $bela }: König und Dame (Ober) der Trumpffarbe zählen { $points }, wenn man sie zugleich auf der Hand hat und meldet.
rule-bela-each-suit = Bei Alles Trumpf gibt es eine in jeder Farbe.
rule-bela-trick = Wie Meldungen brauchen sie einen Stich.
rule-melds = Eine Meldung liegt in einer Hand. Folgen sind von einer Farbe, in der Reihenfolge 6 7 8 9 10 J Q K A.
rule-melds-share = Eine Karte darf zugleich zu einer Folge und zu vier Gleichen gehören, aber nicht zu zwei Folgen.
rule-melds-once = Eine Karte zählt nur in einer Meldung.
rule-melds-all = Jede Meldung zählt für ihre Partei.
rule-melds-length = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, die Anzahl Karten, die höchste Karte (bei Undenufe die tiefste), Trumpf und zuletzt, wer vom Ausspieler an früher an der Reihe ist.
rule-melds-top-card = Nur die Partei mit der besten Folge schreibt, und zwar alle ihre Folgen. Es entscheiden die Punkte, die höchste Karte, dann Trumpf; bleibt es gleich, schreibt niemand.
rule-melds-four-over-run = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, vier Gleiche vor einer Folge, die Höhe, dann Trumpf; bleibt es gleich, schreibt niemand.
rule-melds-trumps-then-seat = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, vier Gleiche vor einer Folge, die Höhe, Trumpf, dann der frühere Platz ab dem Ausspieler.
rule-melds-seat = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, vier Gleiche vor einer Folge, die Höhe, dann der frühere Platz ab dem Ausspieler.
rule-melds-four-first = Bei gleichen Punkten schlagen vier Gleiche jede Folge.
rule-melds-unshown = Eine Meldung, die nicht gezeigt werden kann, geht an die Gegner.
rule-whole-suit = Alle acht Karten einer Farbe in einer Hand (Belot) gewinnen die Partie sofort.
rule-trickless =
    { $what ->
        [lost] Eine Partei ohne Stich verliert ihre Meldungen.
        [change_sides] Die Meldungen einer Partei ohne Stich gehen an die Partei, die alle Stiche gemacht hat.
       *[kept] Eine Partei ohne Stich behält ihre Meldungen.
    }
rule-roem = Roem liegt in einem Stich und geht an dessen Gewinner: eine Folge von drei Karten { $three }, von vier { $run }, Trumpf-König und Trumpf-Dame (Stuk) { $stuk } dazu, vier Gleiche { $four }, vier Buben { $jacks }.
rule-roem-high-fours = Vier Siebener, Achter oder Neuner zählen nicht.
rule-roem-claimed = Roem zählt nur, wenn er gemeldet wird.
rule-multiplier = Der Faktor der Spielart gilt für alles in der Runde.
rule-misere = Misère wird Obenabe gespielt, und jeder Partei zählt, was die andere gemacht hat.
rule-rounding = Ist das Spiel entschieden, wird jedes Ergebnis auf Zehner gerundet; 5 wird aufgerundet.
rule-tens = Die Punkte werden vor dem Faktor durch 10 geteilt und gerundet; ein Halbes wird aufgerundet.
rule-counts = Die gezählten Punkte ergeben zusammen, was im Spiel war, passen zu den Stichen und Stapeln und lassen sich mit den Karten des Spiels bilden.
rule-score = Geschrieben werden muss, was sich aus den Regeln ergibt.
rule-points = Der Tisch rechnet jede Runde selbst. Jede Partei schreibt eine beliebige ganze Zahl, auch unter null.

## The contract

rule-contract-none = Der Ansager muss nichts erfüllen: Jede Partei schreibt, was sie gemacht hat.
rule-contract-tricks = Ansager mit weniger Stichen als geboten behalten ihre Punkte, verlieren aber { $each } für jeden fehlenden Stich und einmal { $flat }.
rule-contract-points =
    Der Ansager braucht mehr als jeder Gegner. Dabei { $counted ->
        [cards] zählen nur die Kartenpunkte.
        [cards_and_last_trick] zählen die Kartenpunkte und der letzte Stich.
       *[everything] zählt alles.
    }
rule-contract-against-all = Der Ansager braucht mehr als beide Gegner zusammen, alles mitgezählt. Ihre Meldungen treten als eine Partei an, und jeder schreibt die eigenen.
rule-contract-distance = Jeder schreibt die Differenz zwischen seinen Punkten und seiner Ansage.
rule-exact-bonus = Eine genaue Ansage zieht { $points } ab; eine Ansage von 0 nur mit einem Stich.
rule-contract-row = Jede Partei spielt jede ihrer Zeilen einmal. Die Ansager schreiben ihre Punkte mal den Faktor der Zeile.
rule-defenders-write = Die Gegner schreiben ihre mit demselben Faktor, und ihre Zeile bleibt offen.
rule-bid-everything = Das Gebot ist erfüllt, wenn die Punkte und alles Gemeldete es erreichen, vor jedem Runden.
rule-bid-count = Das Gebot ist erfüllt, wenn die Karten und der letzte Stich es erreichen.
rule-bid-outscore = Die Ansager brauchen ausserdem mehr als die Gegner.
rule-bid-added = Beide Parteien schreiben, was sie gemacht haben. Das Gebot, allenfalls gedoppelt, geht an die Ansager, wenn es erfüllt ist, sonst an die Gegner.
rule-pot = Erfüllt und ohne Kontra schreibt jede Partei ihre Punkte, die Ansager dazu das Gebot. Sonst schreiben die Gewinner { $base }, den Bonus, wenn die Ansager alle Stiche haben, das Gebot und alles Gemeldete, die Verlierer 0.
rule-pot-made = Erfüllt und ohne Kontra schreibt jede Partei ihre Punkte. Sonst schreiben die Gewinner { $base }, den Bonus, wenn die Ansager alle Stiche haben, und alles Gemeldete, die Verlierer 0.
rule-pot-bid = Die Gewinner schreiben das Gebot, und sonst wird nichts geschrieben.
rule-pot-doubles =
    Kontra und Re vervielfachen { $doubles ->
        [base_and_bid] Grundwert und Gebot.
       *[bid] das Gebot.
    }
rule-pot-flat = Ein Gebot auf alle Stiche zählt { $points } statt Grundwert und Gebot.
rule-failure-deal = Verliert der Ansager, erhält er 0 und die Gegenpartei alle { $points }.
rule-failure-melds = Die Gegenpartei erhält auch, was beide gemeldet haben.
rule-failure-total = Verliert der Ansager, erhält er 0 und der beste Gegner beide Summen. Gleichauf liegende Gegner teilen sie.
rule-failure-each = Ein Ansager, der verliert, erhält 0, und jeder Gegner zählt dessen Summe dazu.
rule-failure-vanish = Ein Ansager, der verliert, erhält 0, und die Gegner schreiben nur ihre eigenen Punkte.
rule-tie =
    { $tie ->
        [defender_scores] Bei Gleichstand erhält der Ansager 0, und die anderen schreiben ihre eigenen Punkte.
        [carried] Bei Gleichstand schreiben die anderen ihre eigenen Punkte, und die des Ansagers gehen an den Gewinner der nächsten Runde.
        [both_write] Bei Gleichstand schreibt jede Partei ihre eigenen Punkte.
       *[fails] Bei Gleichstand hat der Ansager verloren.
    }
rule-bela-safe = Die Punkte für { $bela } bleiben immer bei dem, der die Karten hatte.

## The match

rule-carried = Der Übertrag aus einem Gleichstand geht an den Gewinner der nächsten Runde, die einen hat.
rule-forfeit = Endet eine Runde mit einem Verstoss, erhält die fehlbare Partei 0 und jede andere { $points }. Meldungen zählen nicht; wer keinen Verstoss begangen hat, behält König und Dame (Ober) der Trumpffarbe.
rule-forfeit-lowest = Endet eine Runde mit einem Verstoss, schreibt der Fehlbare { $points } und die anderen 0.
rule-forfeit-bid = Die andere Partei erhält auch das Gebot, allenfalls gedoppelt.
rule-forfeit-row = Die Zeile der Ansager ist so oder so gefüllt, und die Gegner erhalten die Punkte nur, wo sie schreiben.
rule-forfeit-kept = Nach einem Farbverstoss behalten die Fehlbaren die Stiche, die sie vorher gemacht haben.
rule-finish-target = Die Partie endet bei { $target }. Erreichen das mehrere Parteien in derselben Runde, gewinnt die höhere Summe; bei gleicher Summe wird weitergespielt.
rule-finish-limit = Die Partie endet, sobald eine Partei { $target } erreicht. Sind die besten Summen gleich, wird weitergespielt.
rule-finish-rounds = Die Partie endet nach { $rounds } Runden, gepasste und gestrichene nicht mitgezählt. Sie kann unentschieden ausgehen.
rule-finish-play-on = Die Partie endet nach { $rounds } Runden, gestrichene nicht gezählt. Solange die besten Summen gleich sind, wird weitergespielt.
rule-finish-board = Die Partie endet, wenn beide Parteien alle Zeilen gefüllt haben. Die höhere Summe gewinnt; Gleichstand ist unentschieden.
rule-finish-lowest = Die tiefste Summe gewinnt.
rule-finish-trick = Eine Partei gewinnt nur mit einer Runde, in der sie einen Stich gemacht hat.
rule-declarer-deals = Der Ansager gibt die nächste Runde.
rule-same-dealer = Passen alle, gibt derselbe Spieler nochmals.
rule-going-out = Wer das Ziel zuerst erreicht, gewinnt, auch mitten in der Runde. Gezählt wird in dieser Reihenfolge: { $first }, { $second }, { $third }. Wer sich zu früh bedankt, verliert die Partie.
rule-going-out-by-claim = Nach dem ersten Stich gewinnt, wer sich zuerst bedankt.
rule-going-out-defender = Ein Gegner, der eben einen Stich gemacht hat, darf sich bedanken und gewinnt sofort. Wer sich zu früh bedankt, verliert die Partie.
rule-strokes = Neben den Punkten zählen Striche: { $win } für den Sieg, { $all } für einen Match und { $counter } für einen Kontermatch.
rule-berg =
    Der Berg zählt { $strokes } und geht an die erste Partei bei { $mark }{ $by ->
        [round_total] { " " }nach einer Runde, oder an die höhere von beiden
       *[first] , in der Reihenfolge des Ausmachens
    }. Wer ihn zu früh meldet, verschenkt ihn.
rule-schneider = Wer mit weniger als { $mark } verliert, Stöck mitgezählt, ist Schneider: { $strokes } mehr für die Sieger.
rule-penalty = Ein Schiedsrichter darf einer Partei mit Begründung Punkte abziehen.
rule-penalty-lowest = Ein Schiedsrichter darf einem Spieler mit Begründung Punkte dazuschreiben.
rule-record = Die Belege in einem Streitfall müssen zu dem passen, was für die Runde geschrieben wurde.
rule-irregularities = Ist vergeben, fehlt eine Karte oder wird beim Geben eine gezeigt, wird neu gegeben; wer aber mit falscher Kartenzahl weiterspielt, verliert die Runde. Nach einer Karte ausser der Reihe oder einer gezeigten Karte: { $remedy } Ist der Stich schon gedreht, wird statt des Zurücknehmens neu gegeben.
rule-misconduct = Wer den Rest zu Unrecht beansprucht, verliert die restlichen Stiche, und die Runde, wenn die Karten schon vermischt sind. Nach Reden oder dem Anschauen gedrehter Stiche: { $remedy }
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
