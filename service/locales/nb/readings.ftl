## The reading

import-reading-broken = Lesemåten er ikke gyldig JSON.
import-no-such-locale = Velg mellom en, en-GB, en-US, de, de-CH, nl, fr og nb.

## Questions

import-ask-player = Er «{ $name }» spilleren { $player }?
import-totals-odd = Spillets regler kan ikke gi disse summene, så sjekk spillet og kolonnene. { $cause }

## What the club has already

import-match-respelt = Klubben har denne kampen med en annen stavemåte ({ $players }), så den hoppes over.
import-match-looks-alike = Klubben har en kamp denne dagen med disse summene og bare ett annet navn ({ $players }). Denne raden legges til som en ny kamp.
import-match-other-game = Klubben har denne kampen som { $game }, så den hoppes over. For å endre spill må den importen angres først.
import-evening-stays = Klubben har kvelden { $day } med andre poeng eller deltakere. Den blir som den er.
import-evening-other-game = Klubben har kvelden { $day } med et annet spill, så den hoppes over. For å endre spill må den importen angres først.
import-club-renamed = Klubben «{ $before }» får navnet fra filen, «{ $name }».
import-club-zone = Klubben får tidssonen fra filen, { $zone }.
import-club-rules = Klubben får husreglene fra filen.
import-score-kept = Denne runden beholder poengene fra filen, { $held }. Dagens regler ville gitt { $today }.

## Taking back

import-busy = En annen import i klubben lagres eller angres nå. Prøv igjen om litt.
import-no-such = Klubben har ingen slik import.
import-changed-since = Kamper fra denne importen som er endret siden: { $count }. Å angre den sletter også endringene.
session-has-points = Denne omgangen har poengene fra en importert liste. Angre importen i stedet.
