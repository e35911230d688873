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
order-trump = Trumps
order-plain = Other suits
order-obenabe = Obenabe
order-undenufe = Undenufe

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
       *[other] Bela
    }
word-melds =
    { $game ->
        [jass] Weis
        [schieber] Weis
       *[other] Melds
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] All tricks (pit)
        [belote] Capot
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
