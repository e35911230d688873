sign-up-closed = De inschrijving is gesloten. Vraag het de organisator.
sign-up-full = De wachtlijst is vol.
sign-up-name-taken = { $name } staat al op de lijst. Is dat iemand anders, voeg dan een achternaam of woonplaats toe.
sign-up-drawn = De tafels zijn geloot. Meld je af bij de organisator.
sign-up-later-stage = Deze fase krijgt haar deelnemers uit eerdere fasen.
sign-up-places = Er kunnen 1 tot { $most } plaatsen zijn.
sign-up-needs-partner = { $name } heeft een maat nodig.
no-such-sign-up-entry = Deze inschrijving staat niet meer op de lijst.
