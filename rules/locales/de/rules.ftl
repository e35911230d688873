rule-both = { $first } { $second }

## The deal

rule-deal = Das Spiel hat { $cards } Karten, jede einmal, und zu Beginn hat jeder { $hand } auf der Hand. Spielen darf man nur eine Karte, die man auf der Hand hat.
rule-talon = Nach jedem Stich zieht zuerst der Gewinner vom Talon, dann der andere. Solange der Talon reicht, darf jede Karte gespielt werden; die Pflichten gelten für die letzten { $hand } Stiche.
rule-bidding-upcard = Beginnend nach dem Geber darf jeder die Farbe der offenen Karte annehmen oder passen. Passen alle, darf jeder eine andere Farbe ansagen. Passen wieder alle, wird die Runde nicht gewertet.
rule-bidding-schmeiss = Stattdessen darf ein Spieler «Schmeiss» sagen. Der Nächste stimmt zu, dass neu gegeben wird, oder lehnt ab und macht ihn damit zum Ansager.
rule-bidding-once = Beginnend nach dem Geber darf jeder den Trumpf wählen oder passen.
rule-bidding-redeal = Passen zu Beginn alle, wird die Runde nicht gewertet.
rule-bidding-forced = Passen alle, muss Vorhand eine Farbe ansagen.
rule-bidding-tricks = Beginnend nach dem Geber bietet jeder mehr Stiche oder passt, und darf später wieder bieten. Das Bieten endet, wenn nach einem Gebot drei passen oder jemand neun bietet. Wer am meisten geboten hat, sagt den Trumpf an.
rule-bidding-shove = Der Spieler nach dem Geber sagt die Spielart an oder schiebt zum Partner, der dann ansagen muss.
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
rule-tricks = Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Der Gewinner spielt als Nächster aus.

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

## Points

rule-card-points = Jede Partei zählt die Karten in ihren Stichen. Alle Karten zusammen zählen { $total }, der höchste Trumpf { $jack }.
rule-total-varies = Einige Karten werden nicht verteilt, deshalb schwankt die Summe im Spiel, und jede Partei muss zählen.
rule-last-trick = Der letzte Stich zählt { $points } dazu.
rule-all-tricks-none = Für alle Stiche gibt es keine Prämie.
rule-all-tricks-either = Eine Partei, die alle Stiche macht, erhält { $points } dazu. Auch ein Stich ohne Punkte ist ein Stich.
rule-all-tricks-declarer = Macht die ansagende Partei alle Stiche, erhält sie { $points } dazu. Auch ein Stich ohne Punkte ist ein Stich.
rule-bela = { $bela }: König und Dame (Ober) der Trumpffarbe zählen { $points }, wenn man sie zugleich auf der Hand hat und meldet.
rule-melds = Eine Meldung liegt in einer Hand. Folgen sind von einer Farbe, in der Reihenfolge 6 7 8 9 10 J Q K A.
rule-melds-share = Eine Karte darf zugleich zu einer Folge und zu vier Gleichen gehören, aber nicht zu zwei Folgen.
rule-melds-once = Eine Karte zählt nur in einer Meldung.
rule-melds-all = Jede Meldung zählt für ihre Partei.
rule-melds-length = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, die Anzahl Karten, die höchste Karte (bei Undenufe die tiefste), Trumpf und zuletzt, wer vom Ausspieler an früher an der Reihe ist.
rule-melds-top-card = Nur die Partei mit der besten Folge schreibt, und zwar alle ihre Folgen. Es entscheiden die Punkte, die höchste Karte, dann Trumpf; bleibt es gleich, schreibt niemand.
rule-melds-four-over-run = Nur die Partei mit der besten Meldung schreibt, und zwar alle ihre Meldungen. Es entscheiden die Punkte, vier Gleiche vor einer Folge, die Höhe, dann Trumpf; bleibt es gleich, schreibt niemand.
rule-trickless =
    { $what ->
        [lost] Eine Partei ohne Stich verliert ihre Meldungen.
        [change_sides] Die Meldungen einer Partei ohne Stich gehen an die Partei, die alle Stiche gemacht hat.
       *[kept] Eine Partei ohne Stich behält ihre Meldungen.
    }
rule-roem = Roem liegt in einem Stich und geht an dessen Gewinner: eine Folge von drei Karten { $three }, von vier { $run }, Trumpf-König und Trumpf-Dame (Stuk) { $stuk } dazu, vier Gleiche { $four }, vier Buben { $jacks }.
rule-roem-high-fours = Vier Siebener, Achter oder Neuner zählen nicht.
rule-multiplier = Der Faktor der Spielart gilt für alles in der Runde.
rule-counts = Die gezählten Punkte ergeben zusammen, was im Spiel war, passen zu den Stichen und Stapeln und lassen sich mit den Karten des Spiels bilden.
rule-score = Geschrieben werden muss, was sich aus den Regeln ergibt.

## The contract

rule-contract-none = Der Ansager muss nichts erfüllen: Jede Partei schreibt, was sie gemacht hat.
rule-contract-tricks = Ansager mit weniger Stichen als geboten behalten ihre Punkte, verlieren aber { $each } für jeden fehlenden Stich und einmal { $flat }.
rule-contract-points =
    Der Ansager braucht mehr als jeder Gegner. Dabei { $counted ->
        [cards] zählen nur die Kartenpunkte.
        [cards_and_last_trick] zählen die Kartenpunkte und der letzte Stich.
       *[everything] zählt alles.
    }
rule-failure-deal = Verliert der Ansager, erhält er 0 und die Gegenpartei alle { $points }.
rule-failure-melds = Die Gegenpartei erhält auch, was beide gemeldet haben.
rule-failure-total = Verliert der Ansager, erhält er 0 und der beste Gegner beide Summen. Gleichauf liegende Gegner teilen sie.
rule-tie =
    { $tie ->
        [defender_scores] Bei Gleichstand erhält der Ansager 0, und die anderen schreiben ihre eigenen Punkte.
        [carried] Bei Gleichstand schreiben die anderen ihre eigenen Punkte, und die des Ansagers gehen an den Gewinner der nächsten Runde.
       *[fails] Bei Gleichstand hat der Ansager verloren.
    }
rule-bela-safe = Die Punkte für { $bela } bleiben immer bei dem, der die Karten hatte.

## The match

rule-carried = Der Übertrag aus einem Gleichstand geht an den Gewinner der nächsten Runde, die einen hat.
rule-forfeit = Endet eine Runde mit einem Verstoss, erhält die fehlbare Partei 0 und jede andere { $points }. Meldungen zählen nicht; wer keinen Verstoss begangen hat, behält König und Dame (Ober) der Trumpffarbe.
rule-finish-target = Die Partie endet bei { $target }. Erreichen das mehrere Parteien in derselben Runde, gewinnt die höhere Summe; bei gleicher Summe wird weitergespielt.
rule-finish-rounds = Die Partie endet nach { $rounds } Runden, gepasste und gestrichene nicht mitgezählt. Sie kann unentschieden ausgehen.
rule-going-out = Wer das Ziel zuerst erreicht, gewinnt, auch mitten in der Runde. Gezählt wird in dieser Reihenfolge: { $first }, { $second }, { $third }. Wer sich zu früh bedankt, verliert die Partie.
rule-penalty = Ein Schiedsrichter darf einer Partei mit Begründung Punkte abziehen.
rule-record = Die Belege in einem Streitfall müssen zu dem passen, was für die Runde geschrieben wurde.
