## The file

import-too-slow = Le fichier a mis trop de temps à arriver.
import-too-many-matches = Un import accepte { $matches } parties et { $events } événements de registre, tels que des donnes. Importez une période à la fois.
import-too-many-players = Un import accepte { $most } joueurs.

## Rows and cells

import-winner-behind = Le vainqueur a moins de points qu’un autre camp ; il est supposé avoir atteint l’objectif en premier.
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
