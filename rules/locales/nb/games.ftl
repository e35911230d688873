## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = To spillere trekker fra en talong. Spilleføreren må få flest kortpoeng, ellers går alle 162 tapt.
game-jass = Jass
game-jass-summary = To par byr på stikk, med sveitsiske kort og Weis.
game-klaberjass-classic = Klassisk Klaberjass
game-klaberjass-classic-summary = Også kalt Clobyosh eller Bela: to, tre eller fire spillere, med sekvenser og uten trekking.
game-schieber = Schieber
game-schieber-summary = Den sveitsiske klassikeren: Velg kontrakt, eller skyv valget til makker.
game-klaverjas = Klaverjas
game-klaverjas-summary = Det nederlandske spillet, i Rotterdam- eller Amsterdam-variant, med roem i stikkene.
game-belote = Belote
game-belote-summary = Det franske spillet for to par, med meldinger, litige og capot.

preset-klaberjass_500 = Til 500
preset-klaberjass_1000 = Til 1000
preset-jass_1000 = Til 1000
preset-jass_usual_values = Med vanlige sveitsiske verdier
preset-classic_500 = Til 500
preset-classic_schmeiss = Med schmeiss og overføring ved likt
preset-schieber_1000 = Schieber til 1000
preset-schieber_2500 = Schieber til 2500
preset-schieber_tournament = Schieber-turnering
preset-klaverjas_rotterdam = Klaverjas Rotterdam
preset-klaverjas_amsterdam = Klaverjas Amsterdam
preset-belote_1000 = Til 1000
preset-belote_without_melds = Uten meldinger

## The fields of a round

field-dealer = Giver
field-upcard = Åpent kort
field-bids = Bud
field-declarer = Spillefører
field-trump = Trumf
field-tricks_bid = Budte stikk
field-card_points = Kortpoeng
field-trick_points = Poeng med siste stikk
field-piles = Bunker
field-tricks = Stikk
field-last_trick = Siste stikk
field-tricks_won = Vunne stikk
field-roem = Roem
field-set_aside = Kort lagt til side
field-set_aside_points = Poeng lagt til side
field-hands = Hender
field-talon = Talong
field-went_out = Gikk ut først
field-forfeit = Fradømming

## House rules

option-target = Mål
help-target = Poengsummen som vinner kampen.
option-rounds = Runder
help-rounds = Spill så mange runder, uten mål. Passede og strøkne runder teller ikke.
option-declarer_counts = For spilleføreren teller
help-declarer_counts = Det som sammenlignes for å avgjøre om spilleføreren klarte det.
choice-declarer_counts-cards = Kortpoeng
choice-declarer_counts-cards_and_last_trick = Kortpoeng og siste stikk
choice-declarer_counts-everything = Alt
option-odd_card = Kortet som legges til side
help-odd_card = Hva som skjer med kortet giveren legger til side i bytte mot det åpne kortet.
choice-odd_card-under_talon = Legges under talongen
choice-odd_card-stays_out = Holdes utenfor
option-set_aside_goes_to = Kort som holdes utenfor, teller for
help-set_aside_goes_to = Hvem som får poengene for de to kortene som ikke spilles.
choice-set_aside_goes_to-nobody = Ingen
choice-set_aside_goes_to-last_trick = Siste stikk
choice-set_aside_goes_to-dealer = Giveren
help-bela = Poeng for konge og dame (Ober) i trumf på én hånd; 0 for å spille uten.
option-all_tricks_bonus = Bonus for alle stikk
help-all_tricks_bonus = Ekstra poeng for å ta alle stikkene.
option-defenders_all_tricks = Motspillerne får også bonusen
help-defenders_all_tricks = Om siden som ikke fører spillet, får bonusen for alle stikk.
option-forfeit_bonus = Bonus ved fradømming
help-forfeit_bonus = Det den andre siden får i tillegg til alle poengene i runden når den ender med et regelbrudd.
option-trump_jack = Under i trumf
help-trump_jack = Poengene for høyeste trumf; andre steder er 20 vanlig.
help-melds = Hvem som får poeng for meldingene sine.
choice-melds-all = Alle
choice-melds-best_side = Bare siden med den beste
choice-melds-none = Ingen meldinger
option-four_jacks = Fire knekter (Under)
help-four_jacks = Poeng for alle fire.
option-four_of_a_rank = Fire like
help-four_of_a_rank = Roem for fire like som ikke er knekter.
option-low_fours = Fire like lave kort teller
help-low_fours = Om fire sjuere, åttere eller niere er roem.
option-melds_share_cards = Et kort kan brukes to ganger
help-melds_share_cards = Om et kort kan inngå både i en sekvens og i fire like.
option-trickless_melds = Meldinger uten stikk
help-trickless_melds = Hva som skjer med meldingene til en side som ikke tar noe stikk.
choice-trickless_melds-kept = Beholdes
choice-trickless_melds-lost = Går tapt
choice-trickless_melds-change_sides = Går til motparten
option-missed_bid_per_trick = Trekk for hvert manglende stikk
help-missed_bid_per_trick = Trekkes fra spilleførerne for hvert stikk de bød og ikke tok.
option-missed_bid_flat = Trekk for et bud som ikke holdes
help-missed_bid_flat = Trekkes én gang fra spilleførere som ikke klarer budet.
option-schmeiss = Schmeiss
help-schmeiss = En spiller kan tilby ny giv, og må føre spillet hvis tilbudet blir avslått.
option-tie = Lik runde
help-tie = Hva som skjer når spilleføreren har nøyaktig like mye som den beste motspilleren.
choice-tie-defender_scores = Bare motspillerne får poeng
choice-tie-carried = Spilleførerens poeng går til neste vinner
choice-tie-fails = Spilleføreren går bet
option-multipliers = Faktorer
help-multipliers = Etter kontrakt; de gjelder for alt i runden.
option-going_out = Rekkefølge for å gå ut
help-going_out = Hva som teller først når begge sider kan nå målet i samme runde.
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Stikk
option-style = Variant
help-style = Om en spiller som ikke kan følge farge, må trumfe makkers stikk og trumfe under.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = Når alle passer
help-all_pass = Hva som skjer etter fire pass.
choice-all_pass-redeal = Neste spiller gir
choice-all_pass-first_seat_names = Forhånd må velge farge
option-must_undertrump = Plikt til å trumfe under
help-must_undertrump = Om en spiller som ikke kan slå en motspillers trumf, likevel må spille trumf.

## Refusals

unknown-game = Dette spillet finnes ikke. Spillene er { $known }.
wrong-seats =
    Dette spillet er for { $others ->
        [0] { $least }
       *[other] { $least } til { $most }
    } spillere, ikke { $seats }.
option-unknown = { $game } har ikke innstillingen «{ $name }». Innstillingene er { $known }.
option-not-number = { $name } må være et heltall fra { $min } til { $max }.
option-not-switch = { $name } må være true eller false.
option-not-choice = { $name } må være en av disse verdiene: { $choices }.
option-not-order = { $name } må nevne hver av disse verdiene én gang: { $choices }.
option-not-multipliers = { $name } må gi C, S, H, D, obenabe eller undenufe et heltall fra { $min } til { $max }.
