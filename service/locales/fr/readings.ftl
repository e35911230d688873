## The reading

import-reading-broken = La lecture n’est pas du JSON valide.
import-no-such-locale = Choisissez parmi en, en-GB, en-US, de, de-CH, nl, fr et nb.

## Questions

import-ask-player = « { $name } » est-il la même personne que { $player } ?
import-totals-odd = Les règles du jeu ne peuvent pas donner ces totaux : vérifiez le jeu et les colonnes. { $cause }

## What the club has already

import-match-respelt = Le club a cette partie sous une autre orthographe ({ $players }) : elle est ignorée.
import-match-looks-alike = Le club a ce jour-là une partie avec ces totaux et un seul nom différent ({ $players }). Cette ligne est ajoutée comme une partie de plus.
import-match-other-game = Le club a cette partie en { $game } : elle est ignorée. Pour changer de jeu, annulez d’abord cet import.
import-evening-stays = Le club a la soirée du { $day } avec d’autres points ou participants. Elle reste telle quelle.
import-evening-other-game = Le club a la soirée du { $day } dans un autre jeu : elle est ignorée. Pour changer de jeu, annulez d’abord cet import.
import-club-renamed = Le club « { $before } » prend le nom du fichier, « { $name } ».
import-club-zone = Le club prend le fuseau horaire du fichier, { $zone }.
import-club-rules = Le club prend les règles maison du fichier.
import-score-kept = Cette donne garde le score du fichier, { $held }. Les règles actuelles donneraient { $today }.

## Taking back

import-busy = Un autre import de ce club est en cours d’enregistrement ou d’annulation. Réessayez dans un instant.
import-no-such = Le club n’a pas cet import.
import-changed-since = Parties de cet import modifiées depuis : { $count }. L’annuler supprime aussi ces modifications.
session-has-points = Cette manche contient les points d’une liste importée. Annulez plutôt l’import.
