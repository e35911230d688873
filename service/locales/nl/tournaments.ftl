no-such-tournament = Dit toernooi bestaat niet, of je bent geen lid van de club die het houdt.
preset-or-game = Geef ofwel preset ofwel game op.
format-does-not-fit = Bij deze vorm zitten er { $seats } aan een tafel, maar het spel is niet voor { $seats } spelers.
format-other-sides =
    { $sides ->
        [2] Dit spel wordt in paren gespeeld, en deze vorm heeft die niet.
       *[other] Dit spel kent geen maten: kies tafels met vier losse spelers.
    }
sessions-range = Een toernooi heeft 1 tot en met { $most } zittingen.
sessions-fewer-than-drawn = Zitting { $drawn } is al geloot. Trek eerst die loting in.
tie-break-twice = Dit criterium bij gelijke stand is twee keer genoemd.

swiss-schieber = Zwitserse Schieber
swiss-schieber-summary = 4 zittingen van 12 rondes met steeds opnieuw gelote maten. Zonder Weis, Stöck en bonus voor alle slagen, zodat elk briefje op 1884 uitkomt.
klaverjas-drive = Klaverjasdrive
klaverjas-drive-summary = 3 tot 6 zittingen van 16 rondes met steeds opnieuw gelote maten, en een vaste score voor wie stilzit.

no-such-entrant = Geen enkele deelnemer heeft startnummer { $number }.
entrant-size = { $needed ->
    [1] Voor dit toernooi schrijft elke speler zich alleen in.
   *[other] Voor dit toernooi schrijf je je als koppel in.
}
entrant-named-twice = { $name } is twee keer genoemd. Zijn het twee personen, geef ze dan verschillende namen.
entered-with-another = { $name } is al ingeschreven, met een andere maat.
entrants-too-many = Een toernooi kan hoogstens { $most } deelnemers hebben.
entrant-took-part = Deze deelnemer is in een zitting ingedeeld of heeft een straf. Zet de deelnemer in plaats daarvan op afwezig.
merge-entered-together = { $one } en { $other } zijn allebei ingeschreven voor { $tournament }. Verwijder eerst één inschrijving als het dezelfde persoon is.

no-such-session = Zitting { $number } is niet geloot.
session-not-next = De zitting die nu geloot moet worden, is nummer { $next }.
session-not-last = Alleen de laatste zitting, nummer { $last }, kan worden gewijzigd.
session-not-due = De zaal kan niet voor deze zitting worden opgeroepen: er is vandaag geen tafel te spelen, of een latere is al begonnen.
all-sessions-drawn = Zitting { $planned } was de laatste. Plan meer zittingen om door te gaan.
entrants-too-few = Voor een tafel zijn { $needed } deelnemers nodig, maar het aantal aanwezigen is { $present }.
tables-still-playing = { $tables ->
    [one] Eén tafel speelt
   *[other] { $tables } tafels spelen
} nog, dus de stand staat niet vast.
draw-fields = Bij een indeling met de hand horen tables en sitting_out, en bij elke andere loting hoort seed.
seed-range = Een lotgetal is een getal van 0 tot en met { $most }.
tables-none = Een zitting heeft minstens één tafel nodig.
table-size = Aan een tafel zitten { $needed } deelnemers.
entrant-not-present = Er is geen deelnemer met startnummer { $number } aanwezig.
entrant-seated-twice = Startnummer { $number } is twee keer ingedeeld.
table-has-begun = Tafel { $number } is begonnen en moet dus blijven zoals ze is.

no-such-penalty = Het toernooi heeft die straf niet.
tournament-penalty-range = Een straf is 1 tot en met { $most } punten.
tournament-penalties-too-many = Een toernooi kan hoogstens { $most } straffen hebben.
evenings-too-many = Een stand omvat hoogstens { $most } toernooien. Kies een kortere periode.

ranking-rank = Plaats
ranking-number = Startnummer
ranking-player = Speler
ranking-partner = Maat
ranking-points = Punten
ranking-session = Zitting { $number }
ranking-dropped = Geschrapt
ranking-penalties = Straffen
ranking-wins = Gewonnen
ranking-draws = Gelijk
ranking-difference = Saldo
ranking-best-session = Beste zitting

archived-entrant-twice = Startnummers moeten oplopen, en een speler kan maar één keer zijn ingeschreven.
archived-table-differs = Het bestand heeft onder deze ID geen partij van dit spel met deze spelers, of de partij is twee keer genoemd.
archived-tournament-clashes = { $name } kan niet worden toegevoegd: de club heeft twee van de deelnemers samengevoegd, of een van de partijen hoort bij een ander toernooi.
ranking-played = Gespeeld
ranking-average = Gemiddelde
ranking-season = Seizoen
league-of-two = Een competitie wordt gespeeld door vaste koppels, of individueel in een spel voor twee.
not-a-league = Dit toernooi is geen competitie en heeft geen speelschema.
league-has-begun = Het speelschema staat vast. Neem de rondes terug om de deelnemers te wijzigen, of wijs een invaller aan.
substitute-plays-already = { $name } speelt hier al en kan geen twee plaatsen innemen.
entrant-at-no-table = Deze deelnemer heeft in die ronde geen tafel.
seats-part-entrants = Aan een toernooitafel houdt elke deelnemer een plaats en blijft een vast koppel bij elkaar.
no-such-table = De ronde heeft geen tafel { $number }.
walkover-who = Geef aan wie van deze tafel niet is gekomen.
walkover-too-late = Deze tafel heeft een uitslag of een open geschil. Verklaar de uitslag eerst ongeldig of doe uitspraak.
walkover-stands = Deze tafel is reglementair beslist. De organisator kan dat terugdraaien.
