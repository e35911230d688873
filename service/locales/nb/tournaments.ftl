no-such-tournament = Turneringen finnes ikke, eller du er ikke medlem av klubben som holder den.
preset-or-game = Oppgi enten preset eller game.
format-does-not-fit = Denne spilleformen har { $seats } ved hvert bord, men spillet er ikke for { $seats } spillere.
format-other-sides =
    { $sides ->
        [2] Dette spillet spilles i par, men denne spilleformen har ingen.
       *[other] Dette spillet har ingen makkere: velg bord med fire enkeltspillere.
    }
sessions-range = En turnering har 1 til { $most } omganger.
sessions-fewer-than-drawn = Omgang { $drawn } er allerede trukket. Angre trekningen først.
tie-break-twice = Dette kriteriet ved likhet er nevnt to ganger.

swiss-schieber = Sveitsisk Schieber
swiss-schieber-summary = 4 omganger på 12 runder, der makkerne trekkes på nytt. Uten Weis, Stöck og bonus for alle stikk, så hvert ark går opp i 1884.
klaverjas-drive = Nederlandsk Klaverjas-turnering
klaverjas-drive-summary = 3 til 6 omganger på 16 runder, der makkerne trekkes på nytt, og en fast poengsum til dem som står over.

no-such-entrant = Ingen deltaker har startnummer { $number }.
entrant-size = { $needed ->
    [1] I denne turneringen melder hver spiller seg på alene.
   *[other] I denne turneringen melder man seg på parvis.
}
entrant-named-twice = { $name } er nevnt to ganger. Er det to personer, må de ha forskjellige navn.
entered-with-another = { $name } er allerede påmeldt, med en annen makker.
entrants-too-many = En turnering kan ha høyst { $most } deltakere.
entrant-took-part = Denne deltakeren er med i en omgang eller har en straff. Merk deltakeren som borte i stedet.
merge-entered-together = { $one } og { $other } er begge påmeldt { $tournament }. Fjern den ene påmeldingen først hvis det er samme person.

no-such-session = Omgang { $number } er ikke trukket.
session-not-next = Omgangen som skal trekkes, er nummer { $next }.
session-not-last = Bare den siste omgangen, nummer { $last }, kan endres.
session-not-due = Salen kan ikke kalles til denne omgangen: den har ingen bord å spille i dag, eller en senere har begynt.
all-sessions-drawn = Omgang { $planned } var den siste. Planlegg flere omganger for å fortsette.
entrants-too-few = Et bord trenger { $needed } deltakere, men antallet til stede er { $present }.
tables-still-playing = { $tables ->
    [one] Ett bord
   *[other] { $tables } bord
} spiller ennå, så stillingen er ikke klar.
draw-fields = Plassering for hånd tar tables og sitting_out, og alle andre trekninger tar seed.
seed-range = Et trekningstall er et tall fra 0 til { $most }.
tables-none = En omgang må ha minst ett bord.
table-size = Et bord skal ha { $needed } deltakere.
entrant-not-present = Ingen deltaker med startnummer { $number } er til stede.
entrant-seated-twice = Startnummer { $number } er plassert to ganger.
table-has-begun = Bord { $number } har begynt, så det må stå som det er.

no-such-penalty = Turneringen har ingen slik straff.
tournament-penalty-range = En straff er på 1 til { $most } poeng.
tournament-penalties-too-many = En turnering kan ha høyst { $most } straffer.
evenings-too-many = En tabell dekker høyst { $most } turneringer. Velg en kortere periode.

ranking-rank = Plass
ranking-number = Startnummer
ranking-player = Spiller
ranking-partner = Makker
ranking-points = Poeng
ranking-session = Omgang { $number }
ranking-dropped = Strøket
ranking-penalties = Straffer
ranking-wins = Seire
ranking-draws = Uavgjort
ranking-difference = Differanse
ranking-best-session = Beste omgang

archived-entrant-twice = Startnumrene må være stigende, og en spiller kan bare være påmeldt én gang.
archived-table-differs = Filen har ingen kamp i dette spillet med disse spillerne under denne ID-en, eller kampen er nevnt to ganger.
archived-tournament-clashes = { $name } kan ikke legges til: Klubben har slått sammen to av deltakerne, eller en av kampene hører til en annen turnering.
ranking-played = Spilt
ranking-average = Snitt
ranking-season = Sesong
league-of-two = En serie spilles av faste par, eller av enkeltspillere i et spill for to.
not-a-league = Denne turneringen er ingen serie og har ingen terminliste.
league-has-begun = Terminlisten er satt opp. Ta omgangene tilbake for å endre deltakerne, eller velg en reserve.
substitute-plays-already = { $name } spiller allerede her og kan ikke ta to plasser.
entrant-at-no-table = Denne deltakeren har ikke noe bord i den omgangen.
seats-part-entrants = Ved et turneringsbord beholder hver deltaker en plass, og et fast par holder sammen.
no-such-table = Omgangen har ikke noe bord { $number }.
walkover-who = Oppgi hvem ved dette bordet som ikke kom.
walkover-too-late = Dette bordet har et resultat eller en åpen tvist. Annuller resultatet eller avgjør tvisten først.
walkover-stands = Dette bordet er avgjort på walkover. Arrangøren kan ta det tilbake.
