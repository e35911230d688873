storage-full = Votre compte a épuisé ses { $megabytes } Mo sur ce serveur. Supprimez quelque chose, ou demandez plus de place à la personne qui gère le serveur.
storage-full-guest = Un invité dispose de { $megabytes } Mo sur ce serveur, et ils sont épuisés. Inscrivez-vous pour en avoir plus, ou supprimez quelque chose.
ledger-too-large = L’historique de cette partie est trop volumineux pour en recevoir davantage.
club-too-many-players = Un club compte au plus { $most } joueurs.
club-too-many-members = Un club compte au plus { $most } membres.
account-too-many-clubs = Un compte appartient au plus à { $most } clubs.
