ledger-too-large = L’historique de cette partie est trop volumineux pour en recevoir davantage.
club-too-many-players = Un club compte au plus { $most } joueurs.
club-too-many-members = Un club compte au plus { $most } membres.
account-too-many-clubs = Un compte appartient au plus à { $most } clubs.
