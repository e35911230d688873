sign-up-closed = Påmeldingen er stengt. Spør arrangøren.
sign-up-full = Ventelisten er full.
sign-up-name-taken = { $name } står allerede på listen. Er det en annen, legg til etternavn eller sted.
sign-up-drawn = Bordene er trukket. Si fra til arrangøren at du ikke kommer.
sign-up-later-stage = Dette trinnet får deltakerne sine fra tidligere trinn.
sign-up-places = Det kan være fra 1 til { $most } plasser.
sign-up-needs-partner = { $name } trenger en makker.
no-such-sign-up-entry = Denne påmeldingen står ikke lenger på listen.
