no-such-club = Ce club n’existe pas, ou vous n’en êtes pas membre.
club-role-lacking = Votre rôle dans le club ne le permet pas.
no-such-time-zone = Aucun fuseau horaire ne porte ce nom. Indiquez par exemple Europe/Zurich.

no-such-member = Ce compte n’appartient pas au club.
club-last-owner = Un club doit avoir un propriétaire. Nommez d’abord un autre membre propriétaire.

no-such-invitation = Cette invitation n’existe pas ou n’est plus ouverte.
invitation-code-wrong = Ce code est incorrect, déjà utilisé ou expiré. Demandez-en un nouveau au club.
invitation-days = Une invitation est valable de 1 à { $most } jours.
invitations-too-many = Un club peut avoir { $most } invitations ouvertes. Révoquez-en d’abord une.

player-name-taken = { $name } porte déjà ce nom. S’il s’agit de la même personne, fusionnez les deux.
player-claimed = Un autre membre a associé { $name } à son compte. Le secrétaire du club peut les dissocier.
member-is-another-player = Ce compte joue déjà sous le nom { $name } dans ce club.
merge-with-itself = Choisissez un autre joueur pour la fusion.
merge-sat-together = { $one } et { $other } ont joué dans la même partie le { $day } ; ce sont donc deux personnes.
merge-both-claimed = Deux membres ont associé { $one } et { $other } à leurs comptes. Dissociez d’abord l’un des comptes.

period-backwards = La période se termine avant de commencer.
season-or-days = Indiquez soit season, soit from et to.
no-such-season = Cette saison n’existe pas dans le club.
season-name-taken = Il existe déjà une saison nommée { $name }.
seasons-too-many = Un club compte au plus { $most } saisons.
club-links-too-many = Il y a déjà { $most } liens. Révoquez-en un d’abord.
player-has-played = { $name } a joué ou est inscrit à un tournoi. Archivez ce joueur, ou fusionnez-le avec un autre.
club-other-name = Ce n’est pas le nom du club.
