no-such-tournament = Ce tournoi n’existe pas, ou vous n’êtes pas membre de son club.
preset-or-game = Indiquez soit preset, soit game.
format-does-not-fit = Cette formule place { $seats } joueurs par table, mais le jeu ne se joue pas à { $seats }.
format-other-sides =
    { $sides ->
        [2] Ce jeu se joue par équipes, et cette formule n’en a pas.
       *[other] Ce jeu se joue sans partenaire : choisissez des tables de quatre individuels.
    }
sessions-range = Un tournoi compte de 1 à { $most } manches.
sessions-fewer-than-drawn = La manche { $drawn } est déjà tirée. Annulez d’abord son tirage.
tie-break-twice = Ce départage est nommé deux fois.

swiss-schieber = Chibre suisse
swiss-schieber-summary = 4 manches de 12 donnes, avec des partenaires tirés au sort à chaque manche. Sans Weis, Stöck ni prime pour tous les plis, si bien que chaque feuille totalise 1884.
klaverjas-drive = Tournoi néerlandais de Klaverjas
klaverjas-drive-summary = 3 à 6 manches de 16 donnes, avec des partenaires tirés au sort à chaque manche et un score fixe pour les exempts.

no-such-entrant = Aucun participant n’a le numéro de départ { $number }.
entrant-size = { $needed ->
    [1] Dans ce tournoi, chaque joueur s’inscrit seul.
   *[other] Dans ce tournoi, on s’inscrit par équipes de deux.
}
entrant-named-twice = { $name } figure deux fois. S’il s’agit de deux personnes, donnez-leur des noms différents.
entered-with-another = { $name } participe déjà, avec un autre partenaire.
entrants-too-many = Un tournoi compte au plus { $most } participants.
entrant-took-part = Ce participant figure dans une manche ou a une pénalité. Marquez-le plutôt comme absent.
merge-entered-together = { $one } et { $other } participent tous deux au tournoi { $tournament }. S’il s’agit de la même personne, retirez d’abord une inscription.

no-such-session = La manche { $number } n’a pas été tirée.
session-not-next = La manche à tirer est la manche { $next }.
session-not-last = Seule la dernière manche, la manche { $last }, peut être modifiée.
session-not-due = Impossible d’appeler la salle à cette manche : elle n’a aucune table à jouer aujourd’hui, ou une manche suivante a commencé.
all-sessions-drawn = La manche { $planned } était la dernière. Prévoyez d’autres manches pour continuer.
entrants-too-few = Il faut { $needed } participants pour une table, mais le nombre de présents est de { $present }.
tables-still-playing = { $tables ->
    [one] Une table joue
   *[other] { $tables } tables jouent
} encore ; le classement n’est donc pas arrêté.
draw-fields = Un placement à la main prend tables et sitting_out, et tout autre tirage prend seed.
seed-range = Le nombre du tirage va de 0 à { $most }.
tables-none = Une manche demande au moins une table.
table-size = Une table réunit { $needed } participants.
entrant-not-present = Aucun participant portant le numéro de départ { $number } n’est présent.
entrant-seated-twice = Le numéro de départ { $number } est placé deux fois.
table-has-begun = La table { $number } a commencé ; elle doit donc rester telle quelle.

no-such-penalty = Cette pénalité n’existe pas dans le tournoi.
tournament-penalty-range = Une pénalité va de 1 à { $most } points.
tournament-penalties-too-many = Un tournoi compte au plus { $most } pénalités.
evenings-too-many = Un classement couvre au plus { $most } tournois. Choisissez une période plus courte.

ranking-rank = Rang
ranking-number = Numéro de départ
ranking-player = Joueur
ranking-partner = Partenaire
ranking-points = Points
ranking-session = Manche { $number }
ranking-dropped = Non compté
ranking-penalties = Pénalités
ranking-wins = Victoires
ranking-draws = Nulles
ranking-difference = Différence
ranking-best-session = Meilleure manche

archived-entrant-twice = Les numéros de départ doivent être croissants, et un joueur ne peut s’inscrire qu’une fois.
archived-table-differs = Le fichier n’a sous cet ID aucune partie de ce jeu avec ces joueurs, ou elle est nommée deux fois.
archived-tournament-clashes = Impossible d’ajouter { $name } : le club a fusionné deux de ses participants, ou l’une de ses parties appartient à un autre tournoi.
ranking-played = Jouées
ranking-average = Moyenne
ranking-season = Saison
league-of-two = Un championnat se joue en équipes fixes, ou en individuel dans un jeu à deux.
not-a-league = Ce tournoi n’est pas un championnat et n’a pas de calendrier.
league-has-begun = Le calendrier est tiré. Reprenez ses manches pour changer les participants, ou désignez un remplaçant.
substitute-plays-already = { $name } joue déjà ici et ne peut pas occuper deux places.
entrant-at-no-table = Ce participant n’a pas de table dans cette manche.
seats-part-entrants = À une table de tournoi, chaque participant garde une place et une équipe fixe reste ensemble.
no-such-table = La manche n’a pas de table { $number }.
walkover-who = Indiquez qui, à cette table, n’est pas venu.
walkover-too-late = Cette table a un résultat ou un litige en cours. Annulez le résultat ou tranchez d’abord.
walkover-stands = Cette table a été donnée par forfait. L’organisateur peut revenir dessus.
