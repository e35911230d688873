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
