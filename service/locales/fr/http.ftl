internal-error = Une erreur s’est produite sur le serveur. La cause figure dans son journal, sous le X-Request-Id de cette réponse.
unavailable = Le serveur ne peut pas le faire pour l’instant. Renvoyez la même requête dans un moment.
request-refused = La requête est illisible.
no-such-route = Il n’y a rien à cette adresse.
method-not-allowed = Cette adresse n’accepte pas cette méthode.
no-such-game = Aucun jeu ne porte ce nom.
options-not-json = options doit être un objet JSON, par exemple {"{"}"target":1000{"}"}.

body-empty = Le corps est vide, mais cette requête demande un objet JSON.
body-broken = Le corps de la requête n’est pas du JSON : l’erreur est à la ligne { $line }, colonne { $column }.
body-not-an-object = Le corps de la requête doit être un objet JSON.
body-too-large = Le corps de la requête dépasse { $most } Kio.
body-cut = Le corps de la requête s’est interrompu avant la fin.

field-missing = Il manque { $field }.
field-twice = { $field } est indiqué deux fois.
field-unknown = { $field } n’est pas un champ connu. Champs connus ici : { $known }.
field-invalid = { $field } ne peut pas avoir cette valeur.
field-must-be = { $field } doit être { $expected }.
field-is-not = { $field } doit être { $expected }, et non { $found }.

expected-card = une carte (couleur et rang, comme HJ ou S10)
expected-suit = une couleur (C, S, H ou D)
expected-rank = un rang (6, 7, 8, 9, 10, J, Q, K ou A)
expected-contract = un contrat (C, S, H, D, obenabe ou undenufe)
expected-small-number = un nombre entier de 0 à 255
expected-whole-number = un nombre entier de taille ordinaire
expected-count = un nombre entier de taille ordinaire (0 ou plus)
expected-count-from-one = un nombre entier à partir de 1
expected-boolean = true ou false
expected-text = un texte entre guillemets
expected-list = une liste
expected-object = un objet
expected-one-of = l’une de ces valeurs ({ $known })
expected-id = un identifiant (un UUID)
expected-date = une date comme 2026-03-14
expected-time = un instant avec son fuseau, comme 2026-03-14T19:30:00+01:00
expected-year = une date des années 1900 à 2999
expected-cursor = un curseur fourni par cette liste

name-empty = Un nom ne peut pas être vide.
name-too-long = Un nom compte au plus { $most } caractères.
text-control-character = Ce texte ne peut pas contenir de sauts de ligne ni d’autres caractères de contrôle.

idempotency-key-form = Une Idempotency-Key compte de 1 à { $most } caractères ASCII.
idempotency-key-reused = Cette Idempotency-Key a déjà servi avec un autre corps de requête.
