## The reading

import-reading-broken = Lesemåten er ikke gyldig JSON.
import-no-such-sheet = Filen har ikke noe utfylt ark med dette navnet.
import-no-such-column = «{ $value }» er ingen kolonnebokstav, eller lesemåten har for mange kolonner.
import-no-such-locale = Velg mellom en, en-GB, en-US, de, de-CH, nl, fr og nb.
import-as-last-time = Arket leses slik som klubbens forrige av dette slaget.
import-many-columns = Bare de første { $most } utfylte kolonnene tas med.
import-winners-only = Arket har vinnere, men ingen poeng. En kamp føres med sluttsum, så legg til poengene for begge sider.
import-numbers-left-out = Denne kolonnen ser ut som poeng og utelates. Hvis den teller, si hva den inneholder.
import-no-names-column = Ingen kolonne har navnene. Gi én overskriften «Navn».

## Questions

import-ask-columns = Overskriftene sier ikke hva hver kolonne inneholder, så det er gjettet ut fra cellene. Bekreft lesemåten eller endre den.
import-ask-deals = Er hver rad en hel kamp, eller én runde av en kamp? Bekreft lesemåten eller endre den.
import-ask-opponents = Er dette poeng fra enkeltkamper, eller fra hele kvelder uten motstandere? Bekreft lesemåten eller endre den.
import-ask-extra = Skal denne kolonnen legges til poengene, eller er den regnet med alt? Bekreft lesemåten eller endre den.
import-ask-total = Hva er sidens resultat: denne kolonnen eller poengene? Bekreft lesemåten eller endre den.
import-ask-day = Hvilken dag ble denne kvelden spilt?
import-ask-team = Hvem spiller på laget «{ $team }»?
import-ask-player = Er «{ $name }» spilleren { $player }?
import-totals-odd = Spillets regler kan ikke gi disse summene, så sjekk spillet og kolonnene. { $cause }
import-total-differs = Summen er { $total }, men delene gir { $sum }. Summen gjelder.
import-sum-differs = Arkets sum er { $written }, men poengene gir { $sum }. Poengene gjelder.
import-deal-unnumbered = Denne raden har ikke nummer, og telles som en runde.

## Rows

import-cell-error = Regnearket viser feilen { $value } her. Rett den og lagre filen på nytt.
import-uncalculated = Dette er en formel der verdien aldri ble lagret. Åpne filen i et regneark, la det regne, og lagre på nytt.
import-row-unplayed = Denne raden har ingen poeng, så den regnes som ikke spilt ennå og utelates.
import-row-zero = Denne raden står 0:0, så den regnes som ikke spilt ennå og utelates.
import-row-dates = «{ $value }» gir datoen til radene under som mangler dato.
import-row-repeats = Denne raden gjentar en kamp fra et tidligere ark, og utelates.
import-row-no-entrant = Raden som begynner med «{ $value }» nevner ingen deltaker, og utelates.
import-rows-disagree = Rad { $row } har andre poeng for denne kampen.
import-nobody = «{ $value }» er ikke et navn. Skriv navnet, eller slett raden hvis kampen ikke ble spilt.
import-other-headings = Disse overskriftene er andre enn de første. Legg radene herfra i et eget ark eller en egen fil.
import-opponents-unscored = Ingen rad har poengene til motstanderne i denne raden.
import-entered-twice = { $name } står to ganger i listen for { $day }, eller med to makkere.

## What the club has already

import-match-respelt = Klubben har denne kampen med en annen stavemåte ({ $players }), så den hoppes over.
import-match-looks-alike = Klubben har en kamp denne dagen med disse summene og bare ett annet navn ({ $players }). Denne raden legges til som en ny kamp.
import-match-other-game = Klubben har denne kampen som { $game }, så den hoppes over. For å endre spill må den importen angres først.
import-evening-stays = Klubben har kvelden { $day } med andre poeng eller deltakere. Den blir som den er.
import-evening-other-game = Klubben har kvelden { $day } med et annet spill, så den hoppes over. For å endre spill må den importen angres først.
import-evening-repeats = Et tidligere ark har også kvelden { $day }, så her utelates den.
import-club-renamed = Klubben «{ $before }» får navnet fra filen, «{ $name }».
import-club-zone = Klubben får tidssonen fra filen, { $zone }.
import-club-rules = Klubben får husreglene fra filen.
import-score-kept = Denne runden beholder poengene fra filen, { $held }. Dagens regler ville gitt { $today }.

## Taking back

import-busy = En annen import i klubben lagres eller angres nå. Prøv igjen om litt.
import-no-such = Klubben har ingen slik import.
import-changed-since = Kamper fra denne importen som er endret siden: { $count }. Å angre den sletter også endringene.
session-has-points = Denne omgangen har poengene fra en importert liste. Angre importen i stedet.
