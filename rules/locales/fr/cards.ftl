## Cards

card-french =
    { $rank ->
        [as] l’as
        [dame] la dame
       *[other] le { $rank }
    } de { $suit }
card-swiss =
    { $rank ->
        [as] l’as
        [Under] l’Under
        [Ober] l’Ober
       *[other] le { $rank }
    } de { $suit }
suit-french-C = trèfle
suit-french-S = pique
suit-french-H = cœur
suit-french-D = carreau
suit-swiss-C = gland
suit-swiss-S = blason
suit-swiss-H = rose
suit-swiss-D = grelot
rank-french-7 = sept
rank-french-8 = huit
rank-french-9 = neuf
rank-french-10 = dix
rank-french-J = valet
rank-french-Q = dame
rank-french-K = roi
rank-french-A = as
rank-swiss-6 = six
rank-swiss-7 = sept
rank-swiss-8 = huit
rank-swiss-9 = neuf
rank-swiss-10 = Banner
rank-swiss-J = Under
rank-swiss-Q = Ober
rank-swiss-K = roi
rank-swiss-A = as
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = Sans atout
contract-all_trumps = Tout atout
contract-slalom = Slalom
contract-slalom_obenabe = Slalom par le haut
contract-slalom_undenufe = Slalom par le bas
contract-guschti = Guschti
contract-guschti_obenabe = Guschti par le haut
contract-guschti_undenufe = Guschti par le bas
contract-guschti_4_obenabe = Guschti, quatre par le haut
contract-guschti_4_undenufe = Guschti, quatre par le bas
contract-misere = Misère
contract-joker = Joker
order-trump = Atout
order-plain = Autres couleurs
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = Sans atout
order-all_trumps = Tout atout

## Melds

meld-run =
    { $length ->
        [3] Tierce
       *[other] Suite de { $length } cartes
    }
meld-four-french =
    Carré { $rank ->
        [J] de valets
        [Q] de dames
        [K] de rois
        [A] d’as
       *[other] de { $rank }
    }
meld-four-swiss =
    Carré { $rank ->
        [J] d’Under
        [Q] d’Ober
        [K] de rois
        [A] d’as
       *[other] de { $rank }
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
       *[other] Annonces
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] Tous les plis (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] Tous les plis
    }
word-failed =
    { $game ->
        [klaverjas] Les preneurs ont chuté (nat)
        [belote] Les preneurs sont dedans
       *[other] Le preneur a chuté
    }

## Calls

call-pass = Passer
call-take = Prendre
call-name = Choisir
call-tricks = Enchérir
call-shove = Chibrer
call-schmeiss = Schmeiss
call-accept = Accepter
call-refuse = Refuser
call-points = Demander
call-double = Contrer
call-redouble = Surcontrer
