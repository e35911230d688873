## Cards

card-french = { $suit } { $rank }
card-swiss = { $rank } i { $suit }
suit-french-C = kløver
suit-french-S = spar
suit-french-H = hjerter
suit-french-D = ruter
suit-swiss-C = eikenøtter
suit-swiss-S = skjold
suit-swiss-H = roser
suit-swiss-D = bjeller
rank-french-7 = sju
rank-french-8 = åtte
rank-french-9 = ni
rank-french-10 = ti
rank-french-J = knekt
rank-french-Q = dame
rank-french-K = konge
rank-french-A = ess
rank-swiss-6 = sekseren
rank-swiss-7 = sjueren
rank-swiss-8 = åtteren
rank-swiss-9 = nieren
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = kongen
rank-swiss-A = esset
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Uten trumf
contract-all_trumps = Alt trumf
contract-slalom = Slalåm
contract-slalom_obenabe = Slalåm ovenfra
contract-slalom_undenufe = Slalåm nedenfra
contract-guschti = Guschti
contract-guschti_obenabe = Guschti ovenfra
contract-guschti_undenufe = Guschti nedenfra
contract-guschti_4_obenabe = Guschti, fire ovenfra
contract-guschti_4_undenufe = Guschti, fire nedenfra
contract-misere = Misère
contract-joker = Joker
order-trump = Trumf
order-plain = Andre farger
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Uten trumf
order-all_trumps = Alt trumf

## Melds

meld-run = Sekvens på { $length }
meld-four-french =
    Fire { $rank ->
        [J] knekter
        [Q] damer
        [K] konger
        [A] ess
       *[other] { $rank }-ere
    }
meld-four-swiss =
    Fire { $rank ->
        [J] Under
        [Q] Ober
        [K] konger
        [A] ess
       *[other] { $rank }-ere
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
       *[other] Meldinger
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Alle stikk (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Alle stikk
    }
word-failed =
    { $game ->
        [klaverjas] Spilleførerne gikk bet (nat)
        [belote] Spilleførerne gikk bet
       *[other] Spilleføreren gikk bet
    }

## Calls

call-pass = Pass
call-take = Ta
call-name = Velg
call-tricks = By
call-shove = Skyv
call-schmeiss = Schmeiss
call-accept = Godta
call-refuse = Avslå
call-points = By poeng
call-double = Doble
call-redouble = Redoble
