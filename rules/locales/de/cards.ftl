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
