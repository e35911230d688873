sign-up-closed = Les inscriptions sont closes. Adressez-vous à l’organisateur.
sign-up-full = La liste d’attente est pleine.
sign-up-name-taken = { $name } figure déjà sur la liste. S’il s’agit d’une autre personne, ajoutez un nom de famille ou une ville.
sign-up-drawn = Les tables ont été tirées. Prévenez l’organisateur de votre absence.
sign-up-later-stage = Cette phase reçoit ses participants des phases précédentes.
sign-up-places = Il peut y avoir de 1 à { $most } places.
sign-up-needs-partner = Il manque un partenaire à { $name }.
no-such-sign-up-entry = Cette inscription ne figure plus sur la liste.
