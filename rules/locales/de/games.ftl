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

## The fields of a round

field-dealer = Geber
field-upcard = Offene Karte
field-bids = Gebote
field-declarer = Ansager
field-trump = Trumpf
field-tricks_bid = Gebotene Stiche
field-card_points = Kartenpunkte
field-trick_points = Punkte mit letztem Stich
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

## House rules

option-target = Ziel
help-target = Die Punktzahl, mit der die Partie gewonnen ist.
option-rounds = Runden
help-rounds = So viele Runden werden gespielt, ohne Ziel. Gepasste und gestrichene Runden zählen nicht.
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
option-multipliers = Faktoren
help-multipliers = Je nach Spielart; sie gelten für alles in der Runde.
option-going_out = Reihenfolge beim Ausmachen
help-going_out = Was zuerst zählt, wenn beide Parteien das Ziel in derselben Runde erreichen können.
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Stich
option-style = Variante
help-style = Ob ein Spieler, der nicht bedienen kann, den Stich des Partners trumpfen und ob er untertrumpfen muss.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Wenn alle passen
help-all_pass = Was geschieht, wenn alle vier gepasst haben.
choice-all_pass-redeal = Der Nächste gibt
choice-all_pass-first_seat_names = Vorhand muss eine Farbe ansagen
option-must_undertrump = Untertrumpfen ist Pflicht
help-must_undertrump = Ob ein Spieler, der den Trumpf eines Gegners nicht übertrumpfen kann, trotzdem Trumpf spielen muss.

## Refusals

unknown-game = Dieses Spiel gibt es nicht. Zur Wahl stehen { $known }.
wrong-seats =
    Dieses Spiel ist für { $others ->
        [0] { $least }
       *[other] { $least } bis { $most }
    } Spieler, nicht für { $seats }.
option-unknown = { $game } hat keine Option «{ $name }». Die Optionen sind { $known }.
option-not-number = { $name } muss eine ganze Zahl von { $min } bis { $max } sein.
option-not-switch = { $name } muss true oder false sein.
option-not-choice = { $name } muss einer dieser Werte sein: { $choices }.
option-not-order = { $name } muss jeden dieser Werte einmal nennen: { $choices }.
option-not-multipliers = { $name } muss C, S, H, D, obenabe oder undenufe eine ganze Zahl von { $min } bis { $max } zuordnen.
