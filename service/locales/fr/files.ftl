## Where a problem stands

import-in-cell = Ligne { $row }, colonne « { $column } » : { $problem }
import-in-row = Ligne { $row } : { $problem }
import-in-part = { $place } : { $problem }
import-more = Il y en a encore { $count }, hors de cette liste.

## The file

import-empty = Le fichier est vide.
import-other-format = Le fichier est au format { $format }. Enregistrez-le en XLSX ou en CSV.
import-binary = Le fichier n’est ni du texte ni un classeur. Enregistrez-le en XLSX ou en CSV.
import-locked-workbook = Le classeur a un mot de passe. Enregistrez-le sans.
import-damaged-workbook = Le classeur est endommagé ou incomplet.
import-broken-encoding = La ligne { $line } n’a pas le même encodage que le reste. Enregistrez le fichier en UTF-8.
import-open-quote = Un guillemet de la ligne { $row } n’est jamais refermé.
import-not-unicode = Le fichier n’est pas en Unicode et a été lu en { $encoding }. Vérifiez les accents dans les noms.
import-too-slow = Le fichier a mis trop de temps à arriver.
import-unpacked = Une fois décompressé, le fichier dépasse { $most } Mio. Importez-le en plusieurs fois.
import-cells = Le fichier a plus de { $most } cellules remplies. Importez-le en plusieurs fois.
import-sheets = Le classeur a plus de { $most } feuilles. Importez-le en plusieurs fois.
import-too-many-matches = Un import accepte { $matches } parties et { $events } événements de registre, tels que des donnes. Importez une période à la fois.
import-too-many-players = Un import accepte { $most } joueurs.

## Sheets and headings

import-no-date-column = Aucune colonne ne contient les dates. Donnez à l’une d’elles l’en-tête « Date ».
import-no-player-columns = Il manque des colonnes pour les joueurs des deux camps. Donnez-leur les en-têtes « Joueur 1 » et « Joueur 2 », ou « Équipe 1 » et « Équipe 2 ».
import-no-points-columns = Aucune colonne ne contient les totaux. Utilisez les en-têtes « Points 1 » et « Points 2 ».
import-column-twice = Une colonne précédente a un en-tête de même sens. Renommez ou supprimez l’une des deux.
import-column-left-out = Cet en-tête est inconnu ; la colonne est donc ignorée.
import-sheet-left-out = Cette feuille est masquée ou n’a pas de dates, de joueurs et de totaux ; elle est donc ignorée.
import-no-rows = Il n’y a aucune partie sous les en-têtes.

## Rows and cells

import-row-left-out = La ligne qui commence par « { $value } » n’est pas une partie ; elle est donc ignorée.
import-row-too-long = « { $value } » se trouve au-delà du dernier en-tête. Un nom ou un nombre qui contient un séparateur doit être entre guillemets.
import-cell-empty = Cette cellule ne doit pas être vide.
import-not-a-date = « { $value } » n’est pas une date. Écrivez-la sous la forme 25.12.2026 ou 2026-12-25.
import-date-ahead = « { $value } » est dans le futur. Vérifiez l’année.
import-not-a-time = « { $value } » n’est pas une heure. Écrivez-la sous la forme 19:30.
import-not-a-zone = « { $value } » n’est pas un décalage tel que UTC+01:00. Laissez la cellule vide pour le fuseau horaire du club.
import-ambiguous-date = « { $value } » est ambigu : le jour ou le mois peut venir en premier. Indiquez locale, par exemple fr ou en-US.
import-not-a-number = « { $value } » n’est pas un nombre.
import-not-whole = « { $value } » n’est pas un nombre entier.
import-ambiguous-number = « { $value } » est ambigu : le signe peut séparer les milliers ou les décimales. Indiquez la langue du fichier dans locale, ou écrivez le nombre sans ce signe.
import-one-total = « { $value } » ne donne pas les totaux de deux camps. Écrivez 512:430, ou utilisez les colonnes « Points 1 » et « Points 2 ».
import-not-a-status = « { $value } » n’est ni « terminée », ni « en cours », ni « abandonnée ».
import-not-a-winner = « { $value } » n’est ni un joueur ni un camp de cette ligne.
import-not-an-id = « { $value } » n’est pas l’ID d’une partie exportée.
import-not-ours = « { $value } » n’est pas ce qu’un export écrit ici. Rétablissez la cellule ou videz-la.
import-id-twice = La ligne { $row } a aussi cet ID, et ceci n’est pas une donne de plus de cette partie. Pour une nouvelle partie, laissez l’ID vide.
import-ambiguous-partners = On ne sait pas qui, des quatre, joue avec qui. Indiquez partners=adjacent (1 avec 2) ou partners=opposite (1 avec 3), ou utilisez les en-têtes « Joueur 1 », « Partenaire 1 », « Joueur 2 » et « Partenaire 2 ».
import-partners-differ = À quatre, on joue en deux équipes, et les partenaires doivent avoir les mêmes points. Si chacun a joué pour soi, choisissez ce jeu.
import-sides-misfit = Les joueurs par camp ({ $players }) et le nombre de totaux ({ $totals }) ne forment pas une partie. On joue chacun pour soi à deux ou à trois, ou en deux équipes de deux, et chaque camp a un seul total.
import-winner-unfinished = Une partie qui n’est pas terminée n’a pas de vainqueur.
import-winner-behind = Le vainqueur a moins de points qu’un autre camp ; il est supposé avoir atteint l’objectif en premier.
import-game-assumed = Les parties à { $seats } joueurs qui ne nomment aucun jeu sont comptées comme { $game }. Indiquez game s’il s’agissait d’un autre jeu.
import-rounds-left-out = Les donnes de cette partie ne mènent pas à son résultat, par exemple après une pénalité ou une modification. Elle est importée avec ses seuls totaux.
import-match-stays = Le club a cette partie avec d’autres totaux. Elle reste telle quelle.
import-match-resembles = Le club a ce jour-là une partie de ces joueurs terminée sur { $totals }. Cette ligne est ajoutée comme une partie de plus. S’il s’agit d’une correction, corrigez d’abord cette partie dans le club.

## A whole club

import-json-broken = Le fichier n’est pas du JSON valide : { $cause }.
import-json-foreign = Ce JSON n’est pas l’export d’un club.
import-json-version = Le fichier est à la version { $version } du format, et ce serveur lit la version { $known }. Mettez le serveur à jour.
import-part-too-large = Cette section du fichier dépasse { $most } Mio.
import-listed-twice = Ceci figure deux fois dans le fichier.
import-player-unlisted = L’un d’eux ne figure pas parmi les joueurs du fichier.
import-ledger-start = Un registre commence par match_created.
import-ledger-differs = La partie et son registre diffèrent sur { $field }.
import-settings-stay = Le club a déjà des parties ; il garde donc son nom, son fuseau horaire et ses règles maison.
