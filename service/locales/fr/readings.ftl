## The reading

import-reading-broken = La lecture n’est pas du JSON valide.
import-no-such-sheet = Le fichier n’a aucune feuille remplie de ce nom.
import-no-such-column = « { $value } » n’est pas une lettre de colonne, ou la lecture a trop de colonnes.
import-no-such-locale = Choisissez parmi en, en-GB, en-US, de, de-CH, nl, fr et nb.
import-as-last-time = La feuille est lue comme la précédente de ce genre dans le club.
import-many-columns = Seules les { $most } premières colonnes remplies sont examinées.
import-winners-only = La feuille a des vainqueurs mais pas de points. Une partie se garde avec ses totaux : ajoutez les points des deux camps.
import-numbers-left-out = Cette colonne ressemble à des points et n’est pas reprise. Si elle compte, indiquez ce qu’elle contient.
import-no-names-column = Aucune colonne ne contient les noms. Donnez à l’une le titre « Nom ».

## Questions

import-ask-columns = Les titres ne disent pas ce que contient chaque colonne : cela a été deviné d’après les cellules. Confirmez la lecture ou modifiez-la.
import-ask-deals = Chaque ligne est-elle une partie entière, ou une donne d’une partie ? Confirmez la lecture ou modifiez-la.
import-ask-opponents = S’agit-il des points de parties, ou de soirées entières sans adversaires ? Confirmez la lecture ou modifiez-la.
import-ask-extra = Cette colonne s’ajoute-t-elle aux points, ou y est-elle déjà comprise ? Confirmez la lecture ou modifiez-la.
import-ask-total = Quel est le résultat d’un camp : cette colonne ou ses points ? Confirmez la lecture ou modifiez-la.
import-ask-day = Quel jour cette soirée a-t-elle été jouée ?
import-ask-team = Qui joue dans l’équipe « { $team } » ?
import-ask-player = « { $name } » est-il la même personne que { $player } ?
import-totals-odd = Les règles du jeu ne peuvent pas donner ces totaux : vérifiez le jeu et les colonnes. { $cause }
import-total-differs = Le total est { $total }, mais ses parts font { $sum }. Le total est retenu.
import-sum-differs = La somme de la feuille est { $written }, mais les points font { $sum }. Les points sont retenus.
import-deal-unnumbered = Cette ligne n’a pas de numéro et compte comme une donne.

## Rows

import-cell-error = Le tableur affiche ici l’erreur { $value }. Corrigez-la et enregistrez de nouveau le fichier.
import-uncalculated = C’est une formule dont la valeur n’a jamais été enregistrée. Ouvrez le fichier dans un tableur, laissez-le calculer et enregistrez-le de nouveau.
import-row-unplayed = Cette ligne n’a pas de points : elle est tenue pour pas encore jouée et n’est pas reprise.
import-row-zero = Cette ligne est à 0:0 : elle est tenue pour pas encore jouée et n’est pas reprise.
import-row-dates = « { $value } » donne la date des lignes suivantes qui n’en ont pas.
import-row-repeats = Cette ligne répète une partie d’une feuille précédente et n’est pas reprise.
import-row-no-entrant = La ligne qui commence par « { $value } » ne nomme aucun participant et n’est pas reprise.
import-rows-disagree = La ligne { $row } donne d’autres points pour cette partie.
import-nobody = « { $value } » n’est le nom de personne. Écrivez le nom, ou supprimez la ligne si la partie n’a pas été jouée.
import-other-headings = Ces en-têtes diffèrent des premiers. Placez les lignes qui suivent dans une feuille ou un fichier à part.
import-opponents-unscored = Aucune ligne ne donne les points des adversaires de cette ligne.
import-entered-twice = { $name } figure deux fois dans la liste du { $day }, ou avec deux partenaires.

## What the club has already

import-match-respelt = Le club a cette partie sous une autre orthographe ({ $players }) : elle est ignorée.
import-match-looks-alike = Le club a ce jour-là une partie avec ces totaux et un seul nom différent ({ $players }). Cette ligne est ajoutée comme une partie de plus.
import-match-other-game = Le club a cette partie en { $game } : elle est ignorée. Pour changer de jeu, annulez d’abord cet import.
import-evening-stays = Le club a la soirée du { $day } avec d’autres points ou participants. Elle reste telle quelle.
import-evening-other-game = Le club a la soirée du { $day } dans un autre jeu : elle est ignorée. Pour changer de jeu, annulez d’abord cet import.
import-evening-repeats = Une feuille précédente contient aussi la soirée du { $day } : elle n’est pas reprise ici.
import-club-renamed = Le club « { $before } » prend le nom du fichier, « { $name } ».
import-club-zone = Le club prend le fuseau horaire du fichier, { $zone }.
import-club-rules = Le club prend les règles maison du fichier.
import-score-kept = Cette donne garde le score du fichier, { $held }. Les règles actuelles donneraient { $today }.

## Taking back

import-busy = Un autre import de ce club est en cours d’enregistrement ou d’annulation. Réessayez dans un instant.
import-no-such = Le club n’a pas cet import.
import-changed-since = Parties de cet import modifiées depuis : { $count }. L’annuler supprime aussi ces modifications.
session-has-points = Cette manche contient les points d’une liste importée. Annulez plutôt l’import.
