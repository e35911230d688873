## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = Met z’n tweeën, met een stok om van te pakken. Wie speelt, moet de meeste kaartpunten halen of verliest ze alle 162.
game-jass = Jass
game-jass-summary = Twee paren bieden op slagen, met Zwitserse kaarten en Weis.
game-klaberjass-classic = Klassiek Klaberjass
game-klaberjass-classic-summary = Ook Clobyosh of Bela: twee, drie of vier spelers, met reeksen en zonder bijpakken.
game-schieber = Schieber
game-schieber-summary = De Zwitserse klassieker: kies het contract of schuif door naar je maat.
game-klaverjas = Klaverjassen
game-klaverjas-summary = Het Nederlandse spel, Rotterdams of Amsterdams, met roem in de slagen.
game-belote = Belote
game-belote-summary = Het Franse spel voor twee paren, met combinaties, litige en capot.

preset-klaberjass_500 = Tot 500
preset-klaberjass_1000 = Tot 1000
preset-jass_1000 = Tot 1000
preset-jass_usual_values = Met de gebruikelijke Zwitserse waarden
preset-classic_500 = Tot 500
preset-classic_schmeiss = Met schmeiss en doorschuiven bij gelijkspel
preset-schieber_1000 = Schieber tot 1000
preset-schieber_2500 = Schieber tot 2500
preset-schieber_tournament = Schiebertoernooi
preset-klaverjas_rotterdam = Rotterdams klaverjassen
preset-klaverjas_amsterdam = Amsterdams klaverjassen
preset-belote_1000 = Tot 1000
preset-belote_without_melds = Zonder combinaties

## The fields of a round

field-dealer = Deler
field-upcard = Open kaart
field-bids = Biedingen
field-declarer = Speler
field-trump = Troef
field-tricks_bid = Geboden slagen
field-card_points = Kaartpunten
field-trick_points = Punten met de laatste slag
field-piles = Stapels
field-tricks = Slagen
field-last_trick = Laatste slag
field-tricks_won = Gehaalde slagen
field-roem = Roem
field-set_aside = Weggelegde kaarten
field-set_aside_points = Weggelegde punten
field-hands = Handen
field-talon = Stok
field-went_out = Als eerste uit
field-forfeit = Verbeurd

## House rules

option-target = Doel
help-target = Het aantal punten waarmee je de partij wint.
option-rounds = Rondes
help-rounds = Speel zoveel rondes, zonder doel. Gepaste en geschrapte rondes tellen niet mee.
option-declarer_counts = Voor de speler telt
help-declarer_counts = Wat wordt vergeleken om te bepalen of de speler het heeft gehaald.
choice-declarer_counts-cards = Kaartpunten
choice-declarer_counts-cards_and_last_trick = Kaartpunten en laatste slag
choice-declarer_counts-everything = Alles
option-odd_card = De weggelegde kaart
help-odd_card = Wat er gebeurt met de kaart die de deler weglegt voor de open kaart.
choice-odd_card-under_talon = Gaat onder de stok
choice-odd_card-stays_out = Blijft buiten het spel
option-set_aside_goes_to = Kaarten buiten het spel tellen voor
help-set_aside_goes_to = Wie de punten krijgt van de twee kaarten die niet worden gespeeld.
choice-set_aside_goes_to-nobody = Niemand
choice-set_aside_goes_to-last_trick = De laatste slag
choice-set_aside_goes_to-dealer = De deler
help-bela = Punten voor heer en vrouw (Ober) van troef in één hand; 0 om zonder te spelen.
option-all_tricks_bonus = Bonus voor alle slagen
help-all_tricks_bonus = Extra punten voor het halen van alle slagen.
option-defenders_all_tricks = Ook de tegenspelers krijgen die bonus
help-defenders_all_tricks = Of ook de kant die niet speelt de bonus voor alle slagen krijgt.
option-forfeit_bonus = Bonus bij een verbeurde ronde
help-forfeit_bonus = Wat de andere kant boven op alle punten van de ronde krijgt als die eindigt door een overtreding.
option-trump_jack = Under van troef
help-trump_jack = De punten van de hoogste troef; elders is 20 gebruikelijk.
help-melds = Van wie de combinaties tellen.
choice-melds-all = Van iedereen
choice-melds-best_side = Alleen van de kant met de beste
choice-melds-none = Geen combinaties
option-four_jacks = Vier boeren (Unders)
help-four_jacks = Punten voor alle vier.
option-four_of_a_rank = Vier gelijke
help-four_of_a_rank = Roem voor vier gelijke kaarten, behalve boeren.
option-low_fours = Vier gelijke lage kaarten tellen
help-low_fours = Of vier zevens, achten of negens roem zijn.
option-melds_share_cards = Een kaart mag dubbel tellen
help-melds_share_cards = Of een kaart zowel in een reeks als in vier gelijke mag zitten.
option-trickless_melds = Combinaties zonder slag
help-trickless_melds = Wat er gebeurt met de combinaties van een kant die geen slag haalt.
choice-trickless_melds-kept = Blijven staan
choice-trickless_melds-lost = Vervallen
choice-trickless_melds-change_sides = Gaan naar de andere kant
option-missed_bid_per_trick = Aftrek per slag te weinig
help-missed_bid_per_trick = Gaat er bij de spelende kant af voor elke slag die wel geboden maar niet gehaald is.
option-missed_bid_flat = Aftrek voor een gemist bod
help-missed_bid_flat = Gaat er één keer af als de spelende kant het bod niet haalt.
option-schmeiss = Schmeiss
help-schmeiss = Je mag voorstellen opnieuw te delen, en moet spelen als dat wordt geweigerd.
option-tie = Gelijke ronde
help-tie = Wat er gebeurt als de speler precies evenveel heeft als de beste tegenspeler.
choice-tie-defender_scores = Alleen de tegenspelers scoren
choice-tie-carried = De punten van de speler gaan naar de volgende winnaar
choice-tie-fails = De speler is nat
option-multipliers = Factoren
help-multipliers = Per contract; ze gelden voor alles in de ronde.
option-going_out = Volgorde van uitgaan
help-going_out = Wat het eerst telt als beide kanten in dezelfde ronde het doel kunnen halen.
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Slagen
option-style = Variant
help-style = Of wie niet kan bekennen op de slag van zijn maat moet introeven, en moet ondertroeven.
choice-style-rotterdam = Rotterdams
choice-style-amsterdam = Amsterdams
option-all_pass = Als iedereen past
help-all_pass = Wat er gebeurt na vier keer passen.
choice-all_pass-redeal = De volgende deelt
choice-all_pass-first_seat_names = De voorhand moet een kleur kiezen
option-must_undertrump = Ondertroeven is verplicht
help-must_undertrump = Of wie niet over de troef van een tegenstander heen kan, toch troef moet spelen.

## Refusals

unknown-game = Dat spel bestaat niet. De spellen zijn { $known }.
wrong-seats =
    Dit spel is voor { $others ->
        [0] { $least }
       *[other] { $least } tot { $most }
    } spelers, niet voor { $seats }.
option-unknown = { $game } heeft geen optie ‘{ $name }’. De opties zijn { $known }.
option-not-number = { $name } moet een geheel getal van { $min } tot en met { $max } zijn.
option-not-switch = { $name } moet true of false zijn.
option-not-choice = { $name } moet een van deze waarden zijn: { $choices }.
option-not-order = { $name } moet elk van deze waarden één keer noemen: { $choices }.
option-not-multipliers = { $name } moet aan C, S, H, D, obenabe of undenufe een geheel getal van { $min } tot en met { $max } geven.
