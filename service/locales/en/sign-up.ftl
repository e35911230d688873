sign-up-closed = Signing up has closed. Ask the organiser.
sign-up-full = The waiting list is full.
sign-up-name-taken = { $name } is on the list already. If that is someone else, add a surname or a town.
sign-up-drawn = The tables have been drawn. Tell the organiser that you are not coming.
sign-up-later-stage = This stage gets its entrants from earlier ones.
sign-up-places = There can be 1 to { $most } places.
sign-up-needs-partner = { $name } needs a partner.
no-such-sign-up-entry = This entry is no longer on the list.
