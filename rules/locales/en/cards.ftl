## Cards

card-french = the { $rank } of { $suit }
card-swiss = the { $rank } of { $suit }
suit-french-C = clubs
suit-french-S = spades
suit-french-H = hearts
suit-french-D = diamonds
suit-swiss-C = acorns
suit-swiss-S = shields
suit-swiss-H = roses
suit-swiss-D = bells
rank-french-7 = seven
rank-french-8 = eight
rank-french-9 = nine
rank-french-10 = ten
rank-french-J = jack
rank-french-Q = queen
rank-french-K = king
rank-french-A = ace
rank-swiss-6 = six
rank-swiss-7 = seven
rank-swiss-8 = eight
rank-swiss-9 = nine
rank-swiss-10 = Banner
rank-swiss-J = Unter
rank-swiss-Q = Ober
rank-swiss-K = king
rank-swiss-A = ace
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = No trumps
contract-all_trumps = All trumps
contract-slalom = Slalom
contract-slalom_obenabe = Slalom from the top
contract-slalom_undenufe = Slalom from the bottom
contract-guschti = Guschti
contract-guschti_obenabe = Guschti from the top
contract-guschti_undenufe = Guschti from the bottom
contract-guschti_4_obenabe = Guschti, four from the top
contract-guschti_4_undenufe = Guschti, four from the bottom
contract-misere = Misère
contract-joker = Joker
order-trump = Trumps
order-plain = Other suits
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = No trumps
order-all_trumps = All trumps

## Melds

meld-run = Run of { $length }
meld-four-french =
    Four { $rank ->
        [J] jacks
        [Q] queens
        [K] kings
        [A] aces
       *[other] { $rank }s
    }
meld-four-swiss =
    Four { $rank ->
        [J] Unter
        [Q] Ober
        [K] kings
        [A] aces
       *[other] { $rank }s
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
       *[other] Melds
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] All tricks (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] All tricks
    }
word-failed =
    { $game ->
        [klaverjas] The declarers are nat
        [belote] The takers failed
       *[other] The declarer failed
    }

## Calls

call-pass = Pass
call-take = Take
call-name = Name
call-tricks = Bid
call-shove = Shove
call-schmeiss = Schmeiss
call-accept = Accept
call-refuse = Refuse
call-points = Bid points
call-double = Double
call-redouble = Redouble
