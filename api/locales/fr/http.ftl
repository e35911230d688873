internal-error = Une erreur s’est produite sur le serveur. La cause figure dans son journal, sous le X-Request-Id de cette réponse.
unavailable = Le serveur ne peut pas le faire pour l’instant. Renvoyez la même requête dans un moment.
request-refused = La requête est illisible.
no-such-route = Il n’y a rien à cette adresse.
method-not-allowed = Cette adresse n’accepte pas cette méthode.
no-such-game = Aucun jeu ne porte ce nom.
options-not-json = options doit être un objet JSON, par exemple {"{"}"target":1000{"}"}.

body-empty = Le corps est vide, mais cette requête demande un objet JSON.
body-broken = Le corps de la requête n’est pas du JSON : { $cause }.
body-not-an-object = Le corps de la requête doit être un objet JSON.
body-too-large = Le corps de la requête dépasse { $most } Kio.
body-cut = Le corps de la requête s’est interrompu avant la fin.

field-missing = Il manque { $field }.
field-twice = { $field } est indiqué deux fois.
field-unknown = { $field } n’est pas un champ connu. Champs connus ici : { $known }.
field-invalid = { $field } est incorrect : { $cause }.

name-empty = Un nom ne peut pas être vide.
name-too-long = Un nom compte au plus { $most } caractères.
text-control-character = Ce texte ne peut pas contenir de sauts de ligne ni d’autres caractères de contrôle.

idempotency-key-form = Une Idempotency-Key compte de 1 à { $most } caractères ASCII.
idempotency-key-reused = Cette Idempotency-Key a déjà servi avec un autre corps de requête.
