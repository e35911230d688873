join-code-life = Un code pour rejoindre une partie est valable de 1 à { $most } secondes.
join-code-unknown = Ce code n’ouvre aucune partie. Il est peut-être mal saisi, expiré ou révoqué ; demandez-en un nouveau à la table.
match-full = Une partie peut accueillir { $most } comptes.
match-owner-stays = Le propriétaire ne peut ni quitter la partie ni en être retiré.
watch-links-too-many = Une partie peut avoir { $most } liens pour spectateurs. Révoquez-en d’abord un.
watch-link-unknown = Ce lien n’ouvre aucune partie. Il est peut-être incomplet ou révoqué.
qr-text-length = Un code QR contient de 1 à { $most } octets.

ticket-invalid = Ce ticket n’est pas valable pour cette partie.
ticket-expired = Le ticket a expiré. Demandez-en un nouveau.

queue-too-long = Une file d’attente compte au plus { $items } éléments, pour au plus { $matches } parties. Envoyez le reste dans une autre requête.
queue-field-unused = { $field } n’a pas sa place dans cette action.
queue-other-match = Le champ id de body ne correspond pas au champ match de l’élément.
queue-held-back = Non tenté, car l’élément { $index } de cette file d’attente a échoué pour la même partie.
