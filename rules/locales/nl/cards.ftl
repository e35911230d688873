## Cards

card-french = { $suit }{ $rank }
card-swiss = de { $rank } van { $suit }
suit-french-C = klaveren
suit-french-S = schoppen
suit-french-H = harten
suit-french-D = ruiten
suit-swiss-C = eikels
suit-swiss-S = schilden
suit-swiss-H = rozen
suit-swiss-D = bellen
rank-french-7 = zeven
rank-french-8 = acht
rank-french-9 = negen
rank-french-10 = tien
rank-french-J = boer
rank-french-Q = vrouw
rank-french-K = heer
rank-french-A = aas
rank-swiss-6 = zes
rank-swiss-7 = zeven
rank-swiss-8 = acht
rank-swiss-9 = negen
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = heer
rank-swiss-A = aas
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Zonder troef
contract-all_trumps = Alles troef
contract-slalom = Slalom
contract-slalom_obenabe = Slalom van boven
contract-slalom_undenufe = Slalom van onder
contract-guschti = Guschti
contract-guschti_obenabe = Guschti van boven
contract-guschti_undenufe = Guschti van onder
contract-guschti_4_obenabe = Guschti, vier van boven
contract-guschti_4_undenufe = Guschti, vier van onder
contract-misere = Misère
contract-joker = Joker
order-trump = Troef
order-plain = Andere kleuren
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Zonder troef
order-all_trumps = Alles troef

## Melds

meld-run = Reeks van { $length }
meld-four-french =
    Vier { $rank ->
        [J] boeren
        [Q] vrouwen
        [K] heren
        [A] azen
       *[other] keer de { $rank }
    }
meld-four-swiss =
    Vier { $rank ->
        [J] Unders
        [Q] Obers
        [K] heren
        [A] azen
       *[other] keer de { $rank }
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
       *[other] Combinaties
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Pit
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Alle slagen
    }
word-failed =
    { $game ->
        [klaverjas] De spelende kant is nat
        [belote] De spelende kant is nat
       *[other] De speler is nat
    }

## Calls

call-pass = Passen
call-take = Spelen
call-name = Kiezen
call-tricks = Bieden
call-shove = Schuiven
call-schmeiss = Schmeiss
call-accept = Aannemen
call-refuse = Weigeren
call-points = Punten bieden
call-double = Doubleren
call-redouble = Redoubleren
